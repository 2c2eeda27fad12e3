"""The one reader of table talk. `scripts/bench/table_talk.py` measures it on unseen remarks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.dialogue.commands import QUESTIONS, WORDINGS, Command
from voicegame.dialogue.table_talk import AGREES, OFFER_OF_RULES, VERDICT, YES_OR_NO
from voicegame.dialogue.understanding import command_meant
from voicegame.dialogue.vocabulary import vocabulary_of

NAMES = ("Ana", "Ben", "Will")
IN_A_TURN = (*QUESTIONS, Command.PAUSE, Command.STOP, Command.PASS, Command.CHALLENGE, Command.UNDO)


def rows(table):
    return [(words, meaning) for meaning, ways in table.items() for words in ways.split("|")]


@pytest.mark.parametrize(
    ("words", "command"),
    rows(
        {
            "topic": "sorry, what's the category?|I've forgotten the topic|what are we doing again",
            "letter": "did you say B or D|what letter, B?|can you spell the letter",
            "turn": "is it Ben's go|who's next|me?",
            "cards": "how many has Ben got|am I on my last card",
            "scores": "who's in the lead|score check",
            "said": "has anyone said badger|what's gone already",
            "rules": "how does the scoring work|remind me of the rules",
            "help": "what am I supposed to do|I'm confused",
            "repeat": "pardon?|I couldn't hear over the dog",
            "pause": "just a second|stop the clock|can we stop for a minute|wait wait wait",
            "stop": "let's call it a night|I don't want to play any more",
            "pass": "I'm going to have to pass|I can't think of one",
            "challenge": "hang on, that's not right|we've already had that",
            "undo": "will you undo that please",
            "": "pass the crisps|stop kicking me|whose turn is it to wash up|I love this topic"
            "|you're winning again|wait, bison|don't stop|I don't want to pass",
        }
    ),
)
def test_a_remark_in_a_turn(words, command):
    assert command_meant(words, IN_A_TURN, NAMES) == command


def agrees(words, question):
    return AGREES.get(command_meant(words, question.commands, NAMES))


@pytest.mark.parametrize(
    ("words", "allowed"),
    rows(
        {
            True: "I don't see why not|no problem|let Ben have it|it's not wrong|no no, it counts",
            False: "not a chance|I wouldn't allow it|nice try|I'd love to say yes but no"
            "|yeah, I don't think so|don't give it to him",
            None: "I'm not sure|yes and no|I didn't say no|no, I'm sure|yeah right|sure, but",
        }
    ),
)
def test_a_vote(words, allowed):
    assert agrees(words, VERDICT) is allowed


@pytest.mark.parametrize(
    ("words", "to_a_vote", "to_an_offer", "to_anything_else"),
    [("no, it's fine", True, False, None), ("we're good", True, False, True)],
)
def test_what_a_reply_means_depends_on_the_question(
    words, to_a_vote, to_an_offer, to_anything_else
):
    meanings = [agrees(words, question) for question in (VERDICT, OFFER_OF_RULES, YES_OR_NO)]
    assert meanings == [to_a_vote, to_an_offer, to_anything_else]


@pytest.mark.parametrize("command", WORDINGS)
def test_every_command_is_understood_when_it_is_asked_for_politely(command):
    assert command_meant(f"Um, {WORDINGS[command][0]}, please.", (command,)) == command


@given(st.text(max_size=300), st.lists(st.text(max_size=8), max_size=3))
def test_any_text_gives_a_wanted_command_or_nothing(text, names):
    assert command_meant(text, IN_A_TURN, tuple(names)) in ("", *IN_A_TURN)


def test_listening_goes_on_after_an_okay_that_may_lead_up_to_a_no():
    listening_for = vocabulary_of(VERDICT)
    assert (listening_for.match("Okay,"), listening_for.could_continue("Okay,")) == (None, True)
    assert (agrees("Okay.", VERDICT), agrees("Okay, that can't count", VERDICT)) == (True, False)
