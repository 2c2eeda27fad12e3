"""The house list: what this table has allowed and struck out, kept from game to game."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from voicegame.judge.numerals import respelt
from voicegame.problem import Problem
from voicegame.whole_file import write_whole

FORMAT = 2  # adds occasion and warning
LOCK_SECONDS = 2


@dataclass(frozen=True)
class HouseRuling:
    topic: str
    key: str
    answer: str
    allowed: bool
    title: str = ""  # the topic as the table knew it
    occasion: str = ""  # the turn that taught it, so that reversing that turn takes it back
    warning: bool = False  # a first strike against a listed answer, which may have been a slip


class HouseList:
    """A line of JSON to a ruling, the latest standing. With no home, it is only remembered."""

    def __init__(
        self, home: Path | None, topic_now: Callable[[HouseRuling], str] = lambda r: r.topic
    ) -> None:
        """`topic_now` follows an invented topic that has since been given a pack."""
        self.path = home / "house-list.jsonl" if home else None
        self._topic_now = topic_now
        self._stored: list[HouseRuling] = []
        self._unsaved: list[HouseRuling] = []
        self._latest: dict[tuple[str, str], HouseRuling] = {}
        self._seen: tuple[int, int] | None = None
        self.refresh()

    def refresh(self) -> None:
        """Take in what another game, or `voicegame topics forget`, has changed."""
        with suppress(OSError):
            if self.path:
                status = self.path.stat()
                if (now := (status.st_mtime_ns, status.st_size)) != self._seen:
                    lines = self.path.read_bytes().splitlines()
                    self._stored, self._seen = list(filter(None, map(self._read, lines))), now
        self._latest = {(r.topic, r.key): r for r in (*self._stored, *self._unsaved)}

    def rulings(self, topic: str | None = None) -> list[HouseRuling]:
        return [ruling for ruling in self._latest.values() if topic in (None, ruling.topic)]

    def latest(self, topic: str, key: str) -> HouseRuling | None:
        return self._latest.get((topic, respelt(key)))

    def says(self, topic: str, key: str) -> bool | None:
        ruling = self.latest(topic, key)
        return ruling.allowed if ruling and not ruling.warning else None

    def note(self, ruling: HouseRuling) -> None:
        """A full or read-only disk never stops a game: the ruling then holds until it ends."""
        self._unsaved = [*self._unsaved, replace(ruling, key=respelt(ruling.key))]
        lines = [json.dumps({"format": FORMAT} | asdict(r)).encode() for r in self._unsaved]
        with suppress(OSError):
            if self._rewrite(lambda stored: stored + lines):
                self._unsaved = []
        self.refresh()

    def take_back(self, occasion: str, allowed: bool) -> None:
        """Whatever stood before that turn stands again."""

        def is_taught(ruling: HouseRuling) -> bool:
            return (ruling.occasion, ruling.allowed) == (occasion, allowed)

        if occasion and any(map(is_taught, (*self._stored, *self._unsaved))):
            with suppress(OSError):
                self._remove(is_taught)
            self.refresh()

    def forget(self, rulings: list[HouseRuling]) -> None:
        unwanted = {(ruling.topic, ruling.key) for ruling in rulings}
        try:
            self._remove(lambda ruling: (ruling.topic, ruling.key) in unwanted)
        except OSError as error:
            raise Problem(f"Cannot change {self.path}. Check that it can be written.") from error
        self.refresh()

    def _remove(self, unwanted: Callable[[HouseRuling], bool]) -> None:
        def stays(line: bytes) -> bool:
            ruling = self._read(line)
            return not ruling or not unwanted(ruling)

        self._stored = [ruling for ruling in self._stored if not unwanted(ruling)]
        self._unsaved = [ruling for ruling in self._unsaved if not unwanted(ruling)]
        self._rewrite(lambda stored: list(filter(stays, stored)))

    def _rewrite(self, change: Callable[[list[bytes]], list[bytes]]) -> bool:
        from filelock import FileLock

        if not self.path:
            return False
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
            stored = self.path.read_bytes().splitlines() if self.path.exists() else []
            write_whole(self.path, b"".join(line + b"\n" for line in change(stored)))
        self._seen = None
        return True

    def _read(self, line: bytes) -> HouseRuling | None:
        ruling = _parsed(line)
        return ruling and replace(ruling, topic=self._topic_now(ruling))


def _parsed(line: bytes) -> HouseRuling | None:
    """None for a damaged line or a later format's. Those stay in the file as they are."""
    try:
        fields = json.loads(line)
    except ValueError:
        return None
    match fields:
        case {"format": 1 | 2, "topic": str(), "key": str(), "answer": str(), "allowed": bool()}:
            return HouseRuling(
                fields["topic"],
                respelt(fields["key"]),
                fields["answer"],
                fields["allowed"],
                str(fields.get("title", "")),
                str(fields.get("occasion", "")),
                fields.get("warning") is True,
            )
    return None
