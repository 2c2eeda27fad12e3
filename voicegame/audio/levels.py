"""How loud a sound is."""

import numpy as np

from voicegame.audio.room import Samples

METER_RANGE = 60  # decibels


def decibels(sound: Samples) -> float:
    """Its power, where 0 is full scale and -120 is no sound at all."""
    return 10 * float(np.log10(np.mean(sound**2) + 1e-12))


def meter_reading(sound: Samples) -> float:
    """From 0 to 1."""
    return min(max(1 + decibels(sound) / METER_RANGE, 0), 1)
