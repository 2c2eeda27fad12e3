"""Answers from the dictionary, for a topic that nobody has listed."""

from collections.abc import Iterable

from voicegame.judge import dictionary
from voicegame.judge.dictionary import Meaning
from voicegame.judge.packs.pack import Entry, Kind
from voicegame.judge.rude_words import rudeness
from voicegame.judge.spelling import form

USUAL_SENSES = 4
MANY, SMALL_CLASS, LARGE_CLASS = 10, 300, 2500
# The fields in which a right answer might be filed, by the field of the class.
_NEIGHBOURS = {
    "animal": ("animal", "food"),
    "plant": ("plant", "food", "substance"),
    "food": ("food", "plant", "animal", "substance", "artifact"),
    "artifact": (
        "artifact",
        "substance",
        "object",
        "food",
        "plant",
        "animal",
        "person",
        "location",
    ),
}


def classes_called(spelling: str) -> list[Meaning]:
    """Its usual sense, or its other solid ones: a melon is a plant and a food.

    A rarer sense of an idea is never guessed at, or "states" would be states of mind.
    """
    usual = dictionary.meanings_in_any_number(spelling)[:USUAL_SENSES]
    solid = [sense for sense in usual if sense.field in _NEIGHBOURS and sense.below]
    if usual and usual[0] not in solid and len(dictionary.kinds_of(usual[:1], MANY + 1)) > MANY:
        return usual[:1]
    return solid if usual and not usual[0].is_abstract else []


def scope_of(classes: Iterable[Meaning]) -> tuple[str, ...]:
    """Nothing is plainly not an idea or an event, so only solid things have a scope."""
    return tuple(field for sense in classes for field in _NEIGHBOURS.get(sense.field, ()))


def members(classes: list[Meaning], but_not: Iterable[Meaning] = ()) -> list[Entry]:
    unwanted = {*classes, *dictionary.kinds_of(but_not)}
    return entries([sense for sense in dictionary.kinds_of(classes) if sense not in unwanted])


def parts_of(wholes: list[Meaning]) -> list[Meaning]:
    """A car has a car's parts, those of any motor vehicle, and their parts in turn."""
    queue = [above for whole in wholes for above in dictionary.classes_of(whole)[:4]]
    parts: dict[int, Meaning] = {}
    for whole in queue:
        fresh = {part: dictionary.meaning(part) for part in whole.parts if part not in parts}
        parts |= fresh
        queue += fresh.values()
    return list(parts.values())


def entries(senses: list[Meaning]) -> list[Entry]:
    """The larger the class, the likelier a stray word is to be in it by some obscure sense."""
    depth = 6 if len(senses) < SMALL_CLASS else 3 if len(senses) < LARGE_CLASS else 1
    found = []
    for sense in senses:
        is_person = sense.instance and sense.field == "person"
        names = [
            name
            for name in sense.names
            if len(name) > 2
            and (" " in name or sense in dictionary.meanings(form(name))[:depth])
            and rudeness(name) == "none"
        ]
        if is_person:  # WordNet leads with the bare surname
            names.sort(key=lambda name: len(name.split()) != 2)
        kind: Kind = "person" if is_person else "thing"
        found += [Entry(tuple(names), kind, "built")] if names else []
    return found
