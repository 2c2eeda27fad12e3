"""Synthetic players' voices, for the demo, tests and benchmarks."""

import atexit
from contextlib import closing
from functools import cache, lru_cache

import numpy as np
import soxr

from voicegame.audio.room import HEARING_RATE, PLAYING_RATE, Samples
from voicegame.problem import Problem
from voicegame.voice import voices
from voicegame.weights import store

# Played faster or slower, Piper's one speaker sounds like a smaller or a larger person.
_PIPER_SPEEDS = {"piper": 1.0, "piper-low": 0.84, "piper-high": 1.14}
_PIPER_STYLE = {"length_scale": 1.1, "noise_scale": 0.0, "noise_w_scale": 0.0}  # repeatable
_SYSTEM_VOICES = {
    "system-american": "gmw/en-us",
    "system-british": "gmw/en-gb-x-rp",
    "system-woman": "gmw/en-us+f3",
    "system-man": "gmw/en+m3",
}


def synthetic_voices() -> tuple[str, ...]:
    """The voices on this machine, most natural first."""
    return (*(_PIPER_SPEEDS if "piper" in voices.voice_choices() else ()), *_SYSTEM_VOICES)


@lru_cache(256)
def synthetic_speech(text: str, voice: str | None = None) -> Samples:
    """The text at HEARING_RATE, with no silence at either end. The samples are read-only."""
    voice = voice or synthetic_voices()[0]
    if voice not in synthetic_voices():
        raise Problem(f"There is no voice {voice!r}. Choose from {', '.join(synthetic_voices())}.")
    if text[-1:].isalnum():
        text += "."  # Piper garbles words that do not end a sentence
    try:
        if voice in _PIPER_SPEEDS:
            sound = _piper().speak(text)
        else:
            style: voices.Style = {"voice": _SYSTEM_VOICES[voice], "rate": 140}
            with closing(voices.SystemVoice(style)) as system:
                sound = system.speak(text)
    except voices.VoiceFailed as failure:
        raise Problem(
            f"The synthetic voice {failure}. On Linux, run `sudo apt install espeak-ng`."
        ) from None
    heard = soxr.resample(sound, PLAYING_RATE * _PIPER_SPEEDS.get(voice, 1), HEARING_RATE)
    samples: Samples = np.asarray(heard, np.float32)
    samples.flags.writeable = False
    return samples


@cache
def _piper() -> voices.Voice:
    folder = store.find("piper")
    assert folder
    voice = voices.PiperVoice(folder, _PIPER_STYLE)
    atexit.register(voice.close)
    return voice
