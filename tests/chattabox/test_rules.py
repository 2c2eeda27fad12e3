"""The rules about cards, turns and scores. Those about words are tested with the judge."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from voicegame.games.chattabox.rules import (
    DECK,
    AbandonRound,
    Call,
    Chattabox,
    Deal,
    IllegalMove,
    Overturn,
    SwapCard,
    TurnCard,
    play,
    replay,
    shuffle,
)
from voicegame.games.chattabox.topics import USUAL_TOPICS

RIGHT, MISS = Call(None), Call("timeout")


def dealt(seats, dealer=0, rounds=10):
    return play(Chattabox(seats, rounds), Deal(dealer, tuple(Random(1).sample(DECK, 50))))


def after(game, *calls):
    for call in calls:
        game = play(play(game, TurnCard()), call)
    return game


def cards_in(game):
    return Counter(game.deck + game.discards + sum(game.hands, ()))


def test_rule_1_the_deck_has_fifty_cards_in_the_ruled_counts():
    counts = Counter(card.replace("W", "M") for card in DECK)
    assert len(DECK) == 50
    assert counts == {
        **dict.fromkeys("SM", 4),
        **dict.fromkeys("ABCDLPRT", 3),
        **dict.fromkeys("EFGHJKNO", 2),
        **dict.fromkeys("IV", 1),
    }


@pytest.mark.parametrize(("seats", "each"), [(1, 5), (2, 5), (6, 5), (7, 4), (12, 4)])
def test_rule_1_five_cards_each_or_four_from_seven_players(seats, each):
    game = dealt(seats)
    assert [len(hand) for hand in game.hands] == [each] * seats
    assert len(game.deck) == 50 - seats * each
    assert game.card is None


def test_seven_players_get_four_cards_in_later_rounds_too():
    game = after(dealt(7), *[RIGHT] * 22)
    game = play(game, shuffle(game, Random(2)))
    assert (game.round, {len(hand) for hand in game.hands}) == (1, {4})


def test_rule_2_nine_preset_topics_start_with_singers_then_fruit():
    assert len(set(USUAL_TOPICS)) == 9
    assert USUAL_TOPICS[:2] == ("pop-groups-and-singers", "fruits-and-vegetables")


def test_rule_3_play_goes_clockwise_from_the_dealers_left_onto_the_discards():
    game = start = dealt(4, dealer=2)
    for seat in (3, 0, 1, 2):
        assert game.turn == seat
        game = after(game, RIGHT)
        assert game.discards[-1] == start.hands[seat][0]
        assert game.hands[seat] == start.hands[seat][1:]


def test_rule_5_a_miss_puts_the_decks_top_card_under_the_hand_and_play_moves_on():
    start = dealt(3)
    game = after(start, MISS)
    assert game.hands[1] == (*start.hands[1][1:], start.deck[0])
    assert play(game, TurnCard()).card == start.hands[2][0]


def test_rule_6_an_empty_hand_ends_the_round_and_that_player_deals_next():
    game = after(dealt(3), *[RIGHT, MISS, RIGHT] * 4, RIGHT)
    assert game.pad == ((1, 0, 5),)
    assert not game.in_round
    game = play(game, shuffle(game, Random(5)))
    assert (game.dealer, game.turn) == (1, 2)


def test_a_miss_on_the_last_card_keeps_the_round_going():
    game = after(dealt(2), *[RIGHT] * 8, MISS)
    assert game.in_round
    assert len(game.hands[1]) == 1


def test_rule_9_only_accepted_answers_are_used_up_and_for_the_whole_game():
    game = after(dealt(2), Call(None, "Pear", "pear"), Call("wrong", "Plum", "plum"), *[RIGHT] * 7)
    game = play(game, shuffle(game, Random(1)))
    assert (game.round, game.used) == (1, {"pear": 1})


def test_rule_10_the_discards_are_turned_over_unshuffled():
    game = after(dealt(12), MISS, MISS)
    assert game.deck == ()
    game = play(game, TurnCard())
    first, *others = game.discards
    game = play(game, MISS)
    assert game.hands[3][-1] == first
    assert (game.deck, game.discards) == (tuple(others), ())


def test_rule_12_the_lowest_total_wins_after_the_last_round():
    game = Chattabox(3, 10, pad=((0, 2, 1),) * 6 + ((4, 0, 1),) * 3)
    assert not game.over
    game = replace(game, pad=(*game.pad, (0, 3, 1)))
    assert (game.over, game.totals, game.leaders) == (True, (12, 15, 10), (2,))


def test_a_tie_is_a_shared_win():
    assert Chattabox(3, 2, pad=((0, 2, 3), (2, 0, 3))).leaders == (0, 1)


def test_the_first_dealer_is_random():
    assert {shuffle(Chattabox(4, 10), Random(seed)).dealer for seed in range(40)} == {0, 1, 2, 3}


def test_a_swapped_card_costs_nothing():
    turned = play(dealt(2), TurnCard())
    game = play(turned, SwapCard())
    assert (game.card, game.hands, game.turn) == (turned.deck[0], turned.hands, turned.turn)


def test_three_laps_with_no_answer_stall_the_round():
    game = after(dealt(2), RIGHT, *[MISS] * 5)
    assert not game.stalled
    assert after(game, MISS).stalled


@pytest.mark.parametrize(("first", "second"), [(MISS, RIGHT), (RIGHT, Call("wrong"))])
def test_an_overturn_leaves_the_game_as_if_ruled_the_other_way(first, second):
    next_card_turned = play(after(dealt(3), first), TurnCard())
    assert play(next_card_turned, Overturn()) == after(dealt(3), second)


def test_overturning_the_winning_answer_reopens_the_round_even_after_the_next_deal():
    game = after(dealt(2), *[RIGHT] * 9)
    game = play(play(game, shuffle(game, Random(1))), Overturn())
    assert (game.pad, game.in_round, [len(hand) for hand in game.hands]) == ((), True, [1, 1])


@pytest.mark.parametrize(
    "moves",
    [
        [TurnCard()],
        [Deal(0, DECK[1:])],
        [Deal(2, DECK)],
        [Deal(0, DECK), Deal(0, DECK)],
        [Deal(0, DECK), RIGHT],
        [Deal(0, DECK), Overturn()],
        [Deal(0, DECK), TurnCard(), TurnCard()],
    ],
)
def test_moves_out_of_order_are_refused(moves):
    with pytest.raises(IllegalMove):
        replay(2, 1, moves)


@pytest.mark.parametrize("seats", range(1, 13))
@pytest.mark.parametrize("seed", range(3))
def test_random_play_never_loses_a_card_and_replays_the_same(seats, seed):
    random = Random(f"{seats} {seed}")
    game, moves = Chattabox(seats, 10), []
    while not game.over:
        assert len(moves) < 20_000, "the game never finished"
        if game.before_last_call and random.random() < 0.05:
            move = Overturn()
        elif not game.in_round:
            move = shuffle(game, random)
        elif game.card:
            move = random.choice([RIGHT, RIGHT, MISS, Call("wrong"), Call("pass"), SwapCard()])
        else:
            move = AbandonRound() if game.stalled else TurnCard()
        game = play(game, move)
        moves.append(move)
        assert cards_in(game) == Counter(DECK)
    assert len(game.pad) == 10
    assert replay(seats, 10, moves) == game
