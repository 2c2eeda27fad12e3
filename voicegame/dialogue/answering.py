"""One card's worth of listening. A live turn and `voicegame judge --audio` both run this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from voicegame.dialogue.phrases import words_of
from voicegame.dialogue.steps import (
    AnAnswer,
    Ask,
    Conversation,
    KeepListening,
    Reply,
    Said,
    Silence,
)
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing, Ruling
from voicegame.judge.spelling import card_letters
from voicegame.judge.topic import Topic

NOTHING = Said(Hearing("", "noise"))


@dataclass(frozen=True)
class Try:
    ruling: Ruling
    said: Said
    command: str = ""  # such as "pass", when that came instead of an answer


def just_listen(step: Ask | KeepListening) -> Conversation[Reply]:
    return (yield step) or Silence()


def say_nothing(_: Try) -> Conversation[None]:
    yield from ()


def command_in(reply: Reply, expected: AnAnswer) -> str:
    """A word that is both a command and an answer to this topic is the answer."""
    words = words_of(reply)
    if isinstance(reply, Said) and reply.button and reply.button.kind == "tap":
        return words
    return words if words in expected.commands and not expected.topic.knows(words) else ""


def hear_answer(
    judge: Judge,
    topic: Topic,
    letter: str,
    used: Mapping[str, str],
    ask: Ask,
    listen: Callable[[Ask | KeepListening], Conversation[Reply]] = just_listen,
    on_wrong_try: Callable[[Try], Conversation[None]] = say_nothing,
) -> Conversation[Try]:
    """The first try that is not wrong, or the last wrong one when the time runs out."""
    assert isinstance(ask.expected, AnAnswer)
    last = Try(judge.rule(topic, card_letters(letter), NOTHING.hearing, used), NOTHING)
    reply = yield from listen(ask)
    while isinstance(reply, Said):
        if command := command_in(reply, ask.expected):
            return Try(last.ruling, reply, command)
        ruling = judge.rule(topic, card_letters(letter), reply.hearing, used)
        if ruling.verdict != "reject":
            return Try(ruling, reply)
        wrong = ruling.grounds != "no-answer"
        if wrong:
            last = Try(ruling, reply)
        if reply.typed and not wrong:
            break  # an empty line gives up the card
        if wrong:
            yield from on_wrong_try(last)
        reply = yield from listen(KeepListening("oops" if wrong else None))
    return last
