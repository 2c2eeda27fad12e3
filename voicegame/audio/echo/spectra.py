"""Sound as overlapping frames of frequencies, and back again."""

from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicegame.audio.sound import HEARING_RATE, Samples

Spectra: TypeAlias = NDArray[np.complex64]  # a row for each frequency, a column for each frame
Powers: TypeAlias = NDArray[np.float32]

FRAME = 1024
HOP = FRAME // 4
OVERLAP = FRAME - HOP
HERTZ = np.fft.rfftfreq(FRAME, 1 / HEARING_RATE)
BINS = len(HERTZ)
RADIANS = (2 * np.pi * HERTZ[:, None] / HEARING_RATE).astype(np.float32)  # for each sample
VOICED = 3000  # hertz
HARMONICS = 17  # bins, which span at least one gap between two
NOTHING = np.float32(1e-14)  # a power to divide by in place of zero

_HANN = np.hanning(FRAME + 1)[:-1].astype(np.float32)
_WINDOW = _HANN / np.sqrt(np.sum(_HANN**2))  # so that a frame's mean power is the sound's


def frames_of(sound: Samples) -> Samples:
    return sliding_window_view(sound, FRAME)[::HOP]


def spectra_of(frames: Samples) -> Spectra:
    return np.ascontiguousarray(np.fft.rfft(frames * _WINDOW).T, np.complex64)


def sound_of(spectra: Spectra) -> Samples:
    """Its first and last OVERLAP samples are whole only when added to their neighbours'."""
    frames = np.fft.irfft(spectra.T) * (_WINDOW * HOP)
    sound = np.zeros(len(frames) * HOP + OVERLAP, np.float32)
    for number, frame in enumerate(frames):
        sound[number * HOP :][:FRAME] += frame
    return sound


def delay_by(samples: float | NDArray[np.float64]) -> Spectra:
    """What to multiply spectra by. It is true only for a small part of a frame."""
    angles = RADIANS * np.asarray(samples, np.float32)
    return (np.cos(angles) - 1j * np.sin(angles)).astype(np.complex64)


def power(spectra: Spectra) -> Powers:
    return spectra.real**2 + spectra.imag**2


def blurred(powers: Powers) -> Powers:
    """Each with its neighbours in frequency, since one alone varies wildly."""
    padded = np.concatenate([powers[:1], powers, powers[-1:]])
    return np.asarray((padded[:-2] + padded[1:-1] + padded[2:]) / 3, np.float32)


def likeness(one: Spectra, other: Spectra) -> Powers:
    """For each frame, from -1 to 1: whether two voices have their harmonics in the same places."""
    first, second = (_ripple(each) for each in (one, other))
    sizes = np.linalg.norm(first, axis=0) * np.linalg.norm(second, axis=0)
    return np.asarray((first * second).sum(axis=0) / (sizes + NOTHING), np.float32)


def _ripple(spectra: Spectra) -> Powers:
    """The loudness at each frequency, without the broad shape that all speech has."""
    loudness = np.sqrt(np.abs(spectra[HERTZ < VOICED]))
    broad = sliding_window_view(loudness, HARMONICS, axis=0).mean(axis=2)
    return np.asarray(loudness[HARMONICS // 2 : -(HARMONICS // 2)] - broad, np.float32)
