"""Choose a recogniser for this machine, and open it from disk."""

import json
import os
import platform
import sys
import time
from contextlib import suppress
from typing import Literal

import numpy as np

from voicegame import places
from voicegame.audio.room import HEARING_RATE
from voicegame.dialogue.vocabulary import ANY_WORDS
from voicegame.hearing.detector import Acoustics
from voicegame.hearing.recogniser import Recogniser
from voicegame.hearing.second_opinion import SecondOpinion
from voicegame.problem import Problem
from voicegame.weights.store import find, loading
from voicegame.weights.without_dot_product import lacks_dot_product

Engine = Literal["auto", "vosk", "whisper"]

SLOWEST_WHISPER_MS = 500  # any longer, and the host seems to hesitate
FAST_WHISPER_MS = 150  # the second opinion takes three times as long
SECOND_OPINION = "whisper-small"
SPEED_FILE = "whisper-speed.json"


def open_recogniser(engine: Engine = "auto", small_board: bool = False) -> Recogniser:
    if engine == "whisper":
        return _because(_whisper(), "as you asked")
    if engine == "vosk":
        return _because(_vosk(), "as you asked")
    recogniser = _suited_to_this_machine(small_board)
    if small_board or recogniser.name != "whisper":
        return recogniser
    return _with_any_second_opinion(recogniser)


def _with_any_second_opinion(first: Recogniser) -> Recogniser:
    try:
        if not find(SECOND_OPINION):
            return first
        both = SecondOpinion(first, _whisper(SECOND_OPINION))
    except Problem as damage:
        first.why += f" {damage}"
        return first
    both.why += " Whisper small gives a second opinion."
    return both


def _suited_to_this_machine(small_board: bool) -> Recogniser:
    if small_board and find("vosk"):
        return _because(_vosk(), "which suits a small board")
    if not find("whisper"):
        if not find("vosk"):
            raise Problem("There is no speech model yet. Run `voicegame models --fetch`.")
        return _because(_vosk(), "the only speech model here")
    if not find("vosk"):
        return _because(_whisper(), "the only speech model here")

    whisper = None
    if (ms := _remembered_speed()) is None:
        whisper = _whisper()
        ms = time_a_reading(whisper)
        _remember_speed(ms)
    if ms > SLOWEST_WHISPER_MS:
        del whisper
        return _because(_vosk(), f"as Whisper takes {ms / 1000:.1f} s an answer on this machine")
    return _because(whisper or _whisper(), "which this machine runs fast enough")


def time_a_reading(recogniser: Recogniser) -> float:
    """Milliseconds for a second of sound: the better of two, since the first warms it up."""
    hum = np.sin(np.arange(HEARING_RATE, dtype=np.float32) / 10)
    times = []
    for _ in range(2):
        began = time.perf_counter()
        recogniser.read(hum, ANY_WORDS, Acoustics())
        times.append((time.perf_counter() - began) * 1000)
    return min(times)


def whisper_threads() -> int:
    """Half the cores, so that the voice and the sound card are never kept waiting."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(max(cores // 2, 1), 4)


def _because(recogniser: Recogniser, reason: str) -> Recogniser:
    recogniser.why = f"Listening with {recogniser.name.title()}, {reason}."
    return recogniser


def _whisper(model: str = "whisper") -> Recogniser:
    from voicegame.hearing.whisper import WhisperRecogniser

    folder = find(model)
    if folder is None:
        raise Problem("Whisper's model is not here. Run `voicegame models --fetch`.")
    with loading(model):
        return WhisperRecogniser(folder, whisper_threads())


def _vosk() -> Recogniser:
    from voicegame.hearing.vosk import VoskRecogniser

    folder = find("vosk")
    if folder is None:
        raise Problem(
            "Vosk's model is not here. Run `voicegame models --fetch`, or use `--engine whisper`."
        )
    with loading("vosk"):
        return VoskRecogniser(folder)


def _machine() -> str:
    graph = " without dot product" if lacks_dot_product() else ""
    return f"{platform.node()} {platform.machine()} {os.cpu_count()}{graph}"


def _remembered_speed() -> float | None:
    with suppress(OSError, ValueError, LookupError, TypeError):
        saved = json.loads((places.home() / SPEED_FILE).read_bytes())
        if saved["format"] == 1 and saved["machine"] == _machine():
            return float(saved["ms"])
    return None


def _remember_speed(ms: float) -> None:
    with suppress(OSError):  # then it is timed again at the next start
        places.home().mkdir(parents=True, exist_ok=True)
        saved = {"format": 1, "machine": _machine(), "ms": round(ms)}
        (places.home() / SPEED_FILE).write_text(json.dumps(saved))
