"""What every stored file has in common."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from voicegame.problem import Problem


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
