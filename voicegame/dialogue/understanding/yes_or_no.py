"""Yes and no in all their forms. Where the words pull both ways, there is no answer."""

import re
from collections.abc import Sequence

from voicegame.dialogue.understanding.clauses import GRAMMAR, Clause
from voicegame.judge.spelling import word_set

_THEM = r"(him|her|them|me|it|that|NAME)"
# Sayings that do not mean what their words do. Each becomes one word, which a "not" still turns.
_SAYINGS = {
    "maybe": r"yes right|yes and no|not (\w+ )?(sure|certain)"
    r"|(not|never) (know|tell|say$|decide|care)"
    r"|no (idea|clue)|(hard|difficult) to|up to you|you (decide|choose)|either way|could be",
    "yes": r"(i )?((do|can) not see )?why not|(i see )?no reason (why )?not( to)?"
    r"|no (problems?|objections?|complaints?|arguments?|doubt|question|worries|harm)"
    r"|(do|does|would) not mind|not bothered|can not (argue|complain|say no)|nothing wrong|not bad"
    r"|without (a )?(doubt|question)|benefit of the doubt|(might|may) as well|if you (must|insist)",
    "fine": rf"let {_THEM} (have|off|go|stand|through|pass|slide|count|keep)"
    r"|give (it|that)( one)? to"
    rf"|give {_THEM} (it|that|the point)|(close|near|good|fair) enough|go (for it|ahead|on)$"
    r"|go (for it|ahead)|thumbs up|spot on|by all means|you bet|(works|do) for me|(that|it) will do"
    r"|(can|may) have (it|that)|(have|having|take|taking) (it|that)"
    r"|(hundred|100) (percent|per cent)"
    r"|let us (hear|do) (it|them|that)|(that|it) is (it|us|everyone)$|^100$|^course$|of course",
    "wrong": r"(nice|good) try|as if|come off it|get (lost|out|real)|you wish|in your dreams"
    r"|dream on"
    r"|over my dead body|pull the other one|thumbs down|(takes?|give \w+|gets?) a card"
    r"|made (that |it |this )?(one )?up|making (that|it) up|doubt (it|that)|forget (it|that)"
    r"|(are you|you are|you must be|got to be) (joking|kidding|serious|having a laugh)( me)?"
    r"|no (good|way|chance|need|thanks|thank you|such)|too (late|slow)|already (been )?(said|had)"
    r"|not (a chance|on your \w+|in a \w+ years|at all|quite|this time|today|for me|yet)"
    r"|since when",
}
_FOR = word_set(
    "fine okay sure right correct true valid good great perfect fair real legit acceptable allowed"
    " allow accept accepted approve approved agree agreed count counts counted stands works fits"
    " absolutely definitely certainly obviously totally clearly indeed exactly surely naturally"
    " probably lovely brilliant happy"
)
_AGAINST = word_set(
    "wrong incorrect invalid false disallow disallowed reject rejected deny denied veto disagree"
    " object objection rubbish nonsense ridiculous cheat cheating cheater hardly unacceptable boo"
)
_HEDGES = word_set("maybe perhaps possibly might depends unsure whatever if whether or")
_NOTS = word_set("not never nobody nothing")
_SMALL = GRAMMAR | word_set(
    "NAME a an the one so to by for with of at in as all too very much think guess suppose say said"
    " reckon believe afraid sounds seems looks enough answer word thing time way hell heck god"
    " still but and well sorry thanks thank vote is rather want bother heard hear"
)
_KNOWN = _FOR | _AGAINST | _HEDGES | _NOTS | _SMALL | word_set("sir madam silly indeedy siree")
# A sentence that ends so says yes by itself: "it does", "I think so", "I heard her".
_AFFIRMS = re.compile(
    r"(\b(i|we|it|that|he|she|they|NAME) (\w+ )?(is|are|am|was|do|does|did|has|have|would)"
    rf"|\b(think|guess|suppose|reckon|believe|say) so|^i (guess|suppose)|heard {_THEM}|^do)$"
)
# With a "not" these are a no, whatever else is in them: "jelly is not a fruit".
_DENIES = re.compile(
    r"\b(is|are|was) (\w+ )?(not|never) (an?|in|from|made|one)\b|not (start|begin|exist)"
    r"|never heard of|\b(can|should) not have\b|^not an? "
)


