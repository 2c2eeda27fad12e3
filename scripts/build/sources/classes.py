"""The members of a WordNet class that a player could fairly say."""

import re
from collections.abc import Iterable

from wordfreq import zipf_frequency

from sources.wordnet import WordNet

# Zipf frequencies: 3 is once in a million words, 2 once in ten million.
RAREST_NAME = 1.5
RAREST_PART_OF_A_NAME = 2.0
# An everyday word that the written pack lacks is nearly always here in an obscure sense.
EVERYDAY_WORD = 3.0
LONGEST_NAME_IN_WORDS = 3


def members(wordnet: WordNet, kinds: Iterable[str], but_not: Iterable[str]) -> list[list[str]]:
    """The names of each member."""
    inside = wordnet.kinds_of(kinds) - wordnet.kinds_of(but_not)
    found = []
    for offset in sorted(inside):
        names = [
            name
            for name in wordnet.senses[offset].names
            if _is_likely(name)
            and not wordnet.is_latin(name)
            and name.lower() not in wordnet.offensive
            # A name goes with its first sense only, so that it stands on one line.
            and wordnet.offsets[name.lower()][0] == offset
            and wordnet.usually_means(name.lower(), inside)
        ]
        found.append(names)
    return found


def _is_likely(name: str) -> bool:
    parts = re.split(r"[ -]", name)
    rarest = RAREST_NAME if len(parts) == 1 else RAREST_PART_OF_A_NAME
    return (
        # Short names, capitals and digits are chemical symbols, initials and model numbers.
        re.fullmatch(r"[A-Za-z][a-z][A-Za-z' -]{2,}", name) is not None
        and len(parts) <= LONGEST_NAME_IN_WORDS
        and all(zipf_frequency(part, "en") >= rarest for part in parts)
        and (len(parts) > 1 or zipf_frequency(name, "en") < EVERYDAY_WORD)
    )
