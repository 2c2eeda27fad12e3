"""One number, written as a figure, an ordinal or a Roman numeral."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from voicegame.judge.spelling import Words, spoken_number

_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
# How version 1.0 spelt ordinals, in the keys of saves and house lists.
_MISSPELT = {
    "nineth": "ninth",
    "twelveth": "twelfth",
    "tyth": "tieth",
    "tyonest": "tyfirst",
    "twond": "second",
    "threerd": "third",
    "fiveth": "fifth",
    "eightth": "eighth",
    "hundredonest": "hundredfirst",
}
_A_MISSPELLING = re.compile("|".join(_MISSPELT).replace("tyth", "tyth(?!ree|ird|ousand|ing)"))


def numbered_otherwise(said: Words) -> Iterator[Words]:
    """Frozen two and Frozen the second, for Frozen II. The first word keeps its letter."""
    for at, word in enumerate(said[1:], start=1):
        for other in _ways_to_write().get(word, ()):
            if other != word:
                yield (*said[:at], other, *said[at + 1 :])


@lru_cache(maxsize=2048)
def respelt(stored_key: str) -> str:
    return _A_MISSPELLING.sub(lambda found: _MISSPELT[found[0]], stored_key)


@cache
def _ways_to_write() -> dict[str, tuple[str, ...]]:
    numbers = enumerate(_ROMAN.split(), start=1)
    ways = [(spoken_number(n), roman, spoken_number(n, ordinal=True)) for n, roman in numbers]
    return {word: each for each in ways for word in each}
