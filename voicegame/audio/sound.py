"""Sound as the game holds it, and a tape of the latest half minute."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float32]  # mono, from -1 to 1

HEARING_RATE = 16_000
PLAYING_RATE = 22_050
KEPT = 30 * HEARING_RATE  # in memory only, and overwritten as it goes

NO_SOUND: Samples = np.zeros(0, np.float32)


class Tape:
    """A stream at HEARING_RATE, numbered from its first sample. One thread adds; any may read."""

    def __init__(self) -> None:
        self.count = 0
        self._ring = np.zeros(KEPT, np.float32)

    def add(self, block: Samples) -> None:
        kept, end = block[-KEPT:], self.count + len(block)
        self._ring.put(np.arange(end - len(kept), end) % KEPT, kept)
        self.count = end  # last, so that a reader is never shown what is not yet written

    def between(self, first: int, end: int) -> Samples:
        """Silence stands for whatever is no longer on the tape, or not yet."""
        count, sound = self.count, np.zeros(max(end - first, 0), np.float32)
        start, stop = max(first, count - KEPT, 0), min(end, count)
        if start < stop:
            head = self._ring[start % KEPT :][: stop - start]
            tail = self._ring[: stop - start - len(head)]
            sound[start - first : stop - first] = np.concatenate([head, tail])
        return sound

    def since(self, first: int) -> Samples:
        return self.between(first, self.count)
