"""Which players' phones can be reached. Written on the web's thread, and read on the game's."""

import math
import time
from collections.abc import Iterable

PING_EVERY = 0.5
AWAY_AFTER = 2.5  # seconds of silence, which outlasts a reload


class Presence:
    def __init__(self) -> None:
        self._heard: dict[str, float] = {}

    def heard_from(self, name: str) -> None:
        self._heard[name.casefold()] = time.monotonic()

    def forget(self, name: str) -> None:
        self._heard.pop(name.casefold(), None)

    def silent_since(self, moment: float, names: Iterable[str]) -> list[str]:
        return [name for name in names if self._heard.get(name.casefold(), -math.inf) < moment]

    def away(self, names: Iterable[str]) -> list[str]:
        return self.silent_since(time.monotonic() - AWAY_AFTER, names)
