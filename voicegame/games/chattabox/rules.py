"""Chattabox: the cards, the turns and the score pad. The judge says what is a good answer."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from random import Random
from typing import Literal, TypeAlias

from voicegame.word_games.rules import Call, IllegalMove, NewTopic, Overturn, WordGame

# The four M/W cards are two of each way up.
DECK = tuple("SSSS" + "MMWW" + "ABCDLPRT" * 3 + "EFGHJKNO" * 2 + "IV")


@dataclass(frozen=True)
class Deal:
    dealer: int
    cards: tuple[str, ...]  # the shuffled deck, top first
    kind: Literal["deal"] = "deal"


@dataclass(frozen=True)
class TurnCard:
    kind: Literal["turn"] = "turn"


@dataclass(frozen=True)
class SwapCard:
    """The topic has no answer left for this letter, so the deck gives another."""

    kind: Literal["swap"] = "swap"


@dataclass(frozen=True)
class AbandonRound:
    """Nobody can answer, so everyone scores the cards that they hold."""

    kind: Literal["abandon"] = "abandon"


Move: TypeAlias = Deal | TurnCard | SwapCard | Call | Overturn | NewTopic | AbandonRound


@dataclass(frozen=True)
class Chattabox(WordGame):
    dealer: int | None = None
    hands: tuple[tuple[str, ...], ...] = ()  # top card first; none before the first deal
    deck: tuple[str, ...] = ()  # top first
    discards: tuple[str, ...] = ()  # bottom first
    card: str | None = None  # face up on the discards, awaiting its answer

    @property
    def leaders(self) -> tuple[int, ...]:
        return self.with_total(min(self.totals))

    @property
    def stalled(self) -> bool:
        """Whether this round has just gone another three laps with no accepted answer."""
        misses = 0
        for played in reversed(self.played):
            if played.round != self.round or not played.call.miss:
                break
            misses += 1
        return misses > 0 and misses % (3 * self.seats) == 0


def cards_each(seats: int) -> int:
    return 4 if seats >= 7 else 5


def letters_on(card: str) -> str:
    return "MW" if card in "MW" else card


def shuffle(game: Chattabox, random: Random) -> Deal:
    dealer = random.randrange(game.seats) if game.dealer is None else game.dealer
    return Deal(dealer, tuple(random.sample(DECK, len(DECK))))


def replay(seats: int, rounds: int, moves: Iterable[Move]) -> Chattabox:
    return reduce(play, moves, Chattabox(seats, rounds))


def play(game: Chattabox, move: Move) -> Chattabox:
    match move:
        case Deal() if not game.in_round and not game.over:
            return _deal(game, move)
        case TurnCard() if game.in_round and game.card is None:
            hand = game.hands[game.turn]
            return _lay(_with_hand(game, hand[1:]), hand[0])
        case SwapCard() if game.card:
            return _lay(*_draw(game))
        case Call() if game.card:
            return _call(game, move)
        case Overturn() if game.before_last_call:
            # Going back also returns any card that has been turned or dealt since.
            return _call(game.before_last_call, game.opposite_call)
        case AbandonRound() if game.in_round and game.card is None:
            return replace(_score(game), before_last_call=None)
        case NewTopic() if game.in_round and move.round == game.round:
            return game
    raise IllegalMove(f"{move.kind} cannot be played now")


def _deal(game: Chattabox, deal: Deal) -> Chattabox:
    if Counter(deal.cards) != Counter(DECK) or deal.dealer not in range(game.seats):
        raise IllegalMove("that is not a deal of this deck at this table")
    dealt = game.seats * cards_each(game.seats)
    return replace(
        game,
        dealer=deal.dealer,
        turn=(deal.dealer + 1) % game.seats,
        hands=tuple(deal.cards[seat : dealt : game.seats] for seat in range(game.seats)),
        deck=deal.cards[dealt:],
        discards=(),
        in_round=True,
    )


def _with_hand(game: Chattabox, hand: tuple[str, ...]) -> Chattabox:
    return replace(game, hands=(*game.hands[: game.turn], hand, *game.hands[game.turn + 1 :]))


def _lay(game: Chattabox, card: str) -> Chattabox:
    return replace(game, card=card, discards=(*game.discards, card))


def _draw(game: Chattabox) -> tuple[Chattabox, str]:
    if not game.deck:
        game = replace(game, deck=game.discards, discards=())
    return replace(game, deck=game.deck[1:]), game.deck[0]


def _call(game: Chattabox, call: Call) -> Chattabox:
    game = replace(game.noting(call), card=None)
    if call.miss:
        game, penalty = _draw(game)
        game = _with_hand(game, (*game.hands[game.turn], penalty))
    if not game.hands[game.turn]:
        return _score(game)
    return replace(game, turn=(game.turn + 1) % game.seats)


def _score(game: Chattabox) -> Chattabox:
    scores = tuple(len(hand) for hand in game.hands)
    return replace(game, pad=(*game.pad, scores), dealer=scores.index(min(scores)), in_round=False)
