"""Add SYNTHETIC speakers to the folder of recordings that hearing is fitted on.

    python -m scripts.build.hearing_voices FOLDER [--piper VOICE.onnx ...] [--words 130]

It needs flite and espeak-ng. Each voice says its own draw of answers, ordinary words, commands and
remarks, each at another pitch and speed. Leave out the host's Piper voice: the benchmarks use it.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from urllib.parse import quote

import numpy as np
import soundfile
import soxr
from wordfreq import top_n_list

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.hearing.recording import read_recording
from voicegame.judge.dictionary import is_ordinary_noun
from voicegame.judge.frequency import zipf
from voicegame.judge.judge import Judge

SINGERS = "pop-groups-and-singers"
TOPICS = (
    *("animals", "fruits-and-vegetables", "things-made-of-metal", "countries", "jobs", "clothes"),
    *("cities", "food-and-drink", "body-parts", "colours", "sports", "vehicles", "furniture"),
    *("birds", "tools", "musical-instruments", "films", "cartoon-characters", "girls-names"),
)
# Model-written, like the remarks.
COMMANDS = (
    *("pass", "challenge", "pause", "repeat", "scores", "stop", "yes", "no", "yeah", "nope"),
    *("ready", "carry on", "let's play", "allow it", "no way", "draw", "draw a card", "I'm done"),
    *("play the C", "play the S", "play the H", "steal Ben's O", "steal Lucy's H", "Tom says not"),
    *(
        "Tom says not Ben's O",
        "swap hands with Maya",
        "look at Lucy's hand",
        "make Ben discard two",
    ),
    *("trade my C for Maya's S", "take the H", "number two", "whose turn is it"),
)
REMARKS = (
    *("Um.", "Erm.", "Uh.", "Hmm.", "Oh no!", "Come on!", "Hurry up!", "That's too hard."),
    *("What's the topic?", "Whose go is it?", "I know one!", "Don't help him.", "Be quiet."),
    *("Can I have a drink?", "You can do it.", "That's not fair.", "Good luck.", "Hang on."),
    *("Let me think.", "Is it my turn?", "Pass the crisps.", "Let's pay.", "Ha ha ha!", "Easy!"),
)
FLITE = ("slt", "rms", "awb", "kal16")
ESPEAK = ("en-us+f2", "en-gb-scotland+m2")
SPEEDS = (0.88, 1.25)  # played faster, a voice is a smaller person's


def run(command: list[str], text: str) -> Samples:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "speech.wav"
        subprocess.run([part.format(text=text, path=path) for part in command], check=True)
        return read_recording(path)


def piper(model: Path) -> Callable[[str], Samples]:
    import onnxruntime
    from piper import PiperVoice, SynthesisConfig

    voice, options = PiperVoice.load(model), onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    voice.session = onnxruntime.InferenceSession(str(model), options)

    def speak(text: str) -> Samples:
        chunks = voice.synthesize(
            text, SynthesisConfig(length_scale=1.1, noise_scale=0.3, noise_w_scale=0.2)
        )
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return soxr.resample(sound, voice.config.sample_rate, HEARING_RATE)

    return speak


def script(judge: Judge, count: int, luck: Random) -> Iterator[tuple[str, str]]:
    """Players think of familiar answers more often than of rare ones."""
    ordinary = [w for w in top_n_list("en", 9000)[400:] if len(w) > 2 and is_ordinary_noun(w)]
    for _ in range(count):
        topic = judge.topic(SINGERS if luck.random() < 0.2 else luck.choice(TOPICS))
        few = luck.sample(topic.entries, 3)
        best_known = max(few, key=lambda entry: (entry.origin == "written", zipf(entry.name)))
        yield "words", best_known.name
    yield from (("words", word) for word in luck.sample(ordinary, count // 3))
    yield from (("commands", command) for command in luck.sample(COMMANDS, 20))
    yield from (("remarks", remark) for remark in luck.sample(REMARKS, 10))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--piper", type=Path, action="append", default=[])
    parser.add_argument("--words", type=int, default=130, help="answers for each voice")
    arguments = parser.parse_args()
    voices = {model.stem: piper(model) for model in arguments.piper}
    for name in FLITE:
        voices[name] = partial(run, ["flite", "-voice", name, "-t", "{text}", "-o", "{path}"])
    for name in ESPEAK:
        voices[name] = partial(run, ["espeak-ng", "-v", name, "-s150", "-w", "{path}", "{text}"])
    judge = Judge()
    for name, speak in voices.items():
        luck = Random(name)
        for kind, text in script(judge, arguments.words // (2 if name in ESPEAK else 1), luck):
            sound = speak(f"{text}." if text[-1].isalnum() else text)
            sound = soxr.resample(sound, HEARING_RATE * luck.triangular(*SPEEDS, 1), HEARING_RATE)
            path = arguments.folder / kind / f"synthetic-{name}" / f"{quote(text, ' ')}.flac"
            path.parent.mkdir(parents=True, exist_ok=True)
            soundfile.write(path, 0.9 * sound / np.abs(sound).max(), HEARING_RATE)


if __name__ == "__main__":
    main()
