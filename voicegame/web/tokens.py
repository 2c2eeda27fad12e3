"""One-use tokens for the buttons on show, so that a stale, doubled or borrowed tap does nothing."""

import secrets
from collections.abc import Sequence

from voicegame.dialogue.scene import Button, Who


class Tokens:
    def __init__(self) -> None:
        self._tokens: dict[Button, str | None] = {}  # None: used, and not yet renewed
        self._ids: dict[Button, str] = {}  # random, since a count would tell of others' buttons

    def show(self, buttons: Sequence[Button]) -> None:
        """A button that stays keeps its token, so a view changes only when its owner's lot does."""
        self._tokens = {b: self._tokens.get(b, secrets.token_urlsafe(12)) for b in buttons}
        self._ids = {b: self._ids.get(b) or secrets.token_urlsafe(6) for b in buttons}

    def offered(self, who: Who | None) -> list[tuple[Button, str, str | None]]:
        """Each with its id and its token."""
        return [(b, self._ids[b], token) for b, token in self._tokens.items() if b.who == who]

    def find(self, who: Who | None, token: str) -> Button | None:
        return next((button for button, _, own in self.offered(who) if own == token), None)

    def spend(self, who: Who | None, token: str) -> Button | None:
        if button := self.find(who, token):
            self._tokens[button] = None
        return button

    def renew(self, button: Button) -> None:
        if button in self._tokens and self._tokens[button] is None:
            self._tokens[button] = secrets.token_urlsafe(12)
