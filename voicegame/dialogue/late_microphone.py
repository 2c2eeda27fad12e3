"""Nobody loses a card for answering before a smart speaker has opened its microphone."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.dialogue.driving import relay
from voicegame.dialogue.phrases import command_of, words_of
from voicegame.dialogue.steps import (
    AnAnswer,
    Ask,
    Conversation,
    KeepListening,
    Reply,
    Said,
    Step,
    T,
)

# Seconds of deafness after the prompt.
LOSES_A_LETTER = 0.05
LOSES_A_WORD = 0.25

UNDER_WAY_SECONDS = 0.12  # speech this early on the clock began before the microphone opened
AGAIN_SECONDS = 2.0
AGAIN = "I may have missed that. Take a breath, then say it."


def fair_to_quick_players(
    conversation: Conversation[T], deaf_for: Callable[[], float]
) -> Conversation[T]:
    """Ask once more for an answer that may have been lost. The host sees only the second reply."""
    question: Ask | None = None  # while a second go may yet be owed
    clipped = False

    def pass_on(step: Step) -> Conversation[Reply | None]:
        nonlocal question, clipped
        if isinstance(step, Ask):
            question, clipped = step, False
        reply = yield step
        if not isinstance(step, Ask | KeepListening) or question is None:
            return reply
        expected = question.expected
        if not isinstance(expected, AnAnswer) or deaf_for() < LOSES_A_LETTER:
            return reply
        if isinstance(reply, Said):
            if reply.button or reply.began > UNDER_WAY_SECONDS:
                question = None  # heard from its start, so it stands
                return reply
            words, clipped = words_of(reply), True
            if command_of(reply, *expected.commands) or expected.topic.knows(words):
                return reply
        elif not clipped and deaf_for() < LOSES_A_WORD:
            return reply
        again = replace(question, prompt=AGAIN, seconds=AGAIN_SECONDS, against_the_clock=False)
        question = None
        return (yield again)

    return relay(conversation, pass_on)
