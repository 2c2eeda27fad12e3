"""A family's own list, as it comes from Notepad or a spreadsheet."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile
from pathlib import Path

from voicegame.judge import dictionary
from voicegame.judge.pack import Entry, Kind, Pack, merged
from voicegame.judge.packfile import SECTIONS, entries_of, header_of
from voicegame.judge.spelling import form, singulars, word_set, words
from voicegame.problem import Problem

MOST_ANSWERS = 100_000
MOST_BYTES = 10 * 1024 * 1024
LONGEST_ANSWER = 200
TABLES = (".csv", ".tsv")

Row = list[str]

_ANSWER_LABELS = word_set("answer name word item entry title thing list")
_OTHER_NAME_LABELS = word_set(
    "alias aka also alsocalled alsoknownas othername alternative alternativename synonym nickname"
)
_KIND_LABELS = word_set("kind type")
_OTHER_LABELS = word_set(
    "id no number note comment description category topic letter date year colour color addedby"
)
_LABELS = _ANSWER_LABELS | _OTHER_NAME_LABELS | _KIND_LABELS | _OTHER_LABELS
_TITLE = re.compile(
    r":$|^(?:my|our) (?:own|fav|list|top)|\blist(?: of\b|$)|^(?:kinds|types|names) of\b"
    r"|\bexported\b|^(?:things|answers) (?:that|in|for|you|we)\b",
    re.IGNORECASE,
)
_KINDS: dict[str, Kind] = {"person": "person", "group": "group", "band": "group", "thing": "thing"}
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+")
_DECORATION = re.compile(r"^```.*|\x1b\[[\d;]*m")  # pasted from a chat or a terminal
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def named_file(topic: str) -> Path | None:
    """The list that a topic on the command line names. A bare word is never a file."""
    if set(topic) & set("./\\"):
        with suppress(OSError, RuntimeError, ValueError):
            if (path := Path(topic).expanduser()).is_file():
                return path.resolve()
        if topic.lower().endswith((".txt", ".xlsx", *TABLES)):
            raise Problem(f"There is no file {topic}. Check its name and its folder.")
    return None


def read_list(path: Path) -> Pack:
    text = _text_of(path)
    lines = [_tidy(line) for line in text.splitlines()]
    header = header_of(path, lines)
    is_table = path.suffix.lower() in TABLES or all(
        "\t" in line.strip() for line in text.strip().splitlines()[:20]
    )
    rows = _rows(path, text) if is_table else [[line] if line else [] for line in lines]
    if sum(1 for row in rows if row and not row[0].startswith("#")) > MOST_ANSWERS + 10:
        raise _too_many(path)  # before the slow part; the ten allow for titles and sections
    notes: list[str] = []
    if not any(line.lower().replace(" ", "").startswith("#format:") for line in lines[:20]):
        rows = _without_titles(rows, path.stem, notes)
    entries = _from_table([row for row in rows if row], path.stem, notes)
    if len(entries) > MOST_ANSWERS:
        raise _too_many(path)
    for name in (name for entry in entries for name in entry.names):
        if len(name) > LONGEST_ANSWER:
            raise Problem(f'In {path}, "{name[:30]}..." is too long. Put one answer on each line.')
    entries = [entry for entry in entries if form(entry.name)]
    if not entries and not header.includes:
        raise Problem(f"{path} has no answers in it. Put one on each line.")
    return Pack(header, merged(entries), tuple(notes))


def _too_many(path: Path) -> Problem:
    return Problem(f"{path} has over {MOST_ANSWERS:,} answers. Split it into shorter lists.")


def _text_of(path: Path) -> str:
    from charset_normalizer import from_bytes

    if not path.is_file():
        raise Problem(f"There is no file {path}. Check its name and its folder.")
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise Problem(f"{path} is over 10 MB. Split it into shorter lists.")
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if best is None or _CONTROL.search(str(best)) or (best.encoding == "utf_16" and not best.bom):
        raise Problem(f"{path} is not a text file. Save it as plain text or as CSV.")
    if not (text := str(best).lstrip("\ufeff")).strip():
        raise Problem(f"{path} is empty. Put one answer on each line.")
    return text


def _tidy(text: str) -> str:
    spaced = " ".join(_DECORATION.sub("", text).split())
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
    rows = [[_tidy(cell) for cell in row] for row in table]
    return [row if any(row) else [] for row in rows]


def _without_titles(rows: list[Row], stem: str, notes: list[str]) -> list[Row]:
    """A title reads like one, or stands apart from a list that is otherwise written close."""
    filled = [at for at, row in enumerate(rows) if row and not row[0].startswith("#")]
    gaps = sum(not rows[at + 1] for at in filled[:-1])
    width = Counter(_width(rows[at]) for at in filled[:50]).most_common(1)[0][0] if filled else 0
    start = 0
    for at in filled[:-1][:3]:
        text = next(filter(None, rows[at]))
        if _width(rows[at]) > 1 or text.lower() in SECTIONS or _label(text) in _LABELS:
            break
        underlined = any(re.fullmatch(r"[-=_*]{3,}", cell) for cell in rows[at + 1])
        apart = not rows[at + 1] and gaps <= 2 < len(filled) and len(words(text)) > 2
        below = [row for row in rows[at + 1 : at + 40] if row] or [[text]]
        above_header = any(map(_has_labels, below[:2])) or (
            not rows[at + 1] and " " in text and _is_header(below[0], below[1:], stem)
        )
        if not (underlined or apart or above_header or _reads_as_title(text, stem, width)):
            break
        notes.append(f'Took "{text}" for a title, not an answer.')
        start = at + 1
    return rows[start:]


def _reads_as_title(text: str, stem: str, width: int) -> bool:
    return bool(_TITLE.search(text)) or form(text) == form(stem) or (width > 1 and " " in text)


def _width(row: Row) -> int:
    return sum(map(bool, row))


def _label(cell: str) -> str:
    spelling = form(cell)
    return next((each for each in (spelling, *singulars(spelling)) if each in _LABELS), spelling)


def _has_labels(row: Row) -> bool:
    return any(_label(cell) in _LABELS for cell in row if not cell.startswith(("#", "[")))


def _is_header(first: Row, rest: list[Row], stem: str) -> bool:
    if first[0].startswith(("# ", "[")) or "=" in first[0]:
        return False
    if _has_labels(first):
        return True
    for column, cell in enumerate(first):
        below = [row[column] for row in rest[:30] if column < len(row) and row[column]]
        over_numbers = _is_wordy(cell) and not any(map(_is_wordy, below))
        if cell and below and (over_numbers or _names_them(cell, below, stem)):
            return True
    return False


def _names_them(cell: str, answers: list[str], stem: str) -> bool:
    """As "Dinosaur" does in dinosaurs.csv, or over a column of dinosaurs."""
    if form(cell) in (form(stem), *singulars(form(stem))):
        return True
    classes = {sense.id for sense in dictionary.meanings_in_any_number(form(cell))}
    under = sum(
        any(
            above.id in classes
            for sense in dictionary.meanings_in_any_number(form(answer))
            for above in dictionary.classes_of(sense)[1:]
        )
        for answer in answers
    )
    return under > max(1, len(answers) / 3)


def _is_wordy(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _from_table(rows: list[Row], stem: str, notes: list[str]) -> list[Entry]:
    rows = list(dropwhile(lambda row: row[0].startswith("# "), rows))
    if len(rows) == 1 and not _has_labels(rows[0]):  # written across, not down
        cells = rows[0] if len(rows[0]) > 1 else re.split("[,;]", rows[0][0])
        rows = [[cell.strip()] for cell in cells] if len(cells) > 2 or rows[0][1:] else rows
    labels: list[str] = []
    if rows and _is_header(rows[0], rows[1:], stem):
        notes.append(f'Took "{", ".join(filter(None, rows[0]))}" for a header, not an answer.')
        labels, rows = [_label(cell) for cell in rows[0]], rows[1:]
    width = max(map(len, rows), default=0)
    if width < 2:
        return list(entries_of((_BULLET.sub("", row[0]) for row in rows), "unstated"))
    return _from_columns(rows, labels, notes)


def _from_columns(rows: list[Row], labels: list[str], notes: list[str]) -> list[Entry]:
    def columns(wanted: frozenset[str]) -> list[int]:
        return [at for at, label in enumerate(labels) if label in wanted]

    wordy = sorted({at for row in rows[:100] for at, cell in enumerate(row) if _is_wordy(cell)})
    unlabelled = [at for at in wordy if at not in columns(_LABELS)]
    answers = [*columns(word_set("answer")), *columns(_ANSWER_LABELS), *unlabelled, *wordy, 0][0]
    others, kinds = columns(_OTHER_NAME_LABELS), columns(_KIND_LABELS)
    if set(wordy) - {answers, *others, *kinds}:
        notes.append(f'Read column {answers + 1}. To use another, head that one "answer".')
    entries = []
    for row in rows:
        cells = dict(enumerate(row))
        if (name := cells.get(answers, "")) and not row[0].startswith("# "):
            more = [part for at in others for part in re.split("[,;/|]", cells.get(at, ""))]
            stated = (_KINDS.get(cells.get(at, "").lower()) for at in kinds)
            kind = next(filter(None, stated), None) or "unstated"
            entries += [
                replace(entry, kind=kind) for entry in entries_of(["=".join([name, *more])], kind)
            ]
    return entries
