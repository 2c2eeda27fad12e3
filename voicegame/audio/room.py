"""A microphone and a loudspeaker, and what lies between them and the game.

game --> loudspeaker ~~ the air ~~> microphone --> echo canceller --> amplifier --> game
              |                         |                |
              +--------- clock ---------+                |
              +------------------------------------------+
"""

from abc import ABC, abstractmethod

from voicegame.audio.clock import PromptClock
from voicegame.audio.devices import Loudspeaker, Microphone, RoomFault
from voicegame.audio.echo.canceller import Canceller
from voicegame.audio.levels import Amplifier
from voicegame.audio.sound import HEARING_RATE, KEPT, NO_SOUND, PLAYING_RATE, Samples, Tape

__all__ = ["HEARING_RATE", "PLAYING_RATE", "TOO_BUSY", "Room", "RoomFault", "Samples"]

TOO_BUSY = "This computer was too busy to catch all of that."
STALE = 2 * HEARING_RATE  # what was said longer ago is no reply to the line that is being said


class Room(ABC):
    """Each kind of room opens its own devices, and knows how to get them back after a fault.

    Every method returns promptly, and all but `recover` and `close` may raise RoomFault.
    """

    deaf_while_speaking = False  # by its make, so that there is nothing to find out

    def __init__(self, microphone: Microphone, loudspeaker: Loudspeaker) -> None:
        self._plug_in(microphone, loudspeaker)

    def _plug_in(self, microphone: Microphone, loudspeaker: Loudspeaker) -> None:
        self.amplifier = Amplifier(microphone.heard)
        self._microphone = microphone
        self._loudspeaker = loudspeaker
        self._clock: PromptClock | None = None
        self._seen = 0  # samples of the microphone's tape
        self._given: int | None = None  # the end of what has been heard on this clock
        self._overheard = 0  # the end of what has been heard in any way
        echo = loudspeaker.echo
        self._canceller = Canceller(microphone.heard, echo.played) if echo else None

    @property
    def hears_over_the_host(self) -> bool | None:
        """None until the host has said enough to find out."""
        if self.deaf_while_speaking:
            return False
        return self._canceller.works if self._canceller else None

    def play(self, sound: Samples, *, then_listen: bool = False) -> None:
        """Start a sound, which may be empty, straight after any that is still playing."""
        playback = self._loudspeaker.play(sound, then_listen=then_listen)
        if then_listen:
            self._clock = PromptClock(playback, self._microphone.heard, self._loudspeaker.echo)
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
        cleaned = self._cleaned()
        if self._clock is None or (start := self._clock.start()) is None:
            return NO_SOUND
        first = start if self._given is None else self._given
        if heard.count - first > KEPT:
            raise RoomFault(TOO_BUSY)
        sound = cleaned.since(first)
        self._overheard = self._given = first + len(sound)
        if len(sound):
            self._microphone.vouch(self._clock.prompted_at, len(sound))
        return self.amplifier.amplify(sound)

    def prompt_has_ended(self, wait: float) -> bool:
        """Whether the clock has started, after waiting up to `wait` seconds for more sound."""
        self._microphone.wait(self._seen, wait)
        self._seen = self._microphone.heard.count
        start = self._clock.start() if self._clock else None
        return start is not None and self._seen > start

    def overhear(self) -> Samples:
        """The players' sound since the last call, whatever the host is saying. It does not wait.

        Empty unless the room hears over the host.
        """
        cleaned = self._cleaned()
        first, self._overheard = max(self._overheard, cleaned.count - STALE), cleaned.count
        if not self.hears_over_the_host:
            return NO_SOUND
        return self.amplifier.amplify(cleaned.between(first, self._overheard))

    def was_the_host(self, since: float, until: float) -> bool:
        """Whether what was overheard between so many seconds ago was the host's own voice."""
        first, end = (self._overheard - round(ago * HEARING_RATE) for ago in (since, until))
        return bool(self._canceller and self._canceller.is_the_host(first, end))

    def lead_up(self, seconds: float) -> Samples:
        """What came before the clock's start, from so many seconds before the latest sound."""
        start = self._clock.start() if self._clock else None
        first = self._overheard - round(seconds * HEARING_RATE)
        if start is None or self.was_the_host(seconds, 0):
            return NO_SOUND
        return self.amplifier.amplify(self._cleaned().between(first, start))

    def recover(self) -> bool:
        """After a fault, try once to get sound back, and say whether it is."""
        self._clock = None
        return self._mend()

    def _cleaned(self) -> Tape:
        if self._canceller is None:
            return self._microphone.heard
        self._canceller.catch_up()
        return self._canceller.cleaned

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _mend(self) -> bool: ...
