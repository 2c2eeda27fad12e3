"""Public events, as written by `--events`. Their names and fields are a released interface."""

from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True)
class CardTurned:
    player: str
    letter: str
    topic: str
    event: Literal["card"] = "card"


@dataclass(frozen=True)
class Listening:
    event: Literal["listening"] = "listening"


@dataclass(frozen=True)
class VerdictGiven:
    player: str
    verdict: str
    heard: str
    answer: str
    reason: str
    ms: float
    event: Literal["verdict"] = "verdict"


@dataclass(frozen=True)
class Penalty:
    player: str
    reason: Literal["timeout", "wrong", "pass"]
    event: Literal["penalty"] = "penalty"


@dataclass(frozen=True)
class Overturned:
    player: str
    allowed: bool
    event: Literal["overturned"] = "overturned"


@dataclass(frozen=True)
class ChaosMove:
    player: str
    text: str  # what the whole room may know of the move, in words
    event: Literal["move"] = "move"


@dataclass(frozen=True)
class RoundOver:
    scores: dict[str, int]
    event: Literal["round_over"] = "round_over"


@dataclass(frozen=True)
class GameOver:
    winners: tuple[str, ...]
    totals: dict[str, int]
    tables: dict[str, tuple[str, ...]] | None = None  # CHAOS! only
    event: Literal["game_over"] = "game_over"


Event: TypeAlias = (
    CardTurned | Listening | VerdictGiven | Penalty | Overturned | ChaosMove | RoundOver | GameOver
)
