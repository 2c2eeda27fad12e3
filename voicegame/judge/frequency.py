"""How common a word is, by wordfreq, which is loaded on first use."""

import threading
from functools import lru_cache

from voicegame.judge.spelling import plain

# On the Zipf scale: 2 is once in ten million words, 3 once in a million, and so on.
KNOWN = 1.8
WELL_KNOWN = 2.5
FAMILIAR = 3.0
FAMOUS = 3.5
EVERYDAY = 5.0

_loading = threading.Lock()  # or two threads would each load a copy


@lru_cache(maxsize=8192)
def zipf(text: str) -> float:
    with _loading:
        from wordfreq import zipf_frequency

        return float(zipf_frequency(plain(text), "en"))


def commonest(count: int) -> list[str]:
    with _loading:
        from wordfreq import top_n_list

        return list(top_n_list("en", count))


def rarity(answer: str) -> float:
    return round(8 - zipf(answer), 2)
