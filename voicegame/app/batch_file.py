"""Read the table of answers that `voicegame judge --batch` is given."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path

from voicegame.judge.packs.textfile import text_of
from voicegame.problem import Problem

LARGEST_BYTES = 50_000_000
SEPARATORS = "\t,;|"


@dataclass(frozen=True)
class Case:
    topic: str
    letter: str
    text: str = ""
    audio: Path | None = None
    place: str = ""  # the file and line, for messages
    fault: str = ""


def read_batch(path: Path) -> list[Case]:
    text = text_of(path, LARGEST_BYTES)
    try:
        for separator in SEPARATORS:
            if (cases := _cases(path, text, separator)) is not None:
                return cases
    except csv.Error as error:
        raise Problem(f"Cannot read {path} as a table: {error}.") from error
    raise Problem(f"{path} needs a header row with topic, letter, and either text or audio.")


def _cases(path: Path, text: str, separator: str) -> list[Case] | None:
    """None if this separator gives no header row. Anything above the header is a title."""
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    for row in rows:
        header = [cell.strip().casefold() for cell in row]
        if {"topic", "letter"} <= set(header) and {"text", "audio"} & set(header):
            break
    else:
        return None
    cases = []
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
        cases.append(Case(topic, letter, said, audio, f"{path.name}, line {line}", fault))
    return cases


def _sound_file(name: str, batch: Path) -> Path:
    beside = batch.parent / name
    return beside if beside.is_file() else Path(name)
