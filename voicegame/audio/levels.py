"""How loud a sound is, and making the most of a poor microphone."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.sound import HEARING_RATE, KEPT, Samples, Tape

METER_RANGE = 60  # decibels

LOUD_ENOUGH = 0.05  # a peak, of full scale
LOUDEST_HISS = 0.001  # to which the room's own noise may be raised
MOST_GAIN = 100.0
TENTH = HEARING_RATE // 10
REMEMBERED = 200  # tenths of a second

OPPOSED = -0.5  # the correlation below which one channel is another upside down
FADING = 0.995  # for each block, so that a pause changes nothing


def decibels(sound: Samples) -> float:
    """Its power, where 0 is full scale and -120 is no sound at all."""
    return 10 * float(np.log10(np.mean(sound**2) + 1e-12))


def meter_reading(sound: Samples) -> float:
    """From 0 to 1."""
    return min(max(1 + decibels(sound) / METER_RANGE, 0), 1)


class Amplifier:
    """Turns up a microphone that has heard nothing loud lately, not even the host."""

    def __init__(self, heard: Tape) -> None:
        self.gain = 1.0
        self._heard = heard
        self._measured = 0  # samples of the tape
        self._peaks: deque[float] = deque(maxlen=REMEMBERED)
        self._levels: deque[float] = deque(maxlen=REMEMBERED)

    def amplify(self, sound: Samples) -> Samples:
        """The sound is from the tape, or was made from it."""
        count = self._heard.count
        fresh = self._heard.between(max(self._measured, count - KEPT), count)
        whole = len(fresh) // TENTH * TENTH
        tenths, rest = fresh[:whole].reshape(-1, TENTH), fresh[whole:]
        self._peaks.extend(np.abs(tenths).max(axis=1).tolist())
        self._levels.extend(tenths.std(axis=1).tolist())
        self._measured = count - len(rest)
        peak = max(max(self._peaks, default=1), float(np.abs(rest).max(initial=0)))
        self.gain = _gain(peak, min(self._levels, default=1))
        return sound * np.float32(self.gain)


def made_audible(recording: Samples) -> Samples:
    """A whole recording, turned up as its microphone would have been."""
    heard = Tape()
    heard.add(recording[:KEPT])
    return Amplifier(heard).amplify(recording)


def _gain(peak: float, hiss: float) -> float:
    wanted = min(LOUD_ENOUGH / (peak + 1e-9), LOUDEST_HISS / (hiss + 1e-9))
    return min(max(wanted, 1), MOST_GAIN)


class Mixer:
    """Makes one channel of several. A channel that is wired the wrong way round is turned over."""

    def __init__(self, channels: int) -> None:
        self._products = np.zeros((channels, channels))

    def mix(self, frames: NDArray[np.float32]) -> Samples:
        """`frames` has a column for each channel."""
        centred = frames - frames.sum(axis=0) / max(len(frames), 1)
        self._products = FADING * self._products + centred.T @ centred
        powers = self._products.diagonal()
        loudest = powers.argmax()
        opposed = self._products[loudest] < OPPOSED * np.sqrt(powers * powers[loudest])
        return frames @ (np.where(opposed, -1, 1) / len(powers)).astype(np.float32)


def as_one_channel(frames: NDArray[np.float32]) -> Samples:
    return Mixer(frames.shape[1]).mix(frames)
