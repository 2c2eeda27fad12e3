"""The deck, as data. The rulebook names the families; the counts and effects are our own."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

Card: TypeAlias = Literal[
    "C",
    "H",
    "A",
    "O",
    "S",
    "!",
    "WILD",
    "not",
    "guess-letter",
    "guess-action",
    "pass-left",
    "pass-right",
    "pass-hands",
    "discard-table",
    "discard-hand",
    "play-two",
    "look-hand",
    "look-pile",
    "steal-table",
    "steal-hand",
    "take-two",
    "take-discard",
    "trade",
]
Cards: TypeAlias = tuple[Card, ...]
Back: TypeAlias = Literal["lavender", "yellow"]


@dataclass(frozen=True)
class Design:
    family: str  # the word in large print, which is what a GUESS names
    copies: int
    needs_secrets: bool = False  # left out of the open-hands game


DECK: dict[Card, Design] = {
    "C": Design("C", 5),
    "H": Design("H", 5),
    "A": Design("A", 5),
    "O": Design("O", 5),
    "S": Design("S", 5),
    "!": Design("!", 5),
    "WILD": Design("WILD", 2),
    "not": Design("NOT!", 6),
    "guess-letter": Design("GUESS", 2, needs_secrets=True),
    "guess-action": Design("GUESS", 2, needs_secrets=True),
    "pass-left": Design("PASS", 1),
    "pass-right": Design("PASS", 1),
    "pass-hands": Design("PASS", 2),
    "discard-table": Design("DISCARD", 2),
    "discard-hand": Design("DISCARD", 2),
    "play-two": Design("PLAY", 4),
    "look-hand": Design("LOOK", 2, needs_secrets=True),
    "look-pile": Design("LOOK", 1, needs_secrets=True),
    "steal-table": Design("STEAL", 4),
    "steal-hand": Design("STEAL", 2, needs_secrets=True),
    "take-two": Design("TAKE", 3),
    "take-discard": Design("TAKE", 2),
    "trade": Design("TRADE", 4),
}

WORD: Cards = ("C", "H", "A", "O", "S", "!")
LETTERS: Cards = (*WORD, "WILD")
ACTIONS: Cards = tuple(card for card in DECK if card not in LETTERS)
ACTION_FAMILIES = tuple(dict.fromkeys(DECK[card].family for card in ACTIONS))
BACKS: tuple[Back, Back] = ("lavender", "yellow")

_RANK = {card: rank for rank, card in enumerate(DECK)}


def new_deck(decks: int, open_hands: bool) -> Cards:
    return tuple(
        card
        for card, design in DECK.items()
        if not (open_hands and design.needs_secrets)
        for _ in range(design.copies * decks)
    )


def back_of(card: Card) -> Back:
    return "lavender" if card in LETTERS else "yellow"


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_RANK.__getitem__))


def different(cards: Iterable[Card]) -> Cards:
    return in_order(set(cards))


def as_letter(named: str) -> Card:
    return next(letter for letter in LETTERS if letter == named)


def without(cards: Cards, *gone: Card) -> Cards:
    kept = list(cards)
    for card in gone:
        kept.remove(card)
    return tuple(kept)
