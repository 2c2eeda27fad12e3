"""The process in which a voice turns text into sound: `piper FOLDER` or `system`."""

import ctypes
import json
import os
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from voicegame.child import join_parent

BACKGROUND = 5  # any nicer, and a busy computer would make the voice seem hung

# From text and a style to 32-bit float mono samples and their rate.
Speak = Callable[[str, str], tuple[bytes, int]]


def piper_voice(folder: Path) -> Speak:
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig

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
        chunks = voice.synthesize(text, SynthesisConfig(**json.loads(style or "{}")))
        sound = b"".join(chunk.audio_float_array.tobytes() for chunk in chunks)
        if sys.platform == "linux":
            with suppress(AttributeError):  # glibc keeps what was freed, and others lack the call
                ctypes.CDLL(None).malloc_trim(0)
        return sound, voice.config.sample_rate

    return speak


def system_voice() -> Speak:
    import pyttsx3
    import soundfile

    engine = pyttsx3.init()
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())

    def speak(text: str, style: str) -> tuple[bytes, int]:
        for name, value in json.loads(style or "{}").items():
            if name == "voice" and sys.platform != "linux":
                # Voices are named as espeak-ng names them, so elsewhere each name picks some voice.
                voices = engine.getProperty("voices")
                english = [each for each in voices if "en" in f"{each.languages} {each.id}".lower()]
                value = (english or voices)[sum(value.encode()) % len(english or voices)].id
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
    speak = piper_voice(Path(folder)) if kind == "piper" else system_voice()
    for text, style in requests:
        reply(speak(text, style))
        if kind == "piper" and sys.platform != "win32":
            # Once the first words are out, rendering ahead must give way to the recogniser.
            os.nice(max(BACKGROUND - os.nice(0), 0))


if __name__ == "__main__":
    main(*sys.argv[1:])
