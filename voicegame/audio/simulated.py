"""A room with no microphone, whose players are sounds scheduled to follow the host's prompts."""

import time
from collections.abc import Callable

import numpy as np
import soxr

from voicegame.audio.devices import Playback
from voicegame.audio.local.sound_card import LoneSpeaker
from voicegame.audio.room import Room
from voicegame.audio.sound import HEARING_RATE, PLAYING_RATE, Samples, Tape

BLOCK = 0.02
HANDOVER = 0.06
HISS = 0.0003  # the listener judges a voice by how far it stands above the room


class SimulatedRoom(Room):
    """`reply` gives what follows a prompt, at HEARING_RATE and with its leading pause.

    Unless it is `live`, waiting takes no time, though time spent on recognising still counts.
    """

    def __init__(
        self,
        reply: Callable[[], Samples],
        loudspeaker: LoneSpeaker | None,
        *,
        live: bool,
        recorded: bool,
    ) -> None:
        self._show = _Show(reply, loudspeaker, live, recorded)
        super().__init__(self._show, self._show)

    def recording(self) -> Samples:
        """The whole show at PLAYING_RATE."""
        return self._show.recording()

    def close(self) -> None:
        self._show.close()

    def _mend(self) -> bool:
        return True


class _Show:
    """A Microphone and a Loudspeaker in one. It tapes only what follows a prompt."""

    echo = None

    def __init__(
        self, reply: Callable[[], Samples], speaker: LoneSpeaker | None, live: bool, recorded: bool
    ) -> None:
        self.heard = Tape()
        self._reply = reply
        self._loudspeaker = speaker
        self._live = live
        self._recorded = recorded
        self._random = np.random.default_rng(0)
        self._sounds: list[tuple[float, Samples]] = []  # each with its start
        self._now = 0.0
        self._ticking_since: float | None = None
        self._busy_until = 0.0
        self._prompt_end = 0.0
        self._answer: Samples | None = None
        self._heard = 0  # samples since the prompt ended
        self._speaks_at: int | None = None

    def recording(self) -> Samples:
        placed = [(round(start * PLAYING_RATE), sound) for start, sound in self._sounds]
        show = np.zeros(max((at + len(sound) for at, sound in placed), default=0), np.float32)
        for at, sound in placed:
            show[at : at + len(sound)] += sound
        return np.clip(show, -1, 1)

    def play(self, sound: Samples, *, then_listen: bool) -> Playback:
        start = max(self._time(), self._busy_until)
        self._sound(start, sound)
        self._busy_until = start + len(sound) / PLAYING_RATE
        if then_listen:
            self._prompt_end, self._answer, self._heard = self._busy_until, None, 0
        return Playback(sound, ended=self.heard.count / HEARING_RATE)

    def playing(self) -> bool:
        if not self._live:
            self._now = max(self._time(), self._busy_until)
        return self._time() < self._busy_until - HANDOVER

    def hush(self) -> None:
        now = self._busy_until = self._time()
        self._sounds = [
            (start, sound[: round((now - start) * PLAYING_RATE)])
            for start, sound in self._sounds
            if start < now
        ]
        if self._loudspeaker:
            self._loudspeaker.hush()

    def cue(self, sound: Samples) -> None:
        self._sound(self._time(), sound)

    def wait(self, count: int, seconds: float) -> None:
        if self._answer is None:
            self._answer = self._reply()
            self._speaks_at = int(np.argmax(self._answer != 0)) if self._answer.any() else None
        if self._live:
            time.sleep(min(seconds, BLOCK))
        else:
            self._now = max(self._time(), self._prompt_end) + BLOCK
        first = self._heard
        self._heard = max(first, round((self._time() - self._prompt_end) * HEARING_RATE))
        if self._speaks_at is not None and self._heard > self._speaks_at:
            words = soxr.resample(self._answer[self._speaks_at :], HEARING_RATE, PLAYING_RATE)
            self._sound(self._prompt_end + self._speaks_at / HEARING_RATE, words)
            self._speaks_at = None
        block = self._random.normal(0, HISS, self._heard - first).astype(np.float32)
        spoken = self._answer[first : self._heard]
        block[: len(spoken)] += spoken
        self._now = self._time()
        self._ticking_since = time.monotonic()  # the listener's work is part of the show
        self.heard.add(block)

    def vouch(self, since: int, listened: int) -> None:
        """Nothing is ever lost."""

    def close(self) -> None:
        if self._loudspeaker:
            if self._busy_until > self._time() - HANDOVER:
                time.sleep(4 * HANDOVER)  # the last words are still on their way to the speaker
            self._loudspeaker.close()

    def _time(self) -> float:
        """Seconds into the show."""
        if self._ticking_since is not None:
            self._now += time.monotonic() - self._ticking_since
        self._ticking_since = time.monotonic() if self._live else None
        return self._now

    def _sound(self, start: float, sound: Samples) -> None:
        if self._recorded:
            self._sounds.append((start, sound))
        if self._loudspeaker:
            self._loudspeaker.play(sound)
