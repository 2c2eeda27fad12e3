"""A game of Chattabox in progress."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.patter import Patter
from voicegame.dialogue.phrases import counted, joined, listed
from voicegame.dialogue.steps import Conversation, Say
from voicegame.games.chattabox import commentary, lines
from voicegame.games.chattabox.board import ChattaboxBoard
from voicegame.games.chattabox.rules import Chattabox, Move, SwapCard, TurnCard, play, replay
from voicegame.judge.judge import Judge
from voicegame.word_games.board import Phase, WordBoard
from voicegame.word_games.match import WordMatch


class ChattaboxMatch(WordMatch[Chattabox]):
    unit = "point"
    lowest_wins = True

    def __init__(
        self, options: GameOptions, mode: PlayMode, moves: Sequence[Move], judge: Judge
    ) -> None:
        game = replay(len(options.players), len(options.topics), moves)
        super().__init__(options, mode, judge, game, moves)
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

    def practice_board(self, topic: str, letters: str) -> ChattaboxBoard:
        return replace(self.board("card"), topic=topic, turn=0, letter=letters)

    def rules(self) -> str:
        return commentary.told(lines.RULES, self.options)

    def standing(self) -> str:
        game = self.game
        # A card that has been turned is its player's until it is answered.
        first, *rest = (
            (name, len(hand) + (seat == game.turn and game.card is not None))
            for seat, (name, hand) in enumerate(zip(self.players, game.hands, strict=True))
        )
        others = (f"{name} has {cards}" for name, cards in rest)
        return listed([f"{first[0]} has {counted(first[1], 'card')}", *others]) + "."

    def news(self, before: Chattabox, after: Chattabox, patter: Patter) -> Say:
        return commentary.news(self.players, before, after, patter)

    def overturned(self, player: str, allowed: bool) -> str:
        outcome = lines.OVERTURNED[allowed].format(name=player)
        return joined(outcome, self.last_card(self.players.index(player)) if allowed else "")

    def last_card(self, seat: int) -> str:
        """The call, if this player is on it."""
        if not self.game.in_round or seat not in commentary.on_their_last_card(self.game):
            return ""
        return commentary.last_card(self.players, self.game, seat, self.patter)

    @property
    def leaders(self) -> tuple[int, ...]:
        return self.game.leaders
