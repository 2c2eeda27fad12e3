"""Small helpers for the words that hosts say and listen for."""

import re
from collections.abc import Sequence

from voicegame.dialogue.commands import Command, wordings
from voicegame.dialogue.steps import OneOf, Reply, Said

_SHORT_FORMS = {"y": "yes", "n": "no", "ok": "okay", "score": "scores", "quit": "stop"}


def plain_words(text: str) -> str:
    """Lower case with no punctuation, so that "Stop!" is the command "stop"."""
    words = " ".join(re.findall(r"[\w']+", text.replace("\u2019", "'").casefold()))
    return _SHORT_FORMS.get(words, words)


def words_of(reply: Reply | None) -> str:
    """What was clearly said. Neither doubtful sound nor the text of a box is ever obeyed."""
    if isinstance(reply, Said) and not reply.button and reply.hearing.clarity == "clear":
        return plain_words(reply.hearing.text)
    return ""


def command_of(reply: Reply | None, *expected: str) -> str:
    """A tapped button's command, or the first of those expected that was said, or nothing."""
    if isinstance(reply, Said) and reply.button:
        return reply.button.command if reply.button.kind == "tap" else ""
    words = words_of(reply)
    return next((command for command in expected if words in wordings(command)), "")


def agreement(reply: Reply | None) -> bool | None:
    """Yes, no or neither. "No, it isn't" and "yes please" go by their first word."""
    command = command_of(reply, Command.YES, Command.NO)
    first = words_of(reply).partition(" ")[0]
    if command in (Command.YES, Command.ALLOW) or first in ("yes", "yeah", "yep"):
        return True
    if command in (Command.NO, Command.DISALLOW) or first in ("no", "nope"):
        return False
    return None


def choice_of(*commands: str) -> OneOf:
    return OneOf(wordings(*commands), commands=commands)


def is_enter(reply: Reply | None) -> bool:
    """An empty line, which takes the usual choice."""
    return isinstance(reply, Said) and reply.typed and not (reply.button or reply.hearing.text)


def listed(names: Sequence[str], last_link: str = "and") -> str:
    return f" {last_link} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
