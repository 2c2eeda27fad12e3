"""Text respelt so that a voice says it as people do. Captions keep the real spelling."""

import re
from collections.abc import Mapping, Sequence

from voicegame.judge.frequency import zipf

EVERYDAY = 4.5  # on the Zipf scale: "nice" and "reading" are words first, and cities second

# espeak, on which Piper is built too, reads A as the article, and runs "not A" into "notta".
_LETTER_A = re.compile(
    r"(?<![^\s(])A(?=[.,!?:]|$| (?:and|or|for|on|from|to|is|has|in|was)\b)(?!\.\w)"
)
_ENDS_ON_A_LETTER = re.compile(r"\b[A-Z][.!?]?$")
_BEFORE_THE_LETTER = re.compile(r"(?<=\bis)(?= [A-Z]( or [A-Z])?\.$)")


def ends_on_a_letter(sentence: str) -> bool:
    return bool(_ENDS_ON_A_LETTER.search(sentence))


def with_clear_letters(sentence: str) -> str:
    """With no breath before it, "is I" sounds like "design", and "is O" like "is out"."""
    return _LETTER_A.sub("eigh", _BEFORE_THE_LETTER.sub(",", sentence))


class SpokenNames:
    """Names that are not said as they are spelt, such as AC/DC, from the packs' `sounds`."""

    def __init__(self, sounds: Mapping[str, Sequence[str]]) -> None:
        self._said_as = {name.casefold(): ways[0] for name, ways in sounds.items()}
        names = "|".join(map(_pattern, sorted(sounds, key=len, reverse=True)))
        self._names = re.compile(rf"(?<!\w)(?:{names or '(?!)'})(?!\w)")

    def respelt(self, sentence: str) -> str:
        return self._names.sub(
            lambda name: self._said_as.get(name[0].casefold(), name[0]), sentence
        )


def _pattern(name: str) -> str:
    """An everyday word is a name only where its capital shows it."""
    if name.isalpha() and zipf(name.casefold()) > EVERYDAY:
        return f"(?<= ){re.escape(name)}"
    return f"(?i:{re.escape(name)})"
