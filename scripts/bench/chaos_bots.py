"""How often the computer player beats random play at two-player CHAOS!.

Each seed is dealt twice, with the seats swapped. Run: python scripts/bench/chaos_bots.py
"""

import argparse
from collections.abc import Callable
from random import Random
from statistics import median

from voicegame.games.chaos.rules.chance import chance_move
from voicegame.games.chaos.rules.computer import computer_move
from voicegame.games.chaos.rules.game import apply
from voicegame.games.chaos.rules.legal import legal_moves
from voicegame.games.chaos.rules.moves import Move, Play, Proceed, SeatMove, Undo
from voicegame.games.chaos.rules.scoring import champions
from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.state import State
from voicegame.games.chaos.rules.view import SeatView, seat_view, stage_of

TARGET = 0.85
MOVE_CAP = 20_000

Player = Callable[[SeatView, Random], SeatMove | None]


def any_move(view: SeatView, luck: Random) -> SeatMove | None:
    """Every legal move is as likely as the next, and so is keeping quiet in a pause."""
    moves: list[SeatMove | None] = [m for m in legal_moves(view) if not isinstance(m, Undo)]
    return luck.choice(moves if view.public.waiting_for == view.seat else [*moves, None])


def any_card(view: SeatView, luck: Random) -> SeatMove | None:
    """A stronger kind of random: a card and then its target, never a NOT! on its own cards."""
    announced = view.public.announced
    by_card: dict[str, list[SeatMove | None]] = {}
    for move in legal_moves(view):
        if isinstance(move, Play) and move.card == "not":
            victim = announced.seat if announced and move.target is None else move.target
            if victim == view.seat or (announced and move.target is not None):
                continue
        if not isinstance(move, Undo):
            by_card.setdefault(getattr(move, "card", move.kind), []).append(move)
    if view.public.waiting_for != view.seat:
        by_card["quiet"] = [None]
    return luck.choice(luck.choice(list(by_card.values())))


def play(seed: int, players: tuple[Player, Player]) -> tuple[int, int]:
    """The winning seat, and the number of moves."""
    state, cards, luck = State(Setup(2)), Random(seed), Random(f"players {seed}")
    for count in range(MOVE_CAP):
        stage, waiting_for = stage_of(state)
        if stage == "over":
            return champions(state.setup, state.results)[0], count
        move: Move | None
        if waiting_for is not None:
            move = players[waiting_for](seat_view(state, waiting_for), luck)
        elif stage == "pause":
            seats = reversed(state.setup.clockwise_from(state.turn))
            answers = (players[seat](seat_view(state, seat), luck) for seat in seats)
            move = next(filter(None, answers), Proceed())
        else:
            move = chance_move(state, cards, open_hands=False)
        assert move
        state = apply(state, move)
    raise RuntimeError(f"The game with seed {seed} did not finish.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    seeds = range(parser.parse_args().games // 2)
    met = True
    for rival in (any_move, any_card):
        seatings = ((computer_move, rival), (rival, computer_move))
        games = [(seat, *play(seed, seatings[seat])) for seed in seeds for seat in (0, 1)]
        wins = sum(seat == winner for seat, winner, _ in games)
        length = median(moves for _, _, moves in games)
        print(
            f"against {rival.__name__}: won {wins} of {len(games)} ({wins / len(games):.1%}, "
            f"target {TARGET:.0%}), median {length:.0f} moves"
        )
        met &= wins / len(games) >= TARGET
    raise SystemExit(0 if met else 1)


if __name__ == "__main__":
    main()
