"""Past games, added up by player and laid out for a spreadsheet."""

import csv
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from voicegame.dialogue.result import GoodAnswer
from voicegame.problem import Problem
from voicegame.saves.games import SavedGame

COLUMNS = ("game", "started", "kind", "player", "won", "round", "score")


@dataclass
class Career:
    name: str
    games: int = 0
    wins: int = 0
    answers: list[GoodAnswer] = field(default_factory=list)

    @property
    def usual_seconds(self) -> float | None:
        return median(answer.seconds for answer in self.answers) if self.answers else None

    @property
    def best_answers(self) -> list[str]:
        rarest_first = sorted(self.answers, key=lambda answer: -answer.rarity)
        return list(dict.fromkeys(answer.answer for answer in rarest_first))[:3]


def careers(games: Iterable[SavedGame]) -> list[Career]:
    by_name: dict[str, Career] = {}
    for result in (game.result for game in games if game.result):
        for name in result.players:
            career = by_name.setdefault(name.casefold(), Career(name))
            career.games += 1
            career.wins += name in result.winners and len(result.players) > 1
            career.answers += [answer for answer in result.answers if answer.player == name]
    return sorted(by_name.values(), key=lambda career: (-career.wins, career.name))


def export(games: Mapping[int, SavedGame], path: Path) -> None:
    try:
        # The byte-order mark makes Excel read accents properly.
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows([COLUMNS, *_rows(games)])
    except OSError as error:
        raise Problem(f"Can't write {path}: {error.strerror}. Choose another place.") from error


def _rows(games: Mapping[int, SavedGame]) -> Iterator[tuple[object, ...]]:
    for number, game in games.items():
        if result := game.result:
            start = (number, f"{game.started:%Y-%m-%d %H:%M}", game.options.game)
            for row in result.pad:
                for name, score in zip(result.players, row.scores, strict=True):
                    won = "yes" if name in result.winners else "no"
                    yield (*start, _inert(name), won, _inert(row.title), score)


def _inert(text: str) -> str:
    """A spreadsheet would run a name such as =1+1 as a formula."""
    return f"'{text}" if text.lstrip()[:1] in tuple("=+-@") else text
