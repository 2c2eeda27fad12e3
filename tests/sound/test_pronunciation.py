from contextlib import closing

import numpy as np
import pytest
import soxr

from voicegame.audio.room import HEARING_RATE, PLAYING_RATE
from voicegame.dialogue.radio_alphabet import spelled_out
from voicegame.dialogue.vocabulary import Vocabulary
from voicegame.hearing.detector import Acoustics
from voicegame.hearing.engines import open_recogniser
from voicegame.judge.judge import Judge
from voicegame.judge.spelling import words
from voicegame.voice.narrator import Narrator
from voicegame.voice.pronunciation import SpokenNames, with_clear_letters

JUDGE = Judge(None, None)


def test_what_the_host_says_is_heard_as_it_was_meant():
    recogniser = open_recogniser("whisper")

    def heard(line):
        sound = np.pad(soxr.resample(narrator.render(line), PLAYING_RATE, HEARING_RATE), 4000)
        return words(recogniser.read(sound, Vocabulary(), Acoustics()).hearing.text)

    with closing(Narrator("piper")) as narrator:
        narrator.names = SpokenNames(JUDGE.sounds())
        for letter in "AILNOV":
            assert heard(f"Your letter is {letter}.")[-2:] == ("is", letter.lower())
        assert "".join(heard("The answer is AC/DC.")) == "theanswerisacdc"


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Banana starts with B, not A.", "Banana starts with B, not eigh."),
        ("Apple starts with A, not B.", "Apple starts with eigh, not B."),
        ("A for alpha.", "eigh for alpha."),
        ("Your letter is M or W.", "Your letter is, M or W."),
        ("A challenge!", "A challenge!"),
        ("You could have said A Tribe Called Quest.", "You could have said A Tribe Called Quest."),
    ],
)
def test_a_letter_is_not_read_as_a_word(written, spoken):
    assert with_clear_letters(written) == spoken


def test_a_name_is_respelt_wherever_it_is_a_name():
    names = SpokenNames({"INXS": ["in excess"], "Nice": ["neece"], "U2": ["you two"]})
    assert (
        names.respelt("Inxs fits, and U2, but not U22.")
        == "in excess fits, and you two, but not U22."
    )
    assert (
        names.respelt("Nice one, but a nice city is Nice.") == "Nice one, but a nice city is neece."
    )
    assert SpokenNames({}).respelt("Any name.") == "Any name."


def test_a_missing_system_voice_is_named_with_its_cure(tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise OSError('no library')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None)
    monkeypatch.setattr("voicegame.voice.voices.sys", type("Linux", (), {"platform": "linux"}))
    with closing(Narrator("system")) as narrator:
        narrator.render("Hello.")
        assert "espeak-ng, which is missing. Run `sudo apt install espeak-ng`" in narrator.trouble


def test_a_letter_is_spelled_out_without_giving_away_an_answer():
    assert spelled_out("B", JUDGE.topic("animals")) == "B for bravo"
    assert spelled_out("I", JUDGE.topic("countries")) == "I for inside"
    assert spelled_out("MW", JUDGE.topic("drinks")) == "M for Mike or W for without"
