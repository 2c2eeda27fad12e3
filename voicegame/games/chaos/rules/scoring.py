"""Points for a hand, and who has won the game."""

from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.spelling import FIVE_LETTERS, shortfall
from voicegame.games.chaos.rules.state import HandResult, Tables

POINTS_FOR_WINNING = 2
TOTAL_TO_PASS = 13


def score_hand(setup: Setup, tables: Tables, completed: int) -> HandResult:
    winners = setup.side(completed)
    points = tuple(
        len(FIVE_LETTERS) - shortfall(table, FIVE_LETTERS) + POINTS_FOR_WINNING * (seat in winners)
        for seat, table in enumerate(tables)
    )
    return HandResult(winners, points)


def totals(setup: Setup, results: tuple[HandResult, ...]) -> tuple[int, ...]:
    return tuple(sum(result.points[seat] for result in results) for seat in range(setup.seats))


def champions(setup: Setup, results: tuple[HandResult, ...]) -> tuple[int, ...]:
    """The winners of the game, or nobody while it goes on."""
    if not setup.tournament:
        return results[-1].winners if results else ()
    scores = totals(setup, results)
    if max(scores) <= TOTAL_TO_PASS:
        return ()
    leaders = {setup.side(seat) for seat, score in enumerate(scores) if score == max(scores)}
    if len(leaders) == 1:
        return leaders.pop()
    return next((result.winners for result in reversed(results) if result.winners in leaders), ())
