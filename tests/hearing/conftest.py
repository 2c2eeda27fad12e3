import pytest

from voicegame.dialogue.answering import hear_answer
from voicegame.dialogue.steps import AnAnswer, Ask
from voicegame.games.chattabox.rules import letters_on
from voicegame.hearing.engines import open_recogniser
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import play_to
from voicegame.judge.judge import Judge


@pytest.fixture(scope="session")
def whisper():
    return open_recogniser("whisper")


@pytest.fixture(scope="session")
def judge():
    return Judge()


@pytest.fixture
def listener(whisper):
    return Listener(whisper)


@pytest.fixture
def turn(judge, listener):
    """One card's worth of sound, through the real detector, recogniser and judge."""

    def play(topic, letter, sound, commands=("pass", "challenge")):
        topic = judge.topic(topic)
        ask = Ask("", AnAnswer(topic, letters_on(letter), commands), 3)
        return play_to(hear_answer(judge, {}, ask), listener, sound)

    return play
