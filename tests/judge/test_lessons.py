"""What whole turns at a table teach the judge."""

import pytest

from tests.chattabox.test_host import NO_WAIT, seated
from tests.judge.asking import FRUIT, grounds
from tests.table import Table
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.steps import AnAnswer
from voicegame.games.chattabox.game import host_chattabox
from voicegame.games.chattabox.rules import DECK, Deal
from voicegame.judge.house import HouseList
from voicegame.judge.judge import Judge

each = pytest.mark.parametrize


def missed(home, answer):
    table = seated(answer[0].upper() + "P", judge=Judge(home)).say(answer)
    return table.keep_quiet() if table.on_the_same_clock else table


@each("objection", ["undo", "overrule"])
def test_forgiving_a_pass_says_nothing_about_the_try_before_it(home, objection):
    table = seated("HP", judge=Judge(home)).say("hammer").say("pass").say(objection)
    assert table.events("overturned")
    assert HouseList(home).rulings() == []


def test_an_overrule_teaches_and_undoing_it_unteaches(home):
    table = missed(home, "hammer").say("overrule")
    assert grounds(FRUIT, "H", "hammer", judge=Judge(home)) == "known"
    table.say("undo")
    assert HouseList(home).rulings() == []


def test_an_undo_teaches_nothing(home):
    assert missed(home, "hammer").say("undo").events("overturned")
    assert seated("BP", judge=Judge(home)).say("banana").say("undo").events("overturned")
    assert HouseList(home).rulings() == []


def test_a_listed_answer_is_struck_out_by_a_second_overrule_and_not_by_the_first(home):
    for expected in ("known", "off-topic"):
        seated("BP", judge=Judge(home)).say("banana").say("overrule")
        assert grounds(FRUIT, "B", "banana", judge=Judge(home)) == expected


def test_one_disallow_by_a_human_judge_leaves_the_pack_alone(home):
    table = seated("BP", judge=Judge(home), who_judges="host").say("banana")
    assert table.tap("judge", "disallow").events("penalty")
    assert grounds(FRUIT, "B", "banana", judge=Judge(home)) == "known"


def test_an_undo_after_resume_takes_back_what_the_vote_taught(home):
    deal = Deal(1, tuple(sorted(DECK, key=lambda card: card != "S")))
    options = GameOptions(players=("Ana", "Ben"), topics=(FRUIT,))
    first = Table(host_chattabox(options, NO_WAIT, [deal], Judge(home)))
    moves = [deal, *first.say("snozzcumber").say("yes").moves]
    assert grounds(FRUIT, "S", "snozzcumber", judge=Judge(home)) == "known"
    resumed = Table(host_chattabox(options, NO_WAIT, moves, Judge(home)))
    assert isinstance(resumed.question.expected, AnAnswer)
    resumed.say("undo")
    assert HouseList(home).rulings() == []
