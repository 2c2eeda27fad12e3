import csv
import json

import pytest

from tests.chattabox.players import script_for
from tests.command import events_in, refusal, voicegame
from voicegame.problem import Problem
from voicegame.saves.files import Damaged
from voicegame.saves.settings import Settings, load_settings, save_settings

PLAYERS = ("=1+1", "[red]Zoë")


def test_a_finished_game_is_listed_shown_and_exported_as_plain_text(tmp_path):
    lines, flags = script_for(PLAYERS, ("animals", "jobs"), 3)
    voicegame("play", "chattabox", *flags, "--events", tmp_path / "events", lines=lines)
    [ending] = events_in(tmp_path / "events", "game_over")
    assert load_settings().players == PLAYERS

    listing = voicegame("history").stdout
    assert all(words in listing for words in (*PLAYERS, "Wins", "Speed", "Best answers"))
    pad = [line.split() for line in voicegame("history", 1).stdout.splitlines()]
    assert ["Total", *map(str, ending["totals"].values())] in pad

    voicegame("history", "--csv", tmp_path / "scores.csv")
    rows = list(csv.DictReader((tmp_path / "scores.csv").read_text("utf-8-sig").splitlines()))
    assert [row["player"] for row in rows] == ["'=1+1", "[red]Zoë"] * 2
    assert sum(int(row["score"]) for row in rows) == sum(ending["totals"].values())


def test_an_empty_history_says_so():
    assert "No games yet" in voicegame("history").stdout
    assert "no game 3" in refusal(voicegame("history", 3))


def test_settings_come_back_as_saved():
    settings = Settings(microphone="USB", volume=0.3, player_seconds=(("Zoë", 6),))
    save_settings(settings)
    assert load_settings() == settings


def test_damaged_settings_are_set_aside_and_never_over_earlier_ones(home):
    home.mkdir()
    for text in ("{oops", '{"format": 1, "volume": 11}'):
        (home / "settings.json").write_text(text)
        with pytest.raises(Damaged):
            load_settings()
        assert load_settings() == Settings()
    assert (home / "settings.json.damaged-1").read_text() == "{oops"
    assert "11" in (home / "settings.json.damaged-2").read_text()


def test_newer_settings_are_refused(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 2}))
    with pytest.raises(Problem, match="newer voicegame"):
        load_settings()
