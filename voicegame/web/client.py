"""One open page: who it is, and what is waiting to be sent to it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from voicegame.web import limits
from voicegame.web.shown import Rank


@dataclass(eq=False)
class Client:
    page: Literal["stage", "phone", "judge"]
    rank: Rank
    phone: str  # the fingerprint of a phone's key; empty on other pages
    hang_up: Callable[[], None]
    outbox: asyncio.Queue[str] = field(default_factory=asyncio.Queue)
    roll_call: asyncio.Event = field(default_factory=asyncio.Event)  # set: ping it now
    _view: str = ""

    def post(self, text: str) -> None:
        if self.outbox.qsize() < limits.LONGEST_BACKLOG:
            self.outbox.put_nowait(text)
        else:
            self.hang_up()  # it gets the present state when it comes back

    def show(self, view: str) -> None:
        """Only a change is sent: even a repeat would tell that someone else's secret had moved."""
        if view != self._view:
            self._view = view
            self.post(view)
