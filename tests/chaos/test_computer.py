from random import Random

from scripts.bench.chaos_bots import any_card, play
from tests.chaos.arranging import ANA, BEN, CLEO, arranged
from voicegame.games.chaos.rules.computer import computer_move
from voicegame.games.chaos.rules.game import apply
from voicegame.games.chaos.rules.moves import Play
from voicegame.games.chaos.rules.view import seat_view


def move_of(state, seat):
    return computer_move(seat_view(state, seat), Random(0))


def test_it_takes_a_win():
    state = arranged("C take-two steal-table", "", tables=["C H A O S", "H !"])
    assert move_of(state, ANA) == Play(ANA, "steal-table", BEN, "!")


def test_it_keeps_its_not_for_when_it_matters():
    early = apply(arranged("C", "not"), Play(ANA, "C", ANA))
    winning = apply(arranged("C", "not", tables=["H A O S !"]), Play(ANA, "C", ANA))
    assert move_of(early, BEN) is None
    assert move_of(winning, BEN).card == "not"


def test_it_helps_its_partner():
    state = arranged("C", "", "not", "", tables=["", "", "H A O S !"], partners=True)
    assert move_of(state, ANA) == Play(ANA, "C", CLEO)
    assert move_of(apply(state, Play(ANA, "C", CLEO)), CLEO) is None


def test_it_beats_random_play():
    seatings = ((computer_move, any_card), (any_card, computer_move))
    assert sum(play(seed, seatings[s])[0] == s for seed in range(30) for s in (0, 1)) >= 51
