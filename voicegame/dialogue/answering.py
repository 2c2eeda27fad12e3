"""One turn's worth of listening. A live turn and `voicegame judge --audio` both run this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from voicegame.dialogue.phrases import command_in, is_enter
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


def hear_answer(
    judge: Judge,
    used: Mapping[str, str],
    ask: Ask,
    listen: Callable[[Ask | KeepListening], Conversation[Reply]] = just_listen,
    on_wrong_try: Callable[[Try], Conversation[None]] = say_nothing,
) -> Conversation[Try]:
    """The first try that is not wrong, or the last wrong one when the time runs out."""
    wanted = ask.expected
    assert isinstance(wanted, AnAnswer)
    rule = partial(judge.rule, wanted.topic, wanted.letters, used=used, gone=wanted.gone)
    last = Try(rule(NOTHING.hearing), NOTHING)
    reply = yield from listen(ask)
    while isinstance(reply, Said):
        if command := command_in(reply, wanted):
            return Try(last.ruling, reply, command)
        ruling = rule(reply.hearing)
        if ruling.verdict != "reject":
            return Try(ruling, reply)
        wrong = ruling.grounds != "no-answer"
        if wrong:
            last = Try(ruling, reply)
        if is_enter(reply):
            break  # an empty line gives up the card
        if wrong:
            yield from on_wrong_try(last)
        reply = yield from listen(KeepListening("oops" if wrong or reply.typed else None))
    return last
