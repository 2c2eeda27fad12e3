"""A game of Alphabet in progress."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.patter import Patter
from voicegame.dialogue.phrases import listed
from voicegame.dialogue.steps import Say
from voicegame.games.alphabet import commentary, lines
from voicegame.games.alphabet.board import AlphabetBoard
from voicegame.games.alphabet.rules import Alphabet, Move, play, replay
from voicegame.judge.judge import Judge
from voicegame.word_games.board import Phase
from voicegame.word_games.match import WordMatch


class AlphabetMatch(WordMatch[Alphabet]):
    unit = "round"
    lowest_wins = False
    shares_its_letters = True

    def __init__(
        self, options: GameOptions, mode: PlayMode, moves: Sequence[Move], judge: Judge
    ) -> None:
        game = replay(len(options.players), len(options.topics), moves)
        super().__init__(options, mode, judge, game, moves)

    def after(self, move: Move) -> Alphabet:
        return play(self.game, move)

    def board(self, phase: Phase) -> AlphabetBoard:
        game = self.game
        return AlphabetBoard(**self.shared_board(phase), free=tuple(game.free), out=game.out)

    def practice_board(self, topic: str, letters: str) -> AlphabetBoard:
        return replace(self.board("card"), topic=topic, turn=0)

    def rules(self) -> str:
        return lines.RULES.format(seconds=self.options.seconds)

    def standing(self) -> str:
        return f"Still in: {listed([self.players[seat] for seat in self.game.still_in])}."

    def news(self, before: Alphabet, after: Alphabet, patter: Patter) -> Say:
        return commentary.news(self.players, before, after, patter)

    def scores(self) -> str:
        return super().scores() if self.game.pad else lines.NO_WINS_YET

    def overturned(self, player: str, allowed: bool) -> str:
        return lines.OVERTURNED[allowed].format(name=player)

    @property
    def leaders(self) -> tuple[int, ...]:
        return self.game.leaders
