import numpy as np
import pytest
import soundfile

from tests.command import events_in, refusal, voicegame
from tests.spoken_game import SpokenGame
from tests.virtual_room import VirtualRoom, wait_until, without_sound_devices


def test_the_demo_plays_a_round_with_no_sound_device(tmp_path, home):
    show, events = tmp_path / "show.flac", tmp_path / "events.jsonl"
    run = voicegame("demo", "--out", show, "--events", events, env=without_sound_devices(tmp_path))
    assert run.returncode == 0, run.stderr
    assert "synthetic voices" in run.stdout
    accepted = [event for event in events_in(events, "verdict") if event["verdict"] == "accept"]
    assert len(accepted) >= 5
    assert all(event["ms"] > 0 for event in accepted), "a recogniser heard each one"
    assert {event["reason"] for event in events_in(events, "penalty")} == {"timeout", "wrong"}
    assert len(events_in(events, "game_over")) == 1
    sound, rate = soundfile.read(show)
    seconds = sound[: len(sound) // rate * rate].reshape(-1, rate)
    assert 30 < len(seconds) < 150
    assert np.mean(np.abs(seconds).max(axis=1) > 0.05) > 0.6
    assert not list(home.rglob("*.jsonl")), "a demo is not a saved game"


def test_the_demo_is_heard_where_there_is_a_speaker():
    with VirtualRoom() as room, SpokenGame(room, "demo", "--small-board") as game:
        tape = room.record()
        wait_until(lambda: np.abs(tape.samples()).max() > 0.1, what="the host's voice")
        game.press_ctrl_c()
        assert game.finish() == 130


@pytest.mark.parametrize(("name", "words"), [("show.txt", ".wav"), ("no/show.wav", "Can't write")])
def test_a_bad_output_file_is_refused_before_the_show(tmp_path, name, words):
    run = voicegame("demo", "--out", tmp_path / name, env=without_sound_devices(tmp_path))
    assert words in refusal(run)
    assert run.stdout == ""
