"""The pack format: a header of comments, then an answer to a line."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path

from voicegame.judge.packs.pack import Entry, Header, Kind, Origin, Pack
from voicegame.problem import Problem

FORMAT = 1
SECTIONS: dict[str, Kind] = {"[people]": "person", "[groups]": "group", "[things]": "thing"}
_FIELD = re.compile(
    r"#\s*(format|title|also called|examples|complete|loose|includes|source|licen[cs]e"
    r"|one|sort|group|audience|easy|sounds)\s*:(.*)",
    re.IGNORECASE,
)


def read_header(path: Path) -> Header:
    """Of a pack that comes with the game."""
    with path.open(encoding="utf-8") as file:
        return header_of(path, takewhile(lambda line: line.startswith("#"), file))


def read_pack(path: Path, origin: Origin = "written") -> Pack:
    """A pack that comes with the game. A family's own goes through `listfile`."""
    try:
        lines = [line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines()]
    except (OSError, ValueError) as error:
        raise Problem(
            f"Cannot read {path}. Save it as UTF-8, or install the game again."
        ) from error
    return Pack(header_of(path, lines), tuple(entries_of(lines, "thing", origin)))


def header_of(path: Path, lines: Iterable[str]) -> Header:
    found = (_FIELD.match(line) for line in lines if line.startswith("#"))
    stated = [(match[1].lower(), match[2].strip()) for match in found if match]
    fields = dict(stated)
    fields["easy"] = ",".join(value for field, value in stated if field == "easy")
    sounds = (value.partition("=") for field, value in stated if field == "sounds")
    if fields.get("format", str(FORMAT)) != str(FORMAT):
        raise Problem(f"{path} is not in pack format {FORMAT}. Update voicegame to read it.")

    def listed(field: str) -> tuple[str, ...]:
        return _listed(fields.get(field, ""))

    return Header(
        path.stem,
        fields.get("title") or title_from(path.stem),
        listed("also called"),
        listed("examples"),
        fields.get("complete", "").lower() in ("yes", "true"),
        listed("includes"),
        fields.get("source", ""),
        fields.get("licence") or fields.get("license", ""),
        fields.get("loose", "").lower() in ("yes", "true"),
        nearly_complete=fields.get("complete", "").lower() == "nearly",
        one=fields.get("one", ""),
        sorts=listed("sort"),
        group=fields.get("group", ""),
        audience=fields.get("audience", "").lower(),
        easy=listed("easy"),
        sounds=tuple((name.strip(), _listed(said)) for name, _, said in sounds if _listed(said)),
    )


def _listed(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def title_from(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in re.split(r"[-_\s]+", name))


def entries_of(lines: Iterable[str], kind: Kind, origin: Origin = "written") -> Iterator[Entry]:
    heading = ""
    for line in lines:
        if line.startswith("#"):
            heading = "" if _FIELD.match(line) else line.lstrip("# ")
        elif line.startswith("[") and line.lower() in SECTIONS:
            kind = SECTIONS[line.lower()]
        elif names := tuple(filter(None, map(str.strip, line.split("=")))):
            yield Entry(names, kind, origin, heading)


def pack_text(pack: Pack) -> str:
    header = pack.header
    fields = {
        "format": str(FORMAT),
        "title": header.title,
        "also called": ", ".join(header.also_called),
        "examples": ", ".join(header.examples),
        "complete": "yes" if header.complete else "nearly" if header.nearly_complete else "no",
        "loose": "yes" if header.loose else "",
        "includes": ", ".join(header.includes),
        "one": header.one,
        "sort": ", ".join(header.sorts),
        "audience": header.audience,
        "easy": ", ".join(header.easy),
        "source": header.source,
        "licence": header.licence,
    }
    lines = [f"# {field}: {value}" for field, value in fields.items() if value]
    lines += [f"# sounds: {name} = {', '.join(said)}" for name, said in header.sounds]
    for section, kind in (("", "unstated"), *SECTIONS.items()):
        if answers := [" = ".join(entry.names) for entry in pack.entries if entry.kind == kind]:
            lines += ["", section, *answers] if section else ["", *answers]
    return "\n".join(lines) + "\n"
