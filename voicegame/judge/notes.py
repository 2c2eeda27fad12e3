"""What the judge knows about topics besides their packs, from lexicons/judging."""

import tomllib
from functools import cache
from typing import Any, Literal

from voicegame import places

Notes = dict[str, Any]


@cache
def notes_on(subject: Literal["packs", "topics", "sorts", "regions"]) -> dict[str, Notes]:
    """From the file of that name, or all the files in the folder."""
    folder = places.bundled("lexicons") / "judging"
    paths = sorted([*folder.glob(f"{subject}.toml"), *folder.glob(f"{subject}/*.toml")])
    return tomllib.loads("\n".join(path.read_text(encoding="utf-8") for path in paths))


def listed(notes: Notes, field: str) -> tuple[str, ...]:
    return tuple(" ".join(x.split()) for x in notes.get(field, "").split(",") if x.strip())
