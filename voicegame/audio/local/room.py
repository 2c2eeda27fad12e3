"""This machine's microphone and loudspeaker."""

import sys
import time

import numpy as np

from voicegame.audio.devices import Playback, RoomFault
from voicegame.audio.local.sound_card import NoPortAudio, NoSoundDevice, SoundCard, list_devices
from voicegame.audio.room import TOO_BUSY, Room
from voicegame.audio.sound import HEARING_RATE, PLAYING_RATE, Samples

__all__ = ["NoPortAudio", "NoSoundDevice", "SoundRoom", "list_devices"]

HANDOVER = 0.06  # seconds before a sound ends at which the next should be queued
RECOVERY_WAIT = 0.4

# Too faint to hear in a room, but a virtual microphone, which has no hiss, gives it back.
PROBE = (0.001 * np.sin(np.arange(PLAYING_RATE // 10) * 0.3)).astype(np.float32)

MUTED = "The microphone is silent. Unmute it, then say something."
if sys.platform == "darwin":
    MUTED += " A Mac must allow it in System Settings, under Privacy & Security."


class CardMicrophone:
    def __init__(self, card: SoundCard) -> None:
        self.heard = card.heard
        self.muted_at: int | None = None
        self._card = card

    def wait(self, count: int, seconds: float) -> None:
        with self._card.changed:
            self._card.changed.wait_for(
                lambda: self._card.lost or self.heard.count > count, seconds
            )
        self._card.check()

    def vouch(self, since: int, listened: int) -> None:
        card = self._card
        with card.changed:
            if card.overflowed_at > since:
                raise RoomFault(TOO_BUSY)
            card.watch.listened(listened / HEARING_RATE)
            if card.watch.muted:
                self.muted_at = self.heard.count
                raise RoomFault(MUTED)


class CardLoudspeaker:
    def __init__(self, card: SoundCard) -> None:
        self.echo = card.echo
        self.busy_until = 0.0
        self._card = card

    def play(self, sound: Samples, *, then_listen: bool) -> Playback:
        self._card.check()
        playback = self._card.play(sound)
        self.busy_until = max(self.busy_until, time.monotonic()) + len(sound) / PLAYING_RATE
        return playback

    def playing(self) -> bool:
        self._card.check()
        return time.monotonic() < self.busy_until - HANDOVER

    def hush(self) -> None:
        self._card.hush()
        self.busy_until = 0

    def cue(self, sound: Samples) -> None:
        self._card.check()
        self._card.play(sound, cue=True)


class SoundRoom(Room):
    """Devices are chosen by part of their names. `echo_delay` serves until one is measured."""

    _microphone: CardMicrophone
    _loudspeaker: CardLoudspeaker

    def __init__(
        self,
        microphone: str | None = None,
        speaker: str | None = None,
        echo_delay: float | None = None,
    ) -> None:
        self._choices = (microphone, speaker, echo_delay)
        self._card = card = SoundCard(*self._choices)
        super().__init__(CardMicrophone(card), CardLoudspeaker(card))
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

    @property
    def measured_delay(self) -> float | None:
        """From the latest prompt that could be heard."""
        return self._card.echo.delay if self._card.echo.measured else None

    def close(self) -> None:
        try:
            # The last words are still on their way to the speaker when `playing` goes false.
            left = self._loudspeaker.busy_until + self._card.echo.delay - time.monotonic()
            time.sleep(min(max(left, 0), 0.6))
        finally:
            self._card.close()

    def _mend(self) -> bool:
        if self._card.lost or self._card.problem:
            self._card = SoundCard(*self._choices)
            self._plug_in(CardMicrophone(self._card), CardLoudspeaker(self._card))
        card = self._card
        with card.changed:
            if self._microphone.muted_at is not None:
                return self._is_unmuted(self._microphone.muted_at)
            card.changed.wait_for(card.settled, RECOVERY_WAIT)
            return card.heard.count > 0 and not card.lost

    def _is_unmuted(self, since: int) -> bool:
        card = self._card
        card.play(PROBE, cue=True)
        if not card.changed.wait_for(
            lambda: (card.watch.last_sound or 0) * HEARING_RATE > since + 1, RECOVERY_WAIT
        ):
            return False
        loudest = np.abs(card.heard.since(max(since, card.heard.count - HEARING_RATE))).max()
        card.watch.start_afresh(hears_faint_sounds=bool(loudest < 4 * PROBE.max()))
        card.echo.measured, self._microphone.muted_at = False, None
        return True
