"""Yes and no in all their forms. Where the words pull both ways, there is no answer."""

import re
from collections.abc import Sequence

from voicegame.dialogue.understanding.clauses import GRAMMAR, Sentence
from voicegame.judge.spelling import word_set

_THEM = r"(him|her|them|me|you|it|that|this|NAME)"
# Sayings that do not mean what their words do. Each becomes one word, which a "not" still turns.
_SAYINGS = {
    "maybe": (
        r"yes right|yes and no|not (\w+ )?(sure|certain)",
        r"(not|never) (know|tell|say|decide|care)$",
        r"no (idea|clue)|(hard|difficult) to|up to you|you (decide|choose)|either way|could be",
        r"did not say (yes|no)|not (know|tell|decide) (if|whether|about|what)",
    ),
    "yes": (
        r"(i )?((do|can) not see )?why not|why (would|should) not (it|that)( count)?",
        r"(i see )?no reason (why )?not( to)?|(do|does|would) not mind|not bothered|not bad",
        r"no (problems?|objections?|complaints?|arguments?|doubt|question|worries|harm)",
        r"(can|will) not (argue|complain|say no)( with that)?|nothing wrong",
        r"without (a )?(doubt|question)|benefit of the doubt|(might|may) as well",
        r"if you (must|insist|would|could)",
    ),
    "fine": (
        rf"let(ting)? {_THEM}( one)? (have|off|go|stand|through|pass|slide|count|keep)",
        rf"give (it|that)( one)? to|give {_THEM} (it|that|the point)",
        r"(close|near|good|fair) enough|go on$|go (for it|ahead)|thumbs up|spot on|by all means",
        r"you bet|(works|do) for me|(that|it) will do|(hundred|100) (percent|per cent)|^100$",
        r"(can|may) have (it|that)|(have|having|take|taking) (it|that)|^course|of course",
        r"let us (hear|do) (it|them|that)|(that|it) is (it|us|everyone)$|good (idea|shout|call)",
        r"would (that|to|love( to| them| that)?)$|(had|would) better$|need (them|it)$",
        r"^(tell|remind) (me|us)$",
        r"all for (it|that)|(will|would) go with (it|that)|(buy|believe) (it|that)|(to|will) fly",
        r"(would love|want) to hear (it|them)|let us have (it|them)",
        r"passes|checks out|would help|no harm done|(?<=not )work",
    ),
    "wrong": (
        r"(nice|good) try|as if|come off it|get (lost|out|real)|you wish|in your dreams|dream on",
        r"over my dead body|pull the other one|thumbs down|(takes?|give \w+|gets?) a card",
        r"made (that |it |this )?(one )?up|making (that|it) up|doubt (it|that)|forget (it|that)",
        r"(are you|you are|you must be|got to be) (joking|kidding|serious|having a laugh)( me)?",
        r"no (good|way|chance|need|thanks|thank you|such)|too (late|slow)",
        r"already (been )?(said|had)",
        r"not (a chance|on (your|my) \w+|in a \w+ years|at all|quite|this time|today|for me|yet)",
        r"since when|not close$|a stretch|pushing it|do not be (silly|daft|ridiculous|stupid)",
        r"^how (is|does) that (an? \w+|count)",
        r"no (shot|dice|deal|can do|points?|fair)|against (it|that)",
        r"(?<=is )(not on|out)$",
    ),
}
_SAID_AS = {meaning: re.compile(rf"\b(?:{'|'.join(ways)})\b") for meaning, ways in _SAYINGS.items()}
_FOR = word_set(
    "fine okay sure right correct true valid good great perfect fair real legit acceptable allowed"
    " allow allowing accept accepting accepted approve approved agree agreed count counts counting"
    " counted stands works fits absolutely definitely certainly obviously totally clearly indeed"
    " exactly surely naturally probably lovely brilliant happy nice helpful useful handy cool"
    " necessary needed excellent awesome reasonable permitted"
)
_AGAINST = word_set(
    "wrong incorrect invalid false disallow disallowed reject rejected deny denied veto disagree"
    " object objects objection rubbish nonsense ridiculous cheat cheating cheater hardly"
    " unacceptable boo bogus fake lame dodgy"
)
_HEDGES = word_set("maybe perhaps possibly might depends unsure if whether or")
_NOTS = word_set("not never nobody nothing")
_SMALL = GRAMMAR | word_set(
    "NAME a an the one so to by for with of at in as all too very much think guess suppose say said"
    " reckon believe afraid sounds seems looks enough answer word thing time way hell heck god"
    " still but and well sorry thanks thank vote is rather want bother heard hear see anything"
    " most technically quite pretty once going never nothing"
)
# A sentence that ends so says yes by itself: "it does", "I think so", "I heard her".
_AFFIRMS = re.compile(
    r"(\b(i|we|it|that|he|she|they|NAME) (\w+ )?(is|are|am|was|do|does|did|has|have|would)"
    rf"|\b(think|guess|suppose|reckon|believe|say) so|^i (guess|suppose)|heard {_THEM}|^do)$"
)
# These outweigh an opening yes or no, which "no, I'm sure" does not.
_RULES_ON_IT = re.compile(r"\b(counts?|allow\w*|accept|not think so|is (fine|okay)|all good)\b")
# With a "not" these are a no, whatever else is in them: "jelly is not a fruit".
_DENIES = re.compile(
    r"\b(is|are|was) (\w+ )?(not|never) (an?|in|from|made|one)\b|not (start|begin|exist)"
    r"|never heard of|\b(can|should) not have\b|^not an? "
)


def yes_or_no(clauses: Sequence[Sentence], *, on_an_answer: bool = False) -> bool | None:
    """`on_an_answer`, "no, that's fine" allows it. To another question it could mean either."""
    said: list[bool] = []  # each "yes" and "no" as such
    meant: set[bool] = set()  # what the rest comes to
    for clause in clauses:
        words = clause.words
        if words == "but":
            return None  # the rest was lost, and would have turned it round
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
    is_a_ruling = on_an_answer and any(_RULES_ON_IT.search(clause.words) for clause in clauses)
    votes = meant if is_a_ruling else {*said[-1:], *meant}
    if not votes and any(clause.words in ("right", "okay") for clause in clauses[:1]):
        return True if all(set(c.words.split()) <= _SMALL for c in clauses[1:]) else None
    return votes.pop() if len(votes) == 1 else None


def _read(words: str, asks: bool) -> tuple[list[bool], str | None]:
    """Each opening yes or no, and whether the rest is "for", "against" or "maybe"."""
    for meaning, saying in _SAID_AS.items():
        words = saying.sub(meaning, words)
    words = re.sub(r"^((well|so|okay|right|sorry|wait|hell|heck|god|NAME) )+(?=.)", "", words)
    words = re.sub(
        r"^.*\b(say|saying|vote|voting|think|is an?|be an?|with) (?=(yes|no)\b)", "", words
    )
    words = re.sub(r"^((?:is|does|did|was) )?(?:is not it|does not it|innit)$", "", words)
    rest, as_such = words.split(), []
    while rest[:1] in (["yes"], ["no"]) and rest[1:2] != ["one"]:
        as_such.append(rest.pop(0) == "yes")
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
    if len(strange) > (3 if about_the_answer else words[:1] == ["wrong"]):  # "no way, José"
        return None
    if not _AGAINST.isdisjoint(words):
        return "for" if nots == 1 else "against"
    if nots:
        return "against" if nots == 1 else "maybe"
    return "for" if not _FOR.isdisjoint(words) or _AFFIRMS.search(text) else None
