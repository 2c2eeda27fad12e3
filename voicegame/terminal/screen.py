"""The full terminal screen: the board, then the clock, captions, meter and keys."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread

from rich.console import Console, Group, RenderableType
from rich.layout import Layout
from rich.live import Live
from rich.text import Text

from voicegame.dialogue.commands import wordings
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import tidy
from voicegame.dialogue.scene import Button, Caption, Clock, Level, Notice, Scene, Update
from voicegame.games import GAMES
from voicegame.terminal.keyboard import Keyboard, keyboard_buttons
from voicegame.terminal.lobby import draw_lobby

FRAME_SECONDS = 0.1
METER_CELLS = 12
CAPTION_ROWS = 4
KEY_NAMES = {" ": "space", "\n": "enter"}


def _typed_as(button: Button) -> str:
    return next(iter(wordings(button.command)), button.command)


class FullScreen:
    def __init__(self, keyboard: Keyboard, console: Console, addresses: Sequence[str] = ()) -> None:
        self._keyboard = keyboard
        self._console = console
        self._addresses = addresses
        self._scene = Scene(Lobby())
        self._captions: deque[Caption] = deque(maxlen=CAPTION_ROWS)
        self._clock, self._clock_set = Clock(0, 0, running=False), 0.0
        self._meter = 0
        self._notice = ""

    def update(self, update: Update) -> None:
        match update:
            case Scene():
                self._scene = update
            case Caption():
                self._captions.append(update)
            case Clock():
                self._clock, self._clock_set = update, time.monotonic()
            case Level(loudness):
                self._meter = round(loudness * METER_CELLS)
            case Notice(text):
                self._notice = text

    @contextmanager
    def showing(self) -> Iterator[None]:
        closed = Event()
        live = Live(console=self._console, screen=True, auto_refresh=False)
        painter = Thread(target=self._paint, args=(live, closed), daemon=True)
        try:
            with live:
                painter.start()
                try:
                    yield
                finally:
                    closed.set()
                    painter.join()
        finally:
            self._leave_scores()

    def picture(self) -> RenderableType:
        width, height = self._console.size
        footer = self._footer(width)
        board_height = max(5, height - len(footer))
        layout = Layout()
        layout.split_column(
            Layout(self._board(width, board_height), size=board_height), Layout(Group(*footer))
        )
        return layout

    def _paint(self, live: Live, closed: Event) -> None:
        painted = None
        while not closed.wait(FRAME_SECONDS):
            # Drawing competes with the recogniser, so an unchanged screen is left alone.
            now = (
                *(self._scene, tuple(self._captions), self._seconds_left(), self._meter),
                *(self._notice, self._keyboard.draft, self._console.size),
            )
            if now != painted:
                painted = now
                live.update(self.picture(), refresh=True)

    def _board(self, width: int, height: int) -> RenderableType:
        scene = self._scene
        if isinstance(scene.board, Lobby):
            return draw_lobby(scene.board, width)
        return GAMES[scene.board.kind].draw(scene, width, height)

    def _seconds_left(self) -> float:
        passed = time.monotonic() - self._clock_set if self._clock.running else 0
        return round(max(0, self._clock.left - passed), 1)

    def _footer(self, width: int) -> list[Text]:
        said, rows = [Text()] * CAPTION_ROWS, CAPTION_ROWS
        for caption in tuple(self._captions):
            by_host = caption.by == "host"
            text = tidy(caption.text if by_host else f"Heard: {caption.text}")
            wrapped = Text(text, "bold" if by_host else "italic cyan").wrap(self._console, width)
            said += wrapped
            rows = max(CAPTION_ROWS, len(wrapped))  # the latest is shown whole, even the rules
        lines = [self._countdown(width), *said[-rows:]]
        if self._notice:
            lines += Text(tidy(self._notice), "bold white on red").wrap(self._console, width)
        for address in self._addresses:
            lines += Text(address, "dim").wrap(self._console, width, overflow="fold")
        if self._keyboard.typed or self._keyboard.text_box:
            lines.append(Text(f"> {self._keyboard.draft[-(width - 4) :]}▏", "bold yellow"))
        return [*lines, *self._keys().wrap(self._console, width)]

    def _countdown(self, width: int) -> Text:
        left, seconds = self._seconds_left(), self._clock.seconds
        if not left:
            return Text("─" * width, "dim")
        share = left / seconds
        colour = "green" if share > 2 / 3 else "yellow" if share > 1 / 3 else "red"
        return Text(f"{left:4.1f} {'█' * round(share * (width - 6))}", f"bold {colour}")

    def _keys(self) -> Text:
        buttons = [button for button in keyboard_buttons(self._scene) if button.key]
        if self._keyboard.typed:
            return Text("Or type: " + ", ".join(map(_typed_as, buttons)), "dim")
        keys = Text.assemble("Mic ", ("▮" * self._meter, "green"))
        keys.append("·" * (METER_CELLS - self._meter), "dim")
        for button in [] if self._keyboard.text_box else buttons:
            keys.append(f"  {KEY_NAMES.get(button.key, button.key)}", "bold")
            keys.append(f"\u00a0{button.label}", "dim")
        return keys

    def _leave_scores(self) -> None:
        board = self._scene.board
        if board.kind in GAMES and (pad := GAMES[board.kind].score_pad(self._scene)):
            self._console.print(pad)
        said = (caption.text for caption in self._captions if caption.by == "host")
        victory = [text for text in said if any(name in text for name in board.winners)]
        if victory:  # the offer of another game may have come since
            self._console.print(Text(tidy(victory[-1])))
