"""Lists that were not saved as plain text: a few kinds are read, and the rest refused by name."""

import re
import warnings
import zipfile
from itertools import islice
from pathlib import Path

from voicegame.judge.packs.textfile import text_of
from voicegame.problem import Problem

MOST_UNPACKED = 100 * 1024 * 1024
MOST_COLUMNS = 50

REFUSED = {
    ".doc": "a Word document",
    ".docx": "a Word document",
    ".odt": "an OpenDocument text",
    ".ods": "an OpenDocument spreadsheet",
    ".xls": "an old Excel workbook",
    ".pages": "a Pages document",
    ".numbers": "a Numbers spreadsheet",
    ".pdf": "a PDF",
    ".json": "JSON",
    ".yaml": "YAML",
    ".yml": "YAML",
    ".toml": "TOML",
}
_MARKUP = {
    "JSON": r"""\A\s*(?:\[\s*["'{\[]|\{\s*["'])""",
    "a PDF": r"\A%PDF-",
    "HTML": r"(?i)<(?:!doctype html|html|body|ul|ol|li|table|td|p|br|div)\b[^<>]{0,200}>|&nbsp;",
    "XML": r"\A\s*<[?\w][^<>]{0,200}>",
    "LaTeX": r"\\(?:documentclass|begin\{|item\b)",
    "a Markdown table": r"(?m)^\|? ?:?-{3,}:? ?\||^\| ?:?-{3,}",
}


def plain_text(path: Path, most_bytes: int) -> str:
    if kind := REFUSED.get(path.suffix.lower()):
        raise _refusal(path, kind)
    text = text_of(path, most_bytes)
    if text.startswith("{\\rtf"):
        from striprtf.striprtf import rtf_to_text

        try:
            return str(rtf_to_text(text))  # type: ignore[no-untyped-call]
        except (ValueError, LookupError) as error:
            raise _refusal(path, "damaged RTF") from error
    for kind, sign in _MARKUP.items():
        if re.search(sign, text[:5000]):
            raise _refusal(path, kind)
    return text


def workbook_rows(path: Path, most_rows: int, notes: list[str]) -> list[list[str]]:
    """Of the sheet that was open when it was saved."""
    from openpyxl import load_workbook

    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > MOST_UNPACKED:
                raise Problem(f"{path} is too large. Copy the answers into a new workbook.")
            book = load_workbook(file, read_only=True, data_only=True)
            sheet = book.active
            sheet.reset_dimensions()  # some programs store a wrong size
            rows = list(islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), most_rows))
    except Problem:
        raise
    except Exception as error:  # a damaged workbook fails in many ways
        raise Problem(f"{path} is not a workbook that can be read. Save it as CSV.") from error
    if len(book.sheetnames) > 1:
        notes.append(f'Read the sheet "{sheet.title}". For another, save with that one open.')
    return [["" if cell is None else str(cell) for cell in row] for row in rows]


def _refusal(path: Path, kind: str) -> Problem:
    return Problem(f"{path} is {kind}. Save it as plain text, with one answer on each line.")
