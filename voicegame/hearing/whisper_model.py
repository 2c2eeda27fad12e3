"""Whisper itself: sound goes in, and the chance of each next token comes out."""

import json
from copy import copy
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.weights.whisper_convert import BANDS, LOUDEST, SILENT, STEPS_A_GROUP
from voicegame.weights.whisper_graphs import HEAD_WIDTH, PARTS, open_graph

Scores = NDArray[np.float32]
Tensors = dict[str, NDArray[np.float32]]

LONGEST_SECONDS = 8
FFT, HOP = 400, 160
# In steps of 20 ms. The borrowed silence is true only at some distance from a sound.
OWN_SILENCE = 10
FEWEST_STEPS = 50


class WhisperModel:
    def __init__(self, folder: Path, threads: int) -> None:
        from tokenizers import Tokenizer

        self._encoder = open_graph(folder / "encoder.onnx", threads)
        self.decoder = open_graph(folder / "decoder.onnx", threads)
        with np.load(folder / "silence.npz") as silence:
            self._silence: Tensors = dict(silence)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._filters = _mel_filters()
        self.end = self.token("<|endoftext|>")
        # Brackets and notes, with which Whisper describes sounds that are not speech.
        generation = json.loads((folder / "generation_config.json").read_bytes())
        self.symbols: list[int] = generation["suppress_tokens"]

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
        spectrogram = self._spectrogram(samples[-LONGEST_SECONDS * HEARING_RATE :])
        steps = spectrogram.shape[1] // 2
        first = -(-steps // STEPS_A_GROUP)
        silence = {name: groups[:, first:].copy() for name, groups in self._silence.items()}
        groups = next(iter(silence.values())).shape[1]
        # A group draws as much attention as all the steps that it stands for.
        mask = np.log([1] * steps + [STEPS_A_GROUP] * groups, dtype=np.float32)
        inputs = {
            "spectrogram": spectrogram[None],
            "positions": np.arange(steps, dtype=np.int64),
            "sound_mask": mask,
        }
        names = [out.name for out in self._encoder.get_outputs() if out.name.startswith("sound_")]
        sound = self._encoder.run(names, inputs | silence)
        return dict(zip(names, sound, strict=True), sound_mask=mask)

    def _spectrogram(self, samples: Samples) -> Scores:
        """The same for a whisper as for a shout, so that silence always looks alike."""
        frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, (FFT // 2, FFT)), FFT)
        power = np.abs(np.fft.rfft(frames[::HOP] * np.hanning(FFT + 1)[:-1])) ** 2
        # einsum, because a matrix product would leave BLAS's threads spinning against Whisper's.
        bands = np.einsum("bf,tf->bt", self._filters, power.astype(np.float32))
        levels = np.log10(np.maximum(bands, 1e-20)) / 4
        steps = max(len(power) // 2 + OWN_SILENCE, FEWEST_STEPS)
        spectrogram = np.full((BANDS, 2 * steps), SILENT, np.float32)
        spectrogram[:, : len(power)] = np.maximum(levels - levels.max() + LOUDEST, SILENT)
        return spectrogram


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
        nothing = np.zeros((len(sound["sound_keys0"]), 0, HEAD_WIDTH), np.float32)
        self._past = {f"{part}{n}": nothing for n in range(len(sound) // 2) for part in PARTS}
        sees = [tuple(range(place + 1)) for place in range(len(opening))]
        self.root = Branch((), 0.0, sees[-1])
        (first,) = self._run(opening, sees, [len(opening) - 1])
        self.grown = {self.root.tokens: (self.root, first)}

    def copy(self) -> "Tree":
        """One that can grow without changing this."""
        twin = copy(self)
        twin.grown = dict(self.grown)
        return twin

    def follow(self, root: Branch, spellings: list[tuple[int, ...]]) -> list[tuple[Branch, Scores]]:
        """Like `grow`, for whole spellings that are known already, which take only one pass."""
        wholes = [(*root.tokens, *spelling) for spelling in spellings]
        starts = {whole[: last + 1] for whole in wholes for last in range(len(whole))}
        if new := sorted(starts - self.grown.keys()):
            seen = {tokens: branch.sees for tokens, (branch, _) in self.grown.items()}
            for place, start in enumerate(new, self._size):
                seen[start] = (*seen[start[:-1]], place)
            sees = [seen[start] for start in new]
            following = self._run([start[-1] for start in new], sees, list(range(len(new))))
            for start, scores in zip(new, following, strict=True):
                parent, before = self.grown[start[:-1]]
                score = parent.score + float(before[start[-1]])
                self.grown[start] = (Branch(start, score, seen[start]), scores)
        return [self.grown[whole] for whole in wholes]

    def grow(self, branches: list[Branch]) -> list[tuple[Branch, Scores]]:
        """Each branch, ready to be added to, with the log chance of every token coming next."""
        new = list({b.tokens: b for b in branches if b.tokens not in self.grown}.values())
        if new:
            sees = [(*branch.sees, self._size + row) for row, branch in enumerate(new)]
            scores = self._run([branch.tokens[-1] for branch in new], sees, list(range(len(new))))
            for branch, seen, following in zip(new, sees, scores, strict=True):
                self.grown[branch.tokens] = (Branch(branch.tokens, branch.score, seen), following)
        return [self.grown[branch.tokens] for branch in branches]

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


def _mel_filters() -> Scores:
    """Triangles on Slaney's mel scale, which is linear up to 1 kHz and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))[:, None]
    hertz = np.fft.rfftfreq(FFT, 1 / HEARING_RATE)
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)
