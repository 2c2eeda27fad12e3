"""The real command, typed."""

import shutil
from pathlib import Path

import pytest

from tests.command import events_in, refusal, voicegame
from voicegame.saves.games import numbered_files

RELEASED = Path(__file__).parent / "format-1"
TYPED = ("--typed", "--no-wait")


def test_computers_play_to_the_end_and_it_goes_in_the_history(tmp_path):
    run = voicegame(
        "play", "chaos", "--bots", 3, "--typed", "--events", tmp_path / "e", "--seed", 1
    )
    [over] = events_in(tmp_path / "e", "game_over")
    [winner] = over["winners"]
    table = over["tables"][winner]
    assert run.returncode == 0
    assert len(set("CHAOS!") - set(table)) <= table.count("WILD")
    assert over["totals"][winner] == 7
    assert winner in voicegame("history").stdout


@pytest.mark.parametrize("seats", [("--players", "Ana,Ben"), ("--players", "Ana", "--bots", 1)])
def test_a_script_of_draws_ends_cleanly_and_can_be_resumed(seats):
    run = voicegame("play", "chaos", *seats, *TYPED, "--seed", 2, lines=["draw"] * 12)
    assert (run.returncode, run.stderr) == (0, "")
    assert "Ana draws a card." in run.stdout
    assert "must discard" in run.stdout
    assert " discards " in voicegame("resume", *TYPED, lines=["1"]).stdout


def test_a_variant_that_does_not_fit_is_refused_before_the_deal():
    run = voicegame("play", "chaos", "--players", "Ana,Ben,Cleo", "--variant", "partners", *TYPED)
    assert "four or six" in refusal(run)
    assert not numbered_files()


def test_a_save_from_the_first_release_resumes(home, tmp_path):
    """It holds every kind of move, and stops in the pause after a winning card."""
    shutil.copytree(RELEASED, home)
    assert voicegame("resume", *TYPED, "--events", tmp_path / "e").returncode == 0
    [over] = events_in(tmp_path / "e", "game_over")
    assert (over["winners"], over["totals"]) == (["Ana"], {"Ana": 18, "Zoë": 13})
