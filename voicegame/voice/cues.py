"""The show's sounds, synthesised. None ends in silence, so that the next sound follows at once."""

from functools import cache

import numpy as np

from voicegame.audio.room import PLAYING_RATE, Samples
from voicegame.dialogue.steps import Cue

C4, G4, A4, B4 = 261.6, 392.0, 440.0, 493.9
C5, D5, E5, G5, C6, E6, G6 = 523.3, 587.3, 659.3, 784.0, 1046.5, 1318.5, 1568.0

BELL = (1.0, 0.3, 0.1)  # the strength of each harmonic
BRASS = (1.0, 0.6, 0.4, 0.2, 0.1)
REED = (1.0, 0.3, 0.7, 0.2, 0.45, 0.1, 0.3, 0.05, 0.15)
PURE = (1.0,)


@cache
def cue_sound(cue: Cue) -> Samples:
    match cue:
        case "chime":
            return _tune(0.4, BELL, 14, (0, 0.16, C6), (0.07, 0.18, G6))
        case "buzzer":
            return _tune(0.4, REED, 1, (0, 0.45, 155), (0, 0.45, 164))
        case "fanfare":
            run = [(0.12 * beat, 0.16, pitch) for beat, pitch in enumerate((C5, E5, G5))]
            return _tune(0.5, BRASS, 3, *run, *((0.36, 0.7, pitch) for pitch in (E5, G5, C6)))
        case "opening":
            calls = ((0, G4), (0.14, C5), (0.28, E5), (0.49, D5), (0.63, G5))
            chord = ((0.84, 0.55, pitch) for pitch in (C4, E5, G5, C6))
            bass = ((0, 0.4, C4), (0.49, 0.3, G4 / 2))
            return _tune(0.5, BRASS, 3, *((at, 0.15, pitch) for at, pitch in calls), *bass, *chord)
        case "round-won":
            chord = ((0.18, 0.36, pitch) for pitch in (C5, E5, G5))
            return _tune(0.45, BRASS, 4, (0, 0.08, G4), (0.09, 0.08, G4), *chord)
        case "last-card":  # the chime, and then two notes that do not come home
            chime = (0, 0.12, C6), (0.07, 0.12, G6)
            return _tune(0.4, BELL, 8, *chime, (0.17, 0.1, A4), (0.26, 0.18, B4))
        case "drumroll":
            return _drumroll()
        # These two play while a player may be speaking, so they are brief, soft, pure and high.
        case "tick":
            return _tune(0.12, PURE, 160, (0, 0.025, 2600))
        case "oops":
            return _tune(0.15, PURE, 40, (0, 0.06, 2350), (0.07, 0.07, 1760))


def sweep() -> Samples:
    """A rising whistle, whose echo is easy to time since no two moments of it are alike."""
    length, lowest, highest = 0.7, 250, 3500
    time = np.arange(int(length * PLAYING_RATE)) / PLAYING_RATE
    wave = np.sin(2 * np.pi * time * (lowest + (highest - lowest) * time / (2 * length)))
    edges = np.minimum(1, np.minimum(time, length - time) / 0.02)
    return (0.2 * wave * edges).astype(np.float32)


def _drumroll() -> Samples:
    length, strokes_a_second = 1.3, 22
    time = np.arange(int(length * PLAYING_RATE)) / PLAYING_RATE
    snares = np.convolve(np.random.default_rng(0).normal(size=len(time)), np.ones(4) / 4, "same")
    strokes = np.exp(-2.5 * (time * strokes_a_second % 1))
    swell = (0.3 + time / length) * np.minimum(1, np.minimum(time, length - time) / 0.01)
    sound = (snares + 0.5 * np.sin(2 * np.pi * 190 * time)) * strokes * swell
    samples: Samples = (sound * 0.5 / np.abs(sound).max()).astype(np.float32)
    return samples


def _tune(
    peak: float, timbre: tuple[float, ...], decay: float, *notes: tuple[float, float, float]
) -> Samples:
    """Each note is its start, its length and its pitch."""
    sound = np.zeros(int(max(start + length for start, length, _ in notes) * PLAYING_RATE) + 1)
    for start, length, pitch in notes:
        time = np.arange(int(length * PLAYING_RATE)) / PLAYING_RATE
        wave = sum(
            strength * np.sin(2 * np.pi * pitch * harmonic * time)
            for harmonic, strength in enumerate(timbre, 1)
        )
        edges = np.minimum(1, np.minimum(time / 0.002, (length - time) / 0.015))  # no clicks
        first = int(start * PLAYING_RATE)
        sound[first : first + len(time)] += wave * edges * np.exp(-decay * time)
    samples: Samples = (sound * peak / np.abs(sound).max()).astype(np.float32)
    return samples
