"""The small private files under `web/` in the home folder."""

import logging
import time
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from voicegame.problem import Problem
from voicegame.whole_file import write_whole

log = logging.getLogger(__name__)

FORMAT = 1


class Stored(BaseModel):
    format: int = FORMAT


S = TypeVar("S", bound=Stored)


def read(path: Path, shape: type[S]) -> S | None:
    try:
        text = path.read_bytes()
        try:
            if Stored.model_validate_json(text).format > FORMAT:
                raise Problem(f"{path} is from a newer voicegame. Upgrade, or delete that file.")
            return shape.model_validate_json(text)
        except ValidationError:
            aside = path.rename(path.with_suffix(f".damaged-{time.time_ns()}"))
            log.warning("%s was damaged, so phones must join again. It is now %s.", path, aside)
    except FileNotFoundError:
        pass
    except OSError as error:
        log.warning("Could not read %s (%s), so phones must join again.", path, error.strerror)
    return None


def write(path: Path, contents: Stored) -> None:
    try:
        write_whole(path, contents.model_dump_json(indent=2).encode(), private=True)
    except OSError as error:
        log.warning(
            "Could not save %s (%s). Phones must join again next time.", path, error.strerror
        )
