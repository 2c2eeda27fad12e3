"""Remembered choices, in settings.json."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from voicegame import places
from voicegame.problem import Problem
from voicegame.saves.files import set_aside, too_new
from voicegame.whole_file import write_whole

FORMAT = 1


@dataclass(frozen=True)
class Settings:
    microphone: str | None = None
    speaker: str | None = None
    echo_delay: float | None = None
    engine: Literal["auto", "vosk", "whisper"] = "auto"
    voice: str = "auto"
    volume: Annotated[float, Field(ge=0, le=1)] = 1.0
    players: tuple[str, ...] = ()  # the last table
    seconds: float = 3.0
    player_seconds: tuple[tuple[str, float], ...] = ()
    judge: Literal["auto", "host"] = "auto"


def _path() -> Path:
    return places.home() / "settings.json"


def load_settings() -> Settings:
    """Raises Damaged once for an unreadable file, after which the defaults apply."""
    try:
        stored = json.loads(_path().read_bytes())
        if stored["format"] > FORMAT:
            raise too_new(_path())
        return TypeAdapter(Settings).validate_python(stored)
    except OSError:
        return Settings()
    except (ValueError, KeyError, TypeError) as error:
        raise set_aside(_path()) from error


def save_settings(settings: Settings) -> None:
    text = json.dumps({"format": FORMAT, **asdict(settings)}, indent=2)
    try:
        write_whole(_path(), text.encode())
    except OSError as error:
        raise Problem(f"Settings can't be saved in {places.home()}: {error.strerror}.") from error
