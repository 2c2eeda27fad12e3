"""Compare words by their sound, since a recogniser spells by ear any name that it does not know."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process

from voicegame.judge.spelling import without_article, words

LEAST_LIKENESS = 55  # out of 100

# In order. Capitals stand for sounds that have no letter of their own.
_SOUNDS = [
    (re.compile(spelt), sound)
    for spelt, sound in (
        (r"\b[kgp]n", "n"),
        (r"\bwr", "r"),
        (r"mb\b", "m"),
        (r"(?<=[aeiou])gh", ""),
        (r"(?<=[aeiouy][^aeiou ])e(?=s?\b)", ""),
        (r"ph", "f"),
        (r"(?<=s)ch|ch(?=[rl])|ck", "k"),
        (r"t?ch|sh|[ts]i(?=on)|ci(?=a)", "S"),
        (r"th", "T"),
        (r"c(?=[eiy])|z", "s"),
        (r"d?g(?=[ey])", "j"),
        (r"qu", "kw"),
        (r"[cq]", "k"),
        (r"x", "ks"),
        (r"(?<=\w)h|(?<=[aeo])w|(?<=[aeiou])r(?![aeiouy])", ""),
        (r"y(?![aeiou])|e[ea]|ie", "i"),
        (r"o[ou]", "u"),
        (r" ", ""),
        (r"(?<=[aeiou])[aeiou]+", ""),
        (r"(.)\1+", r"\1"),
    )
]
# Sounds that a room makes hard to tell apart.
_ROUGHLY = str.maketrans("eioubdgvjTm", "aaaaptkfSfn")


@lru_cache(maxsize=50_000)
def sound_of(text: str) -> str:
    """Roughly a letter a sound, so that "Dee Snider" and "Decnider" come out much alike."""
    sound = " ".join(without_article(words(text)))
    for spelt, spoken in _SOUNDS:
        sound = spelt.sub(spoken, sound)
    return sound


def likeness(one: str, other: str) -> float:
    """From 0 to 1. A near sound counts half."""
    first, second = sound_of(one), sound_of(other)
    rough = fuzz.ratio(first.translate(_ROUGHLY), second.translate(_ROUGHLY))
    return (fuzz.ratio(first, second) + rough) / 200


class SoundAlikes:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = list(phrases)
        self._sounds = [sound_of(phrase).translate(_ROUGHLY) for phrase in self._phrases]

    def nearest(self, text: str, most: int) -> list[str]:
        sound = sound_of(text).translate(_ROUGHLY)
        near = process.extract(
            sound, self._sounds, scorer=fuzz.ratio, limit=4 * most, score_cutoff=LEAST_LIKENESS
        )
        found = [self._phrases[place] for _, _, place in near]
        return sorted(found, key=lambda phrase: -likeness(text, phrase))[:most]
