"""What the room sees of any word game. Each game's board adds its own cards or letters."""

from dataclasses import dataclass
from typing import Literal

from voicegame.dialogue.result import PadRow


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


# In the phase "card" the clock is about to run, or running, for one player's answer.
Phase = Literal["ready", "card", "deciding", "ruled", "paused", "round-over", "game-over"]


@dataclass(frozen=True, kw_only=True)
class WordBoard:
    players: tuple[str, ...]
    phase: Phase
    round: int  # from 1
    rounds: int
    topic: str  # its title
    turn: int | None  # who is answering, or about to
    under_way: bool = False  # someone has had a turn in this round
    pad: tuple[PadRow, ...]  # finished rounds
    totals: tuple[int, ...]
    ruling: ShownRuling | None = None
    votes: tuple[int, int] | None = None  # for and against, while phones vote
    winners: tuple[str, ...] = ()
    awards: tuple[Award, ...] = ()
    kind: str
