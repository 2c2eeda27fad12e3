"""A game of Alphabet in progress."""

from collections.abc import Sequence

from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.games.alphabet import lines
from voicegame.games.alphabet.board import AlphabetBoard
from voicegame.games.alphabet.rules import Alphabet, Move, play, replay
from voicegame.judge.judge import Judge
from voicegame.word_games.board import Phase
from voicegame.word_games.match import WordMatch


class AlphabetMatch(WordMatch[Alphabet]):
    def __init__(
        self, options: GameOptions, mode: PlayMode, moves: Sequence[Move], judge: Judge
    ) -> None:
        game = replay(len(options.players), len(options.topics), moves)
        super().__init__(options, mode, judge, game, len(moves))

    def after(self, move: Move) -> Alphabet:
        return play(self.game, move)

    def board(self, phase: Phase) -> AlphabetBoard:
        game = self.game
        return AlphabetBoard(**self.shared_board(phase), free=tuple(game.free), out=game.out)

    def scores(self) -> str:
        return lines.rounds_won(self.players, self.game.totals)

    def overturned(self, player: str, allowed: bool) -> str:
        return f"{player} is back in." if allowed else f"{player} is out."

    @property
    def leaders(self) -> tuple[int, ...]:
        return self.game.leaders
