"""What every stored file has in common."""

import json
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from voicegame import places
from voicegame.problem import Problem
from voicegame.whole_file import write_whole

T = TypeVar("T")


class Damaged(Problem):
    pass


def set_aside(path: Path) -> Damaged:
    """Move an unreadable file out of the way, never over another."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    with suppress(OSError):
        path.rename(aside)
        return Damaged(f"{path.name} was damaged, so it has been set aside as {aside}.")
    return Damaged(f"{path} is damaged, and has been left as it is.")


def too_new(path: Path) -> Problem:
    return Problem(f"{path} was made by a newer voicegame. Update voicegame to open it.")


def load_json(name: str, newest_format: int, kind: type[T]) -> T:
    """A dataclass from a file in the home folder, or its defaults if there is no such file."""
    path = places.home() / name
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > newest_format:
            raise too_new(path)
        return TypeAdapter(kind).validate_python(stored)
    except OSError:
        return kind()
    except (ValueError, KeyError, TypeError) as error:
        raise set_aside(path) from error


def save_json(name: str, its_format: int, choices: object) -> None:
    text = json.dumps({"format": its_format, **to_jsonable_python(choices)}, indent=2)
    try:
        write_whole(places.home() / name, text.encode())
    except OSError as error:
        raise Problem(f"Settings can't be saved in {places.home()}: {error.strerror}.") from error
