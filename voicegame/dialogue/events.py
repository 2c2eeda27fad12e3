"""Public events, as written by `--events`. Their names and fields are a released interface."""

from dataclasses import dataclass
from typing import Literal


class Event:
    """A frozen dataclass, whose last field is its name. A game may add kinds of its own."""

    event: str


@dataclass(frozen=True)
class CardTurned(Event):
    player: str
    letter: str
    topic: str
    event: Literal["card"] = "card"


@dataclass(frozen=True)
class Listening(Event):
    event: Literal["listening"] = "listening"


@dataclass(frozen=True)
class VerdictGiven(Event):
    player: str
    verdict: str
    heard: str
    answer: str
    reason: str
    ms: float
    event: Literal["verdict"] = "verdict"


@dataclass(frozen=True)
class Penalty(Event):
    player: str
    reason: Literal["timeout", "wrong", "pass"]
    event: Literal["penalty"] = "penalty"


@dataclass(frozen=True)
class Overturned(Event):
    player: str
    allowed: bool
    event: Literal["overturned"] = "overturned"


@dataclass(frozen=True)
class MoveMade(Event):
    player: str
    text: str  # what the whole room may know of the move, in words
    event: Literal["move"] = "move"


@dataclass(frozen=True)
class RoundOver(Event):
    scores: dict[str, int]
    event: Literal["round_over"] = "round_over"


@dataclass(frozen=True)
class GameOver(Event):
    winners: tuple[str, ...]
    totals: dict[str, int]
    tables: dict[str, tuple[str, ...]] | None = None  # in a game that has cards on the table
    event: Literal["game_over"] = "game_over"
