"""What the rules of every word game have: rounds, answers, and taking back the last of them."""

from dataclasses import dataclass, replace
from typing import Literal, Self

MissReason = Literal["timeout", "wrong", "pass"]


class IllegalMove(ValueError):
    pass


@dataclass(frozen=True)
class Call:
    """How a turn ended. A miss keeps what was said, in case it is overturned."""

    miss: MissReason | None
    answer: str = ""
    key: str = ""
    seconds: float = 0.0
    rarity: float = 0.0
    letter: str = ""  # the one that the answer used
    kind: Literal["call"] = "call"


@dataclass(frozen=True)
class Overturn:
    kind: Literal["overturn"] = "overturn"


@dataclass(frozen=True)
class NewTopic:
    """The table has turned this round's topic down. The rules have no interest in which it is."""

    round: int
    topic: str
    kind: Literal["topic"] = "topic"


@dataclass(frozen=True)
class Played:
    seat: int
    round: int
    call: Call


@dataclass(frozen=True)
class WordGame:
    seats: int
    rounds: int
    turn: int = 0
    in_round: bool = False
    pad: tuple[tuple[int, ...], ...] = ()
    played: tuple[Played, ...] = ()
    before_last_call: Self | None = None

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
    def used(self) -> dict[str, int]:
        """Each accepted answer's key, and the seat that said it."""
        return {p.call.key: p.seat for p in self.played if p.call.key and not p.call.miss}

    def with_total(self, total: int) -> tuple[int, ...]:
        return tuple(seat for seat, own in enumerate(self.totals) if own == total)

    def noting(self, call: Call) -> Self:
        """With the call on record, and a way back to the moment before it."""
        return replace(
            self,
            played=(*self.played, Played(self.turn, self.round, call)),
            before_last_call=replace(self, before_last_call=None),
        )

    @property
    def opposite_call(self) -> Call:
        """What the last call becomes if it is overturned."""
        call = self.played[-1].call
        return replace(call, miss=None if call.miss else "wrong")
