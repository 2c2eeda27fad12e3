"""What the room sees before a game and during Chattabox."""

from dataclasses import dataclass
from typing import Literal

from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.result import PadRow


@dataclass(frozen=True)
class TopicChoice:
    name: str
    title: str


@dataclass(frozen=True)
class Lobby:
    players: tuple[str, ...] = ()
    question: str = ""
    options: GameOptions | None = None  # what the set-up form starts from
    topics: tuple[TopicChoice, ...] = ()
    problem: str = ""  # why the last form was refused
    kind: Literal["lobby"] = "lobby"


@dataclass(frozen=True)
class ShownRuling:
    player: str
    heard: str
    verdict: Literal["accept", "reject", "unsure"]
    reason: str
    suggestion: bool = False  # the machine's view, while people decide


@dataclass(frozen=True)
class Award:
    title: str
    player: str
    detail: str


Phase = Literal["ready", "card", "deciding", "ruled", "paused", "round-over", "game-over"]


@dataclass(frozen=True)
class ChattaboxBoard:
    players: tuple[str, ...]
    phase: Phase
    round: int  # from 1
    rounds: int
    topic: str  # its title
    turn: int | None  # whose card is face up, or about to be
    letter: str | None  # "M" or "W" is the card that serves as both
    card_number: int  # goes up with each card turned
    hands: tuple[int, ...]
    pad: tuple[PadRow, ...]  # finished rounds
    totals: tuple[int, ...]
    ruling: ShownRuling | None = None
    votes: tuple[int, int] | None = None  # for and against, while phones vote
    winners: tuple[str, ...] = ()
    awards: tuple[Award, ...] = ()
    kind: Literal["chattabox"] = "chattabox"
