"""The story of the score pad, told between rounds. Nobody is ever called last."""

from collections.abc import Sequence

from voicegame.dialogue.phrases import counted, joined, listed
from voicegame.word_games import lines
from voicegame.word_games.match import AnyMatch

SMALL_TABLE = 4  # a bigger one hears only who leads, and can ask for the rest


def praise(match: AnyMatch, seat: int) -> str:
    """For the one winner of the round that has just ended."""
    wins = [_best(match, row) == (seat,) for row in match.game.pad]
    if wins[-3:] == [True] * 3 and wins[-4:-3] != [True]:
        return match.patter.flourish(lines.HAT_TRICK)
    if len(wins) > match.game.seats and not any(wins[:-1]):
        return match.patter.flourish(lines.FIRST_WIN, name=match.players[seat])
    return ""


def standings(match: AnyMatch) -> str:
    game, patter = match.game, match.patter
    if game.over:
        return ""
    due = game.round in (game.rounds // 2, game.rounds - 1)
    before = _best(match, _totals(game.pad[:-1])) if game.round > 1 else match.leaders
    if (
        (due or game.round == 1)
        and game.seats <= SMALL_TABLE
        and patter.chatty
        and before == match.leaders
    ):
        return patter.vary(lines.SO_FAR, totals=match.totals_in_words())
    if not (due or patter.chatty or before != match.leaders):
        return ""
    leaders, totals = match.leaders, game.totals
    score, names = counted(totals[leaders[0]], match.unit), listed(match.winners)
    if len(leaders) == game.seats:
        return patter.vary(lines.ALL_LEVEL)
    if len(leaders) > 1:
        return patter.vary(lines.LEVEL, names=names, score=score)
    if before != leaders:
        came_from_last = any(
            _best(match, [-total for total in _totals(game.pad[:rounds])]) == leaders
            for rounds in range(2, game.round)[-3:]
        )
        comeback = patter.flourish(lines.COMEBACK) if came_from_last and game.seats > 2 else ""
        return joined(patter.vary(lines.NEW_LEADER, name=names, score=score), comeback)
    close = [seat for seat, total in enumerate(totals) if abs(total - totals[leaders[0]]) == 1]
    return joined(
        patter.vary(lines.LEADS, name=names, score=score),
        patter.flourish(lines.CLOSE_BEHIND, name=match.players[close[0]])
        if len(close) == 1
        else "",
    )


def runners_up(match: AnyMatch) -> str:
    """Third and then second place, unless that is last as well."""
    totals = match.game.totals
    _, *between = sorted(set(totals), reverse=not match.lowest_wins)[:-1] or [0]
    told, place = [], 1 + len(match.leaders)
    for total in between:
        names = [match.players[seat] for seat in match.game.with_total(total)]
        if place in lines.PLACES:
            score = counted(total, match.unit)
            told.append(lines.PLACES[place].format(names=listed(names), score=score))
        place += len(names)
    return joined(*reversed(told))


def _totals(pad: Sequence[Sequence[int]]) -> list[int]:
    return [sum(column) for column in zip(*pad, strict=True)]


def _best(match: AnyMatch, scores: Sequence[int]) -> tuple[int, ...]:
    best = min(scores) if match.lowest_wins else max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)
