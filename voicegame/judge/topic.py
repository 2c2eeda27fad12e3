"""A topic: its answers, and the ways in which each may be said."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from voicegame.judge import dictionary
from voicegame.judge.numerals import numbered_otherwise
from voicegame.judge.packs.pack import Entry
from voicegame.judge.spelling import (
    Words,
    form,
    initial,
    joined,
    plurals,
    singulars,
    without_article,
    word_set,
    words,
)

_AFTER_SURNAME = word_set("junior senior sr jnr snr ii iii iv")
_BEFORE_SURNAME = word_set("van von de da di del der du la le mac saint")
TITLES = word_set(
    "sir dame lord lady mister mrs miss ms doctor professor captain king queen prince princess"
    " president saint uncle aunt auntie grandma granny grandpa grandad dj mc lil"
)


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
        return first + last_name_letters(name) if self.entry.kind == "person" else first


def last_name_letters(name: Words) -> str:
    """Besides its first letter. A title is not the first name, so Sir Elton John is also an E."""
    starts = surname_starts(name)
    if len(name) > 2 and name[0] in TITLES:
        starts.append(1)
    return "".join(initial(name[start]) for start in starts)


def surname_starts(name: Words) -> list[int]:
    """Where a surname may begin: van Gogh is a G or a V, and Sammy Davis Jr. a D."""
    last = len(name) - 1
    if last > 1 and name[last] in _AFTER_SURNAME:
        last -= 1
    starts = [last] if last else []
    while starts and starts[-1] > 1 and name[starts[-1] - 1] in _BEFORE_SURNAME:
        starts.append(starts[-1] - 1)
    return starts


@dataclass(frozen=True)
class Shape:
    """How every answer must be spelt."""

    pattern: str
    complaint: str  # "has no double letter"

    def fits(self, spelling: str) -> bool:
        return bool(re.search(self.pattern, spelling))


@dataclass(frozen=True)
class Traits:
    """What the judge knows about a topic besides its answers."""

    one: str = ""  # "an animal"
    scope: tuple[str, ...] = ()  # where the dictionary might file a right answer
    easy: tuple[str, ...] = ()  # answers that any child knows
    compounds: bool = False  # a denim jacket is a jacket, though a sea horse is no horse
    packs: frozenset[str] = frozenset()  # those that its answers come from
    sorts: tuple[str, ...] = ()  # what its answers are, such as food/fruit
    core: tuple[str, ...] = ()  # where it files those that are right whatever else they may be
    unlike: tuple[str, ...] = ()  # packs whose answers are never its own
    thorough: bool = False  # it has every answer that a family would know
    # What a narrowed topic leaves out, and why; with no reason, the data cannot tell.
    left_out: Mapping[str, str] = field(default_factory=dict)
    shape: Shape | None = None
    loose: bool = False  # no list could cover it, so unlisted answers stand


NO_TRAITS = Traits()


class Topic:
    def __init__(
        self,
        name: str,
        title: str,
        entries: Iterable[Entry] = (),
        examples: tuple[str, ...] = (),
        complete: bool = False,
        traits: Traits = NO_TRAITS,
    ) -> None:
        self.name = name  # the same for every wording of it, and what the house list goes by
        self.title = title
        self.entries = tuple(entries)
        self.examples = examples
        self.complete = complete
        self.traits = traits
        self.knowable = bool(self.entries) and not traits.loose
        self.strict_articles = False
        self.notes: tuple[str, ...] = ()  # what was guessed in reading a family's list
        self.sounds: dict[str, tuple[str, ...]] = {}  # how a name is said, if its spelling misleads
        self._names_for: dict[frozenset[str], tuple[str, ...]] = {}

    @cached_property
    def namings(self) -> list[Naming]:
        return [naming for entry in self.entries for naming in _namings(entry)]

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Every sayable form of every answer, as written."""
        return tuple(dict.fromkeys(naming.text for naming in self.namings))

    def names_for(self, letters: Collection[str]) -> tuple[str, ...]:
        allowed = frozenset(letters)
        if allowed not in self._names_for:
            fitting = (
                n for n in self.namings if allowed.intersection(n.letters(self.strict_articles))
            )
            self._names_for[allowed] = tuple(dict.fromkeys(naming.text for naming in fitting))
        return self._names_for[allowed]

    def sounds_for(self, letters: Collection[str]) -> dict[str, str]:
        """What a recogniser may write for these letters' answers, and the name that it means."""
        names = (name for name in self.names_for(letters) if name in self.sounds)
        return {said: name for name in names for said in self.sounds[name]}

    def knows(self, text: str) -> bool:
        """Is it an answer, whatever the letter? "Pass" is none, though it is someone's surname."""
        found = self.find(words(text))
        return bool(found) and (found[0].part == "whole" or not dictionary.is_word(form(text)))

    def could_continue(self, text: str) -> bool:
        """Is it the start of a longer answer, such as "Michael" or "sweet"?"""
        return joined(without_article(words(text))) in self._beginnings

    def find(self, said: Words) -> list[Naming]:
        """Whatever these very words name, in the singular or the plural, the likeliest first."""
        bare = joined(without_article(said))
        found = self.index.get(bare) or self.index.get(joined(said))
        found = found or self.index.get("".join(said), [])
        for other in () if found else numbered_otherwise(without_article(said)):
            found = found or self.index.get(joined(other), [])
        if whole := [naming for naming in found if naming.part == "whole"]:
            return sorted(whole, key=lambda naming: naming.text != naming.entry.name)
        if found:
            return sorted(found, key=lambda naming: -self._fame(naming.entry))
        for spelling in () if self.traits.shape else (*singulars(bare), *plurals(bare)):
            others = [n for n in self.index.get(spelling, ()) if n.entry.kind != "person"]
            if others and _only_number_differs(without_article(said), others[0]):
                return others
        return []

    def by_first_name(self, word: str) -> list[Naming]:
        bearers = self._by_first_name.get(word, [])
        return [Naming(entry, entry.name.split()[0], (word,), "first name") for entry in bearers]

    @cached_property
    def index(self) -> dict[str, list[Naming]]:
        index: dict[str, list[Naming]] = {}
        for naming in self.namings:
            index.setdefault(joined(without_article(naming.spoken)), []).append(naming)
        return index

    @cached_property
    def easy(self) -> frozenset[str]:
        return frozenset(map(form, self.examples + self.traits.easy))

    @cached_property
    def class_words(self) -> tuple[str, ...]:
        """What the topic calls its answers, which players add or drop: an oak tree, an oak."""
        named = words(f"{self.title} {self.name.replace('-', ' ')}")
        nouns = (word for word in named if len(word) > 2 and dictionary.is_ordinary_noun(word))
        return tuple(dict.fromkeys(map(dictionary.singular, nouns)))

    @cached_property
    def has_people(self) -> bool:
        return any(entry.kind != "thing" for entry in self.entries)

    @cached_property
    def of_names(self) -> bool:
        """Most answers are proper names, so any odd word might be one."""
        return sum(not entry.name.islower() for entry in self.entries) > len(self.entries) * 0.8

    @cached_property
    def pairs(self) -> tuple[Counter[str], Counter[str]]:
        """How often each word opens, and closes, an answer of two words."""
        pairs = [naming.spoken for naming in self.namings if len(naming.spoken) == 2]
        return Counter(first for first, _ in pairs), Counter(last for _, last in pairs)

    def _fame(self, entry: Entry) -> int:
        return 10 * (form(entry.name) in self.easy) + len(entry.names)

    @cached_property
    def _by_first_name(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for naming in self.namings:
            is_full_name = naming.text == naming.entry.name and len(naming.spoken) > 1
            if is_full_name and naming.entry.kind == "person":
                found.setdefault(naming.spoken[0], []).append(naming.entry)
        return found

    @cached_property
    def _beginnings(self) -> frozenset[str]:
        names = (without_article(naming.spoken) for naming in self.namings)
        return frozenset(joined(name[:end]) for name in names for end in range(1, len(name)))


def _only_number_differs(phrase: Words, listed: Naming) -> bool:
    """A sock is one of the socks, but a short is none of the shorts, and a door not The Doors."""
    said, written = phrase[-1], listed.spoken[-1]
    if len(phrase) > 1 or len(without_article(listed.spoken)) > 1:
        return True
    if listed.entry.kind == "group":
        return not dictionary.is_word(said)
    if written in singulars(said):
        return True
    return not dictionary.is_word(said) or dictionary.singular(written) == said


def _namings(entry: Entry) -> Iterable[Naming]:
    for name in entry.names:
        if spoken := words(name):
            yield Naming(entry, name, spoken)
    if entry.kind == "person":
        written, spoken = entry.name.split(), words(entry.name)
        for start in surname_starts(spoken) if len(written) == len(spoken) else ():
            if len(spoken[start]) > 1 and not written[start].isdigit():  # not Cardi B's B
                yield Naming(entry, " ".join(written[start:]), spoken[start:], "surname")
                if spoken[-1] in _AFTER_SURNAME and len(spoken) > start + 1:
                    yield Naming(entry, " ".join(written[start:-1]), spoken[start:-1], "surname")
