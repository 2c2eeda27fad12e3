"""What the room sees of Alphabet."""

from dataclasses import dataclass
from typing import Literal

from voicegame.games.alphabet.rules import LETTERS
from voicegame.word_games.board import WordBoard


@dataclass(frozen=True, kw_only=True)
class AlphabetBoard(WordBoard):
    letters: tuple[str, ...] = tuple(LETTERS)  # the whole board, in order
    free: tuple[str, ...]
    out: tuple[int, ...]  # the seats that are out of this round
    kind: Literal["alphabet"] = "alphabet"
