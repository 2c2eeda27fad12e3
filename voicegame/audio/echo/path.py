"""The way from the loudspeaker to the microphone, learnt from the host's own speech.

At each frequency, the echo in a frame is a weighted sum of the last few frames that were played.
The weights are fitted by least squares, with each moment trusted as far as it was predicted, so a
player who talks over the host teaches it next to nothing.

The two devices count samples by different crystals, so the lag between their tapes creeps by a
sample or two each second, and one sample is enough to spoil a prediction. To change the lag of a
lesson only turns the phase of what it taught. So the lessons are kept apart, and the drift is
whatever makes them agree best.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicegame.audio.echo.spectra import (
    BINS,
    FRAME,
    HOP,
    NOTHING,
    Spectra,
    blurred,
    delay_by,
    power,
    spectra_of,
)
from voicegame.audio.sound import Tape

AHEAD = 2  # frames overlap, so a frame's echo is partly in those just after it
TAPS = 22  # frames: a third of a second
FADING = 0.96  # of each lesson, at each later one
LESSONS = 80
FINER = 16  # steps to a sample, in looking for a stutter
CREEP = 1.5  # samples. A smaller slip is drift, which the lessons must be left to show
TRIES = np.arange(-3.0, 4.0)  # steps either side of the present drift
DRIFT_STEP = 4e-5  # the longest
NUDGE = 0.3  # samples by which a step moves a lesson of middling age
BEST_FIT = 1e-3  # no moment is trusted as if less than this of its power were left unexplained
CAUTION = 0.3

# A room's echo dies away, so the later a weight, the more evidence it needs.
_UNLIKELINESS = 10 ** (np.abs(np.arange(TAPS) - AHEAD)[::-1] / TAPS * 2)


@dataclass
class _Lesson:
    at: int  # a sample of the microphone's tape
    taught: Spectra  # how what was heard goes with each tap


class EchoPath:
    """Positions are samples of the microphone's tape."""

    def __init__(
        self, played: Tape, at: int, lag: float, strength: float, drift: float = 0.0
    ) -> None:
        self._strength = strength
        self.drift = drift  # samples of lag gained in each sample
        self.gain = 1.0  # of the volume control, since the path was new
        self._played = played
        self._at, self._lag = at, lag
        self._weights = np.zeros((BINS, TAPS, 1), np.complex64)
        self._overlaps = np.zeros((BINS, TAPS, TAPS), np.complex128)
        self._lessons: list[_Lesson] = []

    @property
    def lessons(self) -> int:
        return len(self._lessons)

    def lag(self, at: int) -> float:
        """How much later a sound is on the microphone's tape than on the loudspeaker's."""
        return self._lag + self.drift * (at - self._at)

    def realign(self, first: int, heard: Spectra) -> bool:
        """Follow a change of volume or a stutter, if that explains most of what is missed."""
        echo = self.predict(first, heard.shape[1])
        together = np.fft.irfft((heard * echo.conj()).sum(axis=1), FRAME * FINER)
        slip = ((int(together.argmax()) + len(together) // 2) % len(together)) / FINER - FRAME / 2
        slip *= abs(slip) > CREEP
        self._lag += slip
        slid = self.predict(first, heard.shape[1])
        gain = float((heard * slid.conj()).real.sum() / (power(slid).sum() + NOTHING))
        better = gain > 0.01 and power(heard - gain * slid).sum() < power(heard - echo).sum() / 2
        if better:
            self.gain *= gain
        else:
            self._lag -= slip
        return bool(better)

    def predict(self, first: int, frames: int) -> Spectra:
        return (self._taps(first, frames) @ self._weights)[..., 0]

    def learn(self, first: int, heard: Spectra) -> None:
        frames = heard.shape[1]
        taps = np.ascontiguousarray(self._taps(first, frames))
        missed = power(heard - (taps @ self._weights)[..., 0])
        doubt = blurred(missed + BEST_FIT * power(heard))
        doubt = doubt + 0.3 * doubt.mean(axis=1, keepdims=True) + NOTHING
        trusted = (taps.conj() / doubt[..., None]).transpose(0, 2, 1)
        self._overlaps *= FADING
        self._overlaps += trusted @ taps
        middle = first + frames * HOP // 2
        self._lessons = self._lessons[-LESSONS:]
        self._lessons.append(_Lesson(middle, (trusted @ heard[..., None])[..., 0]))
        self._at, self._lag = middle, self.lag(middle)
        self._fit()

    def _taps(self, first: int, frames: int) -> Spectra:
        """For each frequency and frame, what was played in the frames around it, oldest first."""
        starts = first + HOP * np.arange(AHEAD + 1 - TAPS, frames + AHEAD)
        lags = self.lag(first) + self.drift * (starts - first)
        whole = round(self.lag(first))
        sound = self._played.between(int(starts[0]) - whole, int(starts[-1]) - whole + FRAME)
        played = spectra_of(sliding_window_view(sound * np.float32(self.gain), FRAME)[::HOP])
        return sliding_window_view(played * delay_by(lags - whole), TAPS, axis=1)

    def _fit(self) -> None:
        """The drift under which the lessons explain most, and then the weights."""
        taught = np.stack([lesson.taught for lesson in self._lessons], axis=2)
        ages = np.array([lesson.at - self._at for lesson in self._lessons], np.float64)
        fading = (FADING ** np.arange(len(ages))[::-1]).astype(np.float32)
        overlaps = self._overlaps.copy()
        np.einsum("ftt->ft", overlaps)[:] += CAUTION / self._strength * _UNLIKELINESS
        inverse = np.linalg.inv(overlaps)

        def fitted(more_drift: float) -> tuple[Spectra, float]:
            agreed = taught @ (fading * delay_by(-more_drift * ages))[..., None]
            weights = inverse @ agreed
            return weights.astype(np.complex64), float((agreed.conj() * weights).real.sum())

        step = 0.0
        if len(ages) > 2:
            tries = TRIES * min(DRIFT_STEP, -NUDGE / np.average(ages, weights=fading))
            step = _peak(tries, np.array([fitted(each)[1] for each in tries]))
        self._weights, self.drift = fitted(step)[0], self.drift + step
        for lesson, turn in zip(self._lessons, delay_by(-step * ages).T, strict=True):
            lesson.taught *= turn[:, None]


def _peak(places: NDArray[np.float64], heights: NDArray[np.float64]) -> float:
    """Between the highest and its neighbours, by a parabola."""
    best = int(heights.argmax())
    if best in (0, len(places) - 1):
        return float(places[best])
    before, top, after = heights[best - 1 : best + 2]
    offset = (before - after) / (2 * (before - 2 * top + after) - NOTHING)
    return float(places[best] + offset * (places[1] - places[0]))
