"""Finding the answer among the other things that people say: "um, is it a pear?"."""

import re

_UM = r"u+[hm]+|e+r+m*|e+h+|a+h+|o+h+|h+m+|mm+|huh|ugh|ahem|(?:ha|he|ho){2,}|ha"
_LEAD_IN = (
    r"no idea|no|nope|yes|yeah|ok|okay|well|so|and|or|like|wait|hang on|hold on|sorry|oops"
    r"|actually|maybe|perhaps"
    r"|i mean|i meant|i think|i know|i guess|i said|i say|i'?ll say|i'?d say|i'?ll go with"
    r"|i'?ll have|i'?ve got|i don'?t know|dunno|is it|it'?s|it is|that'?s|there'?s|how about"
    r"|what about|let'?s say|let'?s see|let me think|my answer is|the answer is|[a-z] (?:is )?for"
)
_SIGN_OFF = r"i think|i guess|i suppose|maybe|perhaps|please|of course|obviously|innit|isn'?t it"

_MARKS = ' ,.;:!?…"“”()[]-—'
_HESITATION = re.compile(rf"(?:^|(?<=[\s,.]))(?:{_UM})(?=[\s,.!?…]|$)", re.IGNORECASE)
_OPENING = re.compile(rf"(?:{_UM}|{_LEAD_IN})(?:[\s,.!?…:]+|$)", re.IGNORECASE)
_CLOSING = re.compile(rf"[\s,.]+(?:{_UM}|{_SIGN_OFF})$", re.IGNORECASE)
_BREAK = re.compile(
    r"[,;!?…]\s+|\.{2,}|(?<=\w{4})\.\s+|\s+[-—]+\s+|\s(?:no|sorry|i mean|or)\s", re.IGNORECASE
)
_STAMMER = re.compile(r"\b([a-z]{1,3})(?:(?:-\1)*-|[,.…]+\s+)(?=\1[a-z]{2})", re.IGNORECASE)


def trimmings(text: str) -> list[str]:
    """The text, then ever less of it. Any may be the answer, since No Doubt is a band.

    The last has no filler left, and is empty if there was nothing else.
    """
    steps = [text := text.strip(_MARKS)]
    while found := _CLOSING.search(text) or _OPENING.match(text):
        steps.append(text := (text[: found.start()] + text[found.end() :]).strip(_MARKS))
    said = without_hesitation(_STAMMER.sub("", text)).split()
    half = len(said) // 2
    doubled = half and [w.lower().strip(_MARKS) for w in said[:half]] == [
        w.lower() for w in said[half:]
    ]
    return [*steps, " ".join(said), " ".join(said[half:] if doubled else said)]


def clauses(text: str) -> list[str]:
    """Each try in "apple, no, apricot", the last one first."""
    return [clause for clause in reversed(_BREAK.split(text)) if clause.strip(_MARKS)]


def without_hesitation(text: str) -> str:
    return " ".join(_HESITATION.sub("", text).split()).strip(_MARKS)
