"""A list of answers, as it is held in memory."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from voicegame.judge.spelling import form

Kind = Literal["person", "group", "thing"]


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing and all its names, the usual one first."""

    names: tuple[str, ...]
    kind: Kind = "thing"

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


@dataclass(frozen=True)
class Pack:
    header: Header
    entries: tuple[Entry, ...]


def merged(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Join the lines that share their first name. The earliest line keeps its spelling and kind."""
    by_form: dict[str, Entry] = {}
    for entry in entries:
        key = form(entry.name)
        if first := by_form.get(key):
            entry = Entry(tuple(dict.fromkeys(first.names + entry.names)), first.kind)
        by_form[key] = entry
    return tuple(by_form.values())
