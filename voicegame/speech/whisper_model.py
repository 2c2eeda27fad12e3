"""Whisper itself: sound goes in, and the chance of each next token comes out."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.speech.room import HEARING_RATE, Samples

Scores = NDArray[np.float32]
Tensors = dict[str, NDArray[np.float32]]

# Whisper was trained on 30 s. Eight is six times quicker, and less than that loses accuracy.
WINDOW_SECONDS = 8
FFT, HOP, BANDS = 400, 160, 80
HEAD_WIDTH = 64


class WhisperModel:
    def __init__(self, folder: Path, threads: int) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        self._encoder = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads
        )
        self._memory = _open_graph(folder / "memory.onnx", threads)
        self.decoder = _open_graph(folder / "decoder.onnx", threads)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._filters = _mel_filters()
        self.end = self.token("<|endoftext|>")
        # Brackets and notes, with which Whisper describes sounds that are not speech.
        self.symbols: list[int] = json.loads((folder / "config.json").read_bytes())["suppress_ids"]

    def token(self, name: str) -> int:
        return self.spell(name)[0]

    def spell(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def text(self, tokens: tuple[int, ...]) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    def opening(self, prompt: str) -> list[int]:
        """The tokens that come before a transcript which follows on from `prompt`."""
        earlier = [self.token("<|startofprev|>"), *self.spell(f" {prompt}")[-60:]] if prompt else []
        return [*earlier, self.token("<|startoftranscript|>"), self.token("<|notimestamps|>")]

    def encode(self, samples: Samples) -> Tensors:
        from ctranslate2 import StorageView

        features = StorageView.from_array(self._spectrogram(samples)[None])
        sound = np.array(self._encoder.encode(features))[0]
        names = [output.name for output in self._memory.get_outputs()]
        return dict(zip(names, self._memory.run(None, {"sound": sound}), strict=True))

    def _spectrogram(self, samples: Samples) -> Scores:
        samples = samples[-WINDOW_SECONDS * HEARING_RATE :]
        frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, (FFT // 2, FFT)), FFT)
        power = np.abs(np.fft.rfft(frames[::HOP] * np.hanning(FFT + 1)[:-1])) ** 2
        width = WINDOW_SECONDS * HEARING_RATE // HOP
        # einsum, because a matrix product would leave BLAS's threads spinning against Whisper's.
        bands = np.einsum("bf,tf->bt", self._filters, power[:width].astype(np.float32))
        levels = np.log10(np.maximum(np.pad(bands, ((0, 0), (0, width - bands.shape[1]))), 1e-10))
        return np.ascontiguousarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


@dataclass(frozen=True)
class Branch:
    """A transcript so far."""

    tokens: tuple[int, ...]
    score: float  # the log of its chance
    sees: tuple[int, ...]  # where the tree keeps the opening and the tokens that have been run

    def then(self, token: int, score: float) -> "Branch":
        return Branch((*self.tokens, token), self.score + score, self.sees)


class Tree:
    """The transcripts of one utterance. What they have in common is worked out once."""

    def __init__(self, model: WhisperModel, sound: Tensors, opening: list[int]) -> None:
        self._decoder = model.decoder
        self._sound = sound
        self._size = 0
        self._past: Tensors = {}
        heads = len(sound["sound_keys0"])
        for layer in range(len(sound) // 2):
            self._past[f"keys{layer}"] = np.zeros((heads, HEAD_WIDTH, 0), np.float32)
            self._past[f"values{layer}"] = np.zeros((heads, 0, HEAD_WIDTH), np.float32)
        sees = [tuple(range(place + 1)) for place in range(len(opening))]
        (first,) = self._run(opening, sees, [len(opening) - 1])
        self.root = Branch((), 0.0, sees[-1])
        self._grown = {self.root.tokens: (self.root, first)}

    def grow(self, branches: list[Branch]) -> list[tuple[Branch, Scores]]:
        """Each branch, ready to be added to, with the log chance of every token coming next."""
        new = list({b.tokens: b for b in branches if b.tokens not in self._grown}.values())
        if new:
            sees = [(*branch.sees, self._size + row) for row, branch in enumerate(new)]
            scores = self._run([branch.tokens[-1] for branch in new], sees, list(range(len(new))))
            for branch, seen, following in zip(new, sees, scores, strict=True):
                self._grown[branch.tokens] = (Branch(branch.tokens, branch.score, seen), following)
        return [self._grown[branch.tokens] for branch in branches]

    def _run(self, tokens: list[int], sees: list[tuple[int, ...]], wanted: list[int]) -> Scores:
        self._size += len(tokens)
        mask = np.full((len(tokens), self._size), -1e9, np.float32)
        for row, seen in zip(mask, sees, strict=True):
            row[list(seen)] = 0
        inputs = {
            "tokens": np.array(tokens, np.int64),
            "positions": np.array([len(seen) - 1 for seen in sees], np.int64),
            "mask": mask,
            "wanted": np.array(wanted, np.int64),
        }
        scores, *past = self._decoder.run(None, inputs | self._past | self._sound)
        self._past = dict(zip(self._past, past, strict=True))
        return np.asarray(scores, np.float32)


def _open_graph(path: Path, threads: int) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.enable_cpu_mem_arena = False  # hand memory back between turns
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


def _mel_filters() -> Scores:
    """Triangles on Slaney's mel scale, which is linear up to 1 kHz and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))[:, None]
    hertz = np.fft.rfftfreq(FFT, 1 / HEARING_RATE)
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)
