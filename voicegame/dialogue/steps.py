"""What a host may ask of the world, and the replies that it gets.

A conversation is a generator: it yields steps, and the loop carries each one out. So a whole game
can be tested with a list of replies and no waiting.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypeVar

from voicegame.dialogue.events import Event
from voicegame.dialogue.result import Result
from voicegame.dialogue.scene import Board, Button, Scene, Who
from voicegame.judge.ruling import Hearing
from voicegame.judge.topic import Topic

Cue = Literal[
    "chime", "buzzer", "tick", "oops", "opening", "last-card", "round-won", "drumroll", "fanfare"
]


@dataclass(frozen=True)
class AnAnswer:
    topic: Topic
    letters: str  # any of which may begin it
    commands: tuple[str, ...] = ()  # these may come instead
    gone: str = ""  # letters that were in play, and have been used up
    players: tuple[str, ...] = ()  # whose names, called out, are no commands


@dataclass(frozen=True)
class OneOf:
    """A match is heard as the phrase itself, and anything else as a free transcript."""

    phrases: tuple[str, ...]
    hint: str = ""  # primes the recogniser with names and the style of the reply
    commands: tuple[str, ...] = ()  # these are wanted in any words, not only as the phrases
    players: tuple[str, ...] = ()  # whose names, called out, are no commands
    topic: Topic | None = None  # nor are its answers, such as No Doubt


@dataclass(frozen=True)
class Anything:
    hint: str = ""
    commands: tuple[str, ...] = ()  # these may come instead
    favoured: tuple[str, ...] = ()  # likelier than other words, such as real first names


Expected: TypeAlias = AnAnswer | OneOf | Anything


@dataclass(frozen=True)
class Say:
    """Play the cue, then the words. Sentences are rendered one by one, so they can be reused.

    A reply that `interrupts` ends the line, and is sent back. Otherwise None is.
    """

    text: str = ""
    cue: Cue | None = None
    interrupted_by: OneOf | None = None


@dataclass(frozen=True)
class Ask:
    """Say the prompt, then wait `seconds` (None: for ever) for a reply to begin.

    A key, a tap, or words that `interrupts` accepts may answer over the prompt, which ends it.
    After a fault in the sound, the loop asks again with a full clock, and the host never knows.
    """

    prompt: str
    expected: Expected
    seconds: float | None
    against_the_clock: bool = False  # tick, show the countdown, and send `listening`
    optional: bool = False  # a piped line that is none of the phrases waits for the next question
    reveal: Board | None = None  # shown as the prompt ends, so that nobody answers over it


@dataclass(frozen=True)
class KeepListening:
    """Go back to the last Ask, on the same clock."""

    cue: Cue | None = None


@dataclass(frozen=True)
class Prepare:
    """Lines that may be needed soon, most urgent first, to be rendered meanwhile."""

    lines: tuple[str, ...]


@dataclass(frozen=True)
class Record:
    """Save a move, a frozen dataclass with a `kind`, before anything is said about it."""

    move: object


@dataclass(frozen=True)
class Said:
    hearing: Hearing
    by: Who = "room"
    began: float = 0.0  # seconds on the clock when it started
    ms: float = 0.0  # time spent recognising it
    button: Button | None = None  # it came from this; only a box or a form has words as well
    typed: bool = False  # it was written or tapped, so it cannot have been misheard


@dataclass(frozen=True)
class Silence:
    """The time ran out with nothing begun."""


# Yielding a Scene shows it, an Event publishes it, and a Result files it in the history.
Step: TypeAlias = Say | Ask | KeepListening | Prepare | Record | Scene | Event | Result
Reply: TypeAlias = Said | Silence

T = TypeVar("T")
Conversation: TypeAlias = Generator[Step, Reply | None, T]


class Stopped(Exception):
    """The table has ended the game early. Every move so far is saved."""
