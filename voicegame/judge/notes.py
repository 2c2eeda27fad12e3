"""What the judge knows about topics besides their packs, from lexicons/judging."""

import tomllib
from functools import cache
from typing import Any, Literal

from voicegame import places

Notes = dict[str, Any]


@cache
def notes_on(subject: Literal["packs", "topics", "sorts", "regions"]) -> dict[str, Notes]:
    path = places.bundled("lexicons") / "judging" / f"{subject}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def listed(notes: Notes, field: str) -> tuple[str, ...]:
    return tuple(" ".join(x.split()) for x in notes.get(field, "").split(",") if x.strip())
