"""The usual ways to say each move. The recogniser listens for them, and the host says the first."""

from collections.abc import Callable, Sequence

from voicegame.games.chaos.faces import SPELLED, called, one
from voicegame.games.chaos.rules.cards import LETTERS
from voicegame.games.chaos.rules.moves import Choose, Done, Draw, Play, SeatMove, Undo
from voicegame.games.chaos.rules.view import Stage

CHOOSING: dict[Stage, str] = {
    "discard": "discard",
    "limit": "discard",
    "give": "pass",
    "keep": "keep",
}


def spelled_out(named: str | None) -> str:
    if named in SPELLED:
        return f"{named} for {SPELLED[named]}"
    return "bang" if named == "!" else called(named)


def in_words(move: SeatMove, players: Sequence[str], stage: Stage) -> str:
    """With a capital, for a question or a button."""
    words = _sayings(move, players, stage, called)[0]
    return words[0].upper() + words[1:]


def sayings(move: SeatMove, players: Sequence[str], stage: Stage) -> list[str]:
    return [
        saying for name in (called, spelled_out) for saying in _sayings(move, players, stage, name)
    ]


def _sayings(
    move: SeatMove, players: Sequence[str], stage: Stage, name: Callable[[str | None], str]
) -> tuple[str, ...]:
    match move:
        case Draw():
            return "draw", "draw a card", "I'll draw", "draw please", f"{players[move.seat]} draws"
        case Done():
            return "done", "that's all"
        case Undo():
            return ("undo",)
        case Choose(card=card):
            verb = CHOOSING[stage]
            return f"{verb} the {name(card)}", f"{verb} {name(card)}", name(card)
    if move.card in LETTERS:
        cost = f" for my {' and '.join(map(name, move.giving))}" if move.giving else ""
        place = (
            "" if move.target in (None, move.seat) else f" on {players[move.target or 0]}'s table"
        )
        letter = name(move.card)
        return tuple(
            f"{verb}{letter}{place}{cost}" for verb in ("play the ", "play ", "I'll play my ", "")
        )
    return _action_sayings(move, players, name)


def _action_sayings(
    play: Play, players: Sequence[str], name: Callable[[str | None], str]
) -> tuple[str, ...]:
    who, named = players[play.seat], name(play.named)
    them = "" if play.target is None else players[play.target]
    match play.card:
        case "not" if play.target is None:
            return f"{who} says not", "not", f"{who} not", f"{who} plays not", "play not"
        case "not":
            return f"not {them}'s {named}", f"{who} says not {them}'s {named}"
        case "steal-table":
            return f"steal {them}'s {named}", f"steal the {named} from {them}"
        case "discard-table":
            return (f"discard {them}'s {named}",)
        case "trade":
            cards = f"my {name(play.giving[0])} for {them}'s {named}"
            return f"trade {cards}", f"swap {cards}"
        case "guess-letter" | "guess-action":
            return (f"guess {them} has {one(play.named)}", f"I guess {them} has {one(play.named)}")
        case "steal-hand":
            kind = "a letter" if play.named == "lavender" else "an action"
            return f"steal {kind} from {them}'s hand", f"steal from {them}'s hand"
        case "discard-hand":
            return f"make {them} discard two", f"make {them} discard"
        case "look-hand":
            return f"look at {them}'s hand", f"look at {them}'s cards"
        case "pass-hands":
            return (f"swap hands with {them}",)
        case "take-discard":
            return f"take the {named} from the discards", f"take the {named}"
        case _:
            return (called(play.card).lower(),)
