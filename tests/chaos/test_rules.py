"""The thirteen rules, by number, and then the rulings."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.chaos.arranging import ANA, BEN, CLEO, DEV, after, arranged, cards
from voicegame.games.chaos.rules.cards import ACTION_FAMILIES, DECK, back_of, in_order, new_deck
from voicegame.games.chaos.rules.chance import chance_move
from voicegame.games.chaos.rules.game import IllegalMove, apply
from voicegame.games.chaos.rules.legal import legal_moves
from voicegame.games.chaos.rules.moves import Choose, Draw, Play, Proceed, Shuffle, Undo
from voicegame.games.chaos.rules.scoring import champions, score_hand
from voicegame.games.chaos.rules.setup import Setup, check_setup
from voicegame.games.chaos.rules.state import HandResult, State
from voicegame.games.chaos.rules.view import public_view, seat_view, stage_of
from voicegame.problem import Problem


def winners(state):
    return champions(state.setup, state.results)


def refused(state, move):
    with pytest.raises(IllegalMove):
        apply(state, move)


@pytest.mark.parametrize("last", cards("C H A O S !"))
def test_rule_1_the_word_wins_in_any_order(last):
    others = "C H A O S !".replace(last, "")
    assert winners(after(arranged(last, "", tables=[others]), Play(ANA, last, ANA))) == (ANA,)


def test_rule_1_six_cards_are_not_enough_and_the_hand_does_not_count():
    assert not winners(after(arranged("C !", "", tables=["C H A O S"]), Play(ANA, "C", ANA)))


@pytest.mark.parametrize("seats", range(10))
def test_rule_1_two_to_four_play(seats):
    if seats in (2, 3, 4):
        check_setup(Setup(seats))
    else:
        with pytest.raises(Problem):
            check_setup(Setup(seats))


def test_rule_2_the_deck_and_the_deal():
    deal = chance_move(State(Setup(3)), Random(1), open_hands=False)
    state = apply(State(Setup(3)), deal)
    assert Counter(map(back_of, deal.cards)) == {"lavender": 32, "yellow": 40}
    assert deal.cards != in_order(deal.cards)
    assert [len(hand) for hand in state.hands] == [5, 5, 5]
    assert len(state.pile) == 57
    assert state.turn == (deal.dealer + 1) % 3


def test_rule_3_a_turn_is_one_draw():
    state = after(arranged("C", "H", top="S"), Draw(ANA))
    assert (state.hands[ANA], state.turn) == (cards("C S"), BEN)
    refused(state, Draw(ANA))
    refused(state, Play(ANA, "C", ANA))


def test_rule_3_a_letter_goes_to_ones_own_table():
    state = arranged("C", "H")
    refused(state, Play(ANA, "C", BEN))
    refused(state, Play(ANA, "H", ANA))
    state = after(state, Play(ANA, "C", ANA))
    assert (state.tables, state.turn) == ((("C",), ()), BEN)


def test_rule_3_an_action_is_announced_done_and_discarded():
    state = apply(arranged("take-two", ""), Play(ANA, "take-two"))
    assert (state.news[0].what, state.hands[ANA], state.discards) == ("announced", (), ())
    state = after(state)
    assert (len(state.hands[ANA]), state.discards, state.turn) == (2, ("take-two",), BEN)


def test_rule_4_discard_by_choice_down_to_six():
    state = after(arranged("C C H H A take-two", "", top="O S"), Play(ANA, "take-two"))
    assert stage_of(state) == ("limit", ANA)
    state = after(state, Choose(ANA, "H"))
    assert (state.hands[ANA], state.turn) == (cards("C C H A O S"), BEN)


def test_rule_4_applies_only_at_the_end_of_ones_own_turn():
    state = after(arranged("C", "C C H H A A O O"), Draw(ANA))
    assert stage_of(state) == ("turn", BEN)
    state = after(state, Play(BEN, "C", BEN))
    assert stage_of(state) == ("limit", BEN)


@pytest.mark.parametrize(("card", "guess"), [("guess-letter", "H"), ("guess-action", "STEAL")])
def test_rule_5_a_right_guess_costs_the_hand(card, guess):
    state = after(arranged(card, "C H steal-hand"), Play(ANA, card, BEN, guess))
    assert (state.hands[BEN], state.discards) == ((), cards(f"C H steal-hand {card}"))


@pytest.mark.parametrize(
    ("card", "guess", "shown"), [("guess-letter", "S", "C WILD"), ("guess-action", "PASS", "trade")]
)
def test_rule_5_a_wrong_guess_shows_every_card_of_that_type(card, guess, shown):
    state = after(arranged(card, "C WILD trade"), Play(ANA, card, BEN, guess))
    assert (state.hands[BEN], state.news[0].cards) == (cards("C WILD trade"), cards(shown))


@pytest.mark.parametrize("play", [Play(ANA, "C", ANA), Play(ANA, "take-two")])
def test_rule_6_not_cancels_a_letter_or_an_action(play):
    state = after(arranged(play.card, "not"), play, Play(BEN, "not"))
    assert (state.tables, state.hands) == (((), ()), ((), ()))
    assert state.discards == (play.card, "not")


def test_rule_6_not_removes_a_table_card_on_anyones_turn():
    state = after(arranged("", "", "not", tables=["", "C H"]), Play(CLEO, "not", BEN, "H"))
    assert (state.tables[BEN], state.discards) == (("C",), ("H", "not"))
    assert stage_of(state) == ("turn", ANA)


def test_rule_6_not_may_interrupt_a_choice():
    state = after(arranged("C C H H A A", "not", tables=["S"]), Draw(ANA))
    state = after(state, Play(BEN, "not", ANA, "S"))
    assert (state.tables[ANA], stage_of(state)) == ((), ("limit", ANA))


def test_rule_6_no_other_card_is_played_out_of_turn():
    others = [card for card in DECK if card != "not"]
    state = arranged("C", " ".join(others), tables=["C H", "A O"], discards="S")
    assert not legal_moves(seat_view(state, BEN))
    assert not legal_moves(seat_view(apply(state, Play(ANA, "C", ANA)), BEN))


def test_rule_7_pass_works_when_one_side_has_nothing():
    swapped = after(arranged("pass-hands", "C H"), Play(ANA, "pass-hands", BEN))
    assert swapped.hands == (cards("C H"), ())
    passed = after(after(arranged("pass-left", "C H"), Play(ANA, "pass-left")), Choose(BEN, "H"))
    assert passed.hands == (("H",), ("C",))


def test_rule_8_wild_costs_two_table_cards():
    assert back_of("WILD") == "lavender"
    refused(arranged("WILD", "", tables=["C"]), Play(ANA, "WILD", ANA, giving=("C",)))
    state = arranged("WILD", "", tables=["C C H"])
    refused(state, Play(ANA, "WILD", ANA))
    state = after(state, Play(ANA, "WILD", ANA, giving=("C", "C")))
    assert (state.tables[ANA], state.discards) == (("H", "WILD"), ("C", "C"))


@pytest.mark.parametrize("last", ["S", "!"])
def test_rule_8_wild_is_whichever_letter_is_wanted(last):
    state = arranged(last, "", tables=["C H A O WILD"])
    assert winners(after(state, Play(ANA, last, ANA))) == (ANA,)


def test_rule_9_the_families():
    others = {"DISCARD", "PLAY", "LOOK", "STEAL", "TAKE", "TRADE"}
    assert set(ACTION_FAMILIES) == {"NOT!", "GUESS", "PASS"} | others


def test_rule_10_partners_sit_opposite_and_win_together():
    state = arranged("!", "", "", "", tables=["", "", "C H A O S"], partners=True)
    refused(state, Play(ANA, "!", BEN))
    assert winners(after(state, Play(ANA, "!", CLEO))) == (ANA, CLEO)


def test_rule_10_two_half_words_do_not_win():
    state = arranged("!", "", "", "", tables=["O S", "", "C H A"], partners=True)
    assert not winners(after(state, Play(ANA, "!", ANA)))


@pytest.mark.parametrize("seats", [2, 3, 5, 7, 8])
def test_rule_10_partners_needs_four_or_six(seats):
    with pytest.raises(Problem, match="four or six"):
        check_setup(Setup(seats, partners=True, mass=True))


def test_rule_11_perfect_order_ends_with_the_mark_and_extras_do_no_harm():
    refused(arranged("!", "", tables=["C H A O"], perfect_order=True), Play(ANA, "!", ANA))
    state = arranged("!", "", tables=["C C H A O S S"], perfect_order=True)
    assert winners(after(state, Play(ANA, "!", ANA))) == (ANA,)


def test_rule_12_mass_chaos_has_two_decks_for_up_to_eight():
    for seats in range(2, 9):
        check_setup(Setup(seats, mass=True))
        assert len(chance_move(State(Setup(seats, mass=True)), Random(0), False).cards) == 144
    with pytest.raises(Problem, match="8 at most"):
        check_setup(Setup(9, mass=True))


def test_rule_13_points_for_a_hand():
    state = arranged("S", "", "", tables=["C H A O !", "C C H !", ""], tournament=True)
    state = after(state, Play(ANA, "S", ANA))
    assert state.results == (HandResult((ANA,), (7, 2, 0)),)
    assert stage_of(state)[0] == "deal"
    assert apply(state, chance_move(state, Random(0), False)).turn == BEN


@pytest.mark.parametrize(
    ("hands", "champion"),
    [
        ([(ANA, 7, 0, 0), (BEN, 5, 7, 0), (CLEO, 1, 0, 7)], ()),  # 13 is not above 13
        ([(ANA, 7, 0, 0), (ANA, 7, 0, 0)], (ANA,)),
        ([(ANA, 7, 0, 0), (BEN, 5, 7, 0), (CLEO, 3, 0, 7)], (ANA,)),
        ([(ANA, 7, 5, 0), (CLEO, 2, 2, 7), (BEN, 5, 7, 0)], (BEN,)),  # the latest winner
        ([(BEN, 5, 7, 0), (ANA, 7, 5, 0), (CLEO, 2, 2, 7)], (ANA,)),  # the latest of those tied
        ([(CLEO, 5, 5, 7), (DEV, 5, 5, 0), (4, 5, 5, 0)], ()),  # neither has won: play on
    ],
)
def test_rule_13_and_its_ruling_on_ties(hands, champion):
    results = tuple(HandResult((won,), (*points, 0, 0)) for won, *points in hands)
    assert champions(Setup(5, mass=True, tournament=True), results) == champion


def test_ruling_what_is_public():
    state = arranged("C H not", "trade", tables=["S"], top="steal-table", discards="O")
    public = public_view(state)
    assert (public.tables, public.discards) == ((("S",), ()), ("O",))
    assert (public.lavender, public.yellow, public.top_back) == ((2, 0), (1, 1), "yellow")
    assert public.open_hands is None


def test_ruling_an_empty_pile_takes_the_shuffled_discards():
    state = after(replace(arranged("", "", discards="C H A"), pile=()), Draw(ANA))
    refused(state, Shuffle(cards("C H S")))
    state = after(state, Shuffle(cards("A C H")))
    assert (state.hands[ANA], state.pile, state.discards) == (("A",), ("C", "H"), ())


def test_ruling_not_answers_not_newest_first():
    state = arranged("C not", "not", "not")
    plays = (Play(ANA, "C", ANA), Play(BEN, "not"), Play(ANA, "not"), Play(CLEO, "not"))
    assert after(state, *plays[:3]).tables[ANA] == ("C",)
    assert after(state, *plays).tables[ANA] == ()


def test_ruling_not_stops_a_winning_card_and_the_turn_is_spent():
    state = arranged("!", "not", tables=["C H A O S"])
    state = after(state, Play(ANA, "!", ANA), Play(BEN, "not"))
    assert stage_of(state) == ("turn", BEN)


def test_ruling_not_never_uses_a_turn():
    state = after(arranged("not", "", tables=["", "C"]), Play(ANA, "not", BEN, "C"))
    assert stage_of(state) == ("turn", ANA)


def test_ruling_not_comes_before_anything_is_shown():
    state = apply(arranged("look-hand", "C not"), Play(ANA, "look-hand", BEN))
    assert public_view(state).announced.target == BEN
    assert state.seen[ANA] is None
    assert after(state, Play(BEN, "not")).seen[ANA] is None


def test_ruling_the_cost_of_a_wild_is_not_refunded():
    state = arranged("WILD", "not", tables=["C H A"])
    state = after(state, Play(ANA, "WILD", ANA, giving=("C", "H")), Play(BEN, "not"))
    assert (state.tables[ANA], state.discards) == (("A",), cards("C H WILD not"))


def test_ruling_a_wild_is_stolen_or_traded_for_nothing():
    state = arranged("steal-table trade", "", tables=["C H", "WILD"])
    assert after(state, Play(ANA, "steal-table", BEN, "WILD")).tables == (cards("C H WILD"), ())
    traded = after(state, Play(ANA, "trade", BEN, "WILD", ("C",)))
    assert traded.tables == (cards("H WILD"), ("C",))


def test_ruling_a_win_can_come_on_another_players_turn():
    state = arranged("trade", "", tables=["!", "C C H A O S"])
    assert winners(after(state, Play(ANA, "trade", BEN, "C", ("!",)))) == (BEN,)


def test_ruling_a_trade_that_completes_two_goes_to_the_active_player():
    state = arranged("trade", "", tables=["H A O S ! !", "C C H A O S"])
    assert winners(after(state, Play(ANA, "trade", BEN, "C", ("!",)))) == (ANA,)


def test_ruling_an_action_with_no_target_cannot_be_played():
    hand = "not guess-letter discard-table discard-hand play-two look-hand steal-table steal-hand"
    assert legal_moves(seat_view(arranged(f"{hand} take-discard trade", ""), ANA)) == [Draw(ANA)]


def test_ruling_an_action_whose_target_goes_does_nothing():
    state = arranged("steal-table", "not", tables=["", "C H"])
    state = after(state, Play(ANA, "steal-table", BEN, "C"), Play(BEN, "not", BEN, "C"))
    assert (state.tables, state.news[0].what, state.turn) == (((), ("H",)), "fizzled", BEN)


def test_ruling_six_partners_are_three_pairs_with_two_decks():
    setup = Setup(6, partners=True)
    check_setup(setup)
    assert {setup.side(seat) for seat in range(6)} == {(0, 3), (1, 4), (2, 5)}
    assert setup.decks == 2


def test_ruling_nothing_shows_or_moves_hand_cards_between_partners():
    hand = "guess-letter guess-action pass-hands look-hand steal-hand discard-hand"
    state = arranged(hand, "C", "H", "A", partners=True)
    plays = [move for move in legal_moves(seat_view(state, ANA)) if isinstance(move, Play)]
    assert {play.target for play in plays} == {BEN, DEV}
    state = after(state, Play(ANA, "guess-letter", BEN, "S"))
    assert (state.news[0].cards, state.seen[ANA].cards, state.seen[DEV]) == ((), ("C",), None)


def test_ruling_an_early_mark_is_dead_in_perfect_order():
    state = arranged("steal-table S !", "", tables=["C H A O", "!"], perfect_order=True)
    state = after(after(state, Play(ANA, "steal-table", BEN, "!")), Draw(BEN))
    state = after(state, Play(ANA, "S", ANA))
    assert not winners(state)
    assert winners(after(state, Draw(BEN), Play(ANA, "!", ANA))) == (ANA,)


def test_ruling_a_wild_is_the_mark_only_if_it_arrives_last():
    early = arranged("S", "", tables=["C H A O WILD"], perfect_order=True)
    assert not winners(after(early, Play(ANA, "S", ANA)))
    last = arranged("steal-table", "", tables=["C H A O S", "WILD"], perfect_order=True)
    assert winners(after(last, Play(ANA, "steal-table", BEN, "WILD"))) == (ANA,)


def test_ruling_everyone_scores_and_a_wild_fills_a_missing_letter():
    tables = (cards("C H A O ! WILD"), cards("C WILD"))
    assert score_hand(Setup(2, tournament=True), tables, ANA).points == (7, 2)


def test_ruling_variants_combine():
    variants = {"partners": True, "perfect_order": True, "mass": True, "tournament": True}
    state = arranged("!", "", "", "", tables=["C", "H", "C H A O S"], **variants)
    refused(state, Play(ANA, "!", ANA))
    assert after(state, Play(ANA, "!", CLEO)).results == (HandResult((ANA, CLEO), (3, 1, 7, 0)),)
    assert state.deck == in_order(new_deck(2, False))


def test_ruling_undo_until_something_hidden_is_shown():
    start = arranged("C look-hand", "H")
    undone = after(after(start, Play(ANA, "C", ANA)), Undo(ANA))
    assert replace(undone, news=start.news) == start
    looking = apply(start, Play(ANA, "look-hand", BEN))
    assert after(looking, Undo(ANA)).hands == start.hands
    refused(apply(looking, Proceed()), Undo(ANA))
    refused(after(start, Draw(ANA)), Undo(ANA))
