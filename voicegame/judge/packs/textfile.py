"""The text of a file that someone saved from Notepad or a spreadsheet."""

import codecs
import re
from pathlib import Path

from voicegame.problem import Problem

# Tried in order, after a byte-order mark: guessing by statistics garbles short UTF-8 lists.
# Latin-1 takes whatever is left, and shows it as control characters.
_ENCODINGS = ["utf-8", "cp1252", "latin-1"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\x81\x8d\x8f\x90\x9d]")


def text_of(path: Path, most_bytes: int) -> str:
    from bs4 import UnicodeDammit

    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > most_bytes:
        raise Problem(f"{path} is over {most_bytes // 10**6} MB. Split it into smaller files.")
    if data == codecs.BOM_UTF16_LE:  # Notepad's empty file, too short for its mark to be seen
        return ""
    text = UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""
    if _CONTROL.search(text):
        raise Problem(f"{path} is not a text file. Save it as plain text or as CSV.")
    return text.lstrip("\ufeff")
