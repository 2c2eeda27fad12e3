"""When a hearing is believed, when it is questioned, and when it is held against a player."""

import pytest

from voicegame.dialogue.steps import AnAnswer, OneOf
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.clues import Candidate, Clause
from voicegame.hearing.detector import Acoustics
from voicegame.hearing.weighing import resemblance, weigh
from voicegame.judge.ruling import Hearing


@pytest.fixture
def card(judge):
    return vocabulary_of(AnAnswer(judge.topic("animals"), "MW", ("pass",)))


def heard(replies, *chances):
    """Each is words, their log chance, and their log chance in mere noise."""
    clause = Clause([Candidate(*each, replies.match(each[0])) for each in chances])
    return weigh([clause], replies, Acoustics())


@pytest.mark.parametrize(
    ("chances", "hearing"),
    [
        ([("worm", -0.3, -9), ("warm", -3.0, -13)], Hearing("worm")),
        ([("warm", -1.5, -13), ("worm", -5.0, -8)], Hearing("warm", "doubtful")),
        ([("warm", -0.1, -13), ("worm", -12.0, -9)], Hearing("warm")),
        ([("Banana", -0.1, -13), ("monkey", -12.0, -6)], Hearing("Banana")),
        ([("Come on then", -0.2, -19), ("monkey", -14.0, -6)], Hearing("Come on then", "talk")),
    ],
    ids=["right", "may be right", "wrong", "wrong letter", "talk"],
)
def test_a_wrong_answer_a_doubt_and_talk_are_told_apart(card, chances, hearing):
    assert heard(card, *chances).hearing == hearing


def test_an_answer_that_is_only_likely_in_any_noise_is_not_taken(card):
    assert not heard(card, ("whale", -4.0, -3), ("well", -4.5, -7)).fits


def test_an_everyday_word_that_was_plainly_said_is_not_taken_for_an_answer(card):
    assert not heard(card, ("mouth", -0.4, -12), ("moth", -1.4, -16)).fits


def test_a_name_that_is_only_spelt_another_way_is_taken(judge):
    card = vocabulary_of(AnAnswer(judge.topic("pop-groups-and-singers"), "C"))
    reading = heard(card, ("Colin Ray", -0.4, -22), ("Collin Raye", -9.0, -29))
    assert (reading.fits, reading.hearing.text) == (True, "Collin Raye")


def test_a_doubtful_phrase_is_offered_back():
    replies = vocabulary_of(OneOf(("yes", "no")))
    verdicts = [
        heard(replies, ("Bess", -1, -12), ("Yes", -1 - behind / 4, -7)).hearing
        for behind in range(-12, 40)
    ]
    in_turn = [Hearing("yes"), Hearing("yes", "doubtful"), Hearing("Bess")]
    assert list(dict.fromkeys(verdicts)) == in_turn


@pytest.mark.parametrize(
    "chances",
    [
        [("Ana says not Ben oh", -2.5, -42), ("Ana says not", -3.0, -22)],
        [("Steal Ben's", -1.5, -45), ("Steal Ben's C for Charlie", -6.0, -48)],
    ],
    ids=["cut short", "finished for them"],
)
def test_a_command_is_no_less_and_no_more_than_was_said(chances):
    phrases = vocabulary_of(OneOf(("Ana says not", "steal Ben's C for Charlie")))
    reading = heard(phrases, *chances)
    assert (reading.fits, reading.hearing.text) == (False, chances[0][0])


def test_a_long_phrase_may_trail_further_and_still_be_asked_about():
    said = Candidate("Make that discount too", -1, -31)
    assert resemblance(said, [Candidate("Make Dad discard two", -9, -43, "long")]) == "long"
    assert resemblance(said, [Candidate("Draw", -9, -13, "short")]) == ""


def test_oh_is_a_reply_only_where_it_is_expected():
    assert vocabulary_of(OneOf(("oh", "no"))).match("Oh") == "oh"
    assert vocabulary_of(OneOf(("oh", "no"))).match("Oh, no") == "no"
    assert vocabulary_of(OneOf(("yes", "no"))).match("Oh") is None


@pytest.mark.parametrize(
    ("text", "strange"),
    [("Karen Long", True), ("Elton John", False), ("Caspar Quill", False), ("too hard", False)],
)
def test_only_a_strange_name_on_the_wrong_letter_may_be_misspelt(judge, text, strange):
    card = vocabulary_of(AnAnswer(judge.topic("pop-groups-and-singers"), "C"))
    assert card.may_be_misspelt(text) == strange
