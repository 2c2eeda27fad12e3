"""Slurs and obscenity stay out of the host's mouth."""

import codecs
import re
from functools import cache
from typing import Literal

from voicegame import places
from voicegame.judge.spelling import plain, words

Rudeness = Literal["none", "two meanings", "rude"]

_A_MAN_CALLED_DICK = re.compile(r"\bDick\b")


def sayable(text: str) -> bool:
    return rudeness(text) == "none"


def rudeness(text: str) -> Rudeness:
    patterns = _patterns()
    # Both spellings: hyphens may hide a word, and so may sh!t.
    text = _A_MAN_CALLED_DICK.sub("", text)
    spaced = re.sub(r"[\W\d_]+", " ", plain(text))
    spoken = " ".join(words(text))
    left = patterns["innocent"].sub(" ", f"{spaced} / {spoken}")
    if patterns["anywhere"].search(left) or patterns["never"].search(left):
        return "rude"
    return "two meanings" if patterns["two meanings"].search(left) else "none"


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    text = (places.bundled("lexicons") / "judging" / "unsayable.txt").read_text(encoding="utf-8")
    patterns = {}
    for section, body in re.findall(r"^\[(.+)\]\n([^\[]*)", text, re.MULTILINE):
        lines = [line for line in body.splitlines() if line and not line.startswith("#")]
        choice = "|".join(re.sub("[ -]", " ?", plain(codecs.decode(x, "rot13"))) for x in lines)
        # "es" only where English adds it, so that spices are not a plural of something else.
        whole = rf"\b(?:{choice})(?:s|(?<=[sho])es)?\b"
        patterns[section] = re.compile(choice if section == "anywhere" else whole)
    return patterns
