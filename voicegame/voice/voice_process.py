"""The process in which a voice turns text into sound: `piper FOLDER` or `system`."""

import ctypes
import json
import os
import re
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from voicegame.child import join_parent
from voicegame.windows import plain_name

BACKGROUND = 5  # any nicer, and a busy computer would make the voice seem hung
NOVELTIES = "com.apple.speech.synthesis.voice."  # old voices, which croak, bleat or sing
MMAP_THRESHOLD, LARGE_BLOCK = -3, 4 << 20  # glibc hands back a block of this size once it is freed

# From text and a style to 32-bit float mono samples and their rate.
Speak = Callable[[str, str], tuple[bytes, int]]


def _tell_glibc(call: str, *numbers: int) -> None:
    """It keeps what was freed, unless told otherwise. Other C libraries lack these calls."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            getattr(ctypes.CDLL(None), call)(*numbers)


def piper_voice(folder: Path) -> Speak:
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    onnxruntime.disable_telemetry_events()  # older Windows builds ignore the variable
    _tell_glibc("mallopt", MMAP_THRESHOLD, LARGE_BLOCK)  # 80 MB off a long sentence's peak
    model = min(folder.glob("*.onnx"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the recogniser needs the other cores
    options.enable_cpu_mem_arena = False  # or the longest sentence's memory is kept for ever
    # Optimising the graph delays the first words, and makes these models no faster.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    voice = PiperVoice(
        onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"]),
        PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())),
    )

    def speak(text: str, style: str) -> tuple[bytes, int]:
        with plain_name(ESPEAK_DATA_DIR) as name:
            voice.espeak_data_dir = Path(name)
            chunks = voice.synthesize(text, SynthesisConfig(**json.loads(style or "{}")))
            sound = b"".join(chunk.audio_float_array.tobytes() for chunk in chunks)
        _tell_glibc("malloc_trim", 0)
        return sound, voice.config.sample_rate

    return speak


def english_voice(voices: Sequence[Any], usual: str, wanted: str) -> str:
    """On Windows and macOS, whose usual voice speaks the language of the computer.

    Voices are `wanted` by espeak-ng's names, so here each name picks some voice.
    """
    english = [each.id for each in voices if re.match(r"en([-_]|$)", str(*each.languages[:1]))]
    usual_is_foreign = usual not in english and any(each.id == usual for each in voices)
    if not english or not (wanted or usual_is_foreign):
        return usual
    choices = [each for each in english if not each.startswith(NOVELTIES)] or english
    return str(choices[sum(wanted.encode()) % len(choices)])


def system_voice() -> Speak:
    import pyttsx3
    import soundfile

    engine = pyttsx3.init()
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())

    def speak(text: str, style: str) -> tuple[bytes, int]:
        settings = json.loads(style or "{}")
        if sys.platform != "linux":
            with suppress(ValueError):  # pyttsx3 cannot list a voice that has two languages
                voices, usual = engine.getProperty("voices"), engine.getProperty("voice")
                settings["voice"] = english_voice(voices, usual, settings.get("voice", ""))
        for name, value in settings.items():
            engine.setProperty(name, value)
        with tempfile.TemporaryDirectory() as folder:
            path = str(Path(folder, "speech.wav"))
            finished.clear()
            engine.save_to_file(text, path)
            engine.runAndWait()
            if sys.platform == "linux":
                finished.wait()  # runAndWait can return before espeak has written the file
            sound, rate = soundfile.read(path, dtype="float32", always_2d=True)
        return sound.mean(axis=1).tobytes(), rate

    return speak


def main(kind: str, folder: str = "") -> None:
    requests, reply = join_parent()
    if kind == "piper":
        from voicegame.weights.store import loading

        with loading("piper"):
            speak = piper_voice(Path(folder))
    else:
        speak = system_voice()
    for text, style in requests:
        reply(speak(text, style))
        if kind == "piper" and sys.platform != "win32":
            # Once the first words are out, rendering ahead must give way to the recogniser.
            os.nice(max(BACKGROUND - os.nice(0), 0))


if __name__ == "__main__":
    main(*sys.argv[1:])
