"""What words mean, from our extract of WordNet. It stays on disk and is asked word by word."""

import re
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from voicegame import places
from voicegame.judge.spelling import form, singulars, word_set
from voicegame.problem import Problem

FORMAT = 1
FIELDS = dict(
    enumerate(
        re.findall(
            r"\w+",
            "top act animal artifact attribute body cognition communication event feeling food"
            " group location motive object person phenomenon plant possession process quantity"
            " relation shape state substance time",
        ),
        start=3,
    )
)
_SOLID = word_set("animal artifact body food location object person plant substance")

_lock = threading.Lock()


@dataclass(frozen=True, slots=True)
class Meaning:
    """One sense of a noun. `above`, `below` and `parts` hold the ids of other meanings."""

    id: int
    names: tuple[str, ...]
    field: str  # WordNet's broad filing, such as animal, artifact or time
    instance: bool  # the Nile, as against a river
    above: tuple[int, ...]
    below: tuple[int, ...]
    parts: tuple[int, ...]

    @property
    def is_abstract(self) -> bool:
        return self.field not in _SOLID

    def is_common_noun(self, spelling: str) -> bool:
        spellings = (spelling, *singulars(spelling))
        return any(name.islower() and form(name) in spellings for name in self.names)


def meanings(spelling: str) -> list[Meaning]:
    """The noun senses of exactly this form, the commonest first."""
    return [meaning(number) for number in _word(spelling)[0]]


def meanings_in_any_number(spelling: str) -> list[Meaning]:
    return [sense for each in (*singulars(spelling), spelling) for sense in meanings(each)]


def other_uses(spelling: str) -> str:
    """v for a verb, a for an adjective, r for an adverb, and i for an inflection of any of them."""
    return _word(spelling)[1]


def is_ordinary_noun(spelling: str) -> bool:
    return any(sense.is_common_noun(spelling) for sense in meanings_in_any_number(spelling))


def is_word(spelling: str) -> bool:
    """An ordinary one, and not only somebody's name."""
    return bool(other_uses(spelling)) or is_ordinary_noun(spelling)


def singular(word: str) -> str:
    """Pears are a pear, but glasses are not a glass, and Paris is not many of anything."""
    own = meanings(word)[:1]
    for guess in singulars(word):
        theirs = meanings(guess)
        if theirs and (not own or own[0] in theirs or own[0].is_abstract > theirs[0].is_abstract):
            return guess  # "in my shoes" does not stop shoes being a plural
    return word


def named(label: str) -> Meaning:
    """The meaning that our own tables call "plant", or "plant#2" for the word's second sense."""
    word, _, number = label.partition("#")
    return meanings(form(word))[int(number or 1) - 1]


@lru_cache(maxsize=8192)
def meaning(number: int) -> Meaning:
    query = "SELECT names, field, instance, above, below, parts FROM meaning WHERE id = ?"
    [(names, field, instance, *links)] = _ask(query, number)
    names = tuple(names.split("|")) if names else ()
    return Meaning(number, names, FIELDS[field], bool(instance), *map(_ids, links))


def kinds_of(roots: Iterable[Meaning], most: int | None = None) -> list[Meaning]:
    """These meanings and everything under them, the nearest first."""
    return list(islice(_walk(roots, "below"), most))


def classes_of(sense: Meaning) -> list[Meaning]:
    """This meaning and everything over it, the nearest first."""
    return list(_walk([sense], "above"))


def mentioning(words: Iterable[str]) -> list[Meaning]:
    """The things whose definition uses any of these words."""
    query = "SELECT id FROM meaning WHERE clues != '' AND instr(' ' || clues || ' ', ?)"
    return [meaning(number) for word in words for (number,) in _ask(query, f" {word} ")]


def _walk(roots: Iterable[Meaning], link: str) -> Iterator[Meaning]:
    queue = list(dict.fromkeys(root.id for root in roots))
    seen = set(queue)
    for number in queue:
        sense = meaning(number)
        yield sense
        fresh = [other for other in getattr(sense, link) if other not in seen]
        seen.update(fresh)
        queue.extend(fresh)


@lru_cache(maxsize=4096)
def _word(spelling: str) -> tuple[tuple[int, ...], str]:
    rows = _ask("SELECT meanings, uses FROM word WHERE form = ?", spelling)
    return (_ids(rows[0][0]), rows[0][1]) if rows else ((), "")


def _ids(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _ask(query: str, value: str | int) -> list[Any]:
    with _lock:
        try:
            return _database().execute(query, (value,)).fetchall()
        except sqlite3.Error as error:
            raise Problem("The judge's dictionary is damaged. Install voicegame again.") from error


@cache
def _database() -> sqlite3.Connection:
    path = places.bundled("lexicons") / "wordnet" / "dictionary.sqlite"
    return sqlite3.connect(
        f"{path.resolve().as_uri()}?immutable=1", uri=True, check_same_thread=False
    )
