"""Which wording the host uses. The wordings themselves are data, in each game's `lines.py`."""

from collections import Counter
from copy import copy
from random import Random
from typing import TypeAlias

from voicegame.dialogue.options import PlayMode

# Ways to say one thing, with blanks such as {name}. The plainest comes first.
Wordings: TypeAlias = tuple[str, ...]

MOST_TIMES = 8  # that a game hears a wording which it could do without


class Patter:
    """It keeps its own chance, so nothing that the host says can change a deal."""

    def __init__(self, seed: int, mode: PlayMode) -> None:
        self.chatty = mode.memory.style == "chatty"
        self.teaching = mode.teaching and self.chatty  # a brisk host waits to be asked
        self._seed = seed
        self._times: Counter[str] = Counter()
        self._this_round: set[Wordings] = set()
        self._has_taught = False  # in this round, which then has talk enough

    def vary(self, wordings: Wordings, **blanks: object) -> str:
        """Something that must be said: plainly at first, and then each way in turn."""
        plainest, *others = wordings
        return self._least_worn([plainest, *self._shuffled(others)], blanks)

    def any_of(self, wordings: Wordings, **blanks: object) -> str:
        """For what is said once or twice a game, so that the next game sounds different."""
        return self._least_worn(self._shuffled(list(wordings)), blanks)

    def aside(self, wordings: Wordings, **blanks: object) -> str:
        """Something useful, which is left out once every way to say it has worn thin."""
        return "" if self._worn(wordings, MOST_TIMES) else self.vary(wordings, **blanks)

    def flourish(self, wordings: Wordings, **blanks: object) -> str:
        """Only from a chatty host, one of its kind in a round, and no wording twice in a game."""
        is_stale = wordings in self._this_round or self._worn(wordings, 1)
        if is_stale or self._has_taught or not self.chatty:
            return ""
        self._this_round.add(wordings)
        return self.any_of(wordings, **blanks)

    def once(self, line: str, **blanks: object) -> str:
        return "" if self._times[line] else self._least_worn([line], blanks)

    def lesson(self, line: str, **blanks: object) -> str:
        """A rule, for a table that is still learning, the first time that it matters."""
        lesson = self.once(line, **blanks) if self.teaching else ""
        self._has_taught |= bool(lesson)
        return lesson

    def has_room_for(self, subject: str, most: int = MOST_TIMES) -> bool:
        """Counts one more mention of something whose words come from elsewhere."""
        self._times[subject] += 1
        return self._times[subject] <= most

    def move_on(self) -> None:
        """For a game whose rounds are too long to go without a flourish."""
        self._has_taught = False

    def new_round(self) -> None:
        self._this_round.clear()
        self.move_on()

    def rehearsal(self) -> "Patter":
        """A copy, to learn what would be said next, so that the voice can have it ready."""
        twin = copy(self)
        twin._times, twin._this_round = self._times.copy(), self._this_round.copy()
        return twin

    def _worn(self, wordings: Wordings, most: int) -> bool:
        return all(self._times[wording] >= most for wording in wordings)

    def _shuffled(self, wordings: list[str]) -> list[str]:
        return Random(f"{self._seed} {wordings}").sample(wordings, len(wordings))

    def _least_worn(self, wordings: list[str], blanks: dict[str, object]) -> str:
        wording = min(wordings, key=self._times.__getitem__)
        self._times[wording] += 1
        line = wording.format(**blanks)
        return line[:1].upper() + line[1:]
