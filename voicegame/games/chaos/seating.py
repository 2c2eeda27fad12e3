"""Who sits where, and whether the options make a game."""

from collections.abc import Sequence

from voicegame.dialogue.options import GameOptions
from voicegame.games.chaos.rules.game import IllegalMove, replay
from voicegame.games.chaos.rules.moves import Move
from voicegame.games.chaos.rules.setup import Setup, check_setup
from voicegame.games.chaos.rules.state import State
from voicegame.problem import Problem

# Unlike each other, and unlike any card, by ear. Saves rely on their order.
COMPUTERS = ("Robot", "Gizmo", "Pixel", "Widget", "Turbo", "Rocket", "Ziggy", "Domino")


def setup_of(options: GameOptions) -> Setup:
    chosen = options.variants
    return Setup(
        len(options.players) + options.bots,
        partners="partners" in chosen,
        perfect_order="perfect-order" in chosen,
        mass="mass" in chosen,
        tournament="tournament" in chosen,
    )


def players_of(options: GameOptions) -> tuple[str, ...]:
    taken = {name.casefold() for name in options.players}
    free = [name for name in COMPUTERS if name.casefold() not in taken]
    return (*options.players, *free[: options.bots])


def check_chaos(options: GameOptions) -> None:
    if options.bots < 0:
        raise Problem("The number of computer players cannot be less than none.")
    check_setup(setup_of(options))


def replay_chaos(options: GameOptions, moves: Sequence[Move]) -> State:
    """Raises ValueError unless the moves make a legal game."""
    try:
        check_chaos(options)
        return replay(setup_of(options), moves)
    except (IllegalMove, Problem) as error:
        raise ValueError(f"not a legal game of CHAOS!: {error}") from error
