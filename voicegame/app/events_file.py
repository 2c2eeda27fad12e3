"""`--events`: one JSON line for each public event."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from voicegame.dialogue.events import Event
from voicegame.dialogue.scene import Update
from voicegame.problem import Problem


class EventsFile:
    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self._warn = warn
        try:
            self._file = path.open("ab", buffering=0)
        except OSError as error:
            raise Problem(f"Can't write events to {path}: {error.strerror}.") from error

    def update(self, update: Update) -> None:
        if not isinstance(update, Event) or self._file.closed:
            return
        fields = {name: value for name, value in vars(update).items() if value is not None}
        line = json.dumps({"event": update.event, "t": time.time(), **fields})
        try:
            self._file.write(f"{line}\n".encode())
        except OSError as error:
            self.close()
            self._warn(f"Events are no longer being written ({error.strerror}), but play goes on.")

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
