"""Finding the players' names in what was typed, said or spelt out."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from voicegame.dialogue.options import tidy
from voicegame.dialogue.understanding.clauses import GRAMMAR
from voicegame.judge.ruling import Hearing
from voicegame.judge.spelling import plain, word_set
from voicegame.judge.utterance import without_hesitation

NEARLY_A_REGULAR = 75  # out of 100: "Anna" is the Ana who played last week
LONGEST_SPOKEN_NAME = 3  # words

EVERYONE = re.compile(
    r"\b(that'?s |that is )?(every ?one|everybody|all of us)\b"
    r"|\b(that'?s|that is) (all|it|the lot|us)\b"
    r"|\b(nobody|no one|no more)( else)?\b|\b(we'?re |all )?(done|finished)\b",
    re.I,
)
INTRODUCTION = re.compile(
    r"^(?:(?:um+|er|uh|hi|hello|okay|so|then|also|just|it'?s|it is|i'?m|i am|my name(?: is|'s)"
    r"|this is|there'?s|we'?ve got|we have|next is|call me|(?:he|she)'s called)\b\W*)+",
    re.I,
)
_SIGN_OFF = re.compile(r"( (is|are) (playing|next)| too| as well| here| please)+$", re.I)
_AND = re.compile(r"\s*(?:^|\s)(?:and|&|\+)\s+", re.I)
_RELATIONS = ("Mum", "Mummy", "Mom", "Dad", "Daddy", "Gran", "Granny", "Grandma", "Grandad", "Nana")
_NO_NAME = word_set("yes yeah yep no nope okay right sorry thanks wrong")
_LETTER_NAMES = {
    "bee": "b",
    "see": "c",
    "dee": "d",
    "gee": "g",
    "aitch": "h",
    "eye": "i",
    "jay": "j",
    "kay": "k",
    "oh": "o",
    "are": "r",
    "tea": "t",
    "you": "u",
    "why": "y",
    "zed": "z",
}


def typed_names(text: str) -> tuple[str, ...]:
    """A list as people write one. In "Mum and Dad, Ana and Ben" the commas part two teams."""
    *others, last = (tidy(part) for part in re.split("[,;]", text.strip(" ,;")))
    if any(_AND.search(part) for part in others) and not re.match(r"and\s", last, re.I):
        return (*others, last)
    return (*others, *(filter(None, _AND.split(last)) if last else ("",)))


def spelt_name(text: str) -> str:
    """From "S-I-A-N" or "B for bravo, E, double N". Nothing if it is no spelling."""
    text = re.sub(r"^.*\bspel(?:t|led)\b", "", INTRODUCTION.sub("", text), flags=re.I)
    text = re.sub(r"\b(\w) (?:for|as in) \w+", r"\1", plain(without_hesitation(text)))
    text = re.sub(r"\bdouble (\w+)", r"\1 \1", re.sub(r"\bdouble (?:you|u)\b", "w", text))
    letters = [_LETTER_NAMES.get(word, word) for word in re.findall(r"[^\W\d]+", text)]
    if len(letters) > 3 and letters[0][0] == letters[1]:
        letters = letters[1:] if len(letters[0]) > 2 else letters  # "Sian, S, I, A, N"
    singles = sum(len(each) == 1 for each in letters)
    is_a_spelling = singles >= 2 and all(len(each) <= 2 for each in letters)
    return "".join(letters).title() if is_a_spelling else ""


class NameBook:
    """Real first names, with those who have played here before ahead of the rest."""

    def __init__(self, regulars: Sequence[str], first_names: Sequence[str]) -> None:
        self.regulars = tuple(dict.fromkeys(regulars))
        known = (*_RELATIONS, *first_names, *reversed(self.regulars))
        self._known = {plain(name): name for name in known}
        self.names = tuple(self._known.values())

    def knows(self, name: str) -> bool:
        return plain(name) in self._known

    def heard_in(self, hearing: Hearing) -> tuple[str, ...]:
        names = self.names_in(hearing.text)
        is_garbled = len(names) == 1 and not (self.knows(names[0]) or spelt_name(hearing.text))
        if is_garbled and self.knows(hearing.resembles) and not EVERYONE.search(hearing.text):
            return (self._as_usually_spelt(hearing.resembles),)
        return names

    def names_in(self, text: str) -> tuple[str, ...]:
        if spelt := spelt_name(text):
            return (spelt,)
        names: list[str] = []
        for part in re.split(r"[,.!?;]|\band\b", EVERYONE.sub(",", tidy(text)), flags=re.I):
            words = _SIGN_OFF.sub("", INTRODUCTION.sub("", without_hesitation(part))).split()
            if len(words) > 2 and all(map(self.knows, words)):
                names += words  # a list with no pauses, where two would be a Mary Jane
            elif self._may_be_a_name(words):
                names.append(" ".join(words))
        return tuple(dict.fromkeys(map(self._as_usually_spelt, names)))

    def _may_be_a_name(self, words: Sequence[str]) -> bool:
        if not 0 < len(words) <= LONGEST_SPOKEN_NAME:
            return False
        stems = {re.split("['\u2019]", word.casefold())[0] for word in words}
        is_a_remark = stems != {"not"} and not stems.isdisjoint(GRAMMAR | _NO_NAME)
        return self.knows(" ".join(words)) or not is_a_remark

    def _as_usually_spelt(self, name: str) -> str:
        regular = process.extractOne(name, self.regulars, scorer=fuzz.ratio, processor=plain)
        # Dan is not Dana, nor Mark Mary, but a recogniser must guess between Ana and Anna.
        is_near = regular and regular[1] >= NEARLY_A_REGULAR and not self.knows(name)
        if regular and (is_near or _as_said(name) == _as_said(regular[0])):
            return regular[0]
        return self._known.get(plain(name), name.title())


def _as_said(name: str) -> str:
    """The same for two spellings of one name."""
    said = plain(name)
    for spelling, sound in (("ph", "f"), ("ck|c(?![eiy])", "k"), ("(ie|ey|y)$", "i"), ("ah$", "a")):
        said = re.sub(spelling, sound, said)
    return re.sub(r"(.)\1", r"\1", said)
