"""A game at one moment, secrets and all. Only the rules look inside; players get a view."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, TypeVar

from voicegame.games.chaos.rules.cards import Card, Cards
from voicegame.games.chaos.rules.moves import Play
from voicegame.games.chaos.rules.setup import Setup

T = TypeVar("T")
Tables: TypeAlias = tuple[Cards, ...]


@dataclass(frozen=True)
class Announced:
    """A card that is open to NOT!."""

    play: Play


@dataclass(frozen=True)
class Underway:
    """An action card that is discarded once the tasks above it are done."""

    play: Play


@dataclass(frozen=True)
class Task:
    what: Literal["draw", "keep", "pick", "discard", "give", "letters", "end-turn"]
    seat: int
    count: int = 1


Item: TypeAlias = Announced | Underway | Task


@dataclass(frozen=True)
class Happening:
    """Something that the whole room saw. `cards` holds only what was face up."""

    what: Literal[
        "dealt",
        "shuffled",
        "drew",
        "announced",
        "cancelled",
        "fizzled",
        "landed",
        "removed",
        "guessed-right",
        "guessed-wrong",
        "discarded",
        "passed",
        "swapped",
        "looked",
        "kept",
        "picked",
        "fetched",
        "stopped",
        "undone",
        "opened",
    ]
    seat: int = 0
    play: Play | None = None
    cards: Cards = ()
    count: int = 0


@dataclass(frozen=True)
class Sighting:
    """The last cards that one seat was shown."""

    what: Literal["drew", "received", "lost", "hand", "shown"]
    cards: Cards
    owner: int | None = None


@dataclass(frozen=True)
class HandResult:
    winners: tuple[int, ...]
    points: tuple[int, ...]


@dataclass(frozen=True)
class State:
    setup: Setup
    results: tuple[HandResult, ...] = ()
    playing: bool = False  # off before a deal, and once a hand is won
    open_hands: bool = False
    deck: Cards = ()  # every card in this hand's deal, in no telling order
    dealer: int = 0
    turn: int = 0
    tables: Tables = ()
    discards: Cards = ()  # oldest first
    agenda: tuple[Item, ...] = ()  # a stack, newest last, and all public; empty between turns
    news: tuple[Happening, ...] = ()  # what the last move brought about
    hands: tuple[Cards, ...] = ()
    pile: Cards = ()  # top first
    passing: tuple[tuple[int, Card], ...] = ()  # set aside until everyone has chosen
    seen: tuple[Sighting | None, ...] = ()
    undo: "tuple[int, State] | None" = None  # who may take a move back, and to where


def put(row: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*row[:seat], value, *row[seat + 1 :])


def face_up_in_play(agenda: tuple[Item, ...]) -> Cards:
    return tuple(item.play.card for item in agenda if not isinstance(item, Task))
