"""Keys and lines from standard input, read on a thread so that the clock never waits for them."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Queue
from threading import Thread

from voicegame.child import take_stdin
from voicegame.dialogue.options import tidy
from voicegame.dialogue.scene import Button, Scene, Tap, Update

LONGEST_LINE = 500
LINES_READ_AHEAD = 100


def keyboard_buttons(scene: Scene | None) -> list[Button]:
    return [button for button in scene.buttons if button.who in ("judge", "room")] if scene else []


class Keyboard:
    """In typed play every key goes into a line. Otherwise keys press buttons."""

    def __init__(self, send: Callable[[Tap], None], typed: bool) -> None:
        self.lines: Queue[str | None] = Queue(LINES_READ_AHEAD)  # None: the input has ended
        self.draft = ""
        self.typed = typed
        self.is_terminal = bool(sys.stdin) and sys.stdin.isatty()
        self._send = send
        self._scene: Scene | None = None

    def update(self, update: Update) -> None:
        if isinstance(update, Scene):
            self._scene = update

    @property
    def text_box(self) -> Button | None:
        return next((b for b in keyboard_buttons(self._scene) if b.kind == "text"), None)

    @contextmanager
    def reading(self, *, key_by_key: bool) -> Iterator[None]:
        if key_by_key and self.is_terminal:
            with _keys() as keys:
                Thread(target=self._read_keys, args=(keys,), daemon=True).start()
                yield
        else:
            if self.typed or self.is_terminal:
                source = os.dup(0) if self.is_terminal else take_stdin()
                Thread(target=self._read_lines, args=(source,), daemon=True).start()
            yield

    def press(self, key: str) -> None:
        box = self.text_box
        if not self.typed and not box:
            for button in keyboard_buttons(self._scene):
                if button.key == key.lower():
                    self._send(Tap(button))
                    break
        elif key == "\n":
            self.lines.put(tidy(self.draft))
            self.draft = ""
        elif key in "\b\x7f":
            self.draft = self.draft[:-1]
        elif key == "\x04" and not self.draft:
            self.lines.put(None)
        elif key.isprintable() and len(self.draft) < LONGEST_LINE:
            self.draft += key

    def _read_keys(self, keys: Iterator[str]) -> None:
        with suppress(OSError):  # the terminal has gone
            for key in keys:
                self.press(key)
        self.lines.put(None)

    def _read_lines(self, source: int) -> None:
        # Not sys.stdin itself: Python cannot exit cleanly while a thread holds its buffer.
        with suppress(OSError), open(source, encoding="utf-8-sig", errors="replace") as lines:
            while line := lines.readline(LONGEST_LINE):
                rest = line
                while rest and not rest.endswith("\n"):
                    rest = lines.readline(LONGEST_LINE)
                self.lines.put(tidy(line))
        self.lines.put(None)


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _keys() -> Iterator[Iterator[str]]:
        def keys() -> Iterator[str]:
            from _thread import interrupt_main

            while key := msvcrt.getwch():
                if key == "\x03":
                    interrupt_main()
                elif key in "\x00\xe0":
                    msvcrt.getwch()  # the second half of an arrow or function key
                else:
                    yield key.replace("\r", "\n")

        yield keys()

else:
    import termios
    import tty

    @contextmanager
    def _keys() -> Iterator[Iterator[str]]:
        def keys() -> Iterator[str]:
            while pressed := os.read(0, 1024):
                if not pressed.startswith(b"\x1b"):  # arrows and function keys
                    yield from pressed.decode(errors="ignore").replace("\r", "\n")

        before = termios.tcgetattr(0)
        try:
            tty.setcbreak(0)
            yield keys()
        finally:
            with suppress(termios.error):  # the terminal has gone
                termios.tcsetattr(0, termios.TCSAFLUSH, before)
