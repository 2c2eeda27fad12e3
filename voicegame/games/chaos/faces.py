"""What is printed on each card, and what it is called aloud."""

from collections.abc import Iterable

from voicegame.dialogue.phrases import listed
from voicegame.games.chaos.board import Face
from voicegame.games.chaos.rules.cards import DECK, LETTERS, Card, back_of

SPELLED = {"C": "Charlie", "H": "Hotel", "A": "Alpha", "O": "Oscar", "S": "Sierra"}

_PRINTED: dict[Card, tuple[str, str]] = {
    "!": ("exclamation mark", ""),
    "WILD": ("WILD", "Stands for any letter, and costs two cards from your table."),
    "not": ("NOT!", "At any time, cancel a card being played or remove a table card."),
    "guess-letter": (
        "GUESS a letter",
        "Name a letter in a player's hand, and they discard it all.",
    ),
    "guess-action": (
        "GUESS an action",
        "Name an action in a player's hand, and they discard it all.",
    ),
    "pass-left": ("PASS left", "Everyone passes a card to the left."),
    "pass-right": ("PASS right", "Everyone passes a card to the right."),
    "pass-hands": ("PASS hands", "Swap hands with another player."),
    "discard-table": ("DISCARD from a table", "Discard a card from another player's table."),
    "discard-hand": ("DISCARD from a hand", "Make a player discard two cards."),
    "play-two": ("PLAY two", "Play up to two letters."),
    "look-hand": ("LOOK at a hand", "See another player's hand."),
    "look-pile": ("LOOK at the pile", "See the top three cards, and keep one."),
    "steal-table": ("STEAL from a table", "Move a card from another player's table to yours."),
    "steal-hand": ("STEAL from a hand", "Take a letter or an action, unseen, from a hand."),
    "take-two": ("TAKE two", "Draw two cards."),
    "take-discard": ("TAKE a discard", "Take any letter from the discards."),
    "trade": ("TRADE", "Swap one of your table cards for another player's."),
}

FACES = {
    card: Face(design.family, back_of(card), *_PRINTED.get(card, (card, "")))
    for card, design in DECK.items()
}


def faces(cards: Iterable[Card]) -> tuple[Face, ...]:
    return tuple(FACES[card] for card in cards)


def called(named: str | None) -> str:
    """A card, or the family that a GUESS names."""
    return next((face.name for card, face in FACES.items() if card == named), named or "")


def one(named: str | None) -> str:
    """With its article, which goes by sound: an H, a C."""
    name = called(named)
    return f"{'an' if name in ('H', 'A', 'O', 'S') or name[0] == 'e' else 'a'} {name}"


def all_called(cards: Iterable[Card]) -> str:
    return listed([called(card) for card in cards])


def kind_of(card: Card) -> str:
    return "letter" if card in LETTERS else "action"
