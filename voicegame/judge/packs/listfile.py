"""A family's own list, as it comes from Notepad or a spreadsheet."""

import csv
import io
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from voicegame.judge.packs.documents import REFUSED, plain_text, workbook_rows
from voicegame.judge.packs.layout import Row, answers_in
from voicegame.judge.packs.pack import Entry, Header, Pack, merged
from voicegame.judge.packs.packfile import entries_of, header_of
from voicegame.judge.spelling import form
from voicegame.problem import Problem

MOST_ANSWERS = 100_000
MOST_BYTES = 10 * 1024 * 1024
LONGEST_ANSWER = 200
TABLES = (".csv", ".tsv")
WORKBOOK = ".xlsx"

_SPARE_LINES = 10  # for titles and sections
_DECORATION = re.compile(r"^```.*|\x1b\[[\d;]*m")  # pasted from a chat or a terminal


def named_file(topic: str) -> Path | None:
    """The list that a topic on the command line names. A bare word is never a file."""
    if set(topic) & set("./\\"):
        with suppress(OSError, RuntimeError, ValueError):
            if (path := Path(topic).expanduser()).is_file():
                return path.resolve()
        if topic.lower().endswith((".txt", ".md", ".rtf", WORKBOOK, *TABLES, *REFUSED)):
            raise Problem(f"There is no file {topic}. Check its name and its folder.")
    return None


def read_list(path: Path) -> Pack:
    if not path.is_file():
        raise Problem(f"There is no file {path}. Check its name and its folder.")
    notes: list[str] = []
    if path.suffix.lower() == WORKBOOK:
        rows = workbook_rows(path, MOST_ANSWERS + _SPARE_LINES + 1, notes)
        if len(rows) > MOST_ANSWERS + _SPARE_LINES and any(rows[-1]):
            raise _too_many(path)
        rows = _tidy_rows(rows)
        header = header_of(path, (row[0] for row in rows if row))
        entries = answers_in(rows, path, notes, in_cells=True)
    else:
        header, entries = _from_text(path, notes)
    if len(entries) > MOST_ANSWERS:
        raise _too_many(path)
    for name in (name for entry in entries for name in entry.names):
        if len(name) > LONGEST_ANSWER:
            raise Problem(f'In {path}, "{name[:30]}..." is too long. Put one answer on each line.')
    entries = [entry for entry in entries if form(entry.name)]
    if not entries and not header.includes:
        raise Problem(f"{path} has no answers in it. Put one on each line.")
    return Pack(header, merged(entries), tuple(notes))


def _from_text(path: Path, notes: list[str]) -> tuple[Header, list[Entry]]:
    if not (text := plain_text(path, MOST_BYTES)).strip():
        raise Problem(f"{path} is empty. Put one answer on each line.")
    lines = text.splitlines()
    if sum(1 for x in lines if x.strip(" \t,;") and x[0] != "#") > MOST_ANSWERS + _SPARE_LINES:
        raise _too_many(path)  # before the slow part
    lines = list(map(_tidy, lines))
    header = header_of(path, lines)
    is_table = path.suffix.lower() in TABLES or all(
        "\t" in line.strip() for line in text.strip().splitlines()[:20]
    )
    if not is_table and any(re.match(r"(?i)# ?format:", line) for line in lines[:20]):
        return header, list(entries_of(lines, "unstated"))  # a pack, with nothing to guess
    rows = _rows(path, text) if is_table else [[line] if line else [] for line in lines]
    return header, answers_in(rows, path, notes, in_cells=is_table)


def _too_many(path: Path) -> Problem:
    return Problem(f"{path} has over {MOST_ANSWERS:,} answers. Split it into shorter lists.")


def _tidy(text: str) -> str:
    spaced = " ".join(_DECORATION.sub("", unicodedata.normalize("NFC", text)).split())
    return spaced if spaced.isprintable() else "".join(filter(str.isprintable, spaced)).strip()


def _rows(path: Path, text: str) -> list[Row]:
    text = re.sub(r'\A"?sep=."?\r?\n', "", text)  # Excel's hint
    unquoted = [line for line in re.sub(r'"[^"]*"', "", text[:20_000]).splitlines() if line.strip()]
    separator = max("\t;,|", key=lambda mark: sum(mark in line for line in unquoted))
    try:
        source = io.StringIO(text, newline="")
        table = list(csv.reader(source, delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise Problem(f"{path} is not a table ({error}). Save it again as CSV.") from error
    if text.count('"') % 2 and any("\n" in cell for row in table for cell in row):
        raise Problem(f'{path} has a " that is never closed. Remove it, or save it again as CSV.')
    return _tidy_rows(table)


def _tidy_rows(table: list[Row]) -> list[Row]:
    rows = [[cell and _tidy(cell) for cell in row] for row in table]
    width = max((at + 1 for row in rows for at, cell in enumerate(row) if cell), default=0)
    return [row[:width] if any(row) else [] for row in rows]
