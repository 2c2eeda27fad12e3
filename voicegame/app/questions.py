"""A question in progress, and what the screens are told of its clock."""

from dataclasses import replace

from voicegame.app.screens import Screens
from voicegame.dialogue.events import Listening
from voicegame.dialogue.scene import Clock
from voicegame.dialogue.steps import Ask


def reading_seconds(text: str) -> float:
    return min(0.5 + len(text) / 30, 5)


class Question:
    def __init__(self, ask: Ask, screens: Screens) -> None:
        self.ask = ask
        self._screens = screens
        self._running = False
        self._on_show = False

    def start_clock(self) -> None:
        if self.ask.reveal and self._screens.scene:
            self._screens.update(replace(self._screens.scene, board=self.ask.reveal))
        if self.ask.against_the_clock:
            self._screens.update(Listening())

    def show_clock(self, elapsed: float, *, running: bool) -> None:
        """Screens animate the countdown themselves, so they hear only when it starts or stops."""
        seconds = self.ask.seconds
        if self.ask.against_the_clock and seconds and running != self._running:
            self._running, self._on_show = running, True
            self._screens.update(Clock(seconds, min(seconds, max(0, seconds - elapsed)), running))

    def clear_clock(self) -> None:
        if self._on_show and self.ask.seconds:
            self._running = self._on_show = False
            self._screens.update(Clock(self.ask.seconds, 0, running=False))
