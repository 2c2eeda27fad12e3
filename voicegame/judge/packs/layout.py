"""Finding the answers in rows that may also have a title, a header and other columns."""

import re
from dataclasses import replace
from itertools import dropwhile, pairwise
from pathlib import Path

from voicegame.judge import dictionary
from voicegame.judge.packs import index
from voicegame.judge.packs.lines import LineReader, is_known_name, without_bullet
from voicegame.judge.packs.pack import Entry, Kind
from voicegame.judge.packs.packfile import SECTIONS
from voicegame.judge.spelling import form, singulars, word_set, words

MOST_TITLES = 3

Row = list[str]

_ANSWER_LABELS = word_set("answer name word item entry title thing list")
_OTHER_NAME_LABELS = word_set(
    "alias aka also alsocalled alsoknownas othername alternative alternativename synonym nickname"
)
_KIND_LABELS = word_set("kind type")
_OTHER_LABELS = word_set(
    "id no number note comment description category topic letter date year colour color addedby"
)
_FIRST_NAME_LABELS = word_set("firstname first forename givenname christianname")
_LAST_NAME_LABELS = word_set("lastname last surname familyname secondname")
_LABELS = _ANSWER_LABELS | _OTHER_NAME_LABELS | _KIND_LABELS | _OTHER_LABELS
_LABELS |= _FIRST_NAME_LABELS | _LAST_NAME_LABELS
_TITLE = re.compile(
    r":$|^(?:my|our) (?:own|fav|list|top)|\blist(?: of\b|$)|^(?:kinds|types|names) of\b"
    r"|\b(?:exported|report)\b|^(?:things|answers) (?:that|in|for|you|we)\b",
    re.IGNORECASE,
)
_KINDS: dict[str, Kind] = {"person": "person", "group": "group", "band": "group", "thing": "thing"}
_UNDERLINE = re.compile(r"[-=_*]{3,}")


def answers_in(rows: list[Row], path: Path, notes: list[str], *, in_cells: bool) -> list[Entry]:
    """An empty row is []. Each guess is added to `notes`."""
    rows = list(dropwhile(lambda row: not row or row[0].startswith("# "), rows))
    for _ in range(MOST_TITLES):
        if not _starts_with_title(rows, path):
            break
        title = next(filter(None, rows[0]))
        notes.append(f'Took "{title}" for a title. If it is an answer, move it down the list.')
        rows = list(dropwhile(lambda row: not row or _UNDERLINE.fullmatch(row[0]), rows[1:]))
    return _from_table([row for row in rows if row], path, notes, in_cells)


def _starts_with_title(rows: list[Row], path: Path) -> bool:
    """A title reads like one, stands over a header, or stands apart from a close-written list."""
    below = [row for row in rows[1:80] if row]
    if not below or _width(rows[0]) > 1:
        return False
    text = next(filter(None, rows[0]))
    if form(text) == form(path.stem) or any(map(_UNDERLINE.fullmatch, rows[1])):
        return True
    if _TITLE.search(text):
        return text.endswith(":") or not is_known_name(without_bullet(text))  # Schindler's List
    if text.lower() in SECTIONS or _has_labels(rows[0]):
        return False
    for at, row in enumerate(below[:2]):
        set_off = _width(row) > 1 or (not rows[at + 1] and " " in text)
        if set_off and _is_header(row, below[at + 1 :], path):
            return True
    gaps = sum(bool(row) and not after for row, after in pairwise(rows[1:80]))
    return (
        not rows[1]
        and gaps <= 1 < len(below) - 1
        and len(words(text)) > 2
        and not is_known_name(text)
    )


def _width(row: Row) -> int:
    return sum(map(bool, row))


def _label(cell: str) -> str:
    spelling = form(cell)
    return next((each for each in (spelling, *singulars(spelling)) if each in _LABELS), spelling)


def _has_labels(row: Row) -> bool:
    """A date or a letter may be an answer, but not when it stands beside one."""
    labels = [_label(cell) for cell in row if cell and not cell.startswith(("#", "["))]
    return not (_ANSWER_LABELS.isdisjoint(labels) and _LABELS.isdisjoint(labels[1:]))


def _is_header(first: Row, rest: list[Row], path: Path) -> bool:
    if first[0].startswith(("# ", "[")) or "=" in first[0]:
        return False
    if _has_labels(first):
        return True
    for column, cell in enumerate(first):
        below = [row[column] for row in rest[:30] if column < len(row) and row[column]]
        over_numbers = _is_wordy(cell) and not any(map(_is_wordy, below))
        if cell and below and (over_numbers or _names_them(cell, below, path)):
            return True
    return False


