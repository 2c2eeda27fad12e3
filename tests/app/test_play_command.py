"""`voicegame play chattabox --typed`, as a script would drive it."""

import subprocess
import time

import pytest

from tests.chattabox.players import script_for
from tests.command import VOICEGAME, events_in, refusal, voicegame
from voicegame.judge.judge import Judge

TYPED = ("play", "chattabox", "--typed", "--no-wait")
FIELDS = {
    "card": {"player", "letter", "topic"},
    "listening": set(),
    "verdict": {"player", "verdict", "heard", "answer", "reason", "ms"},
    "penalty": {"player", "reason"},
    "round_over": {"scores"},
    "game_over": {"winners", "totals"},
}


def test_a_whole_game_appends_the_promised_events(tmp_path):
    path = tmp_path / "events.jsonl"
    path.write_text('{"event": "earlier"}\n')
    lines, flags = script_for(("Ana", "Ben"), ("animals", "countries"), 4)
    started = time.time()
    run = voicegame("play", "chattabox", *flags, "--events", path, lines=lines)
    earlier, *events = events_in(path)
    assert (run.returncode, run.stderr, earlier) == (0, "", {"event": "earlier"})
    assert {event["event"]: set(event) - {"event", "t"} for event in events} == FIELDS
    assert [event["event"] for event in events[:3]] == ["card", "listening", "verdict"]
    assert started <= events[0]["t"] <= events[-1]["t"] <= time.time()
    assert {event["topic"] for event in events_in(path, "card")} == {"animals", "countries"}
    assert len(events_in(path, "card")) == len(lines)
    assert f"{events[-1]['winners'][0]} " in run.stdout.splitlines()[-1]
    assert "\x1b" not in run.stdout


def test_each_kind_of_miss_has_its_reason(tmp_path):
    game = ("--players", "Ana,Ben", "--topics", "animals", "--events", tmp_path / "events")
    voicegame(*TYPED, *game, lines=["pass", "", "zebra"])
    reasons = [event["reason"] for event in events_in(tmp_path / "events", "penalty")]
    assert reasons == ["pass", "timeout", "wrong"]


def test_someone_typing_may_try_again_and_the_clock_runs_out_on_silence(tmp_path):
    path, judge = tmp_path / "events", Judge(None, None)
    table = (
        "--players",
        "Ben,Ana",
        "--topics",
        "animals",
        "--seconds",
        "0.5,Ben=60",
        "--seed",
        "1",
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*VOICEGAME, *TYPED, *table, "--events", path], **pipes) as game:
        next(line for line in game.stdout if line.startswith("Ana. Your"))
        next(line for line in game.stdout if line.startswith("Ben. Your"))
        while events_in(path)[-1]["event"] != "listening":
            time.sleep(0.01)
        right = judge.example(judge.topic("animals"), events_in(path, "card")[-1]["letter"], {})
        game.communicate(f"zebra\n{right}\n")
    outcomes = [
        (e["player"], e.get("verdict", e["reason"])) for e in events_in(path, "verdict", "penalty")
    ]
    assert outcomes[-3:] == [("Ana", "timeout"), ("Ben", "reject"), ("Ben", "accept")]


def test_with_no_flags_the_host_asks_for_names_and_the_tenth_topic():
    said = voicegame(*TYPED, lines=["Ana, Ben", "birds"]).stdout
    assert said.index("Who's playing?") < said.index("tenth") < said.index("Pop Groups and Singers")


def test_a_list_is_played_by_its_path_and_resumed_from_another_folder(tmp_path):
    (tmp_path / "pets.txt").write_text("\n".join(f"{c}izzy" for c in "ABCDEFGHIJKLMNOPRSTVW"))
    voicegame(*TYPED, "--players", "Ana", "--topics", "pets.txt", cwd=tmp_path)
    run = voicegame("resume", "--typed", "--no-wait", "--events", tmp_path / "e", lines=["pass"])
    assert "izzy" in run.stdout
    assert events_in(tmp_path / "e", "card")[0]["topic"] == "pets.txt"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--players", "Ana,ana"), "Two players are called"),
        (("--players", "Ana,,Ben"), "empty"),
        (("--players", ",".join("ABCDEFGHIJKLM")), "the most is 12"),
        (("--players", "A" * 31), "30 letters"),
        (("--seconds", "soon"), "takes a number"),
        (("--seconds", "nan"), "between"),
        (("--players", "Ana", "--seconds", "Cy=6"), "not among the players"),
        (("--topics", "animals,,jobs"), "Each topic"),
        (("--bots", "2"), "CHAOS!"),
        (("--events", "no/such/folder/events"), "Can't write events"),
    ],
)
def test_bad_options_get_one_line(arguments, cause):
    assert cause in refusal(voicegame(*TYPED, *arguments))


def test_a_name_cannot_control_the_terminal():
    run = voicegame(*TYPED, "--players", "\x1b[2JAna", "--topics", "animals")
    assert "Ana. Your letter" in run.stdout
    assert "\x1b" not in run.stdout