def yes_or_no(clauses: Sequence[Clause]) -> bool | None:
    said: list[bool] = []  # each "yes" and "no" as such
    meant: set[bool] = set()  # what the rest comes to
    for clause in clauses:
        words = clause.words
        if words.startswith("but ") and _read(words.removeprefix("but "), False) != ([], None):
            said, meant = [], set()  # what follows "but" is what counts
        # A speaker's way in to anything at all: "right, that doesn't count".
        if len(clauses) > 1 and words in ("right", "okay", "well") and clause is not clauses[-1]:
            continue
        as_such, rest = _read(words.removeprefix("but "), clause.asks)
        if rest == "maybe":
            return None
        said += as_such
        meant |= set() if rest is None else {rest == "for"}
    # Of "yeah, no" and "no, wait, yes" the last stands.
    votes = {*said[-1:], *meant}
    if not votes and any(clause.words in ("right", "okay") for clause in clauses[:1]):
        return True if all(set(c.words.split()) <= _SMALL for c in clauses[1:]) else None
    return votes.pop() if len(votes) == 1 else None


def _read(words: str, asks: bool) -> tuple[list[bool], str | None]:
    """Each opening yes or no, and whether the rest is "for", "against" or "maybe"."""
    for meaning, saying in _SAYINGS.items():
        words = re.sub(rf"\b(?:{saying})\b", meaning, words)
    words = re.sub(r"^((well|so|okay|right|sorry|wait|hell|heck|god|NAME) )+(?=.)", "", words)
    words = re.sub(
        r"^.*\b(say|saying|vote|voting|think|is an?|be an?|with) (?=(yes|no)\b)", "", words
    )
    words = re.sub(r"^((?:is|does|did|was) )?(?:is not it|does not it|innit)$", "", words)
    rest, as_such = words.split(), []
    while rest[:1] in (["yes"], ["no"]) and rest[1:2] != ["one"]:
        as_such.append(rest.pop(0) == "yes")
    if as_such and 0 < len(rest) <= 2 and _KNOWN.isdisjoint(rest):
        return [], None  # No Angels is a band
    if rest[-1:] in (["yes"], ["no"]) and set(rest[:-1]) <= _FOR | _AGAINST | _SMALL - _NOTS:
        return [*as_such, rest[-1] == "yes"], None
    if not _HEDGES.isdisjoint(rest):
        return as_such, None if as_such else "maybe"
    is_a_question = re.match(
        r"(what|who|why|how|which|is|are|does|did|can|should)\b(?! not)", words
    )
    if is_a_question or (asks and len(rest) > 2):
        return as_such, None
    return as_such, _leaning(rest)


def _leaning(words: list[str]) -> str | None:
    text, nots = " ".join(words), sum(word in _NOTS for word in words)
    if _DENIES.search(text):
        return "against" if nots == 1 else "maybe"
    strange = [word for word in words if word not in _FOR | _AGAINST | _SMALL]
    # The answer itself may be named: "jelly counts", "Egypt is a real country".
    about_the_answer = re.search(r"\b(counts?|allow\w*|accept|valid|real|(is|are) fine)\b", text)
    if len(strange) > (3 if about_the_answer else 0):
        return None
    if not _AGAINST.isdisjoint(words):
        return "for" if nots == 1 else "against"
    if nots:
        return "against" if nots == 1 else "maybe"
    return "for" if not _FOR.isdisjoint(words) or _AFFIRMS.search(text) else None
