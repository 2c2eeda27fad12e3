"""A microphone and a loudspeaker, and what lies between them and the game.

game --> loudspeaker ~~ the air ~~> microphone --> amplifier --> game
              |                         |
              +--------- clock ---------+
"""

from abc import ABC, abstractmethod

from voicegame.audio.clock import Clock
from voicegame.audio.devices import Loudspeaker, Microphone, RoomFault
from voicegame.audio.levels import Amplifier
from voicegame.audio.sound import HEARING_RATE, KEPT, NO_SOUND, PLAYING_RATE, Samples

__all__ = ["HEARING_RATE", "PLAYING_RATE", "TOO_BUSY", "Room", "RoomFault", "Samples"]

TOO_BUSY = "This computer was too busy to catch all of that."


class Room(ABC):
    """Each kind of room opens its own devices, and knows how to get them back after a fault.

    Every method returns promptly, and all but `recover` and `close` may raise RoomFault.
    """

    def __init__(self, microphone: Microphone, loudspeaker: Loudspeaker) -> None:
        self._plug_in(microphone, loudspeaker)

    def _plug_in(self, microphone: Microphone, loudspeaker: Loudspeaker) -> None:
        self.amplifier = Amplifier(microphone.heard)
        self._microphone = microphone
        self._loudspeaker = loudspeaker
        self._clock: Clock | None = None
        self._seen = 0  # samples of the microphone's tape
        self._given: int | None = None  # the end of what has been heard on this clock

    def play(self, sound: Samples, *, then_listen: bool = False) -> None:
        """Start a sound, which may be empty, straight after any that is still playing."""
        playback = self._loudspeaker.play(sound, then_listen=then_listen)
        if then_listen:
            self._clock = Clock(playback, self._microphone.heard, self._loudspeaker.echo)
            self._given = None

    def playing(self) -> bool:
        """Whether it is too soon to hand over the next sound."""
        return self._loudspeaker.playing()

    def hush(self) -> None:
        self._loudspeaker.hush()

    def cue(self, sound: Samples) -> None:
        self._loudspeaker.cue(sound)

    def hear(self, wait: float) -> Samples:
        """The sound since the last call, waiting up to `wait` seconds for some.

        The first sample is the moment at which the microphone heard the end of the latest sound
        played with `then_listen`, so counting samples is the game's clock. Empty until then.
        """
        heard = self._microphone.heard
        self._microphone.wait(self._seen, wait)
        self._seen = heard.count
        if self._clock is None or (start := self._clock.start()) is None:
            return NO_SOUND
        first = start if self._given is None else self._given
        if heard.count - first > KEPT:
            raise RoomFault(TOO_BUSY)
        sound = heard.since(first)
        self._given = first + len(sound)
        if len(sound):
            self._microphone.vouch(self._clock.prompted_at, len(sound))
        return self.amplifier.amplify(sound)

    def recover(self) -> bool:
        """After a fault, try once to get sound back, and say whether it is."""
        self._clock = None
        return self._mend()

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _mend(self) -> bool: ...
