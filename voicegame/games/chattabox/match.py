"""A game in progress: its state, and how the room is shown it."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.result import PadRow
from voicegame.dialogue.scene import Board, Button, Scene
from voicegame.dialogue.steps import Conversation, Record
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games.chattabox import lines
from voicegame.games.chattabox.board import ChattaboxBoard
from voicegame.games.chattabox.rules import Move, SwapCard, TurnCard, play, replay
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Ruling
from voicegame.judge.topic import Topic
from voicegame.word_games.board import Award, Phase, ShownRuling

OBJECTIONS = ("challenge", "overrule", "undo")


class ChattaboxMatch:
    def __init__(
        self, options: GameOptions, mode: PlayMode, moves: Sequence[Move], judge: Judge
    ) -> None:
        self.options = options
        self.mode = mode
        self.judge = judge
        self.players = options.players
        self.game = replay(len(options.players), len(options.topics), moves)
        self.talk = TableTalk(mode, self._scores, _paused, OBJECTIONS)
        self.shown_ruling: ShownRuling | None = None
        self.last_ruling: Ruling | None = None  # so that the house list can learn from an overturn
        self.published: Ruling | None = None
        self._cards_turned = sum(isinstance(move, TurnCard | SwapCard) for move in moves)
        self._times_said: dict[Sequence[str], int] = {}

    @property
    def player(self) -> str:
        return self.players[self.game.turn]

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
        return tuple(self.players[seat] for seat in self.game.leaders)

    @property
    def this_card(self) -> str:
        return f"card {self._cards_turned}"

    def topic_at(self, round_index: int) -> Topic:
        return self.judge.topic(self.options.source_of(self.options.topics[round_index]))

    def by_name(self, scores: Sequence[int]) -> dict[str, int]:
        return dict(zip(self.players, scores, strict=True))

    def vary(self, choices: Sequence[str]) -> str:
        self._times_said[choices] = self._times_said.get(choices, self.options.seed) + 1
        return choices[self._times_said[choices] % len(choices)]

    def make(self, move: Move) -> Conversation[None]:
        self.game = play(self.game, move)
        self._cards_turned += isinstance(move, TurnCard | SwapCard)
        yield Record(move)

    def show(
        self, phase: Phase, *buttons: Button, votes: tuple[int, int] | None = None
    ) -> Conversation[None]:
        objections = () if phase == "deciding" else self._objection_buttons()
        board = replace(self.board(phase), votes=votes)
        if phase == "card":
            board = replace(board, letter=None)  # the question reveals it
        yield from self.talk.show(Scene(board, buttons + objections))

    def board(self, phase: Phase, awards: tuple[Award, ...] = ()) -> ChattaboxBoard:
        game = self.game
        round_index = game.round if game.in_round or not game.pad else game.round - 1
        return ChattaboxBoard(
            players=self.players,
            phase=phase,
            round=round_index + 1,
            rounds=game.rounds,
            topic=self.topic_at(round_index).title,
            turn=game.turn if game.in_round else None,
            letter=game.card,
            card_number=self._cards_turned,
            hands=tuple(map(len, game.hands)) or (0,) * game.seats,
            pad=self.pad,
            totals=game.totals,
            ruling=self.shown_ruling,
            winners=self.winners if phase == "game-over" else (),
            awards=awards,
        )

    def _objection_buttons(self) -> tuple[Button, ...]:
        if not self.game.before_last_call:
            return ()
        last = self.game.played[-1]
        about = f"call {len(self.game.played)} {last.call.miss}"
        return (
            Button("judge", "Undo", "undo", about, key="u"),
            *(Button(seat, "Challenge", "challenge", about) for seat in range(self.game.seats)),
        )

    def _scores(self) -> str:
        return lines.totals(self.players, self.game.totals)


def _paused(board: Board) -> Board:
    assert isinstance(board, ChattaboxBoard)
    return replace(board, phase="paused", letter=None)  # a pause is not for thinking
