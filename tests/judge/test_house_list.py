import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.command import refusal, voicegame
from tests.judge.asking import FIXTURES, FRUIT, SINGERS, grounds, rule
from voicegame.judge.house import HouseList, HouseRuling
from voicegame.judge.judge import Judge

each = pytest.mark.parametrize


def teach(judge, topic, letter, text, allowed, occasion=""):
    judge.learn(judge.topic(topic), rule(topic, letter, text, judge=judge), allowed, occasion)


def with_fixture(home):
    home.mkdir()
    return shutil.copy(FIXTURES / "house-list-format-1.jsonl", home / "house-list.jsonl")


def test_what_the_table_allows_or_strikes_out_holds_now_and_in_later_games(home):
    now = Judge(home)
    teach(now, FRUIT, "S", "snozzcumbers", True)
    teach(now, FRUIT, "T", "tomato", False)
    teach(now, FRUIT, "T", "tomato", False)
    for judge in (now, Judge(home)):
        assert grounds("fruit and veg", "S", "snozzcumber", judge=judge) == "known"
        assert (
            rule(FRUIT, "T", "tomatoes", judge=judge).reason == "Your table has ruled out tomato."
        )
        assert judge.example(judge.topic(FRUIT), "T", {}) != "tomato"
        assert grounds("vegetables", "T", "tomato", judge=judge) != "off-topic"
    assert "snozzcumbers" in Judge(home).topic(FRUIT).names_for("S")


def test_an_invented_topic_learns_without_starting_to_ask_about_everything(home):
    teach(Judge(home), "things Grandma says", "B", "bless you", True)
    later = Judge(home)
    assert grounds("Things Grandma Says!", "B", "bless you", judge=later) == "known"
    assert grounds("things Grandma says", "G", "goodness", judge=later) == "cannot-know"


def test_forgiving_a_wrong_letter_teaches_nothing(home):
    teach(Judge(home), FRUIT, "B", "hammer", True)
    assert HouseList(home).rulings() == []


def test_one_slip_does_not_strike_a_listed_answer_and_allowing_it_clears_the_slip(home):
    for allowed in (False, True, False):
        teach(Judge(home), FRUIT, "B", "banana", allowed)
        assert grounds(FRUIT, "B", "banana", judge=Judge(home)) == "known"
    assert "doubted banana" in voicegame("topics", "learned").stdout


def test_doubt_about_whose_name_it_is_teaches_nothing(home):
    teach(Judge(home), SINGERS, "T", "electric teapot", False)
    assert HouseList(home).rulings() == []


def test_what_a_turn_taught_is_taken_back_even_in_a_later_sitting(home):
    teach(Judge(home), FRUIT, "S", "snozzcumber", False, "first game, card 3")
    teach(Judge(home), FRUIT, "S", "snozzcumber", True, "second game, card 9")
    assert grounds(FRUIT, "S", "snozzcumber", judge=Judge(home)) == "known"
    Judge(home).unlearn("second game, card 9", allowed=True)
    assert grounds(FRUIT, "S", "snozzcumber", judge=Judge(home)) == "off-topic"


def test_format_2_is_read(home):
    home.mkdir()
    shutil.copy(FIXTURES / "house-list-format-2.jsonl", home / "house-list.jsonl")
    judge = Judge(home)
    assert grounds(FRUIT, "B", "banana", judge=judge) == "known"
    assert grounds("animals", "G", "gruffalo", judge=judge) == "known"
    judge.unlearn("7/2/14", allowed=True)
    assert [ruling.answer for ruling in HouseList(home).rulings()] == ["banana"]


@each(
    ("filed_under", "title"),
    [("minecraft mob", "Minecraft mobs"), ("board games", "Card games"), ("chores", "Housework")],
)
def test_what_was_learned_about_a_topic_holds_once_it_has_a_pack(home, filed_under, title):
    home.mkdir()
    line = {"format": 1, "topic": filed_under, "title": title, "allowed": True}
    line |= {"key": "zognineth", "answer": "Zog 9th"}
    (home / "house-list.jsonl").write_text(json.dumps(line))
    assert grounds(title, "Z", "Zog 9th", judge=Judge(home)) == "known"


def test_format_1_is_read_and_the_latest_ruling_stands(home):
    with_fixture(home)
    judge = Judge(home)
    assert grounds("animals", "G", "Gruffalos", judge=judge) == "known"
    assert grounds(FRUIT, "T", "tomato", judge=judge) == "off-topic"
    assert grounds("things Grandma says", "B", "blimey", judge=judge) == "off-topic"


def test_damaged_and_newer_lines_are_passed_over_and_kept(home):
    path = with_fixture(home)
    strange = b'{"format": 3, "topic": "animals"}\n[1]\n\xff{"format": 1, "top'
    path.write_bytes(path.read_bytes() + strange)
    HouseList(home).note(HouseRuling("jobs", "wizard", "wizard", True))
    assert len(HouseList(home).rulings()) == 4
    assert strange in path.read_bytes()


def test_games_at_once_lose_none_of_each_others_rulings(home):
    def play(game):
        house = HouseList(home)
        for turn in range(10):
            house.note(HouseRuling(game, str(turn), "word", True))

    with ThreadPoolExecutor() as pool:
        list(pool.map(play, "abc"))
    assert len(HouseList(home).rulings()) == 30


def test_a_disk_that_cannot_be_written_stops_no_game_and_catches_up_later(home):
    home.write_text("A file where the folder should be stops even root from writing.")
    judge = Judge(home)
    teach(judge, FRUIT, "S", "snozzcumber", True)
    assert grounds(FRUIT, "S", "snozzcumber", judge=judge) == "known"
    home.unlink()
    teach(judge, FRUIT, "T", "tomato", False)
    assert len(HouseList(home).rulings()) == 2


def test_the_command_shows_and_forgets_what_was_learned(home):
    with_fixture(home)
    running = Judge(home)
    assert "Animals: allowed gruffalo" in voicegame("topics", "learned").stdout
    assert voicegame("topics", "forget", "fruit and veg", "tomato").stdout == "Forgot 1 ruling.\n"
    running.warm_up(running.topic(FRUIT))
    assert grounds(FRUIT, "T", "tomato", judge=running) == "known"
    assert "--all" in refusal(voicegame("topics", "forget"))
    assert voicegame("topics", "forget", "--all").stdout == "Forgot 2 rulings.\n"
    assert HouseList(home).rulings() == []
