"""All that can happen in a game, chance included. Saves hold these, so they are a stored format."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from voicegame.games.chaos.rules.cards import Card, Cards


@dataclass(frozen=True)
class Deal:
    cards: Cards  # the whole shuffled deck, top first
    dealer: int
    open_hands: bool = False
    kind: Literal["deal"] = "deal"


@dataclass(frozen=True)
class Shuffle:
    cards: Cards  # the discards, in the order in which they go under the pile
    kind: Literal["shuffle"] = "shuffle"


@dataclass(frozen=True)
class Pick:
    card: Card  # what a blind STEAL happened to get
    kind: Literal["pick"] = "pick"


@dataclass(frozen=True)
class Draw:
    seat: int
    kind: Literal["draw"] = "draw"


@dataclass(frozen=True)
class Play:
    """Announce a card. Nothing moves until `Proceed`, so that a NOT! can answer it."""

    seat: int
    card: Card
    target: int | None = None  # a seat; for a letter, the table that it goes to
    named: str | None = None  # a table card, a discarded letter, a guess or a back colour
    giving: Cards = ()  # from one's own table: the cost of a WILD, or one's side of a TRADE
    kind: Literal["play"] = "play"


@dataclass(frozen=True)
class Proceed:
    """The pause ended with no NOT!, so the newest announced card takes effect."""

    kind: Literal["proceed"] = "proceed"


@dataclass(frozen=True)
class Choose:
    """The card to discard, pass on or keep, whichever is being asked."""

    seat: int
    card: Card
    kind: Literal["choose"] = "choose"


@dataclass(frozen=True)
class Done:
    """Play no more letters on a PLAY card."""

    seat: int
    kind: Literal["done"] = "done"


@dataclass(frozen=True)
class Undo:
    seat: int
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True)
class OpenHands:
    """Every hand goes face up, for a game resumed with nowhere to show a secret."""

    kind: Literal["open-hands"] = "open-hands"


SeatMove: TypeAlias = Draw | Play | Choose | Done | Undo
Move: TypeAlias = Deal | Shuffle | Pick | Proceed | OpenHands | SeatMove
