import os
import subprocess
from contextlib import contextmanager

import numpy as np
import pytest

from tests.command import VOICEGAME, refusal, voicegame
from tests.virtual_room import VirtualRoom, without_sound_devices
from voicegame.saves.settings import Settings, load_settings, save_settings
from voicegame.voice.synthetic import synthetic_speech


@contextmanager
def typing(text):
    keyboard, terminal = os.openpty()
    os.write(keyboard, text.encode())
    yield terminal
    os.close(keyboard)
    os.close(terminal)


def consult(room, speech, stdin=subprocess.DEVNULL, env=None):
    """Run the doctor, and speak when it has asked for a word."""
    speak, lines = room.draw_breath(speech), []
    command = [*VOICEGAME, "doctor", "--voice", "system"]
    with subprocess.Popen(
        command, env=room.env | (env or {}), stdin=stdin, stdout=subprocess.PIPE, text=True
    ) as doctor:
        for line in doctor.stdout:
            lines.append(line)
            if "Listening..." in line:
                speak(0.3)
    assert doctor.returncode == 0
    return "".join(lines)


def test_it_measures_the_room_hears_a_word_and_remembers_the_choices():
    save_settings(Settings(players=("Ana", "Ben"), speaker="Old speaker"))
    with VirtualRoom(hiss=0.001) as room, typing("7\n1\n\n") as terminal:
        report = consult(room, "Banana.", terminal)
    assert "There is no microphone called 7" in report
    assert "Old speaker, chosen earlier, is not plugged in" in report
    assert "Heard: banana" in report
    assert "Talking over the host: works" in report
    assert int(report.partition("Room noise: ")[2].split()[0]) == pytest.approx(-60, abs=3)
    settings = load_settings()
    assert (settings.microphone, settings.speaker, settings.voice) == ("default", None, "system")
    assert settings.echo_delay is not None
    assert settings.players == ("Ana", "Ben")


def test_with_no_terminal_and_no_models_it_still_tests_the_sound(tmp_path):
    shout = np.clip(10 * synthetic_speech("Banana!"), -1, 1)
    with VirtualRoom(hiss=0.05) as room:
        advice = consult(room, shout, env={"VOICEGAME_MODELS": str(tmp_path / "none")})
    advice = advice.partition("What to change")[2]
    assert "spaCy small English model is missing" in advice
    assert "voicegame models --fetch" in advice
    assert "The room is loud" in advice
    assert "Turn its gain down" in advice


def test_with_no_device_it_checks_the_rest_and_says_so(tmp_path):
    run = voicegame("doctor", env=without_sound_devices(tmp_path))
    assert "No microphone was found" in refusal(run)
    assert "ms for a second of sound" in run.stdout
