"""What a microphone and a loudspeaker must do, whether local, across the network or simulated.

Every method returns promptly, and any may raise RoomFault.
"""

from dataclasses import dataclass, field
from typing import Protocol

from voicegame.audio.sound import Samples, Tape


class RoomFault(Exception):
    """Sound was lost or cannot be trusted. The message tells the players why."""


@dataclass
class Playback:
    """One sound on its way through a loudspeaker."""

    sound: Samples  # at PLAYING_RATE. Once it has ended, only the part that was played
    ended: float | None = None  # when its end was handed over, in seconds of the microphone's tape


@dataclass
class Echo:
    """What is known of the way from a loudspeaker back to the microphone."""

    delay: float = 0.0  # seconds from handing a sound over to hearing it
    measured: bool = False  # the game has heard itself, so `delay` is no longer a guess
    played: Tape = field(default_factory=Tape)  # silences included, by the loudspeaker's own clock


class Microphone(Protocol):
    @property
    def heard(self) -> Tape: ...

    def wait(self, count: int, seconds: float) -> None:
        """Until the tape holds more than `count` samples, or the time is up."""

    def vouch(self, since: int, listened: int) -> None:
        """Raise RoomFault if sound was lost after that sample, or the microphone is muted.

        A player has just been given `listened` more samples in which to speak.
        """


class Loudspeaker(Protocol):
    @property
    def echo(self) -> Echo | None:
        """None for a device whose microphone tapes nothing while it plays."""

    def play(self, sound: Samples, *, then_listen: bool) -> Playback:
        """Start a sound, which may be empty, straight after any that is still playing."""

    def playing(self) -> bool:
        """Whether it is too soon to hand over the next sound."""

    def hush(self) -> None:
        """Cut the sound short."""

    def cue(self, sound: Samples) -> None:
        """Play a tick or a blip while listening. A device that cannot do both at once drops it."""
