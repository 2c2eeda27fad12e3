"""A game in progress: its state, and how the room and each seat are shown it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from voicegame.dialogue.commands import Command
from voicegame.dialogue.events import MoveMade
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.patter import Patter
from voicegame.dialogue.scene import Board, Button, Scene
from voicegame.dialogue.steps import Conversation, Record
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games.chaos import answers, telling
from voicegame.games.chaos.board import ChaosBoard
from voicegame.games.chaos.menus import Left, Menu, menu_for
from voicegame.games.chaos.rules.cards import Cards
from voicegame.games.chaos.rules.game import apply
from voicegame.games.chaos.rules.moves import Move, Play
from voicegame.games.chaos.rules.scoring import totals
from voicegame.games.chaos.rules.view import public_view, seat_view
from voicegame.games.chaos.sayings import CHOOSING
from voicegame.games.chaos.seating import players_of, replay_chaos
from voicegame.games.chaos.showing import board_of, hand_of, is_winning
from voicegame.games.chaos.understanding import Ear

RECENT_LINES = 4
MENU_KEYS = "1234567890"


class ChaosMatch:
    def __init__(self, options: GameOptions, mode: PlayMode, moves: Sequence[Move]) -> None:
        self.options = options
        self.mode = mode
        self.players = players_of(options)
        self.people = len(options.players)
        self.state = replay_chaos(options, moves)
        self.public = public_view(self.state)
        self.talk = TableTalk(
            mode,
            {Command.SCORES: lambda _: self._scores()},
            _paused,
            players=self.players,
            is_a_move=lambda said: self.ear.hears_a_move(said),
        )
        self.patter = Patter(options.seed, mode)
        self.peeking: int | None = None
        self.drafts: dict[int, Left] = {}  # by seat, as far as its taps have got
        self.notes: dict[int, str] = {}
        self.taps: dict[Button, tuple[int, Left]] = {}  # whose each button on show is, and its use
        self.heard_aloud = False  # the last move was spoken, so it may have been misheard
        self._moves = self._moves_when_resumed = len(moves)
        self._nots = 0
        self._recent: deque[str] = deque(maxlen=RECENT_LINES)

    @property
    def ear(self) -> Ear:
        return Ear(self.public, self.players, self.people)

    @property
    def has_phones(self) -> bool:
        return self.mode.phones or bool(self.mode.seated())

    @property
    def shares_a_screen(self) -> bool:
        """People take turns to peek."""
        hidden = self.people > 1 and not self.state.open_hands
        all_have_phones = self.mode.phones or len(self.mode.seated()) == self.people
        return hidden and self.mode.screen and not all_have_phones

    @property
    def may_answer(self) -> frozenset[int]:
        """The people who might say NOT! to the card in play, as far as the room can tell."""
        play = self.public.announced
        others = (seat for seat in range(self.people) if play and seat != play.seat)
        return frozenset(seat for seat in others if self.public.could_hold(seat, "not"))

    @property
    def totals(self) -> tuple[int, ...]:
        return totals(self.state.setup, self.state.results)

    @property
    def this_move(self) -> str:
        return f"move {self._moves}"

    @property
    def dealing_luck(self) -> Random:
        """A seed deals the same hands, however the earlier ones were played."""
        return Random(f"{self.options.seed} hand {len(self.state.results)}")

    def by_name(self, scores: Sequence[int]) -> dict[str, int]:
        return dict(zip(self.players, scores, strict=True))

    def luck(self, purpose: str) -> Random:
        """The same for this move whether or not the game was resumed on the way."""
        return Random(f"{self.options.seed} {self._moves} {purpose}")

    def numbered(self, seat: int) -> Cards:
        """Shuffled, so that a number said aloud tells the room nothing."""
        if self.public.waiting_for != seat or self.public.stage not in CHOOSING:
            return ()
        view = seat_view(self.state, seat)
        cards = view.looking_at or view.hand
        return tuple(self.luck("numbers").sample(cards, len(cards)))

    def make(self, move: Move) -> Conversation[None]:
        tables = self.state.tables
        self.state = apply(self.state, move)
        self.public = public_view(self.state)
        self._moves += 1
        self._nots += isinstance(move, Play) and move.card == "not"
        self.notes.clear()
        # Aiming a NOT! goes on through others' moves, until its targets change or its turn comes.
        self.drafts = {
            seat: left
            for seat, left in self.drafts.items()
            if _aims_a_not(left) and tables == self.state.tables and seat != self.public.waiting_for
        }
        yield Record(move)
        for happening in self.state.news:
            text = telling.report(happening, self.players)
            self._recent.append(text)
            mover = self.state.turn if happening.what == "shuffled" else happening.seat
            yield MoveMade(self.players[mover], text)

    def show(self, *public_buttons: Button, moves: bool = True) -> Conversation[None]:
        """Without `moves` while the host waits for something else, which would swallow a tap."""
        yield from self.talk.show(self.scene(*public_buttons, moves=moves))

    def scene(self, *public_buttons: Button, moves: bool = True) -> Scene:
        peeking = self.peeking
        if self.people == 1 and not self.has_phones:
            peeking = 0  # there is nobody to hide it from
        secrets = {}
        self.taps = {}
        for seat in range(self.people if self.state.hands else 0):
            view = seat_view(self.state, seat)
            menu = menu_for(view, self.players, self.drafts.get(seat, []), self._moves, self._nots)
            menu = menu if moves else Menu()
            note = self.notes.get(seat, "")
            secrets[seat] = hand_of(view, self.players, menu.question, note, self.numbered(seat))
            self.taps |= {button: (seat, left) for button, left in menu.buttons.items()}
            keys_taken = any(button.key in MENU_KEYS for button in public_buttons)
            if seat == peeking and not self.mode.typed and not keys_taken:
                for key, (button, left) in zip(MENU_KEYS, menu.buttons.items(), strict=False):
                    self.taps[replace(button, who="room", key=key)] = (seat, left)
        board = board_of(self.public, self.players, self.people, self._recent)
        computers = frozenset(range(self.people, len(self.players)))
        buttons = (*self.taps, *public_buttons)
        return Scene(board, buttons, secrets, peeking, computers, self._phones_needed())

    def _phones_needed(self) -> frozenset[int]:
        """A NOT! can be said aloud, so a spoken game does not stop for every phone that dozes."""
        just_resumed = self._moves == self._moves_when_resumed
        needed = self.may_answer and (self.mode.typed or just_resumed or is_winning(self.public))
        return self.may_answer if needed else frozenset()

    def _scores(self) -> str:
        if self.state.setup.tournament:
            return telling.scores(self.players, self.totals)
        return answers.tables(self.public, self.players) if self.state.tables else "No cards yet."


def _aims_a_not(left: Left) -> bool:
    return all(isinstance(move, Play) and move.card == "not" and move.named for move in left)


def _paused(board: Board) -> Board:
    assert isinstance(board, ChaosBoard)
    return replace(board, headline="Paused")
