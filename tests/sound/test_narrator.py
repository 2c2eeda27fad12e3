import threading
from contextlib import closing

import numpy as np
import psutil
import pytest

from tests.virtual_room import wait_until
from voicegame.audio.room import PLAYING_RATE
from voicegame.voice import narrator as narrator_module
from voicegame.voice import voices
from voicegame.voice.narrator import GAP, Narrator, sentences


class HeldVoice:
    """Says each sentence only when it is let."""

    name = "system"

    def __init__(self):
        self.turns = threading.Semaphore(0)
        self.asked = []

    def speak(self, sentence):
        self.asked.append(sentence)
        self.turns.acquire()
        return np.ones(len(sentence), np.float32)

    def close(self):
        self.turns.release()


@pytest.fixture
def held(monkeypatch):
    voice = HeldVoice()
    monkeypatch.setattr(narrator_module, "open_voice", lambda _: voice)
    return voice


def test_a_speech_can_start_when_its_first_sentence_is_ready(held):
    with closing(Narrator("system")) as narrator:
        pieces = narrator.pieces("One. Number two.", 0.05)
        assert len(next(pieces)[0]) == 0
        held.turns.release()
        first, is_last = next(piece for piece in pieces if len(piece[0]))
        assert (len(first), is_last) == (len("One."), False)
        held.turns.release()
        assert sum(len(piece) for piece, _ in pieces) == len(GAP) + len("Number two.")


def test_prepared_lines_are_rendered_once_and_come_whole(held):
    held.turns.release(2)
    with closing(Narrator("system")) as narrator:
        narrator.prepare(["Ana.", "Your letter is B.", "Ben."])
        wait_until(lambda: len(held.asked) == 3)
        [(_, is_last)] = narrator.pieces("Ana. Your letter is B.", 0)
        assert is_last
        assert held.asked == ["Ana.", "Your letter is B.", "Ben."]


def test_titles_and_decimals_do_not_end_a_sentence():
    assert sentences("Dr. Dre took 1.5 seconds! Next.") == ["Dr. Dre took 1.5 seconds!", "Next."]


def test_a_long_sentence_is_broken_at_a_comma_and_loses_no_word():
    text = "Ana holds " + "an apple, " * 12 + "and " + "very " * 30 + "little else."
    parts = sentences(text)
    assert " ".join(parts) == text
    assert parts[0].endswith("apple,")
    assert max(map(len, parts)) <= narrator_module.LONGEST_SENTENCE


@pytest.mark.parametrize("voice", ["piper", "system"])
def test_a_real_voice_speaks_many_lines_with_no_silence_at_either_end(voice):
    with closing(Narrator(voice)) as narrator:
        for letter in "FS":
            sound = narrator.render(f"Your letter is {letter}.")
            assert 0.5 < len(sound) / PLAYING_RATE < 2.5
            edge = PLAYING_RATE // 50
            assert min(np.abs(sound[:edge]).max(), np.abs(sound[-edge:]).max()) > 0.003
        assert (narrator.name, narrator.trouble) == (voice, "")


def test_markup_in_a_name_is_not_obeyed():
    with closing(Narrator("system")) as narrator:
        narrator.render('<prosody volume="0" rate="x-slow"> [[h@l\'oU]] \x01300S')
        after = narrator.render("Your letter is B.")
    with closing(Narrator("system")) as narrator:
        assert len(after) == pytest.approx(len(narrator.render("Your letter is B.")), rel=0.1)
    assert voices.plain_words("<b>Ana</b> [[a]] & \x01Ben") == "b Ana /b a and Ben"


def test_a_system_voice_that_dies_after_working_is_started_again():
    before = set(psutil.Process().children())
    with closing(Narrator("system")) as narrator:
        narrator.render("One.")
        [process] = set(psutil.Process().children()) - before
        process.kill()
        assert len(narrator.render("Two."))
        assert narrator.name == "system"


def test_captions_take_over_when_the_last_voice_hangs(tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("import time\ntime.sleep(600)\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(voices, "PATIENCE", 0.2)
    monkeypatch.setattr(voices, "PATIENCE_TO_LOAD", 0)
    with closing(Narrator("system")) as narrator:
        assert len(narrator.render("Hi.")) == 0
        assert narrator.name == "captions"
        assert "stopped answering" in narrator.trouble
