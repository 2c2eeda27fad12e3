"""A finished game, in the one shape that the history keeps for every game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PadRow:
    title: str
    scores: tuple[int, ...]  # by seat


@dataclass(frozen=True)
class GoodAnswer:
    player: str
    answer: str
    topic: str
    seconds: float
    rarity: float  # higher is rarer


@dataclass(frozen=True)
class Result:
    players: tuple[str, ...]
    winners: tuple[str, ...]
    pad: tuple[PadRow, ...]
    answers: tuple[GoodAnswer, ...] = ()
