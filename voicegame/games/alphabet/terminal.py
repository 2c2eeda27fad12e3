"""Alphabet, drawn for a terminal."""

from functools import partial

from rich import box
from rich.align import Align
from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from voicegame.dialogue.scene import Scene
from voicegame.games.alphabet.board import AlphabetBoard
from voicegame.word_games.terminal import draw_board, plain_ruling

ACROSS = 5


def draw_alphabet(scene: Scene, width: int, height: int) -> RenderableType:
    board = scene.board
    assert isinstance(board, AlphabetBoard)
    seats = range(len(board.players))
    standing = [Text("out", "dim") if seat in board.out else Text("in", "green") for seat in seats]
    return draw_board(board, width, height, partial(_letters, board), "Round", standing)


def plain_lines(scene: Scene, before: Scene) -> list[str]:
    board, old = scene.board, before.board
    assert isinstance(board, AlphabetBoard)
    turn_begins = board.phase == "card" and not (
        isinstance(old, AlphabetBoard) and old.phase == "card"
    )
    return plain_ruling(scene, before) + [f"Free: {' '.join(board.free)}"] * turn_begins


def _letters(board: AlphabetBoard, width: int, height: int) -> RenderableType:
    tiles = [
        Text(f" {letter} ", "bold black on white") if letter in board.free else Text(" · ", "dim")
        for letter in board.letters
    ]
    gap = Text(" " * max(1, (width - 4 - 3 * ACROSS) // ACROSS))
    rows = [gap.join(tiles[first : first + ACROSS]) for first in range(0, len(tiles), ACROSS)]
    grid = Text("\n\n" if height > 2 * len(rows) else "\n").join(rows)
    return Panel(Align.center(grid, vertical="middle"), box.ROUNDED, height=height)
