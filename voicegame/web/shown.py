"""What a page may be sent. scripts/check/pages.py checks the pages' scripts against these."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from pydantic_core import to_json

from voicegame.dialogue.events import Event, Penalty
from voicegame.dialogue.lobby import TopicChoice
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.scene import Board, Caption, Clock

Rank = Literal["viewer", "player", "judge"]


@dataclass(frozen=True)
class ShownButton:
    id: str  # the same for as long as the button means the same
    token: str | None  # None: just used
    command: str
    label: str
    subject: str
    key: str
    kind: Literal["tap", "text", "form"]
    tone: Literal["plain", "yes", "no"]


@dataclass(frozen=True)
class ShownLobby:
    players: tuple[str, ...]
    question: str
    winners: tuple[str, ...] = ()
    kind: Literal["lobby"] = "lobby"


@dataclass(frozen=True)
class Rules:
    title: str
    text: str


@dataclass(frozen=True)
class Invitation:
    site: str
    code: str
    qr: str
    hint: str  # why phones cannot join, if they cannot


@dataclass(frozen=True)
class JudgeInvitation:
    url: str
    qr: str


@dataclass(frozen=True)
class Sound:
    voices: tuple[str, ...]
    voice: str
    volume: float


@dataclass(frozen=True)
class GameChoice:
    name: str
    title: str
    blurb: str
    option_names: tuple[str, ...]
    usual_seconds: float


@dataclass(frozen=True)
class Form:
    options: GameOptions
    games: tuple[GameChoice, ...]
    topics: tuple[TopicChoice, ...]
    problem: str


@dataclass(frozen=True, kw_only=True)
class View:
    rank: Rank
    title: str  # of the game being played
    rules: tuple[Rules, ...]
    board: Board
    buttons: tuple[ShownButton, ...]
    seated: tuple[int, ...]  # the seats that have a phone
    away: tuple[int, ...]  # those whose phone is asleep or out of reach

    # For a phone.
    name: str | None = None
    seat: int | None = None
    secret: object = None
    free: tuple[int, ...] = ()
    taken: tuple[int, ...] = ()
    may_leave: bool = False

    # For a stage that has the join code, and for the judge.
    join: Invitation | None = None
    joined: tuple[str, ...] = ()  # the names of the phones that are here
    newcomers: tuple[str, ...] = ()  # those given since the last game began

    # For the judge.
    judge: JudgeInvitation | None = None
    held: tuple[str, ...] = ()
    sound: Sound | None = None
    setup: Form | None = None

    type: Literal["view"] = "view"


@dataclass(frozen=True)
class Welcome:
    captions: tuple[Caption, ...]
    notice: str
    clock: Clock
    type: Literal["welcome"] = "welcome"


@dataclass(frozen=True)
class NewCaption:
    caption: Caption
    type: Literal["caption"] = "caption"


@dataclass(frozen=True)
class NewClock:
    clock: Clock
    type: Literal["clock"] = "clock"


@dataclass(frozen=True)
class NewEvent:
    event: Event
    type: Literal["event"] = "event"


@dataclass(frozen=True)
class NewLevel:
    loudness: float
    type: Literal["level"] = "level"


@dataclass(frozen=True)
class NewNotice:
    text: str
    type: Literal["notice"] = "notice"


@dataclass(frozen=True)
class Refused:
    text: str
    type: Literal["problem"] = "problem"


@dataclass(frozen=True)
class Received:
    """The text sent with this token has reached the game, so its box may be emptied."""

    token: str
    type: Literal["received"] = "received"


@dataclass(frozen=True)
class Found:
    text: str
    topics: tuple[str, ...]  # by name, best first
    type: Literal["found"] = "found"


@dataclass(frozen=True)
class Pong:
    type: Literal["pong"] = "pong"


News: TypeAlias = NewCaption | NewClock | NewEvent | NewLevel | NewNotice
Message: TypeAlias = View | Welcome | News | Refused | Received | Found | Pong
SHAPES = (*get_args(Message), Penalty)


def written(message: Message) -> str:
    return to_json(message).decode()
