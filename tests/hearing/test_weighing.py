"""When a hearing is believed, when it is questioned, and when it is held against a player."""

import pytest

from voicegame.dialogue.steps import AnAnswer, OneOf
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.recogniser import NOT_SPEECH
from voicegame.hearing.weighing import Candidate, resemblance, weigh
from voicegame.judge.ruling import Hearing


@pytest.fixture
def card(judge):
    return vocabulary_of(AnAnswer(judge.topic("animals"), "MW", ("pass",)))


def clause(replies, *chances):
    return [Candidate(*each, replies.match(each[0])) for each in chances]


@pytest.mark.parametrize(
    ("chances", "noisy", "hearing"),
    [
        ([("warm", -0.6, -13), ("worm", -2.0, -9)], True, Hearing("worm")),
        ([("warm", -0.6, -13), ("worm", -2.0, -9)], False, Hearing("warm", "doubtful")),
        ([("warm", -0.1, -13), ("worm", -8.0, -9)], True, Hearing("warm")),
        ([("warm", -1.5, -13), ("worm", -8.0, -9)], True, Hearing("warm", "doubtful")),
        ([("past", -0.5, -12), ("pass", -2.0, -12)], True, Hearing("past", "doubtful")),
        ([("whale", -3.0, -4), ("well", -5.0, -7)], True, NOT_SPEECH.hearing),
    ],
    ids=["noise explains it", "no noise does", "plain", "not plain", "a command", "only likely"],
)
def test_the_benefit_of_the_doubt(card, chances, noisy, hearing):
    assert weigh(card, [clause(card, *chances)], noisy).hearing == hearing


@pytest.mark.parametrize(
    ("unprompted", "hearing"),
    [
        ([("Dog", -0.2, -12)], Hearing("Dog")),
        ([("Walk", -0.2, -12)], Hearing("Walk", "doubtful")),
        ([("you", -3, -3)], NOT_SPEECH.hearing),
    ],
)
def test_a_word_from_the_prompt_is_checked_without_it(card, unprompted, hearing):
    prompted = [clause(card, ("dog", -0.5, -3))]
    assert weigh(card, prompted, False, lambda: [clause(card, *unprompted)]).hearing == hearing


def test_a_doubtful_phrase_is_offered_back():
    replies = vocabulary_of(OneOf(("yes", "no")))
    heard = weigh(replies, [clause(replies, ("Bess", -1, -12), ("Yes", -2.5, -7))], False)
    assert heard.hearing == Hearing("yes", "doubtful")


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
    reading = weigh(phrases, [clause(phrases, *chances)], noisy=False)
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
    ("text", "clarity"),
    [
        ("Karen Long", "doubtful"),
        ("Elton John", "clear"),
        ("Caspar Quill", "clear"),
        ("That's too hard", "clear"),
    ],
)
def test_only_a_strange_name_on_the_wrong_letter_is_heard_again(judge, text, clarity):
    card = vocabulary_of(AnAnswer(judge.topic("pop-groups-and-singers"), "C"))
    assert weigh(card, [clause(card, (text, -0.2, -20))], False).hearing == Hearing(text, clarity)
