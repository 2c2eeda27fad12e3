"""The game as plain lines, for a pipe, a log or a screen reader."""

from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import tidy
from voicegame.dialogue.scene import Caption, Notice, Scene, Update
from voicegame.games import GAMES


class PlainScreen:
    def __init__(self) -> None:
        self._scene = Scene(Lobby())

    def update(self, update: Update) -> None:
        match update:
            case Caption(text, by):
                _print(text if by == "host" else f"  Heard: {text}")
            case Notice(text) if text:
                _print(f"! {text}")
            case Scene(board):
                if board.kind in GAMES:
                    for line in GAMES[board.kind].plain_lines(update, self._scene):
                        _print(f"  {line}")
                self._scene = update


def _print(line: str) -> None:
    print(line[: len(line) - len(line.lstrip())] + tidy(line), flush=True)
