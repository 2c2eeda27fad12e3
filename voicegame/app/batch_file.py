"""Read the table of answers that `voicegame judge --batch` is given."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.judge.packs.textfile import text_of
from voicegame.problem import Problem

if TYPE_CHECKING:
    from _csv import Reader

LARGEST_BYTES = 50_000_000
SEPARATORS = "\t,;|"
MOST_ROWS_ABOVE_HEADER = 1000
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


@dataclass(frozen=True)
class Case:
    topic: str
    letter: str
    text: str = ""
    audio: Path | None = None
    place: str = ""  # the file and line, for messages
    fault: str = ""


def read_batch(path: Path) -> Iterator[Case]:
    """Row by row, so that the first is judged before the last is looked at."""
    text = text_of(path, LARGEST_BYTES)
    try:
        for separator in SEPARATORS:
            lines = (line.group() for line in _LINE.finditer(text))
            rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
            if header := _header(rows):
                yield from _cases(path, header, rows)
                return
    except csv.Error as error:
        raise Problem(f"Cannot read {path} as a table: {error}.") from error
    raise Problem(f"{path} needs a header row with topic, letter, and either text or audio.")


def _header(rows: "Reader") -> list[str] | None:
    """Anything above the header is a title."""
    for row in islice(rows, MOST_ROWS_ABOVE_HEADER + 1):
        header = [cell.strip().casefold() for cell in row]
        if {"topic", "letter"} <= set(header) and {"text", "audio"} & set(header):
            return header
    return None


def _cases(path: Path, header: list[str], rows: "Reader") -> Iterator[Case]:
    for row in rows:
        cells = [cell.strip() for cell in row]
        if "".join(cells) in ("", "```") or [cell.casefold() for cell in cells] == header:
            continue
        line = rows.line_num - sum(cell.count("\n") for cell in row)
        field = dict(zip(header, cells, strict=False))
        fault = ""
        if any(cells[len(header) :]):
            fault = "This row has more cells than the header. Put quotes round the answer."
        elif any("\n" in field.get(name, "") for name in ("topic", "letter", "text", "audio")):
            fault = "A cell runs over several lines. Close its quotation mark."
        elif field.get("text") and field.get("audio"):
            fault = "Give either text or audio, not both."
        elif "text" not in header and not field.get("audio"):
            fault = "This row names no sound file."
        audio = _sound_file(field["audio"], path) if field.get("audio") else None
        topic, letter, said = (field.get(name, "") for name in ("topic", "letter", "text"))
        yield Case(topic, letter, said, audio, f"{path.name}, line {line}", fault)


def _sound_file(name: str, batch: Path) -> Path:
    beside = batch.parent / name
    return beside if beside.is_file() else Path(name)
