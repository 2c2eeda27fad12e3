"""Chattabox: the cards, the turns and the score pad. The judge says what is a good answer."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from random import Random
from typing import Literal, TypeAlias

# The four M/W cards are two of each way up.
DECK = tuple("SSSS" + "MMWW" + "ABCDLPRT" * 3 + "EFGHJKNO" * 2 + "IV")


MissReason = Literal["timeout", "wrong", "pass"]


class IllegalMove(ValueError):
    pass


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
class Call:
    """How a card ended. A miss keeps what was said, in case it is overturned."""

    miss: MissReason | None
    answer: str = ""
    key: str = ""
    seconds: float = 0.0
    rarity: float = 0.0
    kind: Literal["call"] = "call"


@dataclass(frozen=True)
class Overturn:
    kind: Literal["overturn"] = "overturn"


@dataclass(frozen=True)
class AbandonRound:
    """Nobody can answer, so everyone scores the cards that they hold."""

    kind: Literal["abandon"] = "abandon"


Move: TypeAlias = Deal | TurnCard | SwapCard | Call | Overturn | AbandonRound


@dataclass(frozen=True)
class Played:
    seat: int
    round: int
    call: Call


@dataclass(frozen=True)
class Chattabox:
    seats: int
    rounds: int
    dealer: int | None = None
    turn: int = 0
    hands: tuple[tuple[str, ...], ...] = ()  # top card first; none before the first deal
    deck: tuple[str, ...] = ()  # top first
    discards: tuple[str, ...] = ()  # bottom first
    card: str | None = None  # face up on the discards, awaiting its answer
    in_round: bool = False
    pad: tuple[tuple[int, ...], ...] = ()
    played: tuple[Played, ...] = ()
    before_last_call: "Chattabox | None" = None

    @property
    def round(self) -> int:
        return len(self.pad)

    @property
    def over(self) -> bool:
        return len(self.pad) == self.rounds

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row[seat] for row in self.pad) for seat in range(self.seats))

    @property
    def leaders(self) -> tuple[int, ...]:
        totals = self.totals
        return tuple(seat for seat, total in enumerate(totals) if total == min(totals))

    @property
    def used(self) -> dict[str, int]:
        """Each accepted answer's key, and the seat that said it."""
        return {p.call.key: p.seat for p in self.played if p.call.key and not p.call.miss}

    @property
    def stalled(self) -> bool:
        """Whether this round has just gone another three laps with no accepted answer."""
        misses = 0
        for played in reversed(self.played):
            if played.round != self.round or not played.call.miss:
                break
            misses += 1
        return misses > 0 and misses % (3 * self.seats) == 0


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
            call = game.played[-1].call
            return _call(game.before_last_call, replace(call, miss=None if call.miss else "wrong"))
        case AbandonRound() if game.in_round and game.card is None:
            return replace(_score(game), before_last_call=None)
    raise IllegalMove(f"{move.kind} cannot be played now")


def _deal(game: Chattabox, deal: Deal) -> Chattabox:
    if Counter(deal.cards) != Counter(DECK) or deal.dealer not in range(game.seats):
        raise IllegalMove("that is not a deal of this deck at this table")
    dealt = game.seats * (4 if game.seats >= 7 else 5)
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
    game = replace(
        game,
        card=None,
        played=(*game.played, Played(game.turn, game.round, call)),
        before_last_call=replace(game, before_last_call=None),
    )
    if call.miss:
        game, penalty = _draw(game)
        game = _with_hand(game, (*game.hands[game.turn], penalty))
    if not game.hands[game.turn]:
        return _score(game)
    return replace(game, turn=(game.turn + 1) % game.seats)


def _score(game: Chattabox) -> Chattabox:
    scores = tuple(len(hand) for hand in game.hands)
    return replace(game, pad=(*game.pad, scores), dealer=scores.index(min(scores)), in_round=False)
