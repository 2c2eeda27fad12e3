"""What screens are told, and what they may send back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeAlias

from voicegame.dialogue.events import Event

# A seat's number, the judge's phone, or the room (its microphone and its keyboard).
Who: TypeAlias = int | Literal["judge", "room"]


@dataclass(frozen=True)
class Button:
    """A tap reaches the host as the button itself, and only while it is on show."""

    who: Who  # the judge's buttons are the keyboard's too
    label: str
    command: str  # a Command, or an id of the game's own
    about: str = ""  # tells one turn's "allow" from the next one's, so that late taps are dropped
    key: str = ""
    # A text button sends what was typed, and a form button sends GameOptions as JSON.
    kind: Literal["tap", "text", "form"] = "tap"
    tone: Literal["plain", "yes", "no"] = "plain"
    subject: str = ""  # what it acts on, such as "Ana: zebra"


# Pressed by the web server when a phone sits down, goes away or comes back.
PHONES_CHANGED = Button("room", "", "phones-changed")


class Board(Protocol):
    """A frozen dataclass of all that the whole room may see."""

    @property
    def kind(self) -> str: ...

    @property
    def players(self) -> tuple[str, ...]: ...

    @property
    def winners(self) -> tuple[str, ...]: ...


@dataclass(frozen=True)
class Scene:
    board: Board
    buttons: tuple[Button, ...] = ()
    secrets: Mapping[int, object] = field(default_factory=dict)  # a frozen dataclass for a seat
    peeking: int | None = None  # the seat whose secret the terminal shows while others look away
    computers: frozenset[int] = frozenset()  # seats with no person, which no phone may take
    needs_phones: frozenset[int] = frozenset()  # no clock runs while one of theirs is away


@dataclass(frozen=True)
class Caption:
    text: str
    by: Literal["host", "room"]


@dataclass(frozen=True)
class Clock:
    """Sent when a countdown starts, and with `running` off when it is held or over."""

    seconds: float
    left: float
    running: bool
    typing: bool = False  # this is the time to finish an answer that was begun in time


@dataclass(frozen=True)
class Level:
    loudness: float  # 0 to 1, for the microphone meter


@dataclass(frozen=True)
class Notice:
    """A warning that stays up until an empty one clears it."""

    text: str


Update: TypeAlias = Scene | Caption | Clock | Level | Notice | Event


class Screen(Protocol):
    def update(self, update: Update) -> None:
        """Called on the game's thread, so it must return at once."""


@dataclass(frozen=True)
class Tap:
    """What a screen puts in the loop's inbox."""

    button: Button
    text: str = ""
    typing: bool = False  # the text has only been begun, which holds the clock as speech does
