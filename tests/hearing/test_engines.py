import shutil

import pytest

from tests.hearing.test_vosk import KOREAN
from voicegame.app import check_up
from voicegame.hearing import engines
from voicegame.hearing.engines import open_recogniser
from voicegame.hearing.second_opinion import SecondOpinion
from voicegame.problem import Problem
from voicegame.weights.store import find


@pytest.fixture
def models(tmp_path, monkeypatch):
    """A models folder that holds only those named."""
    # The larger Whisper is a gigabyte, and loads just as the usual one does.
    real = {"whisper": find("whisper"), "whisper-small": find("whisper"), "vosk": KOREAN}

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


@pytest.mark.parametrize(
    ("engine", "small_board", "used"),
    [("auto", False, True), ("auto", True, False), ("whisper", False, False)],
)
def test_auto_uses_a_second_opinion_that_was_fetched(models, engine, small_board, used):
    models("whisper", "whisper-small")
    recogniser = open_recogniser(engine, small_board)
    assert isinstance(recogniser, SecondOpinion) == ("second opinion" in recogniser.why) == used


def test_a_damaged_second_opinion_does_not_stop_the_game(models, tmp_path):
    models("whisper")
    (tmp_path / "whisper-small").mkdir()
    (tmp_path / "whisper-small" / "encoder.onnx").write_text("not a model")
    recogniser = open_recogniser("auto")
    assert not isinstance(recogniser, SecondOpinion)
    assert "voicegame models --repair" in recogniser.why


@pytest.mark.parametrize(
    ("fetched", "fast_ms", "suggested"),
    [((), 10**6, True), ((), 0, False), (("whisper-small",), 10**6, False)],
)
def test_the_doctor_suggests_a_second_opinion_to_a_fast_machine_without_one(
    models, monkeypatch, capsys, fetched, fast_ms, suggested
):
    models("whisper", *fetched)
    monkeypatch.setattr(check_up, "FAST_WHISPER_MS", fast_ms)
    check_up.CheckUp([]).time_recogniser("auto", small_board=False)
    assert ("models --fetch whisper-small" in capsys.readouterr().out) == suggested
