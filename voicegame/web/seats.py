"""Which phone belongs to which player. A phone holds a name, so it follows it to the next game."""

import hashlib
import time
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel

from voicegame.dialogue.options import check_names, tidy
from voicegame.dialogue.scene import Scene
from voicegame.problem import Problem
from voicegame.web import stored
from voicegame.web.presence import Presence

MOST_HELD = 40
# After this, a phone from an earlier run keeps its name only if nobody else asks for it.
LAPSES_AFTER = 12 * 3600


class Hold(BaseModel):
    name: str
    seen: float


class HeldNames(stored.Stored):
    by_phone: dict[str, Hold]


def fingerprint(phone_key: str) -> str:
    return hashlib.sha256(phone_key.encode()).hexdigest()


def people(scene: Scene) -> dict[str, int]:
    """The seats that a phone may take, by folded name. A computer player's is not among them."""
    seated = enumerate(scene.board.players)
    return {name.casefold(): seat for seat, name in seated if seat not in scene.computers}


def seats_of(names: Iterable[str], scene: Scene) -> frozenset[int]:
    seats = people(scene)
    return frozenset(seats[name.casefold()] for name in names if name.casefold() in seats)


class Seats:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._holds = (stored.read(path, HeldNames) or HeldNames(by_phone={})).by_phone
        self._came: set[str] = set()
        # Names whose phones have been here in this run. The game's thread reads it.
        self.present: tuple[str, ...] = ()
        self.newcomers: tuple[str, ...] = ()  # those given since the last game began
        self.presence = Presence()
        self._expected: tuple[str, ...] = ()

    def name_of(self, phone: str) -> str | None:
        return self._holds[phone].name if phone in self._holds else None

    def held(self) -> list[str]:
        return [hold.name for phone, hold in self._holds.items() if not self._lapsed(phone)]

    def away(self) -> list[str]:
        """Safe from any thread."""
        return self.presence.away((*self.present, *self._expected))

    def expect_back(self) -> None:
        """A resumed game has the phones that it had, though none has reconnected yet."""
        self._expected = tuple(self.held())

    def heard_from(self, phone: str) -> None:
        if name := self.name_of(phone):
            self.presence.heard_from(name)

    def welcome_back(self, phone: str) -> None:
        if phone in self._holds and phone not in self._came:
            self._hold(phone, self._holds[phone].name)
        self.heard_from(phone)

    def take(self, phone: str, name: str) -> None:
        name = tidy(name)
        if not name:
            raise Problem("Type your name first.")
        check_names([name])
        if phone in self._holds:
            raise Problem(f"This phone is already {self._holds[phone].name}'s.")
        if name.casefold() in map(str.casefold, self.held()):
            raise Problem(f"Another phone has {name}'s seat. The judge can free it.")
        if len(self.held()) >= MOST_HELD:
            raise Problem("Too many phones have joined. Ask the judge to free one.")
        self._forget(name)
        if len(self._holds) >= MOST_HELD:
            del self._holds[next(filter(self._lapsed, self._holds))]
        self._hold(phone, name)
        self.newcomers += (name,)

    def free(self, name: str) -> None:
        self._forget(name)
        self._save()

    def _lapsed(self, phone: str) -> bool:
        return phone not in self._came and time.time() - self._holds[phone].seen > LAPSES_AFTER

    def _hold(self, phone: str, name: str) -> None:
        self._holds[phone] = Hold(name=name, seen=time.time())
        self._came.add(phone)
        self.heard_from(phone)
        self._save()

    def _forget(self, name: str) -> None:
        folded = name.casefold()
        self._holds = {p: hold for p, hold in self._holds.items() if hold.name.casefold() != folded}
        self._came &= self._holds.keys()
        self._expected = tuple(other for other in self._expected if other.casefold() != folded)
        self.newcomers = tuple(other for other in self.newcomers if other.casefold() != folded)
        self.presence.forget(name)

    def _save(self) -> None:
        self.present = tuple(hold.name for p, hold in self._holds.items() if p in self._came)
        stored.write(self._path, HeldNames(by_phone=self._holds))
