"""Find the game's own sound in what the microphone heard."""

import numpy as np

from voicegame.audio.sound import HEARING_RATE, Samples

EARLIEST_ECHO, LATEST_ECHO = -0.1, 1.0  # seconds. Bluetooth takes up to about half of one
SHORTEST = HEARING_RATE // 5
BAND = (200, 3600)  # hertz that every small speaker and 8 kHz microphone passes
CONVINCING = 9.0  # times the usual level of the correlation; unrelated speech reaches about 7


def find_echo(played: Samples, heard: Samples, latest: int) -> int | None:
    """How many samples into `heard`, at most `latest`, `played` begins. It may run off the end.

    Only the phase is compared, which leaves one sharp peak whatever the room does to the tone.
    """
    if min(len(played), len(heard)) < SHORTEST or not heard.any() or not played.any():
        return None
    size = 1 << (len(played) + max(len(heard), latest)).bit_length()
    spectrum = np.fft.rfft(_faded(heard), size) * np.fft.rfft(_faded(played), size).conj()
    hertz = np.fft.rfftfreq(size, 1 / HEARING_RATE)
    in_band = (hertz > BAND[0]) & (hertz < BAND[1])
    strength = np.abs(spectrum)
    phase = in_band * spectrum / (strength + 0.1 * np.median(strength[in_band]) + 1e-20)
    likeness = np.abs(np.fft.irfft(phase, size)[: min(latest, len(heard) - SHORTEST) + 1])
    best = int(likeness.argmax())
    nearby = likeness[max(0, best - SHORTEST // 2) : best + SHORTEST // 2]
    return best if likeness[best] > CONVINCING * np.sqrt(np.mean(nearby**2)) else None


def _faded(sound: Samples) -> Samples:
    """Two sounds that were both cut off would otherwise match at the cut."""
    position = np.arange(len(sound))
    ramp = np.minimum(1, np.minimum(position, position[::-1]) / (0.02 * HEARING_RATE))
    return (sound * ramp).astype(np.float32)
