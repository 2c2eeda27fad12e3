"""Both opinions are the usual Whisper's. The first is made so timid that it doubts everything."""

from copy import copy
from dataclasses import replace

import pytest

from tests.hearing.sounds import say
from voicegame.dialogue.steps import AnAnswer
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.detector import Acoustics
from voicegame.hearing.second_opinion import SecondOpinion


@pytest.mark.parametrize(
    ("said", "together"),
    [
        ("Gorilla.", "clear"),
        ("Elephant.", "doubtful"),
        ("Challenge.", "doubtful"),
    ],
    ids=["a right answer", "a wrong one", "a command"],
)
def test_a_second_opinion_settles_a_doubt_only_as_a_right_answer(whisper, judge, said, together):
    timid = copy(whisper)
    timid.fitted = replace(whisper.fitted, accept=1.1, ask=0)
    question = say(said), vocabulary_of(AnAnswer(judge.topic("animals"), "G", ("challenge",)))
    assert whisper.read(*question, Acoustics()).hearing.clarity == "clear"
    assert timid.read(*question, Acoustics()).hearing.clarity == "doubtful"
    reading = SecondOpinion(timid, whisper).read(*question, Acoustics())
    assert (reading.hearing.clarity, reading.fits) == (together, together == "clear")
