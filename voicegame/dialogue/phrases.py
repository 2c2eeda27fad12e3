"""Small helpers for the words that hosts say and listen for."""

import re
from collections.abc import Sequence

from voicegame.dialogue.commands import QUESTIONS, Command, wordings
from voicegame.dialogue.steps import Anything, Expected, OneOf, Reply, Said
from voicegame.dialogue.understanding import command_meant
from voicegame.judge.utterance import trimmings

_SHORT_FORMS = {"y": "yes", "n": "no", "ok": "okay", "score": "scores", "quit": "stop"}
_AGREES: dict[str, bool] = {
    **dict.fromkeys((Command.YES, Command.ALLOW), True),
    **dict.fromkeys((Command.NO, Command.DISALLOW), False),
}


def plain_words(text: str) -> str:
    """Lower case with no punctuation, so that "Stop!" is the command "stop"."""
    words = " ".join(re.findall(r"[\w']+", text.replace("\u2019", "'").casefold()))
    return _SHORT_FORMS.get(words, words)


def words_of(reply: Reply | None) -> str:
    """What was clearly said. Neither doubtful sound nor the text of a box is ever obeyed."""
    if isinstance(reply, Said) and not reply.button and reply.hearing.clarity in ("clear", "talk"):
        return plain_words(reply.hearing.text)
    return ""


def command_of(reply: Reply | None, *expected: str, players: tuple[str, ...] = ()) -> str:
    """A tapped button's command, or whichever of those expected was meant, or nothing."""
    if not isinstance(reply, Said):
        return ""
    if reply.button:
        return reply.button.command if reply.button.kind == "tap" else ""
    if reply.hearing.clarity == "doubtful" and len(reply.hearing.text.split()) > 2:
        return command_meant(reply.hearing.text, {*expected} & {*QUESTIONS}, players)
    words = words_of(reply)
    if not words or (not reply.typed and words in map(plain_words, players)):
        return ""
    return _named(words, expected) or command_meant(reply.hearing.text, expected, players)


def command_in(reply: Reply | None, expected: Expected) -> str:
    """As `command_of`, but words that may be an answer to the topic are that answer."""
    if isinstance(expected, Anything):
        return command_of(reply, *expected.commands)
    command = command_of(reply, *expected.commands, players=expected.players)
    if not (command and expected.topic and isinstance(reply, Said)) or reply.button:
        return command
    words = words_of(reply)
    is_its_name = bool(_named(words, (command,)))
    if isinstance(expected, OneOf):
        return command if is_its_name or not expected.topic.knows(words) else ""
    if any(map(expected.topic.knows, trimmings(reply.hearing.text))):
        return ""
    # A skip is made of metal, and no list has everything.
    on_the_card = len(expected.letters) <= 2 and words[:1].upper() in expected.letters
    may_be_unlisted = on_the_card and " " not in words and not is_its_name
    is_harmless = command in (*QUESTIONS, Command.PAUSE) and expected.topic.knowable
    return "" if may_be_unlisted and not is_harmless and command != Command.REPEAT else command


def _named(words: str, commands: Sequence[str]) -> str:
    return next((command for command in commands if words in wordings(command)), "")


def agreement(reply: Reply | None, players: tuple[str, ...] = ()) -> bool | None:
    """Yes, no or neither."""
    return _AGREES.get(command_of(reply, Command.YES, Command.NO, players=players))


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
