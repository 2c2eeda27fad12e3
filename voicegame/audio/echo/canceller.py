"""The microphone's tape without the host's voice, made as the sound comes in.

    searching --the host is found on the tape--> learning --it is predicted well--> settled
        ^  |                                         |                                 |
        |  +--it leaves no trace, as in headphones: inaudible                          |
        +--------------- what is left is loud, and sounds like the host ---------------+

The predicted echo is subtracted, and the little that a loudspeaker's distortion leaves is turned
down to the room's own noise. Until the path is settled, and whenever the host is silent, the tape
is copied as it is and with no delay.

A new volume or a stutter in the sound leaves the room as it was, so the path is only scaled or
slid. If the laptop is moved, it is learnt again from the next two seconds of speech.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voicegame.audio.echo.path import TAPS, EchoPath
from voicegame.audio.echo.spectra import (
    BINS,
    FRAME,
    HOP,
    NOTHING,
    OVERLAP,
    Powers,
    Spectra,
    blurred,
    frames_of,
    likeness,
    power,
    sound_of,
    spectra_of,
)
from voicegame.audio.echo_delay import LATEST_ECHO, find_echo
from voicegame.audio.sound import HEARING_RATE, KEPT, Samples, Tape

BATCH = 2  # frames, since each call costs more than its arithmetic
LESSON = 24  # frames
SEARCHED = 3 * HEARING_RATE // 2
REACH = (TAPS + 4) * HOP  # samples for which a sound's echo is predicted
PATIENCE = 20 * HEARING_RATE  # of the host's speech, after which it is not going to settle

SETTLED, LOST = 0.2, 0.3  # shares of the power that was heard, which the prediction missed
LIKE_THE_HOST = 0.45  # what is left of the host has a likeness near 0.7, and a player near 0.2
HARDER = 3.0  # what is left is turned down as if there were this much more of it
RINGING = 0.75  # of the echo's power, from one frame to the next
INAUDIBLE = 4.0  # the most by which the room's usual power may exceed its least


@dataclass(frozen=True)
class _Left:
    """What was left of one frame."""

    at: int
    heard: float
    power: float
    like_the_host: float


class Canceller:
    """Positions are samples of the microphone's tape."""

    def __init__(self, heard: Tape, played: Tape) -> None:
        self.cleaned = Tape()
        self._heard, self._played = heard, played
        self._path: EchoPath | None = None
        self._settled = self._inaudible = False
        self._drift = 0.0
        self._unsettled_for = 0  # samples of the host's speech
        self._next = 0  # where the next frame starts
        self._lesson_start = 0
        self._unfinished = np.zeros(OVERLAP, np.float32)  # what earlier frames take from the next
        self._ringing: Powers = np.zeros(BINS, np.float32)
        self._noise: Powers = np.zeros(BINS, np.float32)
        self._leaks: deque[Powers] = deque(maxlen=7)
        self._leak: Powers = np.zeros(BINS, np.float32)
        self._left: deque[_Left] = deque(maxlen=8 * HEARING_RATE // HOP)
        self._poor_lessons = 0

    @property
    def works(self) -> bool | None:
        """Whether players can be heard over the host, or None if it is too soon to say."""
        if self._settled or self._inaudible:
            return True
        return False if self._unsettled_for > PATIENCE else None

    def catch_up(self) -> None:
        count = self._heard.count
        if count - self._next > KEPT // 2:  # nobody was listening
            self._next = self._lesson_start = count
            self._unfinished[:] = 0
        while (frames := (count - self._next - OVERLAP) // HOP) >= BATCH:
            self._clean(min(frames, LESSON - (self._next - self._lesson_start) // HOP))
            if self._next - self._lesson_start >= LESSON * HOP:
                self._study(self._lesson_start)
                self._lesson_start = self._next
        if not (self._settled and self._echoes(self._next - OVERLAP, count)):
            self._copy(count)

    def is_the_host(self, first: int, end: int) -> bool:
        """Whether the cleaned sound there is the host's own voice after all."""
        lag = self._lag_between(first, end)
        if lag is not None and (self._path is None or abs(lag - self._path.lag(first)) > HOP):
            return True  # and not where it is looked for
        left = [each for each in self._left if first <= each.at < end]
        alike = sum(each.power * each.like_the_host for each in left)
        return bool(alike > LIKE_THE_HOST * sum(each.power for each in left))

    def _echoes(self, first: int, end: int) -> bool:
        lag = round(self._path.lag(first)) if self._path else 0
        return bool(self._played.between(first - lag - REACH, end - lag + FRAME).any())

    def _copy(self, end: int) -> None:
        self.cleaned.add(self._heard.between(self.cleaned.count, end))

    def _spectra(self, first: int, frames: int) -> Spectra:
        return spectra_of(frames_of(self._heard.between(first, first + frames * HOP + OVERLAP)))

    def _clean(self, frames: int) -> None:
        first, self._next = self._next, self._next + frames * HOP
        taken = np.zeros(frames * HOP + OVERLAP, np.float32)
        if self._path and self._echoes(first, self._next + OVERLAP):
            heard, echo = self._spectra(first, frames), self._path.predict(first, frames)
            kept = self._without(echo, heard, first)
            taken = sound_of(heard - kept) * np.float32(self._settled)
        taken[:OVERLAP] += self._unfinished
        self._unfinished = taken[-OVERLAP:]
        self._copy(first)
        cleaned: Samples = self._heard.between(first, self._next) - taken[:-OVERLAP]
        self.cleaned.add(cleaned[self.cleaned.count - first :])

    def _without(self, echo: Spectra, heard: Spectra, first: int) -> Spectra:
        left, ringing = heard - echo, power(echo)
        for frame in ringing.T:
            frame[:] = self._ringing = np.maximum(frame, RINGING * self._ringing)
        powers = blurred(power(left)) + NOTHING
        players = powers - HARDER * self._leak[:, None] * _spread(ringing)
        kept = left * np.sqrt(np.clip(np.maximum(players, self._noise[:, None]) / powers, 0, 1))
        measures = power(heard).sum(axis=0), power(left).sum(axis=0), likeness(left, echo)
        self._left.extend(map(_Left, range(first, self._next, HOP), *measures))
        return np.asarray(kept, np.complex64)

    def _study(self, first: int) -> None:
        if not self._echoes(first + REACH, first + LESSON * HOP):
            return
        self._unsettled_for = 0 if self.works else self._unsettled_for + LESSON * HOP
        if self._path is None:
            self._search(self._next)
            return
        heard = self._spectra(first, LESSON)
        left = [each for each in self._left if each.at >= first]
        missed = sum(each.power for each in left) / (sum(each.heard for each in left) + 1e-14)
        if self._path.lessons > 2 and missed < SETTLED:
            self._settled, self._poor_lessons, self._drift = True, 0, self._path.drift
        if self._settled and self._path.realign(first, heard):
            missed = 0.0
        if missed > LOST and (not self._settled or self.is_the_host(first, self._next)):
            self._poor_lessons += 1
        if self._poor_lessons > (1 if self._settled else 8):
            self._path, self._settled, self._poor_lessons = None, False, 0
            self._leaks.clear()
            return
        self._measure_leak(heard, self._path.predict(first, LESSON))
        self._path.learn(first, heard)

    def _measure_leak(self, heard: Spectra, echo: Spectra) -> None:
        """The middle one of several lessons, since a player may be talking in some."""
        left, echoes = blurred(power(heard - echo)), _spread(power(echo))
        self._noise = np.quantile(left, 0.3, axis=1).astype(np.float32)
        beyond_noise = np.maximum(left.mean(axis=1) - 2 * self._noise, 0)
        self._leaks.append(np.minimum(beyond_noise / (echoes.mean(axis=1) + NOTHING), 1))
        self._leak = np.quantile(self._leaks, 0.4, axis=0).astype(np.float32)

    def _search(self, end: int) -> None:
        first = end - SEARCHED
        if (lag := self._lag_between(first, end)) is None:
            # Only once the host has talked for long enough to have crossed any delay.
            if self._unsettled_for > 2 * SEARCHED or self._inaudible:
                levels = power(self._spectra(first, SEARCHED // HOP - 4)).sum(axis=0)
                least, usual = np.quantile(levels, (0.1, 0.6))
                self._inaudible |= bool(usual <= INAUDIBLE * least)
            return
        self._inaudible = False
        played, heard = (
            self._played.between(first - lag, end - lag),
            self._heard.between(first, end),
        )
        strength = float(np.mean(heard**2) / (np.mean(played**2) + NOTHING))
        self._path = EchoPath(self._played, end, lag, strength, self._drift)
        for start in range(end - 2 * LESSON * HOP, end, LESSON * HOP):
            self._path.learn(start, self._spectra(start, LESSON))

    def _lag_between(self, first: int, end: int) -> int | None:
        """The two tapes began at about the same time, so either may be ahead."""
        ahead = self._played.count - self._heard.count
        most = round(LATEST_ECHO * HEARING_RATE)
        start = first + ahead - most
        played = self._played.between(start, end + ahead + FRAME)
        found = find_echo(self._heard.between(first, end), played, most + FRAME)
        return None if found is None else first - start - found


def _spread(powers: Powers) -> Powers:
    """Distortion puts some of a sound's power at every frequency."""
    return np.asarray(blurred(powers) + 0.02 * powers.mean(axis=0), np.float32)
