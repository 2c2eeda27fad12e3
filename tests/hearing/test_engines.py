import shutil

import pytest

from tests.hearing.test_vosk import KOREAN
from voicegame.hearing import engines
from voicegame.hearing.engines import open_recogniser
from voicegame.problem import Problem
from voicegame.weights.store import find


@pytest.fixture
def models(tmp_path, monkeypatch):
    """A models folder that holds only those named."""
    real = {"whisper": find("whisper"), "vosk": KOREAN}

    def install(*names):
        for name in names:
            (tmp_path / name).symlink_to(real[name])
        monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path))

    return install


@pytest.mark.parametrize(
    ("installed", "slowest_ms", "small_board", "chosen"),
    [
        (("whisper", "vosk"), 10**6, False, "whisper"),
        (("whisper", "vosk"), 0, False, "vosk"),
        (("whisper", "vosk"), 10**6, True, "vosk"),
        (("whisper",), 0, True, "whisper"),
        (("vosk",), 10**6, False, "vosk"),
    ],
)
def test_auto_chooses_and_says_which(
    models, monkeypatch, installed, slowest_ms, small_board, chosen
):
    models(*installed)
    monkeypatch.setattr(engines, "SLOWEST_WHISPER_MS", slowest_ms)
    recogniser = open_recogniser("auto", small_board)
    assert recogniser.name == chosen
    assert chosen.title() in recogniser.why


@pytest.mark.parametrize("engine", ["auto", "whisper", "vosk"])
def test_a_missing_model_says_how_to_get_it(models, engine):
    models()
    with pytest.raises(Problem, match="voicegame models --fetch"):
        open_recogniser(engine)


def test_a_damaged_model_says_how_to_repair_it(tmp_path, monkeypatch):
    folder = shutil.copytree(find("whisper"), tmp_path / "whisper")
    with (folder / "encoder.onnx").open("r+b") as file:
        file.write(b"\xff" * 1000)
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path))
    with pytest.raises(Problem, match="voicegame models --repair"):
        open_recogniser("whisper")
