"""Saved games: one SQLite file each, so that damage or a second game touches nothing else.

A game in play holds its file's lock, which the system lets go of even after a kill.
"""

import os
import re
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from voicegame import places
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.phrases import counted
from voicegame.dialogue.result import Result
from voicegame.problem import Problem
from voicegame.saves.files import set_aside, too_new
from voicegame.whole_file import replacing

FORMAT = 2
SCHEMA = f"""
    PRAGMA user_version = {FORMAT};
    CREATE TABLE game (started TEXT NOT NULL, options TEXT NOT NULL, result TEXT);
    CREATE TABLE moves (number INTEGER PRIMARY KEY, move TEXT NOT NULL);
    CREATE TABLE lists (topic TEXT PRIMARY KEY, name TEXT NOT NULL, pack TEXT NOT NULL);
"""

_OPTIONS = TypeAdapter(GameOptions)
_RESULT = TypeAdapter(Result)


class GameInUse(Problem):
    pass


class CarriedList(NamedTuple):
    """A copy of one of the family's own lists."""

    name: str
    pack: str  # its text


@dataclass(frozen=True)
class SavedGame:
    path: Path
    started: datetime
    options: GameOptions
    moves: tuple[str, ...]  # JSON, which only the game's own rules can read
    result: Result | None
    lists: Mapping[str, CarriedList] | None  # by topic; format 1 carried none


class Recorder:
    """Writes a game as it is played. What a bad disk refuses is kept, and tried again next move."""

    def __init__(self, game: SavedGame, connection: sqlite3.Connection | None = None) -> None:
        self.game = game
        self.fault = ""  # why the last write failed
        self._connection = connection
        self._moves = list(game.moves)
        self._written = len(game.moves)
        self._result: str | None = None
        self._on_disk = bool(connection or game.moves)
        self._closed = False

    @classmethod
    def begin(cls, options: GameOptions, lists: Mapping[str, CarriedList]) -> "Recorder":
        """Saved at once, so that a game which is killed before its deal is still the latest."""
        now = datetime.now().astimezone()
        recorder = cls(SavedGame(_next_file(), now, options, (), None, lists))
        recorder._write()
        return recorder

    @classmethod
    def carry_on(cls, path: Path) -> "Recorder":
        try:
            connection = _lock(path)
        except sqlite3.Error:
            return cls(read_game(path))  # says what is wrong, unless the disk is only read-only
        return cls(_read(path, connection), connection)

    @property
    def can_be_resumed(self) -> bool:
        return self._on_disk and (not self._result or bool(self.fault))

    @property
    def trouble(self) -> str:
        return self.fault and f"This game isn't being saved ({self.fault}), but play goes on."

    @property
    def loss(self) -> str:
        """Once it is closed, what the disk never took."""
        if not self.fault:
            return ""
        if not self.can_be_resumed:
            return f"This game could not be saved ({self.fault})."
        lost = len(self._moves) - self._written
        part = f"last {counted(lost, 'move')}" if lost else "result"
        return f"This game's {part} could not be saved ({self.fault})."

    def record(self, move: object) -> None:
        self._moves.append(to_json(move).decode())
        self._write()

    def finish(self, result: Result) -> None:
        self._result = to_json(result).decode()
        self._write()

    def close(self) -> None:
        if self.fault and not self._closed:
            self._write()  # a last try, as the disk may have room by now
        self._closed = True
        if self._connection:
            with suppress(sqlite3.Error), closing(self._connection):
                # Unlocking removes the journal file.
                self._connection.execute("PRAGMA locking_mode = NORMAL")
                self._connection.execute("PRAGMA user_version")
            self._connection = None

    def _write(self) -> None:
        try:
            if not self._connection:
                if not self.game.path.exists():
                    self._create()
                self._on_disk = True
                self._connection = _lock(self.game.path)
            with self._connection as database:
                fresh = enumerate(self._moves[self._written :], self._written)
                database.executemany("INSERT INTO moves VALUES (?, ?)", fresh)
                if self._result:
                    database.execute("UPDATE game SET result = ?", (self._result,))
            self._written, self.fault = len(self._moves), ""
        except (sqlite3.Error, OSError) as error:
            self.fault = str(error.strerror if isinstance(error, OSError) else error)

    def _create(self) -> None:
        game = self.game
        with replacing(game.path) as draft, closing(sqlite3.connect(draft)) as database, database:
            database.executescript(SCHEMA)
            row = (game.started.isoformat(), to_json(game.options).decode())
            database.execute("INSERT INTO game VALUES (?, ?, NULL)", row)
            lists = ((topic, *carried) for topic, carried in (game.lists or {}).items())
            database.executemany("INSERT INTO lists VALUES (?, ?, ?)", lists)


def read_game(path: Path) -> SavedGame:
    try:
        connection = sqlite3.connect(path, timeout=0.1)
    except sqlite3.Error as error:
        raise Problem(f"{path} can't be opened. Check who may read it.") from error
    with closing(connection):
        return _read(path, connection)


def numbered_files() -> list[Path]:
    """Oldest first, as the history counts them from 1."""
    return sorted(_folder().glob("*.sqlite"))


def numbered_game(number: int) -> SavedGame:
    files = numbered_files()
    if not 1 <= number <= len(files):
        raise Problem(f"There is no game {number}. Run `voicegame history` for the list.")
    return read_game(files[number - 1])


def latest_first() -> list[Path]:
    """By when each was last played."""
    return sorted(numbered_files(), key=lambda path: path.stat().st_mtime, reverse=True)


def _next_file() -> Path:
    """Counted, not dated, as clocks and time zones change. Format 1's dated names sort first."""
    taken = (re.match(r"game-(\d+)", path.name) for path in _folder().glob("game-*"))
    number = 1 + max((int(found[1]) for found in taken if found), default=0)
    return _folder() / f"game-{number:07}-{os.getpid()}.sqlite"


def _folder() -> Path:
    return places.home() / "saves"


def _lock(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=0.5)
    try:
        connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;"
        )
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _read(path: Path, database: sqlite3.Connection) -> SavedGame:
    try:
        if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
            raise too_new(path)
        [(started, options, result)] = database.execute("SELECT started, options, result FROM game")
        moves = tuple(
            move for (move,) in database.execute("SELECT move FROM moves ORDER BY number")
        )
        lists = None
        if version >= 2:
            rows = database.execute("SELECT topic, name, pack FROM lists")
            lists = {topic: CarriedList(name, pack) for topic, name, pack in rows}
        return SavedGame(
            path,
            datetime.fromisoformat(started),
            _OPTIONS.validate_json(options),
            moves,
            _RESULT.validate_json(result) if result else None,
            lists,
        )
    except (sqlite3.Error, ValidationError, ValueError, TypeError) as error:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith("SQLITE_BUSY"):
            raise GameInUse("That game is being played in another window.") from error
        if code.startswith(("SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_FULL")):
            raise Problem(f"{path} can't be read ({error}). Check the disk.") from error
        database.close()
        raise set_aside(path) from error
