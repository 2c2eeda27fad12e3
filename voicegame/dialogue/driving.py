"""The one way to run a conversation: give each step to a handler, and send back its reply."""

from collections.abc import Callable

from voicegame.dialogue.steps import Conversation, Reply, Step, T


def relay(
    conversation: Conversation[T], handle: Callable[[Step], Conversation[Reply | None]]
) -> Conversation[T]:
    """The handler is a conversation itself, so it may change a step, or add others."""
    reply = None
    while True:
        try:
            step = conversation.send(reply)
        except StopIteration as end:
            result: T = end.value
            return result
        reply = yield from handle(step)


def drive(conversation: Conversation[T], carry_out: Callable[[Step], Reply | None]) -> T:
    def handle(step: Step) -> Conversation[Reply | None]:
        yield from ()
        return carry_out(step)

    try:
        next(relay(conversation, handle))
    except StopIteration as end:
        result: T = end.value
        return result
    raise AssertionError("a step was not carried out")
