"""A microphone and a speaker, whether on this machine, across the network or simulated."""

from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float32]  # mono, from -1 to 1

HEARING_RATE = 16_000
PLAYING_RATE = 22_050


class RoomFault(Exception):
    """Sound was lost or cannot be trusted. The message tells the players why."""


class Room(Protocol):
    """Every method returns promptly, and all but `recover` and `close` may raise RoomFault."""

    def play(self, sound: Samples, *, then_listen: bool = False) -> None:
        """Start a sound, which may be empty, straight after any that is still playing."""

    def playing(self) -> bool:
        """Whether it is too soon to hand over the next sound."""

    def hush(self) -> None:
        """Cut the sound short."""

    def cue(self, sound: Samples) -> None:
        """Play a tick or a blip while listening. A room that cannot do both at once drops it."""

    def hear(self, wait: float) -> Samples:
        """The sound since the last call, waiting up to `wait` seconds for some.

        The first sample is the moment at which the microphone heard the end of the latest sound
        played with `then_listen`, so counting samples is the game's clock. Empty until then.
        """

    def recover(self) -> bool:
        """After a fault, try once to get sound back, and say whether it is."""

    def close(self) -> None: ...
