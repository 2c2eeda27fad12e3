"""Every variant and number of players, played at random to the end."""

from collections import Counter
from itertools import islice, product

import pytest

from tests.chaos.arranging import every_card, random_states
from voicegame.games.chaos.rules.cards import new_deck
from voicegame.games.chaos.rules.legal import legal_moves, possible_moves
from voicegame.games.chaos.rules.setup import Setup, check_setup
from voicegame.games.chaos.rules.view import seat_view, stage_of
from voicegame.problem import Problem

MOVE_CAP = 30_000


def can_be_played(setup):
    try:
        check_setup(setup)
    except Problem:
        return False
    return True


SETUPS = [
    setup
    for seats, variants in product(range(2, 9), product((False, True), repeat=4))
    if can_be_played(setup := Setup(seats, *variants))
]


def test_no_way_to_play_is_left_out():
    assert len(SETUPS) == 56


@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_cards_are_conserved_and_the_game_ends(setup, open_hands):
    deck = Counter(new_deck(setup.decks, open_hands))
    for state in islice(random_states(setup, str(setup), open_hands), MOVE_CAP):
        assert every_card(state) == deck
    assert stage_of(state)[0] == "over"


def test_every_legal_move_is_one_that_the_room_listens_for():
    for state in random_states(Setup(4, partners=True), seed=1):
        for seat in range(4):
            view = seat_view(state, seat)
            assert set(legal_moves(view)) <= set(possible_moves(view.public, seat))
