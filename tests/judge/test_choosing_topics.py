"""What the form and the host need in order to offer topics."""

import pytest

from tests.command import voicegame
from tests.judge.asking import JUDGE
from voicegame.judge.judge import Judge

each = pytest.mark.parametrize


@each(
    ("typed", "pack"),
    [
        ("pokemon", "pokemon"),
        ("clothes", "clothes"),
        ("Disney char", "disney-characters"),
        ("dinosors", "dinosaurs"),
        ("colors", "colours"),
        ("BIRD", "birds"),
    ],
)
def test_a_search_forgives(typed, pack):
    assert JUDGE.search(typed)[0].name == pack


@each("typed", ["", "?", "qqqq"])
def test_a_search_for_nothing_finds_nothing(typed):
    assert JUDGE.search(typed) == []


@each(("typed", "pack"), [("animls", "animals"), ("Contries", "countries"), ("brids", "birds")])
def test_a_slip_is_noticed(typed, pack):
    assert JUDGE.did_you_mean(typed).name == pack


@each("typed", ["animals", "binds", "things Grandma says", "zzyzx"])
def test_other_wordings_are_taken_as_meant(typed):
    assert JUDGE.did_you_mean(typed) is None


def test_a_pack_says_how_a_name_sounds_and_whom_it_suits(home, tmp_path):
    text = "# audience: everyone\n# sounds: Niamh = neev, neeve\nNiamh\nSiobhan\n"
    (path := tmp_path / "cousins.txt").write_text(text)
    assert JUDGE.topic(path).sounds_for("N") == {"neev": "Niamh", "neeve": "Niamh"}
    assert JUDGE.topic(path).sounds_for("S") == {}
    voicegame("topics", "add", path)
    judge = Judge(home)
    assert judge.sounds()["Niamh"] == ("neev", "neeve")
    assert ("cousins", "Your own") in [(pack.name, pack.group) for pack in judge.fresh_topics()]
