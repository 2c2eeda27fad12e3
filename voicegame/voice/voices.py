"""Voices that turn one sentence into sound, each in a process that can be given up on."""

import json
import re
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

import numpy as np
import soxr

from voicegame.audio.room import PLAYING_RATE, Samples
from voicegame.child import GONE, Child
from voicegame.problem import Problem
from voicegame.voice.pronunciation import ends_on_a_letter, with_clear_letters
from voicegame.weights import store

Style = Mapping[str, str | float]

PIPER_HOST: Style = {"length_scale": 0.92, "noise_scale": 0.5, "noise_w_scale": 0.2}
# The letter is the one word that must be heard, so Piper's usual variety is left out.
PIPER_LETTER: Style = {"length_scale": 1.0, "noise_scale": 0.0, "noise_w_scale": 0.0}
SYSTEM_HOST: Style = {"rate": 175}

# Seconds before a voice counts as hung: several times what a Raspberry Pi should need.
PATIENCE = 8.0
PATIENCE_PER_CHARACTER = 0.1
PATIENCE_TO_LOAD = 20.0

PEAK = 0.7
SILENCE = 0.01  # of the peak: low enough to keep the hiss that tells F from S


class VoiceFailed(Exception):
    """The voice hung, crashed or made no sound."""


class Voice(Protocol):
    name: str

    def speak(self, sentence: str) -> Samples:
        """The sentence at PLAYING_RATE, with no silence at either end."""

    def close(self) -> None: ...


class PiperVoice:
    name = "piper"

    def __init__(self, folder: Path, style: Style = PIPER_HOST) -> None:
        self._style = style
        self._child = Child("voicegame.voice.voice_process", "piper", str(folder))
        self._loaded = False

    def speak(self, sentence: str) -> Samples:
        style = PIPER_LETTER if ends_on_a_letter(sentence) else self._style
        sound = _ask(self._child, sentence, style, 0 if self._loaded else PATIENCE_TO_LOAD)
        self._loaded = True
        return sound

    def close(self) -> None:
        self._child.close()


class SystemVoice:
    """pyttsx3. Its drivers for Windows and macOS may speak only once in each process."""

    name = "system"

    def __init__(self, style: Style = SYSTEM_HOST) -> None:
        self._style = style
        self._child: Child | None = None
        self._closed = False
        self._changing = threading.Lock()

    def speak(self, sentence: str) -> Samples:
        if self._child and sys.platform == "linux":
            with suppress(VoiceFailed):  # a process that has worked before earns a successor
                return _ask(self._child, sentence, self._style)
        with self._changing:
            if self._closed:
                raise VoiceFailed("was closed")
            if self._child:
                self._child.close()
            self._child = Child("voicegame.voice.voice_process", "system")
        return _ask(self._child, sentence, self._style, PATIENCE_TO_LOAD / 2)

    def close(self) -> None:
        with self._changing:
            self._closed = True
            if self._child:
                self._child.close()


class Captions:
    name = "captions"

    def speak(self, sentence: str) -> Samples:
        return np.zeros(0, np.float32)

    def close(self) -> None:
        pass


def voice_choices() -> tuple[str, ...]:
    """The voices on this machine, best first. Each stands in for the one before it."""
    try:
        has_piper = find_spec("piper") and store.find("piper")
    except Problem:
        has_piper = None
    return ("piper", "system", "captions") if has_piper else ("system", "captions")


def missing_voice() -> str:
    """The cause and the cure, if this computer has no voice of its own."""
    from ctypes.util import find_library

    if sys.platform != "linux" or any(map(find_library, ("espeak-ng", "espeak"))):
        return ""
    return " It needs espeak-ng, which is missing. Run `sudo apt install espeak-ng`."


def open_voice(name: str) -> Voice:
    if name == "piper" and (folder := store.find("piper")):
        return PiperVoice(folder)
    return Captions() if name == "captions" else SystemVoice()


def plain_words(text: str) -> str:
    """Voices obey <tags>, [[phonemes]] and control characters, so none may reach them."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(re.sub(r"[<>\[\]{}\\*_|]", " ", printable.replace("&", " and ")).split())


def _ask(child: Child, sentence: str, style: Style, extra_patience: float = 0) -> Samples:
    words = with_clear_letters(plain_words(sentence))
    child.send((words, json.dumps(style)))
    reply = child.receive(PATIENCE + PATIENCE_PER_CHARACTER * len(words) + extra_patience)
    if reply is None:
        raise VoiceFailed("stopped answering")
    if reply == GONE:
        raise VoiceFailed("is not working")
    data, rate = reply
    sound = np.frombuffer(data, np.float32)
    if sound.any():
        return _trimmed(soxr.resample(sound, rate, PLAYING_RATE))
    if re.search("[A-Za-z]", words):  # a working voice may have nothing to say for other scripts
        raise VoiceFailed("made no sound")
    return sound[:0]


def _trimmed(sound: Samples) -> Samples:
    sound = sound * np.float32(PEAK / np.abs(sound).max())
    window = PLAYING_RATE // 200
    loudness = np.sqrt(np.convolve(sound**2, np.full(window, 1 / window), "same"))
    heard = np.flatnonzero(loudness > SILENCE * PEAK)
    return sound[heard[0] : heard[-1] + 1].copy()
