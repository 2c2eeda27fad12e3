"""WordNet's nouns, read from its own database files."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

# WordNet files a sense under one of these usage domains when it gives offence.
OFFENSIVE_USAGES = ("obscenity.2", "ethnic slur.1", "disparagement.1")


@dataclass(frozen=True)
class Sense:
    names: tuple[str, ...]
    kinds: tuple[str, ...]
    usages: tuple[str, ...]


class WordNet:
    """A sense is known by its offset in data.noun, or as "word.N" for a word's Nth noun sense."""

    def __init__(self, folder: Path) -> None:
        self.senses = {row[0]: _sense(row) for row in _rows(folder / "data.noun")}
        self.offsets = {
            row[0].replace("_", " "): row[-int(row[2]) :] for row in _rows(folder / "index.noun")
        }
        self._uses: Counter[str] = Counter()
        self._uses_of_sense: Counter[tuple[str, str]] = Counter()
        for key, number, count in _rows(folder / "cntlist.rev"):
            word, _, place = key.replace("_", " ").partition("%")
            self._uses[word] += int(count)
            offsets = self.offsets.get(word, [])
            if place.startswith("1") and 0 < int(number) <= len(offsets):
                self._uses_of_sense[word, offsets[int(number) - 1]] += int(count)
        self._ordinary = {
            name for sense in self.senses.values() for name in sense.names if name.islower()
        } | {row[0] for part in ("verb", "adj", "adv") for row in _rows(folder / f"index.{part}")}
        usages = set(map(self.offset, OFFENSIVE_USAGES))
        self.offensive = {
            name.lower()
            for sense in self.senses.values()
            if usages.intersection(sense.usages)
            for name in sense.names
        }

    def offset(self, label: str) -> str:
        word, _, number = label.rpartition(".")
        return self.offsets[word][int(number) - 1]

    def kinds_of(self, labels: Iterable[str]) -> set[str]:
        """These senses and every kind of them, however deep."""
        found: set[str] = set()
        waiting = list(map(self.offset, labels))
        while waiting:
            if (offset := waiting.pop()) not in found:
                found.add(offset)
                waiting += self.senses[offset].kinds
        return found

    def usually_means(self, word: str, offsets: set[str]) -> bool:
        """Whether the word's first noun sense, and half of its tagged uses, are among these."""
        own = self.offsets[word]
        inside = sum(self._uses_of_sense[word, offset] for offset in own if offset in offsets)
        return own[0] in offsets and 2 * inside >= self._uses[word]

    def is_ordinary_word(self, word: str) -> bool:
        return not self._ordinary.isdisjoint((word, word.removesuffix("s")))

    def is_latin(self, name: str) -> bool:
        first = name.split()[0]
        return first[0].isupper() and f"genus {first.lower()}" in self.offsets


def _rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.partition("|")[0].split() for line in lines if not line.startswith(" ")]


def _sense(row: list[str]) -> Sense:
    end_of_names = 4 + 2 * int(row[3], 16)
    pointers = list(zip(row[end_of_names + 1 :: 4], row[end_of_names + 2 :: 4], strict=True))
    return Sense(
        names=tuple(name.replace("_", " ") for name in row[4:end_of_names:2]),
        kinds=tuple(offset for symbol, offset in pointers if symbol == "~"),
        usages=tuple(offset for symbol, offset in pointers if symbol == ";u"),
    )
