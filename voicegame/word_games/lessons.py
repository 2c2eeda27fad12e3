"""What the judge may learn from the table's decisions."""

from voicegame.judge.ruling import Ruling
from voicegame.word_games.match import AnyMatch


def learn_decision(match: AnyMatch, ruling: Ruling, allowed: bool) -> None:
    """People have decided on the answer of the turn in progress."""
    occasion = _occasion(match, len(match.game.played), ruling.key)
    match.judge.learn(match.topic, ruling, allowed, occasion)


def learn_reversal(match: AnyMatch, on_its_merits: bool) -> None:
    """The last call has just been overturned. An undo only mends a slip, so it teaches nothing."""
    last = match.game.played[-1]
    allowed = not last.call.miss
    occasion = _occasion(match, len(match.game.played) - 1, last.call.key)
    match.judge.unlearn(occasion, not allowed)
    if on_its_merits and match.last_ruling:
        match.judge.learn(match.topic_at(last.round), match.last_ruling, allowed, occasion)


def _occasion(match: AnyMatch, turn: int, key: str) -> str:
    """The same after `resume`."""
    return f"game {match.options.seed} turn {turn + 1} {key}"
