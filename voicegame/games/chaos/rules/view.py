"""What the room, and each seat, may know. Views are built up from what is allowed."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from voicegame.games.chaos.rules.cards import LETTERS, Back, Card, Cards, back_of
from voicegame.games.chaos.rules.moves import Play
from voicegame.games.chaos.rules.scoring import champions
from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.state import (
    Announced,
    HandResult,
    Item,
    Sighting,
    State,
    Tables,
    Task,
    face_up_in_play,
)

CARDS_LOOKED_AT = 3

Stage: TypeAlias = Literal[
    "deal",  # chance
    "shuffle",
    "pick",
    "pause",  # anyone may say NOT!
    "turn",  # one seat's decision
    "letters",
    "discard",
    "limit",
    "give",
    "keep",
    "over",
]


@dataclass(frozen=True)
class Public:
    setup: Setup
    stage: Stage
    waiting_for: int | None
    results: tuple[HandResult, ...]
    deck: Cards
    turn: int
    tables: Tables
    discards: Cards
    agenda: tuple[Item, ...]
    lavender: tuple[int, ...]  # by seat
    yellow: tuple[int, ...]
    pile: int
    top_back: Back | None
    open_hands: tuple[Cards, ...] | None
    may_undo: int | None

    @property
    def announced(self) -> Play | None:
        """The card that a NOT! would answer."""
        top = self.agenda[-1] if self.agenda else None
        return top.play if isinstance(top, Announced) else None

    def backs(self, seat: int, back: Back) -> int:
        return (self.lavender if back == "lavender" else self.yellow)[seat]

    def hand_size(self, seat: int) -> int:
        return self.lavender[seat] + self.yellow[seat]

    def face_down(self, card: Card) -> int:
        """How many copies are in the pile and the hands."""
        places = (*self.tables, self.discards, face_up_in_play(self.agenda))
        return self.deck.count(card) - sum(place.count(card) for place in places)

    def could_hold(self, seat: int, card: Card) -> bool:
        if self.open_hands is not None:
            return card in self.open_hands[seat]
        return self.backs(seat, back_of(card)) > 0 and self.face_down(card) > 0


@dataclass(frozen=True)
class SeatView:
    public: Public
    seat: int
    hand: Cards
    seen: Sighting | None
    looking_at: Cards  # the top of the pile, while choosing one to keep


def stage_of(state: State) -> tuple[Stage, int | None]:
    """What the game is waiting for, and from which seat."""
    if not state.playing:
        return ("over" if champions(state.setup, state.results) else "deal"), None
    if not state.agenda:
        return "turn", state.turn
    top = state.agenda[-1]
    if not isinstance(top, Task):
        return "pause", None
    if top.what == "draw" or (top.what == "keep" and _too_few_to_look_at(state)):
        return "shuffle", None
    if top.what == "pick":
        return "pick", None
    return ("limit" if top.what == "end-turn" else top.what), top.seat


def _too_few_to_look_at(state: State) -> bool:
    return len(state.pile) < CARDS_LOOKED_AT and bool(state.discards)


def public_view(state: State) -> Public:
    stage, waiting_for = stage_of(state)
    lavender = tuple(sum(card in LETTERS for card in hand) for hand in state.hands)
    return Public(
        setup=state.setup,
        stage=stage,
        waiting_for=waiting_for,
        results=state.results,
        deck=state.deck,
        turn=state.turn,
        tables=state.tables,
        discards=state.discards,
        agenda=state.agenda,
        lavender=lavender,
        yellow=tuple(len(hand) - n for hand, n in zip(state.hands, lavender, strict=True)),
        pile=len(state.pile),
        top_back=back_of(state.pile[0]) if state.pile else None,
        open_hands=state.hands if state.open_hands else None,
        may_undo=state.undo[0] if state.undo else None,
    )


def seat_view(state: State, seat: int) -> SeatView:
    public = public_view(state)
    looking = public.stage == "keep" and public.waiting_for == seat
    return SeatView(
        public=public,
        seat=seat,
        hand=state.hands[seat],
        seen=state.seen[seat],
        looking_at=state.pile[:CARDS_LOOKED_AT] if looking else (),
    )
