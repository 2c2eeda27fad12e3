"""A game of Chattabox in progress."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.steps import Conversation
from voicegame.games.chattabox import lines
from voicegame.games.chattabox.board import ChattaboxBoard
from voicegame.games.chattabox.rules import Chattabox, Move, SwapCard, TurnCard, play, replay
from voicegame.judge.judge import Judge
from voicegame.word_games.board import Phase, WordBoard
from voicegame.word_games.match import WordMatch


class ChattaboxMatch(WordMatch[Chattabox]):
    def __init__(
        self, options: GameOptions, mode: PlayMode, moves: Sequence[Move], judge: Judge
    ) -> None:
        game = replay(len(options.players), len(options.topics), moves)
        super().__init__(options, mode, judge, game, len(moves))
        self._cards_turned = sum(isinstance(move, TurnCard | SwapCard) for move in moves)

    def after(self, move: Move) -> Chattabox:
        return play(self.game, move)

    def make(self, move: object) -> Conversation[None]:
        self._cards_turned += isinstance(move, TurnCard | SwapCard)
        yield from super().make(move)

    def board(self, phase: Phase) -> ChattaboxBoard:
        game = self.game
        return ChattaboxBoard(
            **self.shared_board(phase),
            letter=game.card,
            card_number=self._cards_turned,
            hands=tuple(map(len, game.hands)) or (0,) * game.seats,
        )

    def while_the_clock_is_stopped(self, board: WordBoard) -> WordBoard:
        assert isinstance(board, ChattaboxBoard)
        return replace(board, letter=None)

    def scores(self) -> str:
        return lines.totals(self.players, self.game.totals)

    def overturned(self, player: str, allowed: bool) -> str:
        return f"{player} gives back the card." if allowed else f"{player} takes a card."

    @property
    def leaders(self) -> tuple[int, ...]:
        return self.game.leaders
