"""Scenes to listen to, all made from synthetic voices and arithmetic."""

from functools import cache

import numpy as np

from voicegame.audio.room import HEARING_RATE
from voicegame.voice.synthetic import synthetic_speech

CHATTER = (
    "we should have left the car at the station and walked the rest of the way",
    "did anybody remember to turn the oven off before we all sat down in here",
    "she told me that the meeting had been moved to some time on thursday morning",
    "there is another bottle in the kitchen if somebody wants to go and get it",
)


def samples_in(seconds):
    return round(seconds * HEARING_RATE)


def say(text, voice="piper", peak=0.3):
    speech = synthetic_speech(text, voice)
    return speech * np.float32(peak / np.abs(speech).max())


def pause(seconds):
    return np.zeros(samples_in(seconds), np.float32)


def scene(*parts, seconds=5):
    """Sounds one after another, a number being a pause, over a microphone's faint hiss."""
    sound = np.concatenate([pause(part) if np.isscalar(part) else part for part in parts])
    sound = np.pad(sound, (0, max(samples_in(seconds) - len(sound), samples_in(1.2))))
    return sound + hiss(len(sound)) * np.float32(1e-4)


def hiss(length, seed=0):
    return np.random.default_rng(seed).standard_normal(length, np.float32)


def over(background, sound, decibels):
    """The sound, with its speech this far above the background."""
    speech = sound[np.abs(sound) > np.abs(sound).max() / 30]
    background = np.resize(background, len(sound))
    gain = np.sqrt(np.mean(speech**2) / np.mean(background**2) / 10 ** (decibels / 10))
    return (sound + background * gain).astype(np.float32)


@cache
def babble():
    voices = ("system-american", "system-british", "system-woman", "system-man")
    talkers = [say(line, voice) for line in CHATTER for voice in voices[:: len(line) % 2 + 1]]
    return sum(np.roll(np.resize(talk, samples_in(12)), n * 9001) for n, talk in enumerate(talkers))


def music(seconds=8):
    """Plucked chords and a drum."""
    time = np.arange(samples_in(0.25)) / HEARING_RATE
    beats = []
    for beat in range(seconds * 4):
        root = (220, 175, 262, 196)[beat // 4 % 4]
        notes = (root * step * overtone for step in (1, 1.26, 1.5) for overtone in (1, 2, 3))
        chord = sum(np.sin(2 * np.pi * pitch * time) * root / pitch for pitch in notes)
        drum = hiss(len(time), beat) * np.exp(-40 * time) * (beat % 2)
        beats.append(chord * np.exp(-6 * time) + drum)
    return (np.concatenate(beats) / 15).astype(np.float32)


def cough():
    time = np.arange(samples_in(0.3)) / HEARING_RATE
    rasp = np.convolve(hiss(len(time)), np.hanning(12), "same")
    burst = (rasp / 6 + np.sin(2 * np.pi * 180 * time) / 4) * np.exp(-12 * time) / 2
    return np.concatenate([burst, pause(0.05), burst * 0.7]).astype(np.float32)


def echoing(sound, seconds=0.5):
    """As heard across a room in which sound takes this long to die away."""
    tail = hiss(samples_in(seconds), 1) * np.logspace(0, -3, samples_in(seconds)) / 35
    tail[0] = 1
    length = len(sound) + len(tail)
    return np.fft.irfft(np.fft.rfft(sound, length) * np.fft.rfft(tail, length)).astype(np.float32)
