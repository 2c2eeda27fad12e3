"""What two wordings of one topic have in common."""

import re
from dataclasses import dataclass

from voicegame.judge import dictionary
from voicegame.judge.spelling import Words, word_set, words

THING = "thing"

_OPENING = re.compile(
    r"^(?:(?:name|say|list|a|an|the|any|some|all|different|various|common|popular|my|your|our"
    r"|favou?rite|(?:type|kind|sort|breed|specie|form|variety|varietie|example|list|style|piece"
    r"|item|article)s? of) )+"
)
_CLOSING = re.compile(r" (?:types|kinds|sorts|breeds?|species|varieties|of the world)$")
_THINGS = word_set("thing things something anything stuff item items object objects what")
_JOINTS = word_set(
    "in on at from for of with that which who you we to found used made inside around"
)
_EMPTY = _JOINTS | word_set(
    "a an the your my our is are be can could might may would will do does find see seen get use"
    " have has keep kept live lives out and or usually often i it they there"
    " take bring need when some"
)


@dataclass(frozen=True)
class Wording:
    head: Words  # "farm animals", of "farm animals that bite"; empty for "things that bite"
    rest: Words
    signature: str


def parse(text: str) -> Wording:
    """Things you find in a bathroom, and bathroom stuff, have the same signature.

    House lists are filed under signatures, so a change here would lose what was learned.
    """
    spaced = " ".join(words(re.sub(r"[-_/]", " ", text)))
    said = tuple(_CLOSING.sub("", _OPENING.sub("", spaced)).split())
    joint = next((at for at, word in enumerate(said) if word in _JOINTS), len(said))
    of_things = joint == 0 or not _THINGS.isdisjoint(said[:joint])
    telling = [word for word in said if word not in _EMPTY and word not in _THINGS]
    stems = {stem(word, as_verb=of_things) for word in telling} | ({THING} if of_things else set())
    head = () if of_things else said[:joint]
    rest = tuple(word for word in telling if word not in head)
    return Wording(head, rest, " ".join(sorted(stems)))


def stem(word: str, as_verb: bool = False) -> str:
    """Crude, but the same on both sides of a comparison, and of the Atlantic."""
    word = re.sub(r"(?<=\w{3})our(s?)$", r"or\1", word)
    word = dictionary.singular(word.replace("wooden", "wood"))
    word = re.sub(r"(?<=[^su])s$", "", re.sub(r"(?<=..)ies$", "y", word))
    if as_verb:  # dance and dancing, swim and swimming
        word = re.sub(r"(.)\1$", r"\1", re.sub(r"(.*[aeiouy].*?)(?:ing|e)$", r"\1", word))
    return word
