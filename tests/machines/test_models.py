"""The real models, damaged, and on a Pi 4's kernels."""

import shutil
from contextlib import closing

import numpy as np
import pytest

from tests.command import refusal, voicegame
from voicegame import places
from voicegame.voice.voices import VoiceFailed, open_voice
from voicegame.weights import without_dot_product
from voicegame.weights.whisper_graphs import HEAD_WIDTH, open_graph


def zero_the_middle(name, pattern, tmp_path, monkeypatch):
    folder = shutil.copytree(places.models() / name, tmp_path / "models" / name)
    monkeypatch.setenv("VOICEGAME_MODELS", str(folder.parent))
    [path] = folder.glob(pattern)
    with path.open("rb+") as file:
        file.seek(path.stat().st_size // 2)
        file.write(bytes(4096))


def test_a_recogniser_damaged_at_the_same_size_is_noticed_before_it_hears(tmp_path, monkeypatch):
    zero_the_middle("whisper", "decoder.weights", tmp_path, monkeypatch)
    run = voicegame("judge", "--topic", "animals", "--letter", "G", "--audio", sound_in(tmp_path))
    assert "is damaged. Run `voicegame models --repair`" in refusal(run)
    listing = voicegame("models").stdout
    assert "whisper damaged" in " ".join(listing.split())
    assert "--repair" in listing


def sound_in(folder):
    import soundfile

    soundfile.write(folder / "answer.wav", np.zeros(1600), 16_000)
    return folder / "answer.wav"


def test_a_voice_damaged_at_the_same_size_never_speaks(tmp_path, monkeypatch):
    zero_the_middle("piper", "*.onnx", tmp_path, monkeypatch)
    with closing(open_voice("piper")) as voice, pytest.raises(VoiceFailed, match="not working"):
        voice.speak("Hello.")


def test_the_graph_for_a_pi_4_works_out_the_same(monkeypatch):
    path = places.models() / "whisper" / "decoder.onnx"
    monkeypatch.setattr(without_dot_product, "lacks_dot_product", lambda: False)
    usual = open_graph(path, threads=1)
    monkeypatch.setattr(without_dot_product, "lacks_dot_product", lambda: True)
    rewritten = open_graph(path, threads=1)
    assert b"MatMulNBits" in path.read_bytes()
    assert b"MatMulNBits" not in rewritten._model_bytes

    random = np.random.default_rng(0)
    inputs = {
        each.name: random.normal(size=(8, 20 * each.name.startswith("sound"), HEAD_WIDTH))
        for each in usual.get_inputs()
    }
    inputs |= {"mask": np.triu(np.full((3, 3), -1e9), 1), "sound_mask": np.zeros(20)}
    inputs = {name: value.astype(np.float32) for name, value in inputs.items()}
    steps = np.arange(3)
    inputs |= {"tokens": np.array([50257, 50362, 383]), "positions": steps, "wanted": steps}
    expected, found = (graph.run(["scores"], inputs)[0] for graph in (usual, rewritten))
    assert np.abs(expected - found).mean() < expected.std() / 20
