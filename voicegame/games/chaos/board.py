"""What screens show of CHAOS!: one board for the whole room, and a hand for each seat."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Face:
    """A card, face up."""

    title: str  # "H", "!", "WILD", "NOT!", "STEAL"
    back: Literal["lavender", "yellow"]  # letters are lavender and actions yellow
    name: str = ""  # what to call it aloud, which tells the cards of a family apart
    text: str = ""  # what it does, in one sentence; empty for a plain letter


@dataclass(frozen=True)
class Place:
    """One player's side of the table."""

    table: tuple[str, ...]  # "C", "!", "WILD"..., in the order of the word
    missing: tuple[str, ...]  # what is still needed, once each WILD has filled a gap
    lavender: int  # letter cards in the hand
    yellow: int  # action cards in the hand
    hand: tuple[Face, ...] | None = None  # only in the open-hands game
    team: int | None = None  # from 1, in Partners
    score: int = 0  # over the finished hands
    computer: bool = False
    wins_with: tuple[str, ...] = ()  # any one of these letters would complete it


@dataclass(frozen=True)
class InPlay:
    """A card that has been announced and has not yet reached a table or the discards."""

    seat: int
    card: Face
    text: str  # "Ana is stealing Ben's O"
    target: int | None = None  # the seat it is aimed at
    target_card: str | None = None  # the card on that seat's table that it is aimed at


Phase = Literal["turn", "pause", "choosing", "hand-over", "game-over"]


@dataclass(frozen=True)
class ChaosBoard:
    players: tuple[str, ...]  # people first, then computer players
    phase: Phase  # "pause" is the pause for NOT!, whose countdown comes as a Clock
    headline: str  # what the table is waiting for: "Ana's turn"
    places: tuple[Place, ...]  # by seat
    turn: int | None
    waiting_for: int | None  # differs from `turn` when a card makes someone else choose
    pile: int
    top_back: Literal["lavender", "yellow"] | None
    discards: int
    top_discard: Face | None
    discarded_letters: tuple[str, ...]  # what a TAKE could fetch
    in_play: tuple[InPlay, ...] = ()  # oldest first; a NOT! answers the last
    pause_seconds: float = 0.0
    winning: bool = False  # the hand is won unless somebody says NOT!
    recent: tuple[str, ...] = ()  # the last few things that happened, oldest first
    hand_number: int = 1
    variants: tuple[str, ...] = ()  # by title: "Perfect Order"
    open_hands: bool = False
    keeps_score: bool = False  # a tournament
    winners: tuple[str, ...] = ()  # of the hand, or of the game once that is over
    kind: Literal["chaos"] = "chaos"


@dataclass(frozen=True)
class ChaosHand:
    """What one seat alone may see. Its moves are that seat's buttons in the Scene."""

    seat: int
    cards: tuple[Face, ...]
    question: str = ""  # what the buttons answer: "Steal from whom?"
    note: str = ""  # why the last move was refused, when the room may not know
    seen_title: str = ""  # "Ben's hand", "You drew"
    seen: tuple[Face, ...] = ()
    numbered: tuple[Face, ...] = ()  # a secret choice, made aloud or typed by its number from 1
    kind: Literal["chaos-hand"] = "chaos-hand"
