import os
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import soxr

from tests.command import refusal, voicegame
from tests.spoken_game import ANIMALS
from tests.virtual_room import VirtualRoom, without_sound_devices
from voicegame.audio.echo_delay import find_echo
from voicegame.audio.local.room import SoundRoom
from voicegame.audio.room import HEARING_RATE, PLAYING_RATE
from voicegame.dialogue.steps import AnAnswer
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.engines import open_recogniser
from voicegame.hearing.listener import Listener
from voicegame.judge.judge import Judge
from voicegame.problem import Problem
from voicegame.voice.synthetic import synthetic_speech

PROMPT = "Your letter is K."


@pytest.fixture(scope="module")
def listener():
    return Listener(open_recogniser("whisper"))


def enter(room, monkeypatch):
    for name, value in room.variables.items():
        monkeypatch.setenv(name, value)


@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (44_100, 1), (48_000, 2)])
def test_a_player_who_jumps_in_is_heard_on_a_microphone_of_one_format(
    rate, channels, listener, monkeypatch
):
    prompt = soxr.resample(synthetic_speech(PROMPT), HEARING_RATE, PLAYING_RATE)
    listener.forget_the_room()
    listener.start(vocabulary_of(AnAnswer(Judge().topic("animals"), "K")), 3)
    with VirtualRoom(rate=rate, channels=channels) as room:
        speak = room.draw_breath(ANIMALS["K"])
        enter(room, monkeypatch)
        monkeypatch.setenv("ONLY_FORMAT", f"{rate} {channels}")
        fussy = str(Path(__file__).with_name("fussy_microphone"))
        monkeypatch.setenv("PYTHONPATH", fussy, prepend=os.pathsep)
        with closing(SoundRoom()) as sound:
            assert sound.microphone_format == (rate, channels)
            sound.play(prompt, then_listen=True)
            speak(len(prompt) / PLAYING_RATE + 0.1)
            while not (reply := listener.feed(sound.hear(0.02))):
                pass
            assert sound.measured_delay is not None
    assert reply.hearing.text == ANIMALS["K"]
    assert reply.began < 1


@pytest.mark.parametrize("delay", [0, 0.083, 0.45])
def test_the_echo_is_timed_through_noise_and_reverberation(delay):
    random = np.random.default_rng(1)
    played = synthetic_speech(PROMPT)
    ringing = random.normal(0, 0.02, 4000) * np.exp(-np.arange(4000) / 800)
    ringing[0] = 1
    heard = np.pad(np.convolve(played, ringing), (round(delay * HEARING_RATE), 2000))
    heard = (0.2 * heard + random.normal(0, 0.01, len(heard))).astype(np.float32)
    assert find_echo(played, heard, HEARING_RATE) == pytest.approx(delay * HEARING_RATE, abs=16)


def test_other_speech_is_not_taken_for_the_echo():
    heard = synthetic_speech("Has anyone seen the dog this evening?", "system-man")
    assert find_echo(synthetic_speech(PROMPT), heard, HEARING_RATE) is None


def test_a_chosen_microphone_that_is_not_there_is_named(monkeypatch):
    with VirtualRoom() as room:
        enter(room, monkeypatch)
        with pytest.raises(Problem, match=r"no microphone called 'Podcaster'.*voicegame doctor"):
            SoundRoom("Podcaster")


def test_no_sound_device_gets_one_line_and_an_exit_code_of_its_own(tmp_path):
    run = voicegame("play", "chattabox", env=without_sound_devices(tmp_path))
    assert "No microphone was found" in refusal(run)
    assert run.returncode == 3
