"""A topic: its answers, and the ways in which each may be said."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from voicegame.judge.pack import Entry
from voicegame.judge.spelling import (
    Words,
    card_letters,
    initial,
    joined,
    singulars,
    without_article,
    word_set,
    words,
)

_TITLES = word_set(
    "sir dame lord lady mister mrs miss ms doctor professor captain king queen prince princess"
    " president saint uncle aunt auntie dj mc lil little big young baby father"
)
_AFTER_SURNAME = word_set("junior senior sr jnr snr ii iii iv")
_BEFORE_SURNAME = word_set("van von de da di del der du la le mac saint")


@dataclass(frozen=True, slots=True)
class Naming:
    """One way to say an entry: a whole name, or only a person's surname or first name."""

    entry: Entry
    text: str
    spoken: Words
    part: Literal["whole", "surname", "first name"] = "whole"

    def letters(self, with_article: bool = False) -> str:
        """The letters that it counts for, the first word's first."""
        name = without_article(self.spoken)
        first = initial(self.spoken[0] if with_article else name[0])
        if self.entry.kind != "person":
            return first
        return first + "".join(initial(name[start]) for start in surname_starts(name))


def surname_starts(name: Words) -> list[int]:
    """Where a surname may begin: van Gogh is a G or a V, and Sammy Davis Jr. a D."""
    last = len(name) - 1
    if last > 1 and name[last] in _AFTER_SURNAME:
        last -= 1
    starts = [last] if last else []
    while starts and starts[-1] > 1 and name[starts[-1] - 1] in _BEFORE_SURNAME:
        starts.append(starts[-1] - 1)
    return starts


class Topic:
    def __init__(
        self,
        name: str,
        title: str,
        entries: Iterable[Entry] = (),
        examples: tuple[str, ...] = (),
        complete: bool = False,
    ) -> None:
        self.name = name
        self.title = title
        self.entries = tuple(entries)
        self.examples = examples
        self.complete = complete
        self.knowable = bool(self.entries)
        self._by_card: dict[frozenset[str], tuple[str, ...]] = {}

    @cached_property
    def namings(self) -> list[Naming]:
        return [naming for entry in self.entries for naming in _namings(entry)]

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Every sayable form of every answer, as written."""
        return tuple(dict.fromkeys(naming.text for naming in self.namings))

    def names_for(self, letter: str) -> tuple[str, ...]:
        card = card_letters(letter)
        if card not in self._by_card:
            fitting = (n.text for n in self.namings if card.intersection(n.letters()))
            self._by_card[card] = tuple(dict.fromkeys(fitting))
        return self._by_card[card]

    def knows(self, text: str) -> bool:
        """Is it an answer, whatever the letter?"""
        return bool(self.find(words(text)))

    def could_continue(self, text: str) -> bool:
        """Is it the start of a longer answer, such as "Michael" or "sweet"?"""
        return joined(without_article(words(text))) in self._beginnings

    def find(self, said: Words) -> list[Naming]:
        """Whatever these very words name, in the singular or the plural."""
        bare = joined(without_article(said))
        for spelling in (bare, joined(said), *singulars(bare)):
            if found := self._index.get(spelling):
                return found
        return []

    @cached_property
    def _index(self) -> dict[str, list[Naming]]:
        index: dict[str, list[Naming]] = {}
        for naming in self.namings:
            index.setdefault(joined(without_article(naming.spoken)), []).append(naming)
        return index

    @cached_property
    def _beginnings(self) -> frozenset[str]:
        names = (without_article(naming.spoken) for naming in self.namings)
        return frozenset(joined(name[:end]) for name in names for end in range(1, len(name)))


def _namings(entry: Entry) -> Iterable[Naming]:
    for name in entry.names:
        if spoken := words(name):
            yield Naming(entry, name, spoken)
    written = entry.name.split()
    spoken = words(entry.name)
    if entry.kind == "person" and len(written) == len(spoken):
        for start in surname_starts(spoken):
            yield Naming(entry, " ".join(written[start:]), spoken[start:], "surname")
