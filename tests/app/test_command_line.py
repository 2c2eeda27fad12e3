"""The command line as a newcomer types it."""

import os
import re
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from tests.chattabox.players import script_for
from tests.command import events_in, refusal, voicegame
from tests.table import Table
from voicegame.app.arguments import as_meant
from voicegame.app.cli import COMMANDS, build
from voicegame.dialogue.mistyped_topics import with_topics_as_meant
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games import GAMES
from voicegame.judge.judge import Judge


def shown(*arguments):
    run = CliRunner().invoke(build(list(COMMANDS)), arguments)
    assert run.exit_code == 0, run.output
    return run.output


@pytest.mark.parametrize("command", ["", *COMMANDS, "topics add"])
def test_help_is_in_a_players_words(command):
    page = shown(*command.split(), "-h")
    assert page == shown(*command.split(), "--help")
    assert "Usage" in page
    assert not re.search(r"[<>{}]|\[default|\bNone\b", page)


def test_the_version_is_told():
    assert voicegame("--version").stdout == f"voicegame {version('voicegame')}\n"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_games_rules_can_be_read(game):
    page = " ".join(shown("rules", game.name).split())
    assert " ".join(game.rules(game.usual_options()).split()) in page
    assert page in " ".join(shown("rules").split())


def test_the_rules_of_an_unknown_game_name_the_real_ones():
    assert all(name in refusal(voicegame("rules", "snap")) for name in GAMES)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("chattabox", ["play", "chattabox"]),
        ("--typed", ["play", "--typed"]),
        ("help play", ["play", "--help"]),
        ("play --players Ana Ben --typed", ["play", "--players", "Ana,Ben", "--typed"]),
        ("play --players Ana and Ben chaos", ["play", "--players", "Ana,Ben", "chaos"]),
        ("play --players Mary Ann, Ben", ["play", "--players", "Mary Ann, Ben"]),
        ("play --topics pets, noisy things", ["play", "--topics", "pets, noisy things"]),
    ],
)
def test_a_command_line_is_taken_as_it_was_meant(typed, meant):
    assert as_meant(typed.split(), COMMANDS) == meant


def test_names_with_spaces_between_are_seated(tmp_path):
    events = tmp_path / "events"
    flags = ("--typed", "--no-wait", "--events", events, "--players", "Ana", "Ben")
    voicegame("chattabox", *flags, lines=["pass", "pass", "stop"])
    assert {card["player"] for card in events_in(events, "card")} == {"Ana", "Ben"}


def test_topics_with_spaces_between_could_be_one_or_two():
    said = refusal(voicegame("play", "--topics", "farm", "animals"))
    assert "--topics farm,animals" in said
    assert '--topics "farm animals"' in said


def test_history_keeps_twelve_names_whole_at_80_columns():
    names = "Grandma Grandpa Mummy Daddy Sophie Sophia Christopher Alexandria Oluwaseun"
    names = (*names.split(), "Bartholomew", "Siobhan", "Li")
    lines, flags = script_for(names, ("animals",), 3)
    voicegame("play", "chattabox", *flags, lines=lines)
    for arguments, times in (((), 2), ((1,), 1)):
        page = voicegame("history", *arguments, env=os.environ | {"COLUMNS": "80"}).stdout
        assert max(map(len, page.splitlines())) <= 80
        assert all(len(re.findall(rf"\b{name}\b", page)) >= times for name in names), page


def test_a_mistyped_topic_is_pointed_out_where_nobody_can_be_asked(tmp_path):
    flags = ("--typed", "--players", "Ana,Ben", "--topics", "animls")
    run = voicegame("play", *flags, "--no-wait", "--events", tmp_path / "e", lines=["pass", "stop"])
    assert "I have no list for animls, so any answer" in run.stdout
    assert "Did you mean Animals?" in run.stdout
    assert len(events_in(tmp_path / "e", "penalty")) == 1


@pytest.mark.parametrize(("reply", "played"), [("yes", "animals"), ("no", "animls")])
def test_a_mistyped_topic_is_asked_about(reply, played):
    options = GameOptions(topics=("jobs", "animls", "noisy things"))
    table = Table(with_topics_as_meant(options, TableTalk(PlayMode()), Judge(None, None), True))
    assert table.question.prompt == "I have no list for animls. Did you mean Animals?"
    table.say(reply)
    assert table.outcome.topics == ("jobs", played, "noisy things")
