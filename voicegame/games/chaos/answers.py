"""The host's answers to questions about the game, from public facts alone."""

from collections.abc import Sequence

from voicegame.dialogue.phrases import counted
from voicegame.games.chaos.faces import FACES, all_called, called
from voicegame.games.chaos.rules.cards import LETTERS, Cards, different
from voicegame.games.chaos.rules.legal import possible_moves
from voicegame.games.chaos.rules.moves import Play
from voicegame.games.chaos.rules.spelling import cards_to_go, wanted
from voicegame.games.chaos.rules.view import Public
from voicegame.games.chaos.sayings import CHOOSING, in_words


def tables(public: Public, players: Sequence[str], only: int | None = None) -> str:
    seats = range(len(players)) if only is None else [only]
    return " ".join(_table(public, seat, players[seat]) for seat in seats)


def _table(public: Public, seat: int, name: str) -> str:
    table = public.tables[seat]
    if not table:
        return f"{name} has nothing yet."
    to_go, gaps = cards_to_go(public.setup, table), wanted(public.setup, table)
    needs = f", and needs {' or '.join(map(called, gaps))}" if to_go == 1 else ""
    return f"{name} has {all_called(table)}{needs}."


def hand_sizes(public: Public, players: Sequence[str]) -> str:
    sizes = (counted(public.hand_size(seat), "card") for seat in range(len(players)))
    return " ".join(f"{name} holds {size}." for name, size in zip(players, sizes, strict=True))


def discards(public: Public) -> str:
    letters = all_called(different(card for card in public.discards if card in LETTERS))
    among = f"The letters are {letters}." if letters else "None is a letter."
    return f"{counted(len(public.discards), 'discard')}. {among}"


def card_texts(family: str) -> str:
    return " ".join(f"{f.name.rstrip('!')}: {f.text}" for f in FACES.values() if f.title == family)


def holds(name: str, hand: Cards) -> str:
    return f"{name} holds {all_called(hand) or 'nothing'}."


def options(public: Public, players: Sequence[str]) -> str:
    """With hidden hands these are the kinds of move, since naming cards would give them away."""
    seat = public.waiting_for
    if seat is None:
        return "If you hold a NOT, call your name, then: says not."
    if public.stage in CHOOSING:
        if public.open_hands:
            return f"Name the card to {CHOOSING[public.stage]}."
        return f"Give the number beside the card to {CHOOSING[public.stage]}, or name it."
    examples: dict[str, str] = {}
    for move in possible_moves(public, seat):
        if isinstance(move, Play) and move.card != "not":
            examples.setdefault(move.card, in_words(move, players, public.stage))
    otherwise = "Say done" if public.stage == "letters" else "Draw a card"
    if public.open_hands:
        return " ".join(f"{example}." for example in (otherwise, *examples.values()))
    shown = [examples[card] for card in examples if card in LETTERS][:1]
    shown += [examples[card] for card in ("steal-table", "trade", "take-two") if card in examples][
        :2
    ]
    if not shown:
        return f"{otherwise}."
    return f"{otherwise}, or play one that you hold. For example: {'. '.join(shown)}."
