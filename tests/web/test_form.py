"""What the host makes of the set-up form."""

import json

import pytest

from voicegame.dialogue.options import GameOptions, check
from voicegame.dialogue.setting_up import read_form
from voicegame.games import GAMES
from voicegame.judge.judge import Judge
from voicegame.problem import Problem


def form(start_from=None, **fields):
    return read_form(
        GAMES, json.dumps({"players": ["Ana"]} | fields), start_from or GameOptions("chattabox")
    )


@pytest.fixture
def own_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("mine", "mine.txt"):
        (tmp_path / name).write_text("zorblax\n")
    return str(tmp_path / "mine.txt")


def reads_the_list(options):
    return Judge().topic(options.source_of(options.topics[0])).knows("zorblax")


def test_a_list_named_on_the_command_line_survives_the_form(own_list):
    command_line = GameOptions(
        "chattabox", topics=("mine.txt",), topic_files={"mine.txt": own_list}
    )
    assert reads_the_list(form(command_line, topics=["mine.txt"]))


@pytest.mark.parametrize("topic", ["{}", "mine", "mine.txt", "./mine", "~/mine.txt", " mine.txt "])
def test_a_typed_topic_never_reads_a_file(own_list, topic):
    topic = topic.format(own_list)
    assert not reads_the_list(form(topics=[topic]))
    assert not reads_the_list(form(topics=[topic], topic_files={topic: own_list}))


def test_the_form_cannot_choose_the_deal():
    assert form(GameOptions("chattabox", seed=5), seed=6).seed == 5


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"players": []}, "Add at least one player"),
        ({"players": ["Ana", " ana "]}, "Two players"),
        ({"players": "Ana"}, "could not be read"),
        ({"game": "chess"}, "no game called chess"),
        ({"seconds": 0}, "seconds a card"),
        ({"topics": [" "]}, "Each topic needs"),
    ],
)
def test_a_bad_form_is_refused_with_its_cause(fields, cause):
    with pytest.raises(Problem, match=cause):
        check(form(**fields))
