"""Which of the game's packs list a name.

Reading hundreds of packs as topics would take seconds. This squashes each file as one text, which
is ten times quicker, at the price of not knowing that "fifty" is "50".
"""

import re
import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from voicegame import places
from voicegame.judge.packs.pack import Kind
from voicegame.judge.packs.packfile import SECTIONS
from voicegame.judge.spelling import plain, singulars

_SMALL_WORDS = re.compile(r"\b(?:the|and|an?|n) (?=\w)")
_PUNCTUATION = re.compile(r"[^\w=\n]+")
_loading = threading.Lock()  # or two threads would each load a copy

Lines = dict[str, tuple[Kind, str]]  # by each squashed name on the line


@dataclass(frozen=True)
class Listing:
    pack: str
    kind: Kind
    names: tuple[str, ...]
    name: str  # the one that was asked for, as the pack writes it


@lru_cache(maxsize=256)  # one ruling asks several times
def listings(text: str) -> tuple[Listing, ...]:
    """A plural finds its singular too, unless that is somebody's name."""
    spelling = squashed(text)
    found = []
    for each in (spelling, *singulars(spelling)):
        for pack, lines in by_pack().items():
            if each in lines:
                kind, line = lines[each]
                names = tuple(map(str.strip, line.split("=")))
                name = next((name for name in names if squashed(name) == each), names[0])
                if each == spelling or name.islower():
                    found.append(Listing(pack, kind, names, name))
    return tuple(found)


def is_first_name(word: str) -> bool:
    return any(squashed(word) in by_pack()[pack] for pack in ("boys-names", "girls-names"))


def squashed(text: str) -> str:
    return _PUNCTUATION.sub("", _SMALL_WORDS.sub("", plain(text)))


def by_pack() -> dict[str, Lines]:
    with _loading:
        return _load()


@cache
def _load() -> dict[str, Lines]:
    folder = places.bundled("lexicons")
    packs = {path.stem: _lines_of(path) for path in sorted(folder.glob("*.txt"))}
    for path in folder.glob("built/*.txt"):
        packs[path.stem] = _lines_of(path) | packs.get(path.stem, {})
    return packs


def _lines_of(path: Path) -> Lines:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    lines = [line for line in text.splitlines() if line and not line.startswith("#")]
    spellings = _PUNCTUATION.sub("", _SMALL_WORDS.sub("", "\n".join(map(plain, lines))))
    found: Lines = {}
    kind: Kind = "thing"
    for line, names in zip(lines, spellings.split("\n"), strict=False):
        if line in SECTIONS:
            kind = SECTIONS[line]
        else:
            entry = (kind, line)
            for name in names.split("="):
                found.setdefault(name, entry)
    found.pop("", None)
    return found
