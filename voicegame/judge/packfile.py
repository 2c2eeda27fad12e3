"""Reading a pack."""

import re
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path

from voicegame.judge.pack import Entry, Header, Kind, Pack
from voicegame.problem import Problem

SECTIONS: dict[str, Kind] = {"[people]": "person", "[groups]": "group", "[things]": "thing"}


def read_header(path: Path) -> Header:
    with path.open(encoding="utf-8") as file:
        return _header(path, takewhile(lambda line: line.startswith("#"), file))


def read_pack(path: Path) -> Pack:
    try:
        lines = path.read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError) as error:
        raise Problem(f"Cannot read {path}.") from error
    kind: Kind = "thing"
    entries = []
    for line in map(str.strip, lines):
        if line in SECTIONS:
            kind = SECTIONS[line]
        elif line and not line.startswith("#"):
            entries.append(Entry(tuple(name.strip() for name in line.split("=")), kind))
    return Pack(_header(path, lines), tuple(entries))


def _header(path: Path, lines: Iterable[str]) -> Header:
    found = (re.match(r"#\s*([a-z ]+):(.*)", line) for line in lines)
    fields = {match[1]: match[2].strip() for match in found if match}

    def listed(field: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, fields.get(field, "").split(","))))

    return Header(
        path.stem,
        fields.get("title", path.stem),
        listed("also called"),
        listed("examples"),
        fields.get("complete") == "yes",
        listed("includes"),
    )
