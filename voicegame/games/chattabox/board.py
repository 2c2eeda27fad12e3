"""What the room sees of Chattabox."""

from dataclasses import dataclass
from typing import Literal

from voicegame.word_games.board import WordBoard


@dataclass(frozen=True, kw_only=True)
class ChattaboxBoard(WordBoard):
    letter: str | None  # "M" or "W" is the card that serves as both
    card_number: int  # goes up with each card turned
    hands: tuple[int, ...]
    kind: Literal["chattabox"] = "chattabox"
