"""A question in progress, and what the screens are told of its clock."""

from dataclasses import replace
from time import monotonic

from voicegame.app.screens import Screens, TypingHold
from voicegame.dialogue.events import Listening
from voicegame.dialogue.scene import Clock
from voicegame.dialogue.steps import Ask

# A wait of this length shows its countdown, even where no card is at stake.
SHORTEST_SHOWN, LONGEST_SHOWN = 1, 10


def reading_seconds(text: str) -> float:
    return min(0.5 + len(text) / 30, 12)


class Question:
    def __init__(self, ask: Ask, screens: Screens, typing: TypingHold) -> None:
        self.ask = ask
        self._screens = screens
        self._typing = typing
        self._running = False
        self._ends = self._held_until = 0.0
        self._on_show = False

    def start_clock(self) -> None:
        if self.ask.reveal and self._screens.scene:
            self._screens.update(replace(self._screens.scene, board=self.ask.reveal))
        if self.ask.against_the_clock:
            self._screens.update(Listening())

    def show_clock(self, elapsed: float, *, running: bool) -> None:
        """Screens animate the countdown themselves, so they hear only when it starts or stops."""
        seconds = self.ask.seconds or 0
        if not (self.ask.against_the_clock or SHORTEST_SHOWN <= seconds <= LONGEST_SHOWN):
            return
        held_until = self._typing.until if self._typing.left and not running else 0
        if not seconds or (running, held_until) == (self._running, self._held_until):
            return
        self._running, self._held_until, self._on_show = running, held_until, True
        left = min(seconds, max(0, seconds - elapsed))
        if held_until:
            left = max(self._typing.left, self._ends - monotonic())
            self._screens.update(Clock(left, left, running=True, typing=True))
        else:
            self._ends = monotonic() + left
            self._screens.update(Clock(seconds, left, running))

    def clear_clock(self) -> None:
        if self._on_show and self.ask.seconds:
            self._running = self._on_show = False
            self._screens.update(Clock(self.ask.seconds, 0, running=False))
