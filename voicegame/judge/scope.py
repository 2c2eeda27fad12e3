"""Whether a well-known word is plainly something else than a topic asks for."""

from collections.abc import Collection

from voicegame.judge import dictionary
from voicegame.judge.dictionary import Meaning
from voicegame.judge.frequency import EVERYDAY, WELL_KNOWN, zipf
from voicegame.judge.spelling import Words, form, joined

USUAL_SENSES = 6
_USES = {"v": "verb", "i": "verb", "a": "adjective", "r": "adverb"}


def is_well_known(text: str) -> bool:
    """A phrase must be in the dictionary as a whole, since a pink lady is no lady."""
    spelling = form(text)
    if not (dictionary.meanings_in_any_number(spelling) or dictionary.other_uses(spelling)):
        return " " not in text and zipf(text) > EVERYDAY  # such as "because"
    return zipf(text) >= WELL_KNOWN


def could_belong(said: Words, scope: Collection[str], as_name: bool) -> bool:
    spelling = joined(said)
    senses = dictionary.meanings_in_any_number(spelling)
    usual = [*senses[:USUAL_SENSES], *dictionary.meanings(spelling)[:USUAL_SENSES]]
    if not as_name:  # an actor was called Tree, but that does not make it a job
        usual = [sense for sense in usual if not sense.instance] or usual
    if any(within(sense, scope) for sense in usual):
        return True
    return any(_USES[use] in scope for use in dictionary.other_uses(spelling))


def within(sense: Meaning, scope: Collection[str]) -> bool:
    """A scope has WordNet's fields ("animal"), classes ("tool#1") and exceptions ("-tool#1")."""
    classes = [label for label in scope if "#" in label]
    above = {each.id for each in dictionary.classes_of(sense)} if classes else set()
    under = [label for label in classes if dictionary.named(label.lstrip("-")).id in above]
    return not any(label[0] == "-" for label in under) and (bool(under) or sense.field in scope)
