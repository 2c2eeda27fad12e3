"""A word game in progress: its state, and how the room is shown it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from voicegame.dialogue.commands import Command
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.patter import Patter
from voicegame.dialogue.phrases import counted, joined, listed
from voicegame.dialogue.result import PadRow
from voicegame.dialogue.scene import Board, Button, Scene
from voicegame.dialogue.steps import Conversation, Record, Say
from voicegame.dialogue.table_talk import TableTalk
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Ruling
from voicegame.judge.topic import Topic
from voicegame.word_games import helping, lines
from voicegame.word_games.board import Phase, ShownRuling, WordBoard
from voicegame.word_games.questions import answers_of
from voicegame.word_games.rules import NewTopic, WordGame

OBJECTIONS = (Command.CHALLENGE, Command.OVERRULE, Command.UNDO)

HELPING_SECONDS = 5

G = TypeVar("G", bound=WordGame, covariant=True)


class WordMatch(ABC, Generic[G]):
    unit: ClassVar[str]  # what the score pad counts
    lowest_wins: ClassVar[bool]
    shares_its_letters: ClassVar[bool] = False  # one player's are the next one's too

    def __init__(
        self, options: GameOptions, mode: PlayMode, judge: Judge, game: G, moves: Sequence[object]
    ) -> None:
        self.options = options
        self.mode = mode
        self.judge = judge
        self.players = options.players
        self.game = game
        self.talk = TableTalk(mode, answers_of(self), self._paused, OBJECTIONS, self.players)
        self.shown_ruling: ShownRuling | None = None
        self.last_ruling: Ruling | None = None  # so that the house list can learn from an overturn
        self.published: Ruling | None = None
        self.patter = Patter(options.seed, mode)
        self._moves = list(moves)

    @abstractmethod
    def after(self, move: Any) -> G:
        """The game once its rules have played this move."""

    @abstractmethod
    def board(self, phase: Phase) -> WordBoard:
        """`shared_board` has the fields that every word game's board begins with."""

    @abstractmethod
    def practice_board(self, topic: str, letters: str) -> WordBoard: ...

    @abstractmethod
    def rules(self) -> str:
        """All of them, as the host would tell them."""

    @abstractmethod
    def standing(self) -> str:
        """How the round in progress stands."""

    @abstractmethod
    def news(self, before: Any, after: Any, patter: Patter) -> Say:
        """What one turn has done to the round, with a cue if the usual one will not do."""

    @abstractmethod
    def overturned(self, player: str, allowed: bool) -> str:
        """What the reversal means for that player."""

    @property
    @abstractmethod
    def leaders(self) -> tuple[int, ...]: ...

    def while_the_clock_is_stopped(self, board: WordBoard) -> WordBoard:
        """Without whatever would give a player time to think."""
        return board

    @property
    def player(self) -> str:
        return self.players[self.game.turn]

    @property
    def is_helped(self) -> bool:
        return self.player in (self.options.helped or ())

    @property
    def seconds(self) -> float:
        """This player's clock."""
        usual = self.options.seconds + HELPING_SECONDS * self.is_helped
        return self.options.player_seconds.get(self.player, usual)

    @property
    def topics(self) -> tuple[str, ...]:
        """Each round's, as it was given or has been changed since."""
        changed = {move.round: move.topic for move in self._moves if isinstance(move, NewTopic)}
        return tuple(changed.get(index, topic) for index, topic in enumerate(self.options.topics))

    @property
    def topics_offered(self) -> set[str]:
        return {*self.options.topics, *(m.topic for m in self._moves if isinstance(m, NewTopic))}

    @property
    def topic(self) -> Topic:
        return self.topic_at(min(self.game.round, self.game.rounds - 1))

    @property
    def used(self) -> dict[str, str]:
        return {key: self.players[seat] for key, seat in self.game.used.items()}

    @property
    def pad(self) -> tuple[PadRow, ...]:
        return tuple(PadRow(self.topic_at(i).title, row) for i, row in enumerate(self.game.pad))

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.leaders)

    @property
    def this_turn(self) -> str:
        return f"move {len(self._moves)}"

    def topic_at(self, round_index: int) -> Topic:
        return self.judge.topic(self.options.source_of(self.topics[round_index]))

    def by_name(self, scores: Sequence[int]) -> dict[str, int]:
        return dict(zip(self.players, scores, strict=True))

    def scores(self) -> str:
        return f"{self.totals_in_words()}."

    def totals_in_words(self) -> str:
        """Best first, as in "Ana has 3 points and Ben has 4"."""
        by_name = self.by_name(self.game.totals)
        first, *rest = sorted(by_name, key=by_name.__getitem__, reverse=not self.lowest_wins)
        others = (f"{name} has {by_name[name]}" for name in rest)
        return listed([f"{first} has {counted(by_name[first], self.unit)}", *others])

    def hint(self, letters: str) -> str:
        if not self.is_helped:
            return lines.NO_CLUE_FOR_YOU
        return self.clue(letters) or lines.NO_CLUE

    def clue(self, letters: str) -> str:
        """Nothing, unless this player has a helping hand and the host knows an answer."""
        clue = self.is_helped and helping.clue(self.judge, self.topic, letters, self.used)
        return joined(self.patter.aside(lines.CLUE), clue) if clue else ""

    def make(self, move: object) -> Conversation[None]:
        self.game = self.after(move)
        self._moves.append(move)
        yield Record(move)

    def show(
        self, phase: Phase, *buttons: Button, votes: tuple[int, int] | None = None
    ) -> Conversation[None]:
        objections = () if phase == "deciding" else self.objection_buttons()
        board = replace(self.board(phase), votes=votes)
        if phase in ("ready", "card"):
            board = self.while_the_clock_is_stopped(board)  # the question reveals the rest
        yield from self.talk.show(Scene(board, buttons + objections))

    def shared_board(self, phase: Phase) -> dict[str, Any]:
        game = self.game
        round_index = game.round if game.in_round or not game.pad else game.round - 1
        return {
            "players": self.players,
            "phase": phase,
            "round": round_index + 1,
            "rounds": game.rounds,
            "topic": self.topic_at(round_index).title,
            "turn": game.turn if game.in_round else None,
            "under_way": bool(game.played) and game.played[-1].round == game.round,
            "pad": self.pad,
            "totals": game.totals,
            "ruling": self.shown_ruling,
            "winners": self.winners if phase == "game-over" else (),
        }

    def objection_buttons(self, wrong_try: str = "") -> tuple[Button, ...]:
        """For the last call, unless this turn has had a wrong try since."""
        if wrong_try:
            about, subject = self.this_turn, f"{self.player}: {wrong_try}"
        elif self.game.before_last_call:
            last = self.game.played[-1]
            about = f"call {len(self.game.played)} {last.call.miss}"
            subject = f"{self.players[last.seat]}: {last.call.answer or 'no answer'}"
        else:
            return ()
        return (
            Button("judge", "Undo", Command.UNDO, about, key="u", subject=subject),
            *(
                Button(seat, "Challenge", Command.CHALLENGE, about, subject=subject)
                for seat in range(self.game.seats)
            ),
        )

    def _paused(self, board: Board) -> Board:
        assert isinstance(board, WordBoard)
        return replace(self.while_the_clock_is_stopped(board), phase="paused")


AnyMatch: TypeAlias = WordMatch[WordGame]
