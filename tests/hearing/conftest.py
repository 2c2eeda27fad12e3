import pytest

from voicegame.host.answering import hear_answer
from voicegame.host.steps import AnAnswer, Ask
from voicegame.judge.judge import Judge
from voicegame.speech.engines import open_recogniser
from voicegame.speech.listener import Listener
from voicegame.speech.recording import play_to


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
        ask = Ask("", AnAnswer(topic, letter, commands), 3)
        return play_to(hear_answer(judge, topic, letter, {}, ask), listener, sound)

    return play
