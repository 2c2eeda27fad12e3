"""What two wordings of one topic have in common."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from voicegame.judge import dictionary
from voicegame.judge.spelling import Words, singulars, word_set, words

THING = "thing"

_OPENING = re.compile(
    r"^(?:(?:name|say|list|a|an|the|any|some|all|different|various|common|popular|my|your|our"
    r"|favou?rite|(?:type|kind|sort|breed|specie|form|variety|varietie|example|list|style|piece"
    r"|item|article)s? of) )+"
)
_CLOSING = re.compile(r" (?:types|kinds|sorts|breeds?|species|varieties|of the world)$")
_ADDS_NOTHING = re.compile(
    r"^(?:(?:famous|well known|best|top|great|good|real|world|international|foreign"
    r"|fun|classic|cool|terrible|worst|boring|overrated"
    r"|(?:name|mode|method)s? of) )+"
    r"| (?:names?|titles?|items?|products?)$"
)
# Any film may be someone's favourite, or one that they have never seen.
_A_MATTER_OF_TASTE = re.compile(
    r" (?:that |which |who )?(?:you|youd|youve|i|we|kids|children|people)"
    r"(?: would| have| dont| do not| never| really)*"
    r" (?:like|love|hate|dislike|enjoy|know|want|seen|tasted|tried|visited|read)(?: to \w+)?$"
)
_AN_EXAMPLE = re.compile(r"(?i)\((?:e\.?g|i\.?e|like|such as|any|incl)\b.*\)|\(.*,.*\)")
_SAME_AS = {
    r"excuses?": "reasons",
    r"(?<=\w )(?:spots|locations|destinations)$": "places",
    r"(?<=\w )(?:accessories|supplies|equipment|gear|essentials|staples|finds)$": "things",
    r"movies?": "films",
    r"television|tv show": "tv",
    r"clothing": "clothes",
    r"components": "parts",
    r"kids": "childrens",
    r"people|youd|youll": "you",
}
_THEME = re.compile(
    r"(?:words?|things?|anything|something) (?:that are |you )?"
    r"(?:associated? with|related to|to do with|about) (.+)|(.+) (?:words|terms|vocabulary)"
)
_THINGS = word_set("thing things something anything stuff item items object objects what")
_JOINTS = word_set(
    "in on at from for of with that which who you we to found used made inside around"
)
_EMPTY = _JOINTS | word_set(
    "a an the your my our is are be can could might may would will do does find see seen get use"
    " have has keep kept live lives out and or usually often i it they there"
    " take bring need when some"
)

# Small words that the signature leaves out, though things made of wood are not things in a wood.
_TIES = {
    "made": "made",
    "wooden": "made",
    "do": "do",
    "with": "with",
    "have": "with",
    "has": "with",
}
# Things you cut are not things that cut.
_DONE_TO = re.compile(r"^\w+ (?:that |which )?(?:you|youd|we|to)(?: can| could| might)? (\w+)")
_SILENT_E = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy](?:e|ing)")  # cute things need not cut


@dataclass(frozen=True)
class Wording:
    head: Words  # "farm animals", of "farm animals that bite"; empty for "things that bite"
    rest: Words
    telling: Words  # all the words that matter
    signature: str
    sense: str  # finer than the signature: dog toys are not toy dogs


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
    signature = " ".join(sorted(stems))
    ties = sorted({_TIES[word] for word in said if word in _TIES})
    verbs = telling if of_things else ()
    ties += ["e"] * sum(bool(_SILENT_E.fullmatch(dictionary.singular(word))) for word in verbs)
    if of_things and "live" in said:  # a shipwreck is in the sea, but does not live there
        ties.append("live")
    if (verb := _DONE_TO.match(" ".join(said))) and verb[1] in telling and of_things:
        ties.append("done to")
    main = stem(head[-1]) if head and {"and", "or"}.isdisjoint(head) else ""
    return Wording(head, rest, tuple(telling), signature, " / ".join([signature, main, *ties]))


def stem(word: str, as_verb: bool = False) -> str:
    """Crude, but the same on both sides of a comparison, and of the Atlantic."""
    word = re.sub(r"(?<=\w{3})our(s?)$", r"or\1", word)
    word = dictionary.singular(word.replace("wooden", "wood"))
    word = re.sub(r"(?<=[^su])s$", "", re.sub(r"(?<=..)ies$", "y", word))
    if as_verb:  # dance and dancing, swim and swimming
        word = re.sub(r"(.)\1$", r"\1", re.sub(r"(.*[aeiouy].*?)(?:ing|e)$", r"\1", word))
    return word


def rewordings(text: str) -> Iterator[str]:
    """The text, and then plainer ways to say the same."""
    yield text
    said = " ".join(words(re.sub(r"[-_/]", " ", _AN_EXAMPLE.sub("", text))))
    plainer = _ADDS_NOTHING.sub("", _A_MATTER_OF_TASTE.sub("", _OPENING.sub("", said)))
    yield plainer
    yield text.replace("/", " or ")
    for pattern, usual in _SAME_AS.items():
        yield re.sub(rf"\b{pattern}\b", usual, plainer)
    if theme := _THEME.fullmatch(said):
        yield from (f"{theme[1] or theme[2]} {word}" for word in ("words", "things"))
    wording = parse(plainer)
    if re.match(r"(?:an? )?(?:type|kind|sort)s? of ", said):
        return
    if wording.head and not any(map(dictionary.meanings, singulars(wording.head[-1]))):
        yield f"things at {plainer}"  # "the beach" is about what is there, "beaches" is not
