"""A laptop's loudspeaker as its microphone hears it: distorted, in a room, by another clock."""

import numpy as np
import soxr

from voicegame.audio.room import HEARING_RATE

DRIFT = 130e-6


def room_response(seed, seconds=0.35):
    """A SIMULATED room: the direct sound, then noise that has lost 60 dB after `seconds`."""
    time = np.arange(round(seconds * HEARING_RATE)) / HEARING_RATE
    response = np.random.default_rng(seed).standard_normal(len(time)) * 1e-3 ** (time / seconds)
    response *= 0.5 / np.linalg.norm(response)
    response[20 + seed % 20] = 1
    return response


class Echo:
    """Change `volume` or `response` at any time, as by turning it up or moving the laptop."""

    def __init__(self, response=None, volume=0.3):
        self.response = room_response(0) if response is None else response
        self.volume = volume
        self._ringing = np.zeros(HEARING_RATE * 2)
        self._clock = soxr.ResampleStream(HEARING_RATE, HEARING_RATE * (1 + DRIFT), 1)

    def of(self, block):
        distorted = np.tanh(block) + 0.03 * block**2
        response = self.response * (self.volume / np.linalg.norm(self.response))
        size = 1 << (len(block) + len(response)).bit_length()
        heard = np.fft.irfft(np.fft.rfft(distorted, size) * np.fft.rfft(response, size))
        self._ringing[:size] += heard
        now = self._ringing[: len(block)].astype(np.float32)
        self._ringing = np.concatenate([self._ringing[len(block) :], np.zeros(len(block))])
        return self._clock.resample_chunk(now)
