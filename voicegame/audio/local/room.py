"""The Room on this machine's microphone and speaker."""

import sys
import time

import numpy as np
import soxr

from voicegame.audio.echo_delay import find_echo
from voicegame.audio.local.sound_card import (
    KEPT,
    NoPortAudio,
    NoSoundDevice,
    Played,
    SoundCard,
    list_devices,
)
from voicegame.audio.room import HEARING_RATE, PLAYING_RATE, RoomFault, Samples

__all__ = ["NoPortAudio", "NoSoundDevice", "SoundRoom", "list_devices"]

HANDOVER = 0.06  # seconds before a sound ends at which the next should be queued
EARLIEST_ECHO, LATEST_ECHO = -0.1, 1.0  # Bluetooth takes up to about half a second
RECOVERY_WAIT = 0.4

NO_SOUND = np.zeros(0, np.float32)
# Too faint to hear in a room, but a virtual microphone, which has no hiss, gives it back.
PROBE = (0.001 * np.sin(np.arange(PLAYING_RATE // 10) * 0.3)).astype(np.float32)

MUTED = "The microphone is silent. Unmute it, then say something."
if sys.platform == "darwin":
    MUTED += " A Mac must allow it in System Settings, under Privacy & Security."
OVERFLOWED = "This computer was too busy to catch all of that."


class SoundRoom:
    """Devices are chosen by part of their names. `echo_delay` serves until one is measured."""

    def __init__(
        self,
        microphone: str | None = None,
        speaker: str | None = None,
        echo_delay: float | None = None,
    ) -> None:
        self._choices = (microphone, speaker, echo_delay)
        self.measured_delay: float | None = None  # from the latest prompt that could be heard
        self._card = card = SoundCard(*self._choices)
        self._busy_until = 0.0
        self._prompt: Played | None = None
        self._start: int | None = None  # the clock's first sample, once it is known
        self._prompted_at = self._cursor = 0
        self._muted_at: int | None = None
        with card.changed:
            while not card.settled():
                card.changed.wait(0.2)
        if card.problem or card.lost:
            raise card.problem or NoSoundDevice(card.lost)

    @property
    def names(self) -> tuple[str, str]:
        """The microphone and the speaker in use."""
        return self._card.names

    @property
    def microphone_format(self) -> tuple[int, int]:
        """Its rate and its number of channels."""
        return self._card.formats[0]

    def play(self, sound: Samples, *, then_listen: bool = False) -> None:
        self._check()
        played = self._card.play(sound)
        self._busy_until = max(self._busy_until, time.monotonic()) + len(sound) / PLAYING_RATE
        if then_listen:
            self._prompt, self._start, self._prompted_at = played, None, self._card.count

    def playing(self) -> bool:
        self._check()
        return time.monotonic() < self._busy_until - HANDOVER

    def hush(self) -> None:
        self._card.hush()
        self._busy_until = 0

    def cue(self, sound: Samples) -> None:
        self._check()
        self._card.play(sound, cue=True)

    def hear(self, wait: float) -> Samples:
        card = self._card
        with card.changed:
            card.changed.wait_for(lambda: card.lost or self._has_news(), wait)
            self._check()
            if self._start is None or card.count <= self._cursor:
                return NO_SOUND
            if card.overflowed_at > self._prompted_at or card.count - self._cursor > KEPT:
                self._prompt = self._start = None
                raise RoomFault(OVERFLOWED)
            sound, self._cursor = card.heard(self._cursor), card.count
            card.watch.listened(len(sound) / HEARING_RATE)
            if card.watch.muted:
                self._muted_at = card.count
                raise RoomFault(MUTED)
            return sound

    def recover(self) -> bool:
        self._prompt = self._start = None
        if self._card.lost or self._card.problem:
            self._card = SoundCard(*self._choices)
            self._busy_until, self._muted_at = 0, None
        card = self._card
        with card.changed:
            if self._muted_at is not None:
                return self._is_unmuted(self._muted_at)
            card.changed.wait_for(card.settled, RECOVERY_WAIT)
            return card.count > 0 and not card.lost

    def close(self) -> None:
        try:
            # The last words are still on their way to the speaker when `playing` goes false.
            time.sleep(min(max(self._busy_until + self._card.delay - time.monotonic(), 0), 0.6))
        finally:
            self._card.close()

    def _check(self) -> None:
        if trouble := self._card.lost or self._card.problem:
            raise RoomFault(str(trouble))

    def _has_news(self) -> bool:
        if self._start is None and self._prompt:
            self._start = self._end_of(self._prompt)
            self._cursor = self._start or 0
        return self._start is not None and self._card.count > self._cursor

    def _end_of(self, prompt: Played) -> int | None:
        """The sample at which the microphone heard the prompt end, or None if it is too soon."""
        card = self._card
        if prompt.ended is None or card.count < (prompt.ended + card.delay) * HEARING_RATE:
            return None
        # The last words alone survive an earlier stutter, and more of them survive noise.
        for seconds in (0.7, 2.5):
            ending = prompt.sound[-int(seconds * PLAYING_RATE) :]
            template = soxr.resample(ending, PLAYING_RATE, HEARING_RATE)
            first = round((prompt.ended + EARLIEST_ECHO) * HEARING_RATE) - len(template)
            latest = round((LATEST_ECHO - EARLIEST_ECHO) * HEARING_RATE)
            lag = find_echo(template, card.heard(first), latest)
            if lag is not None:
                self.measured_delay = card.delay = EARLIEST_ECHO + lag / HEARING_RATE
                card.watch.hears_speaker = True
                break
        return round((prompt.ended + card.delay) * HEARING_RATE)

    def _is_unmuted(self, since: int) -> bool:
        card = self._card
        card.play(PROBE, cue=True)
        if not card.changed.wait_for(
            lambda: (card.watch.last_sound or 0) * HEARING_RATE > since + 1, RECOVERY_WAIT
        ):
            return False
        loudest = np.abs(card.heard(since)).max()
        card.watch.start_afresh(hears_faint_sounds=bool(loudest < 4 * PROBE.max()))
        self._muted_at = None
        return True
