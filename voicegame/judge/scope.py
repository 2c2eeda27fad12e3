"""The parts of the dictionary in which a topic's answers could be."""

from collections.abc import Collection

from voicegame.judge import dictionary
from voicegame.judge.dictionary import Meaning
from voicegame.judge.notes import Notes, listed, notes_on

_USES = {"v": "verb", "i": "verb", "a": "adjective", "r": "adverb"}


def scope_of(sorts: Collection[str], field: str = "scope") -> tuple[str, ...]:
    return either([listed(each, field) or listed(each, "scope") for each in map(_notes, sorts)])


def is_firm(sorts: Collection[str]) -> bool:
    """What is junk food is a matter of opinion, but a hammer is no food at all."""
    return bool(sorts) and all(map(_is_firm, sorts))


def _is_firm(sort: str) -> bool:
    return bool(_notes(sort).get("firm", _notes(sort.partition("/")[0]).get("firm")))


def overlapping(sorts: Collection[str]) -> set[str]:
    """Other sorts whose answers may well be of these too."""
    return {other for sort in sorts for other in listed(_notes(sort), "overlaps")}


def _notes(sort: str) -> Notes:
    """Those of the longest start of it that is in sorts.toml."""
    known = notes_on("sorts")
    return known.get(max((x for x in known if is_under(sort, x)), key=len, default=""), {})


def either(scopes: list[tuple[str, ...]]) -> tuple[str, ...]:
    """An empty scope rules nothing out, and nor does an exception that only some make."""
    labels = dict.fromkeys(label for scope in scopes for label in scope) if all(scopes) else {}
    return tuple(x for x in labels if x[0] != "-" or all(x in scope for scope in scopes))


def is_under(sort: str, wider: str) -> bool:
    return f"{sort}/".startswith(f"{wider}/")


def within(sense: Meaning, scope: Collection[str]) -> bool:
    """A scope has WordNet's fields ("animal"), classes ("tool#1") and exceptions ("-tool#1")."""
    classes = [label for label in scope if "#" in label]
    above = {each.id for each in dictionary.classes_of(sense)} if classes else set()
    under = [label for label in classes if dictionary.named(label.lstrip("-")).id in above]
    return not any(label[0] == "-" for label in under) and (bool(under) or sense.field in scope)


def has_use_within(spelling: str, scope: Collection[str]) -> bool:
    """As a verb or an adjective, where the scope has those."""
    return any(_USES[use] in scope for use in dictionary.other_uses(spelling))
