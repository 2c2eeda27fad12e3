"""What a page may send. These messages are private to this package and its pages."""

from enum import IntEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field, TypeAdapter

from voicegame.dialogue.options import LONGEST_TOPIC


class Hello(BaseModel):
    type: Literal["hello"]
    page: Literal["stage", "phone", "judge"]
    key: str = Field("", max_length=100)  # the join code or the judge's secret
    phone: str = Field("", pattern="^([0-9a-f]{32})?$")  # a phone's own random key


class Tapped(BaseModel):
    type: Literal["tap"]
    token: str
    text: str = ""


class Typing(BaseModel):
    type: Literal["typing"]
    token: str


class Sit(BaseModel):
    type: Literal["sit"]
    name: str


class Leave(BaseModel):
    type: Literal["leave"]


class Free(BaseModel):
    type: Literal["free"]
    name: str


class SetSound(BaseModel):
    type: Literal["sound"]
    voice: str
    volume: float = Field(ge=0, le=1)


class Find(BaseModel):
    type: Literal["find"]
    text: str = Field(max_length=LONGEST_TOPIC)


class Ping(BaseModel):
    """A script cannot send a socket's own ping."""

    type: Literal["ping"]


Request: TypeAlias = Tapped | Typing | Sit | Leave | Free | SetSound | Find | Ping
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])


class Goodbye(IntEnum):
    """Why a socket was closed. static/js/link.js has the same numbers."""

    HOST_STOPPED = 4000
    WRONG_KEY = 4001
    TOO_MANY_GUESSES = 4002
    FULL = 4003
    TOO_FAST = 4004
    NOT_UNDERSTOOD = 4005


class TurnedAway(Exception):
    def __init__(self, why: Goodbye) -> None:
        self.why = why
