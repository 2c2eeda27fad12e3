"""Games that are stopped, killed, damaged or played side by side."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.command import VOICEGAME, events_in, refusal, voicegame
from tests.saves.killing import KilledGames
from voicegame.dialogue.memory import Guest, Memory
from voicegame.dialogue.options import GameOptions
from voicegame.games.chattabox.rules import TurnCard
from voicegame.saves.games import Recorder, numbered_files, read_game
from voicegame.saves.host import load_memory
from voicegame.saves.settings import Settings, load_settings

RELEASED = Path(__file__).parent / "format-1"
TYPED = ("--typed", "--no-wait")
GAME = ("play", "chattabox", "--players", "Ana,Ben", "--topics", "animals", "--seconds", 60, *TYPED)


def stopped_game(*more):
    assert "voicegame resume" in voicegame(*GAME, *more, lines=["pass", "stop"]).stdout
    return numbered_files()[-1]


def test_resume_returns_to_the_same_player_and_card(tmp_path):
    stopped_game("--events", tmp_path / "before")
    voicegame("resume", *TYPED, "--events", tmp_path / "after")
    before, after = (
        events_in(tmp_path / "before", "card")[-1],
        events_in(tmp_path / "after", "card"),
    )
    assert [{**card, "t": 0} for card in after] == [{**before, "t": 0}]


def test_a_killed_game_loses_no_announced_move_and_ends_the_same(tmp_path):
    games, random = KilledGames(tmp_path), Random(1)
    moments = [games.kill_and_resume(str(number), random) for number in range(6)]
    assert any(moments)


def test_nothing_to_resume_says_what_to_do():
    assert "voicegame play" in refusal(voicegame("resume", *TYPED))


@pytest.mark.parametrize("damage", ["not a database", "cut short", "impossible move"])
def test_a_damaged_save_is_set_aside_whole(damage):
    path = stopped_game()
    if damage == "impossible move":
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("DELETE FROM moves WHERE number = 0")
    else:
        path.write_bytes(path.read_bytes()[:5000] if damage == "cut short" else b"junk" * 500)
    damaged = path.read_bytes()
    assert "set aside" in refusal(voicegame("resume", *TYPED))
    assert [kept.read_bytes() for kept in path.parent.glob("*.damaged-*")] == [damaged]


def test_a_save_from_a_newer_version_is_refused_and_left_alone():
    path = stopped_game()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 3")
    before = path.read_bytes()
    assert "newer voicegame" in refusal(voicegame("resume", *TYPED))
    assert path.read_bytes() == before


def test_a_home_that_cannot_be_written_warns_and_play_goes_on(home, tmp_path):
    home.write_text("a file where the folder should be, which stops even root")
    run = voicegame(*GAME, "--events", tmp_path / "events", lines=["pass"] * 3)
    assert (run.returncode, run.stdout.count("isn't being saved")) == (0, 1)
    assert len(events_in(tmp_path / "events", "penalty")) == 3


@pytest.mark.parametrize(
    ("number", "typed", "said"),
    [
        (2, "Iizzy", "Right: Iizzy"),
        (3, "camel", "C has gone. Ben is out"),
        (4, "draw", "Ana draws"),
    ],
    ids=["chattabox", "alphabet", "chaos"],
)
def test_each_game_stored_in_format_2_resumes(home, number, typed, said):
    shutil.copytree(RELEASED.with_name("format-2"), home)
    run = voicegame("resume", number, *TYPED, lines=["", typed] if number == 4 else [typed])
    assert said in run.stdout


def test_history_and_the_hosts_memory_stored_beside_format_2_open_whole(home):
    shutil.copytree(RELEASED.with_name("format-2"), home)
    assert read_game(numbered_files()[0]).result.winners == ("Zoë",)
    guests = {"ana": Guest(False, ("alphabet",)), "zoë": Guest(True, ("alphabet",))}
    assert load_memory() == Memory("brisk", guests, ("gang", "animals", "colours"))


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on file size to stand in for it")
def test_moves_that_a_full_disk_refused_are_saved_once_there_is_room():
    import resource

    with closing(Recorder.begin(GameOptions(), {})) as recorder:
        recorder.record(TurnCard())
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        try:
            recorder.record(TurnCard())
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert "isn't being saved" in recorder.trouble
        recorder.record(TurnCard())
        assert recorder.trouble == ""
    assert len(read_game(recorder.game.path).moves) == 3


def test_two_games_at_once_leave_each_other_alone():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*VOICEGAME, *map(str, GAME)], **pipes) as first:
        next(line for line in first.stdout if "Your letter" in line)
        assert "no unfinished game" in refusal(voicegame("resume", *TYPED))
        assert "another window" in refusal(voicegame("resume", 1, *TYPED))
        stopped_game()
        first.communicate("pass\npass\npass\n")
    assert [len(read_game(path).moves) for path in numbered_files()] == [8, 4]


def test_a_game_stored_in_format_1_resumes(home, tmp_path):
    shutil.copytree(RELEASED, home)
    run = voicegame("resume", *TYPED, "--events", tmp_path / "events", lines=["scores"])
    [card] = events_in(tmp_path / "events", "card")
    assert (card["player"], card["letter"], card["topic"]) == ("Zoë", "P", "colours")
    assert "Ana has 0 points, Ben has 1 and Zoë has 2." in run.stdout


def test_history_and_settings_stored_in_format_1_open_whole(home):
    shutil.copytree(RELEASED, home)
    result = read_game(numbered_files()[0]).result
    assert (result.winners, [row.scores for row in result.pad]) == (("Ana",), [(0, 3), (0, 3)])
    assert len(result.answers) == 14
    assert load_settings() == Settings(
        "USB microphone", "HDMI", 0.09, "whisper", "system", 0.5,
        ("Ana", "Ben", "Zoë"), 4.0, (("Zoë", 8.0),), "host",
    )  # fmt: skip


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on file size to stand in for it")
@pytest.mark.parametrize("room_again", [True, False])
def test_stop_tries_once_more_to_save_and_tells_the_truth(room_again):
    import resource

    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit another process")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*VOICEGAME, *map(str, GAME)], **pipes) as game:
        next(line for line in game.stdout if "Your letter" in line)
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        print("pass", file=game.stdin, flush=True)
        next(line for line in game.stdout if "Your letter" in line)
        if room_again:
            resource.prlimit(game.pid, resource.RLIMIT_FSIZE, limits)
        farewell = game.communicate("stop\n")[0].splitlines()[-1]
    assert len(read_game(numbered_files()[0]).moves) == (4 if room_again else 2)
    assert ("last 2 moves could not be saved" in farewell) != room_again
    assert ("carries on from here" in farewell) == room_again


def game_on_own_list(tmp_path, stored):
    """Returns the file that the game read its list from."""
    file = tmp_path / "gang.txt"
    file.write_text("\n".join(f"{c}izzy" for c in "ABCDEFGHIJKLMNOPRSTVW"))
    if stored:
        voicegame("topics", "add", file)
    voicegame("play", "--players", "Ana", "--topics", "gang" if stored else file, *TYPED)
    return tmp_path / "home/topics/gang.txt" if stored else file


@pytest.mark.parametrize("stored", [False, True])
def test_a_game_carries_its_own_lists(tmp_path, stored):
    game_on_own_list(tmp_path, stored).unlink()
    said = voicegame("resume", *TYPED, lines=["pass"]).stdout
    assert "izzy" in said
    assert "Gang" in said


@pytest.mark.parametrize(("stored", "news"), [(False, "is missing"), (True, "no list for gang")])
def test_a_format_1_game_resumes_and_says_which_list_is_missing(tmp_path, stored, news):
    game_on_own_list(tmp_path, stored).unlink()
    with closing(sqlite3.connect(numbered_files()[0])) as database:
        database.executescript("DROP TABLE lists; PRAGMA user_version = 1")
    run = voicegame("resume", *TYPED, lines=["pass"])
    assert (run.returncode, news in run.stdout, "Your letter" in run.stdout) == (0, True, True)


def test_resume_says_which_game_it_is_and_why_not_the_latest():
    stopped_game()
    with closing(Recorder.begin(GameOptions("chaos", ("Cy", "Di")), {})):
        said = voicegame("resume", *TYPED).stdout.splitlines()[0]
    assert said.startswith("The latest game is being played in another window. Carrying on game 1")
    assert said.endswith("Chattabox, with Ana and Ben.")


def test_a_game_that_ended_before_its_deal_is_the_one_resumed():
    stopped_game()
    Recorder.begin(GameOptions("chaos", ("Cy", "Di")), {}).close()
    assert "CHAOS, with Cy and Di." in voicegame("resume", *TYPED).stdout


def test_games_keep_their_numbers_whatever_the_time_zone(home):
    shutil.copytree(RELEASED, home)
    for name, zone in (("East", "AAA-14"), ("West", "BBB+12")):
        voicegame(*GAME, "--players", name, env=os.environ | {"TZ": zone})
    assert [read_game(path).options.players for path in numbered_files()[2:]] == [
        ("East",),
        ("West",),
    ]
