"""Turn Whisper's published weights into an 8-bit model for short sounds, with no PyTorch.

Whisper was trained on 30 s, and an answer lasts one. With the other 29 left out it stammers, and
with them in it is slow. But they are silence, and what the model makes of silence hardly depends
on the words before it. So that is worked out once, here, and every utterance borrows it.
"""

import shutil
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicegame.child import join_parent
from voicegame.weights.whisper_graphs import HEAD_WIDTH, Weights, open_graph, write_graphs

BANDS = 80
STEPS = 1500  # of 20 ms, in Whisper's window
STEPS_A_GROUP = 25  # of silence, which are so alike that their mean can stand for them
LOUDEST, SILENT = 0.95, -1.05  # a spectrogram's range. At this low level, babble matters least


def convert(source: Path, target: Path) -> None:
    """Read model.safetensors, generation_config.json and tokenizer.json."""
    weights = read_weights(source)
    target.mkdir(parents=True, exist_ok=True)
    write_graphs(weights, target)
    width = len(weights["encoder.layer_norm.bias"])
    del weights
    _write_silence(target, width // HEAD_WIDTH)
    for name in ("generation_config.json", "tokenizer.json"):
        shutil.copyfile(source / name, target / name)


def read_weights(source: Path) -> Weights:
    from safetensors.numpy import load_file

    weights = load_file(source / "model.safetensors")
    return {name.removeprefix("model."): value for name, value in weights.items()}


def _write_silence(folder: Path, heads: int) -> None:
    encoder = open_graph(folder / "encoder.onnx", threads=1)
    nothing = {
        each.name: np.zeros((heads, 0, HEAD_WIDTH), np.float32)
        for each in encoder.get_inputs()
        if each.name.startswith("silent_")
    }
    whole_window = {
        "spectrogram": _a_vowel_and_then_silence()[None],
        "positions": np.arange(STEPS, dtype=np.int64),
        "sound_mask": np.zeros(STEPS, np.float32),
    }
    names = [name.replace("silent_", "own_") for name in nothing]
    groups = {
        name: steps.reshape(heads, -1, STEPS_A_GROUP, HEAD_WIDTH).mean(axis=2)
        for name, steps in zip(nothing, encoder.run(names, whole_window | nothing), strict=True)
    }
    np.savez(folder / "silence.npz", **groups)


def _a_vowel_and_then_silence() -> NDArray[np.float32]:
    band, frame = np.arange(BANDS)[:, None], np.arange(80)
    harmonics = (7 - band / 25 + np.sin(band * 1.2 + frame / 15)) / 8
    spectrogram = np.full((BANDS, 2 * STEPS), SILENT, np.float32)
    spectrogram[:, 20:100] += (LOUDEST - SILENT) * np.hanning(len(frame)) ** 0.3 * harmonics
    return spectrogram


def main(source: str, target: str) -> None:
    """Replies with the fault, or with no words if there was none."""
    requests, reply = join_parent()
    try:
        convert(Path(source), Path(target))
        reply(("",))
    except Exception as error:
        reply((str(error) or type(error).__name__,))
    next(requests)  # the parent ends this process, once it has the reply


if __name__ == "__main__":
    main(*sys.argv[1:])
