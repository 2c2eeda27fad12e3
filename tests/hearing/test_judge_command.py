import json

import numpy as np
import pytest
import soundfile
import soxr

from tests.command import refusal, voicegame
from tests.hearing.sounds import say, scene
from voicegame.app.batch_file import read_batch
from voicegame.problem import Problem

CARD = ("judge", "--topic", "animals", "--letter", "g")


def rulings(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_a_written_answer():
    [ruling] = rulings(voicegame(*CARD, "um,", "a", "goat", "--json"))
    assert list(ruling) == ["verdict", "heard", "answer", "reason", "ms"]
    assert (ruling["verdict"], ruling["answer"].lower()) == ("accept", "goat")


def test_a_batch_of_recordings_gives_a_line_a_row(tmp_path):
    gorilla = scene(0.3, say("Gorilla."), seconds=2)
    stereo = np.stack([soxr.resample(gorilla, 16_000, 44_100)] * 2, axis=1)
    soundfile.write(tmp_path / "stereo.flac", stereo, 44_100)
    soundfile.write(tmp_path / "late.wav", scene(3.4, gorilla), 16_000)
    soundfile.write(tmp_path / "empty.wav", gorilla[:0], 16_000)
    rows = ["G\tstereo.flac", "T\tstereo.flac", "G\tlate.wav", "G\tempty.wav", "G\tgone.wav"]
    batch = tmp_path / "batch.tsv"
    batch.write_text("topic\tletter\taudio\n" + "".join(f"animals\t{row}\n" for row in rows))
    run = voicegame("judge", "--batch", batch, "--json", "--engine", "whisper")
    *judged, failed = rulings(run)
    assert [(each["verdict"], each["heard"].lower()) for each in judged] == [
        ("accept", "gorilla"),
        ("reject", "gorilla"),
        ("reject", ""),
        ("reject", ""),
    ]
    assert "gone.wav" in failed["error"]
    assert "line 6" in refusal(run)


@pytest.mark.parametrize("content", [None, b"", b"not a sound", b"RIFF\x24\0\0\0WAVEfmt "])
def test_an_unreadable_sound_file_gets_one_line(tmp_path, content):
    path = tmp_path / "answer.wav"
    if content is not None:
        path.write_bytes(content)
    assert "answer.wav" in refusal(voicegame(*CARD, "--audio", path))


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [(CARD, "one thing to judge"), ((*CARD[:-1], "7", "goat"), "from A to Z")],
)
def test_a_muddled_command_gets_one_line(arguments, advice):
    assert advice in refusal(voicegame(*arguments))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("topic\tletter\ttext\nfood\tC\tcrêpe\n", "utf-8"),
        ("Our answers\r\n\r\nText;Topic;Letter\r\n;;\r\ncrêpe ;food;C\r\n", "utf-8-sig"),
        ('TOPIC, LETTER, TEXT, note\nfood, C, "crêpe", nice\n', "utf-16"),
    ],
)
def test_a_batch_as_people_save_it(tmp_path, text, encoding):
    (tmp_path / "batch").write_bytes(text.encode(encoding))
    [case] = read_batch(tmp_path / "batch")
    assert (case.topic, case.letter, case.text, case.fault) == ("food", "C", "crêpe", "")


def test_a_batch_with_no_header_names_the_columns(tmp_path):
    (tmp_path / "batch").write_text("animals\tG\tgoat\n")
    with pytest.raises(Problem, match="topic, letter, and either text or audio"):
        next(read_batch(tmp_path / "batch"))