def _names_them(cell: str, answers: list[str], path: Path) -> bool:
    """As "Dinosaur" does in dinosaurs.csv, or over a column of dinosaurs."""
    if form(cell) in (form(path.stem), *singulars(form(path.stem))):
        return True
    classes = {sense.id for sense in dictionary.meanings_in_any_number(form(cell)) if sense.below}
    stands_out = cell[0].isupper() and sum(x[0].islower() for x in answers) > len(answers) * 2 / 3
    if classes and stands_out and path.suffix.lower() == ".csv":
        return True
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


def _from_table(rows: list[Row], path: Path, notes: list[str], in_cells: bool) -> list[Entry]:
    if len(rows) == 1 and not _has_labels(rows[0]):  # written across, not down
        cells = rows[0] if len(rows[0]) > 1 else re.split("[,;]", rows[0][0])
        rows = [[cell.strip()] for cell in cells] if len(cells) > 2 or rows[0][1:] else rows
    labels: list[str] = []
    if rows and _is_header(rows[0], rows[1:], path):
        notes.append(f'Took "{", ".join(filter(None, rows[0]))}" for a header, not an answer.')
        labels, rows = [_label(cell) for cell in rows[0]], rows[1:]
    width = max(map(len, rows), default=0)
    if width > 1:
        return _from_columns(rows, labels, notes)
    lines = [row[0] for row in rows]
    if len(lines) > 2 and all(line.startswith(f"{n} ") for n, line in enumerate(lines, start=1)):
        lines = [without_bullet(line.replace(" ", ". ", 1)) for line in lines]
    reader = LineReader(lines, in_cells=in_cells)
    entries = reader.entries(lines)
    notes += reader.notes
    return entries


def _from_columns(rows: list[Row], labels: list[str], notes: list[str]) -> list[Entry]:
    def columns(wanted: frozenset[str]) -> list[int]:
        return [at for at, label in enumerate(labels) if label in wanted]

    wordy = sorted({at for row in rows[:100] for at, cell in enumerate(row) if _is_wordy(cell)})
    unlabelled = [at for at in wordy if at not in columns(_LABELS)]
    answers = [*columns(word_set("answer")), *columns(_ANSWER_LABELS), *unlabelled, *wordy, 0][0]
    others, kinds = columns(_OTHER_NAME_LABELS), columns(_KIND_LABELS)
    firsts = columns(_FIRST_NAME_LABELS) or columns(word_set("name"))
    halves = [*firsts[:1], *columns(_LAST_NAME_LABELS)[:1]] if labels else _halves(rows, wordy)
    if is_people := len(halves) == 2 and not columns(word_set("answer")):
        notes.append(f"Read columns {halves[0] + 1} and {halves[1] + 1} as first and last names.")
    elif answers not in columns(_ANSWER_LABELS) and set(wordy) - {answers, *others, *kinds}:
        notes.append(f'Read only column {answers + 1}. To use another, head that one "answer".')
    table = [dict(enumerate(row)) for row in rows if not row[0].startswith("# ")]
    parts = halves if is_people else [answers]
    names = [" ".join(cells.get(at, "") for at in parts).strip() for cells in table]
    reader = LineReader(names, in_cells=True)
    entries: list[Entry] = []
    for name, cells in zip(names, table, strict=True):
        more = [x.strip() for at in others for x in re.split("[,;/|]", cells.get(at, ""))]
        kind = _kind_in(cells, kinds) or ("person" if is_people else "unstated")
        for entry in [] if name.startswith("#") else reader.read(name, kind):
            entries.append(replace(entry, names=(*entry.names, *filter(None, more))))
    odd = [x[at] for x in table for at in kinds if x.get(at) and not _kind_in(x, kinds)]
    if odd and any(_kind_in(cells, kinds) for cells in table):
        notes.append(f'Passed over the kind "{odd[0]}". Write person, group or thing.')
    notes += reader.notes
    return entries


def _kind_in(cells: dict[int, str], columns: list[int]) -> Kind | None:
    return next(filter(None, (_KINDS.get(form(cells.get(at, ""))) for at in columns)), None)


def _halves(rows: list[Row], wordy: list[int]) -> list[int]:
    """The columns of first and last names, in a table of people that has no header."""

    def first_names(at: int) -> float:
        cells = [row[at] for row in rows[:50] if at < len(row)]
        return sum(map(index.is_first_name, cells)) / len(rows[:50])

    def are_names(at: int) -> bool:
        cells = [row[at] if at < len(row) else "" for row in rows[:50]]
        repeats, listed = len(cells) - len(set(cells)), sum(map(is_known_name, cells))
        return all(map(str.istitle, cells)) and max(repeats, listed) <= len(cells) / 2

    if len(wordy) == 2:
        first, last = sorted(wordy, key=first_names, reverse=True)
        if first_names(first) > 0.5 and are_names(last):
            return [first, last]
    return []
