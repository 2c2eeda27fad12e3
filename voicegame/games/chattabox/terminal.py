"""Chattabox, drawn for a terminal."""

from functools import partial

from rich import box
from rich.align import Align
from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from voicegame.dialogue.scene import Scene
from voicegame.drawing.big_letters import ROWS, big
from voicegame.games.chattabox.board import ChattaboxBoard
from voicegame.word_games.terminal import draw_board


def draw_chattabox(scene: Scene, width: int, height: int) -> RenderableType:
    board = scene.board
    assert isinstance(board, ChattaboxBoard)
    hands = [Text(f"{cards} {'▮' * cards}", "magenta") for cards in board.hands]
    return draw_board(board, width, height, partial(_card, board), "Cards", hands)


def _card(board: ChattaboxBoard, width: int, height: int) -> RenderableType:
    face = {None: "?", "M": "MW", "W": "MW"}.get(board.letter, board.letter or "")
    scale = max(1, min((width - 4) // (6 * len(face) - 1), (height - 2) * 2 // ROWS))
    letter = Text("\n".join(big(face, scale)), "bold white" if board.letter else "dim magenta")
    return Panel(
        Align.center(letter, vertical="middle"),
        box.ROUNDED,
        subtitle="M or W" if face == "MW" else None,
        border_style="white" if board.letter else "magenta",
        height=height,
    )
