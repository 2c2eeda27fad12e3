"""A list of answers, as it is held in memory."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from voicegame.judge.spelling import form

# A family's list seldom says who is a person, so there the name tagger is asked.
Kind = Literal["person", "group", "thing", "unstated"]

# Written for the topic, added from open data, or only of the right sort: any fruit, in Red Fruits.
Origin = Literal["written", "built", "guessed"]

OWN_GROUP = "Your own"
GROUPS = (
    OWN_GROUP,
    "Animals",
    "Nature",
    "Food and Drink",
    "Places",
    "People",
    "Characters",
    "Screen and Books",
    "Music",
    "Sport and Games",
    "Home and School",
    "Things",
    "Words and Ideas",
)


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing and all its names, the usual one first."""

    names: tuple[str, ...]
    kind: Kind = "thing"
    origin: Origin = "written"
    heading: str = ""  # the comment that it stands under, such as "Birds"

    @property
    def name(self) -> str:
        return self.names[0]


@dataclass(frozen=True)
class Header:
    name: str
    title: str
    also_called: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    complete: bool = False
    includes: tuple[str, ...] = ()
    source: str = ""
    licence: str = ""
    loose: bool = False
    nearly_complete: bool = False  # it has every answer that a family would know
    one: str = ""  # "a footballer"
    sorts: tuple[str, ...] = ()  # what its answers are, such as person/sport/football
    group: str = ""
    audience: str = ""  # everyone, fans or grown-ups
    easy: tuple[str, ...] = ()
    sounds: tuple[tuple[str, tuple[str, ...]], ...] = ()  # a name, and how it is said


@dataclass(frozen=True)
class Pack:
    header: Header
    entries: tuple[Entry, ...]
    notes: tuple[str, ...] = ()  # what the reader left out, for the list's owner to check


def merged(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Join the lines that share their first name. The earliest line keeps its spelling and kind."""
    firsts: dict[str, Entry] = {}
    names: dict[str, dict[str, None]] = {}
    for entry in entries:
        key = form(entry.name)
        if (first := firsts.setdefault(key, entry)) is not entry:
            if key not in names:
                names[key] = dict.fromkeys(first.names)
            names[key].update(dict.fromkeys(entry.names[1:]))
    return tuple(
        replace(first, names=tuple(names[key])) if key in names else first
        for key, first in firsts.items()
    )
