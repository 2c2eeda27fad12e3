"""The game as plain lines, for a pipe, a log or a screen reader."""

from voicegame.dialogue.boards import ChattaboxBoard, ShownRuling
from voicegame.dialogue.options import tidy
from voicegame.dialogue.scene import Caption, Notice, Scene, Update
from voicegame.games.chaos.board import ChaosBoard
from voicegame.terminal.chaos import plain_lines
from voicegame.terminal.screen import peeked_hand

VERDICTS = {"accept": "Right", "reject": "Wrong", "unsure": "Not sure"}


class PlainScreen:
    def __init__(self) -> None:
        self._ruling: ShownRuling | None = None
        self._lines: list[str] = []

    def update(self, update: Update) -> None:
        match update:
            case Caption(text, by):
                _print(text if by == "host" else f"  Heard: {text}")
            case Notice(text) if text:
                _print(f"! {text}")
            case Scene(board=ChattaboxBoard(ruling=ruling)):
                if ruling and ruling != self._ruling and (ruling.heard or ruling.suggestion):
                    view = f" My view: {ruling.reason}" if ruling.suggestion else ""
                    _print(f"  {VERDICTS[ruling.verdict]}: {ruling.heard}{view}")
                self._ruling = ruling
            case Scene(board=ChaosBoard() as board):
                lines = plain_lines(board, peeked_hand(update))
                for line in lines:
                    if line not in self._lines:
                        _print(f"  {line}")
                self._lines = lines


def _print(line: str) -> None:
    print(line[: len(line) - len(line.lstrip())] + tidy(line), flush=True)
