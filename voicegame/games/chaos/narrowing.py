"""When several moves fit, the question that tells them apart. Voices and phones share it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from voicegame.games.chaos.faces import all_called, called
from voicegame.games.chaos.rules.cards import LETTERS
from voicegame.games.chaos.rules.moves import Choose, Play, SeatMove

Blank: TypeAlias = Literal["seat", "card", "target", "named", "giving"]
BLANKS: tuple[Blank, ...] = ("seat", "card", "target", "named", "giving")


@dataclass(frozen=True)
class Fork:
    blank: Blank
    question: str
    ways: dict[str, list[SeatMove]]  # by answer


def fork(moves: Sequence[SeatMove], players: Sequence[str]) -> Fork:
    """`moves` holds two or more, and is split at the first blank in which they differ."""
    blank = next(b for b in BLANKS if len({_answer(move, b, players) for move in moves}) > 1)
    ways: dict[str, list[SeatMove]] = {}
    for move in moves:
        ways.setdefault(_answer(move, blank, players), []).append(move)
    return Fork(blank, _question(moves[0], blank), ways)


def _answer(move: SeatMove, blank: Blank, players: Sequence[str]) -> str:
    if blank == "seat":
        return players[move.seat]
    if blank == "card":
        return called(move.card) if isinstance(move, Play | Choose) else move.kind
    if not isinstance(move, Play):
        return ""
    if blank == "target":
        return "" if move.target is None else players[move.target]
    if blank == "giving":
        return all_called(move.giving)
    return {"lavender": "a letter", "yellow": "an action"}.get(move.named or "", called(move.named))


def _question(move: SeatMove, blank: Blank) -> str:
    card = move.card if isinstance(move, Play) else None
    match blank:
        case "seat":
            return "Who said NOT?"
        case "target":
            return "On whose table?" if card in LETTERS else "Which player?"
        case "named" if card in ("guess-letter", "guess-action"):
            return "What's your guess?"
        case "giving":
            return "Which two will you give up?" if card == "WILD" else "For which of yours?"
        case _:
            return "Which one?"
