"""Letters that can be read from across the room."""

import unicodedata

from rich.align import Align
from rich.console import RenderableType
from rich.text import Text

# Seven rows of five dots, each row a base-32 digit.
_DOTS = {
    "A": "ehhvhhh", "B": "uhhuhhu", "C": "ehggghe", "D": "uhhhhhu", "E": "vgguggv",
    "F": "vgguggg", "G": "ehgnhhf", "H": "hhhvhhh", "I": "v44444v", "J": "72222ic",
    "K": "hikokih", "L": "ggggggv", "M": "hrllhhh", "N": "hhpljhh", "O": "ehhhhhe",
    "P": "uhhuggg", "Q": "ehhhlid", "R": "uhhukih", "S": "fgge11u", "T": "v444444",
    "U": "hhhhhhe", "V": "hhhhha4", "W": "hhhllrh", "X": "hha4ahh", "Y": "hha4444",
    "Z": "v1248gv", "/": "11248gg", "?": "eh12404", "!": "4444404", "-": "000e000",
    " ": "0000000",
}  # fmt: skip
ROWS = 7


def big(text: str, scale: int = 1) -> list[str]:
    """Lines of blocks, `scale` columns to a dot. Empty if the font lacks one of the letters."""
    unaccented = unicodedata.normalize("NFD", text.upper())
    letters = [letter for letter in unaccented if not unicodedata.combining(letter)]
    if not set(letters) <= _DOTS.keys():
        return []
    rows = [
        "0".join(f"{int(_DOTS[letter][row], 32):05b}" for letter in letters)
        for row in range(ROWS)
        for _ in range(scale)
    ]
    if not rows[0]:
        return []
    rows.append("0" * len(rows[0]))
    # A character is twice as tall as it is wide, so each holds two dots.
    return [
        "".join(" ▄▀█"[int(top + bottom, 2)] * scale for top, bottom in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=False)
    ]


def headline(words: str, width: int, height: int, style: str) -> RenderableType:
    """As large as fits, always in the same rows, so that the scores below stay put."""
    rows = next((rows for rows in (9, 6) if rows <= height), 1)
    sizes = (big(words, scale) for scale in (2, 1))
    fitting = (lines for lines in sizes if 0 < len(lines) <= rows - 2 and len(lines[0]) <= width)
    text = Text("\n".join(next(fitting, [words.upper()])), style, no_wrap=True)
    return Align.center(text, vertical="middle", height=rows)
