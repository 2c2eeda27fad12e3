"""Small helpers for the words that hosts say and listen for."""

import re
from collections.abc import Sequence

from voicegame.dialogue.steps import Reply, Said

YES = ("yes", "yeah", "yep", "allow", "allow it", "okay", "sure", "correct", "that's right")
NO = ("no", "nope", "no way", "disallow", "wrong")
READY = ("ready", "go", "start", "yes", "okay", "continue", "we're ready", "let's go")

_SHORT_FORMS = {"y": "yes", "n": "no", "ok": "okay", "score": "scores", "quit": "stop"}


def plain_words(text: str) -> str:
    """Lower case with no punctuation, so that "Stop!" is the command "stop"."""
    words = " ".join(re.findall(r"[\w']+", text.replace("\u2019", "'").casefold()))
    return _SHORT_FORMS.get(words, words)


def words_of(reply: Reply | None) -> str:
    """What was clearly said. Doubtful sound is never acted upon."""
    if isinstance(reply, Said) and reply.hearing.clarity == "clear":
        return plain_words(reply.hearing.text)
    return ""


def agreement(reply: Reply | None) -> bool | None:
    """Yes, no or neither. "No, it isn't" and "yes please" go by their first word."""
    words = words_of(reply)
    first = words.partition(" ")[0]
    if words in YES or first in ("yes", "yeah", "yep"):
        return True
    if words in NO or first in ("no", "nope"):
        return False
    return None


def listed(names: Sequence[str], last_link: str = "and") -> str:
    return f" {last_link} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
