"""Remembered choices, in settings.json."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from voicegame.saves.files import load_json, save_json

FORMAT = 1
NAME = "settings.json"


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


def load_settings() -> Settings:
    """Raises Damaged once for an unreadable file, after which the defaults apply."""
    return load_json(NAME, FORMAT, Settings)


def save_settings(settings: Settings) -> None:
    save_json(NAME, FORMAT, settings)
