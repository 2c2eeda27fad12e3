"""The lobby, drawn for a terminal."""

from rich.align import Align
from rich.console import Group, RenderableType
from rich.text import Text

from voicegame.dialogue.lobby import Lobby
from voicegame.drawing.big_letters import headline


def draw_lobby(lobby: Lobby, width: int) -> RenderableType:
    return Align.center(
        Group(
            headline("voicegame", width, 6, "bold magenta"),
            Text(),
            Text(lobby.question, "bold", justify="center"),
            Text(", ".join(lobby.players), "cyan", justify="center"),
            Text(lobby.problem, "red", justify="center"),
        ),
        vertical="middle",
    )
