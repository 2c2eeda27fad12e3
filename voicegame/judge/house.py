"""The house list: what this table has allowed and struck out, kept from game to game."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from voicegame.problem import Problem
from voicegame.whole_file import write_whole

FORMAT = 1
LOCK_SECONDS = 2


@dataclass(frozen=True)
class HouseRuling:
    topic: str
    key: str
    answer: str
    allowed: bool
    title: str = ""  # the topic as the table knew it


class HouseList:
    """A line of JSON to a ruling, the latest standing. With no home, it lasts for one sitting."""

    def __init__(self, home: Path | None) -> None:
        self.path = home / "house-list.jsonl" if home else None
        self._unsaved: list[HouseRuling] = []
        self._rulings: dict[tuple[str, str], HouseRuling] = {}
        self._seen: tuple[int, int] | None = None
        self.refresh()

    def refresh(self) -> None:
        """Take in what another game, or `voicegame topics forget`, has changed."""
        with suppress(OSError):
            if self.path:
                status = self.path.stat()
                if (now := (status.st_mtime_ns, status.st_size)) != self._seen:
                    stored = filter(None, map(_parsed, self.path.read_bytes().splitlines()))
                    self._rulings = {(r.topic, r.key): r for r in (*stored, *self._unsaved)}
                    self._seen = now

    def rulings(self, topic: str | None = None) -> list[HouseRuling]:
        return [ruling for ruling in list(self._rulings.values()) if topic in (None, ruling.topic)]

    def says(self, topic: str, key: str) -> bool | None:
        ruling = self._rulings.get((topic, key))
        return ruling.allowed if ruling else None

    def note(self, ruling: HouseRuling) -> None:
        """A full or read-only disk never stops a game: the ruling then holds for this sitting."""
        self._rulings[ruling.topic, ruling.key] = ruling
        self._unsaved = [*self._unsaved, ruling]
        lines = [json.dumps({"format": FORMAT} | asdict(r)).encode() for r in self._unsaved]
        with suppress(OSError):
            self._rewrite(lambda stored: stored + lines)
            self._unsaved = []

    def forget(self, rulings: list[HouseRuling]) -> None:
        unwanted = {(ruling.topic, ruling.key) for ruling in rulings}

        def wanted(line: bytes) -> bool:
            ruling = _parsed(line)
            return not ruling or (ruling.topic, ruling.key) not in unwanted

        try:
            self._rewrite(lambda stored: list(filter(wanted, stored)))
        except OSError as error:
            raise Problem(f"Cannot change {self.path}. Check that it can be written.") from error
        self.refresh()

    def _rewrite(self, change: Callable[[list[bytes]], list[bytes]]) -> None:
        from filelock import FileLock

        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                stored = self.path.read_bytes().splitlines() if self.path.exists() else []
                write_whole(self.path, b"".join(line + b"\n" for line in change(stored)))


def _parsed(line: bytes) -> HouseRuling | None:
    """None for a damaged line or a later format's. Those stay in the file as they are."""
    try:
        fields = json.loads(line)
    except ValueError:
        return None
    match fields:
        case {"format": 1, "topic": str(), "key": str(), "answer": str(), "allowed": bool()}:
            title = str(fields.get("title", ""))
            return HouseRuling(
                fields["topic"], fields["key"], fields["answer"], fields["allowed"], title
            )
    return None
