"""Each action card. NOT!, GUESS and WILD have rules of their own, and are tested with those."""

from collections import Counter
from random import Random

from tests.chaos.arranging import ANA, BEN, CLEO, after, arranged, cards
from voicegame.games.chaos.rules.cards import DECK, new_deck
from voicegame.games.chaos.rules.chance import chance_move
from voicegame.games.chaos.rules.legal import legal_moves
from voicegame.games.chaos.rules.moves import Choose, Done, Pick, Play
from voicegame.games.chaos.rules.view import seat_view, stage_of


def test_the_counts():
    letters = dict.fromkeys("CHAOS!", 5) | {"WILD": 2}
    actions = {"NOT!": 6, "GUESS": 4, "PASS": 4, "DISCARD": 4, "PLAY": 4}
    actions |= {"LOOK": 3, "STEAL": 6, "TAKE": 5, "TRADE": 4}
    assert Counter(DECK[card].family for card in new_deck(1, False)) == letters | actions


def test_the_open_hands_deck_has_no_cards_that_need_secrets():
    gone = set(new_deck(1, False)) - set(new_deck(1, True))
    assert gone == set(cards("guess-letter guess-action look-hand look-pile steal-hand"))


def passed(card):
    state = after(arranged(f"C {card}", "H", "A"), Play(ANA, card))
    state = after(state, Choose(ANA, "C"))
    assert state.hands[BEN] == ("H",), "nobody sees a new card before choosing"
    return after(state, Choose(BEN, "H"), Choose(CLEO, "A")).hands


def test_pass_left():
    assert passed("pass-left") == (("A",), ("C",), ("H",))


def test_pass_right():
    assert passed("pass-right") == (("H",), ("A",), ("C",))


def test_pass_hands():
    state = after(arranged("C pass-hands", "S", "H A"), Play(ANA, "pass-hands", CLEO))
    assert state.hands == (("H", "A"), ("S",), ("C",))


def test_discard_from_a_table():
    state = arranged("discard-table", "", tables=["C", "C H"])
    state = after(state, Play(ANA, "discard-table", BEN, "C"))
    assert (state.tables, state.discards) == ((("C",), ("H",)), ("C", "discard-table"))


def test_discard_from_a_hand_is_the_victims_choice():
    state = after(arranged("discard-hand", "C H A"), Play(ANA, "discard-hand", BEN))
    assert stage_of(state) == ("discard", BEN)
    state = after(state, Choose(BEN, "A"), Choose(BEN, "C"))
    assert (state.hands[BEN], stage_of(state)) == (("H",), ("turn", BEN))


def test_discard_from_a_hand_of_one():
    assert after(arranged("discard-hand", "C"), Play(ANA, "discard-hand", BEN)).hands[BEN] == ()


def test_play_two_lays_two_letters_each_open_to_not():
    state = after(arranged("C H A trade play-two", "not"), Play(ANA, "play-two"))
    offered = {getattr(move, "card", "done") for move in legal_moves(seat_view(state, ANA))}
    assert offered >= {"C", "H", "A", "done"}
    assert "trade" not in offered
    state = after(after(state, Play(ANA, "C", ANA), Play(BEN, "not")), Play(ANA, "H", ANA))
    assert (state.tables[ANA], stage_of(state)) == (("H",), ("turn", BEN))


def test_play_two_may_stop_at_one():
    state = after(after(arranged("C H play-two", ""), Play(ANA, "play-two")), Play(ANA, "C", ANA))
    assert stage_of(after(state, Done(ANA))) == ("turn", BEN)


def test_look_at_a_hand():
    state = after(arranged("look-hand", "C trade", ""), Play(ANA, "look-hand", BEN))
    assert (state.seen[ANA].cards, state.seen[CLEO]) == (("C", "trade"), None)


def test_look_at_the_pile():
    state = after(arranged("look-pile", "", top="C H A O"), Play(ANA, "look-pile"))
    assert (seat_view(state, ANA).looking_at, seat_view(state, BEN).looking_at) == (
        cards("C H A"),
        (),
    )
    state = after(state, Choose(ANA, "H"))
    assert (state.hands[ANA], state.pile[:3]) == (("H",), cards("C A O"))


def test_steal_from_a_table():
    state = arranged("steal-table", "", tables=["C", "H O"])
    assert after(state, Play(ANA, "steal-table", BEN, "O")).tables == (("C", "O"), ("H",))


def test_steal_from_a_hand_is_blind_within_a_colour():
    state = after(arranged("steal-hand", "C H trade"), Play(ANA, "steal-hand", BEN, "lavender"))
    assert {chance_move(state, Random(seed), False) for seed in range(20)} == {Pick("C"), Pick("H")}
    assert after(state, Pick("H")).hands == (("H",), ("C", "trade"))


def test_take_two():
    assert after(arranged("take-two", "", top="C H A"), Play(ANA, "take-two")).hands[ANA] == (
        "C",
        "H",
    )


def test_take_a_discard():
    state = arranged("take-discard", "", discards="WILD trade C")
    plays = [move for move in legal_moves(seat_view(state, ANA)) if isinstance(move, Play)]
    assert {play.named for play in plays} == {"C", "WILD"}
    state = after(state, Play(ANA, "take-discard", named="WILD"))
    assert (state.hands[ANA], state.discards) == (("WILD",), cards("trade C take-discard"))


def test_trade():
    state = arranged("trade", "", tables=["C H", "O S"])
    assert after(state, Play(ANA, "trade", BEN, "S", ("C",))).tables == (("H", "S"), ("C", "O"))
