"""What the host remembers of earlier evenings, and how it was asked to behave."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

Style: TypeAlias = Literal["chatty", "brisk"]

MOST_GUESTS = 200
MOST_TOPICS = 40


@dataclass(frozen=True)
class Guest:
    helped: bool | None = None  # None until a helping hand has been offered
    finished: tuple[str, ...] = ()  # the games that they have played to the end


@dataclass(frozen=True)
class Memory:
    style: Style = "chatty"
    guests: dict[str, Guest] = field(default_factory=dict)  # by name in lower case, latest last
    topics: tuple[str, ...] = ()  # latest last

    def of(self, name: str) -> Guest:
        return self.guests.get(name.casefold(), Guest())

    def helped(self, players: Sequence[str]) -> tuple[str, ...]:
        return tuple(name for name in players if self.of(name).helped)

    def has_newcomer(self, game: str, players: Sequence[str]) -> bool:
        return any(game not in self.of(name).finished for name in players)

    def stalest_last(self, topics: Iterable[str]) -> list[str]:
        """In the same order, except that those played lately come last, as they were played."""
        return sorted(
            topics, key=lambda name: self.topics.index(name) if name in self.topics else -1
        )

    def with_help(self, players: Sequence[str], helped: Sequence[str]) -> "Memory":
        return self._with((name, replace(self.of(name), helped=name in helped)) for name in players)

    def with_topics(self, topics: Sequence[str]) -> "Memory":
        older = (topic for topic in self.topics if topic not in topics)
        return replace(self, topics=(*older, *topics)[-MOST_TOPICS:])

    def with_finished(self, game: str, players: Sequence[str]) -> "Memory":
        return self._with(
            (name, replace(self.of(name), finished=tuple(sorted({*self.of(name).finished, game}))))
            for name in players
        )

    def _with(self, table: Iterable[tuple[str, Guest]]) -> "Memory":
        latest = {name.casefold(): guest for name, guest in table}
        older = [(name, guest) for name, guest in self.guests.items() if name not in latest]
        return replace(self, guests=dict([*older, *latest.items()][-MOST_GUESTS:]))
