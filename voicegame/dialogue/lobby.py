"""What the room sees before a game."""

from dataclasses import dataclass
from typing import Literal

from voicegame.dialogue.options import GameOptions


@dataclass(frozen=True)
class TopicChoice:
    name: str
    title: str
    group: str = ""
    suits_all: bool = False  # so it may be drawn at random


@dataclass(frozen=True)
class Lobby:
    players: tuple[str, ...] = ()
    question: str = ""
    options: GameOptions | None = None  # what the set-up form starts from
    topics: tuple[TopicChoice, ...] = ()
    problem: str = ""  # why the last form was refused
    kind: Literal["lobby"] = "lobby"

    @property
    def winners(self) -> tuple[str, ...]:
        return ()
