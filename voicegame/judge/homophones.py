"""Words that sound alike."""

import re
from collections.abc import Iterator
from functools import cache

from voicegame import places
from voicegame.judge.spelling import Words


def sound_alikes(said: Words) -> Iterator[Words]:
    """The same sounds, with one word spelt another way."""
    for at, word in enumerate(said):
        for other in _by_word().get(word, "").split():
            if other != word:
                yield (*said[:at], other, *said[at + 1 :])


def outline(said: Words, roughly: bool) -> str:
    """Its sounds, or roughly its consonants. Enough to compare two names of one thing."""
    text = "".join("n" if word == "and" else word for word in said)
    for spelt, sound in (("c(?=[eiy])|z", "s"), ("[cq]", "k"), ("ph", "f"), ("y", "i")):
        text = re.sub(spelt, sound, text)
    text = re.sub("[aeiouhw]" if roughly else "h", "", text)
    return re.sub(r"(.)\1+", r"\1", text)


@cache
def _by_word() -> dict[str, str]:
    path = places.bundled("lexicons") / "judging" / "homophones.txt"
    by_word: dict[str, str] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        for word in [] if line.startswith("#") else line.split():
            by_word[word] = f"{by_word[word]} {line}" if word in by_word else line
    return by_word
