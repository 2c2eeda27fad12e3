"""Changing cards that someone cannot see changes nothing that they receive."""

from dataclasses import replace
from functools import cache
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.chaos.arranging import ANA, BEN, NAMES, arranged, hosted, random_states
from voicegame.host.chaos.requests import PHRASES
from voicegame.host.chaos.sayings import sayings
from voicegame.host.scene import Scene
from voicegame.host.steps import Record
from voicegame.rules.chaos.cards import BACKS, back_of, in_order
from voicegame.rules.chaos.computer import computer_move
from voicegame.rules.chaos.legal import is_legal, possible_moves
from voicegame.rules.chaos.moves import Play, Undo
from voicegame.rules.chaos.setup import Setup
from voicegame.rules.chaos.view import CARDS_LOOKED_AT, public_view, seat_view

SETUPS = (Setup(2), Setup(3, perfect_order=True), Setup(4, partners=True))
ROOM = None  # the stage, the speaker, the terminal and --events


@cache
def moments():
    states = (
        state for setup in SETUPS for seed in range(2) for state in random_states(setup, seed)
    )
    return [state for state in states if waits_for_people(state)]


def waits_for_people(state):
    public = public_view(state)
    if play := public.announced:
        others = set(range(state.setup.seats)) - {play.seat}
        return any(public.could_hold(seat, "not") for seat in others)
    return public.waiting_for is not None


def scrambled(state, watcher, luck):
    """Every card that the watcher cannot see is swapped for another with the same back."""
    in_reach = CARDS_LOOKED_AT if watcher == state.turn else 0  # they are about to be seen
    hands = [list(hand) for hand in state.hands]
    pile, passing = list(state.pile), [card for _, card in state.passing]
    places = [
        (hand, i) for seat, hand in enumerate(hands) if seat != watcher for i in range(len(hand))
    ]
    places += [(pile, i) for i in range(in_reach, len(pile))]
    places += [(passing, i) for i, (giver, _) in enumerate(state.passing) if giver != watcher]
    for back in BACKS:
        alike = [(cards, i) for cards, i in places if back_of(cards[i]) == back]
        shuffled = luck.sample([cards[i] for cards, i in alike], len(alike))
        for (cards, i), card in zip(alike, shuffled, strict=True):
            cards[i] = card
    return replace(
        state,
        hands=tuple(map(in_order, hands)),
        pile=tuple(pile),
        passing=tuple(
            (giver, card) for (giver, _), card in zip(state.passing, passing, strict=True)
        ),
        seen=tuple(seen if seat == watcher else None for seat, seen in enumerate(state.seen)),
    )


def received(table, watcher):
    """Everything but the save, less the other seats' own buttons and hands."""
    for step in table.steps:
        if isinstance(step, Scene):
            buttons = [b for b in step.buttons if b.who in (watcher, "judge", "room")]
            yield step.board, buttons, step.secrets.get(watcher), step.peeking
        elif not isinstance(step, Record):
            yield step


def shows_hidden_cards(play, watcher):
    """By the rules of the card, once it takes effect."""
    to_all = ("guess-letter", "guess-action", "discard-hand")
    to_both = ("look-hand", "pass-hands", "steal-hand")
    return play.card in to_all or (play.card in to_both and watcher in (play.seat, play.target))


@settings(max_examples=150)
@given(st.integers(0, 10**9), st.sampled_from([ROOM, ANA, BEN]), st.booleans(), st.booleans())
def test_hidden_cards_change_nothing_for_a_seat_or_the_room(seed, watcher, phones, typed):
    luck = Random(seed)
    state = luck.choice(moments())
    worlds = (state, scrambled(state, watcher, luck))
    public = public_view(state)

    def allowed(move):
        return {is_legal(seat_view(world, move.seat), move) for world in worlds}

    # A move that only one world allows is a card being shown, so it is not tried.
    moves = [move for seat in range(state.setup.seats) for move in possible_moves(public, seat)]
    moves = [move for move in luck.sample(moves, min(12, len(moves))) if not isinstance(move, Undo)]
    refused = [move for move in moves if allowed(move) == {False}][:3]
    made = [move for move in moves if allowed(move) == {True}][:1]
    if public.stage == "give" and watcher is not ROOM:
        made = [move for move in made if move.seat == watcher and not state.passing]
    questions = [phrase for phrase in PHRASES if "peek" not in phrase and "hand" not in phrase]

    def play_out(world):
        table = hosted(world, phones=phones)
        tell = table.type if typed else table.say
        for line in Random(seed).sample(questions, 2):
            tell(line)
        for move in refused + made:
            words = sayings(move, NAMES, public.stage)[0]
            named = words.startswith(NAMES[move.seat])
            tell(words if named else f"{NAMES[move.seat]} says {words}")
            if any(button.says == "yes" for button in table.scene.buttons):
                tell("yes")
        waiting = [move for move in (*table.moves, *plays_in(state)) if isinstance(move, Play)]
        if table.board.phase == "pause" and not any(
            shows_hidden_cards(p, watcher) for p in waiting
        ):
            table.keep_quiet()
        return list(received(table, watcher))

    if typed and any(
        shows_hidden_cards(p, watcher) for p in (*made, *plays_in(state)) if isinstance(p, Play)
    ):
        made = []  # a typed card may take effect with no pause
    assert play_out(worlds[0]) == play_out(worlds[1])


def plays_in(state):
    return [item.play for item in state.agenda if hasattr(item, "play")]


@given(st.integers(0, 10**9))
def test_a_computer_knows_no_more_than_a_person(seed):
    luck = Random(seed)
    state = luck.choice(moments())
    seat = luck.randrange(state.setup.seats)
    views = seat_view(state, seat), seat_view(scrambled(state, seat, luck), seat)
    assert views[0] == views[1]
    assert computer_move(views[0], Random(0)) == computer_move(views[1], Random(0))


def test_the_scramble_does_change_what_is_hidden():
    state = moments()[0]
    other = scrambled(state, ANA, Random(0))
    assert other.hands[ANA] == state.hands[ANA]
    assert other.hands[BEN] != state.hands[BEN]
    assert list(received(hosted(state), BEN)) != list(received(hosted(other), BEN))


def test_the_pause_is_the_same_whoever_holds_a_not():
    heard = [
        list(received(hosted(arranged("C", *hands)).type("play C").keep_quiet(), ROOM))
        for hands in (("not", "trade"), ("trade", "not"), ("trade", "trade"))
    ]
    assert heard[0] == heard[1] == heard[2]


def test_a_card_not_held_is_refused_in_the_words_used_for_one_not_heard():
    lacking = hosted(arranged("C", "H")).say("play the H")
    garbled = hosted(arranged("H", "C")).say("play the hedge")
    assert lacking.said == garbled.said
    assert list(received(lacking, ROOM)) == list(received(garbled, ROOM))


def test_choosing_on_a_phone_shows_nothing_and_holds_no_clock():
    table = hosted(arranged("C", "not", tables=["H A"]), phones=True).tap(ANA, "C")
    board = table.board
    table.tap(BEN, "not-table")
    assert (table.board, table.said, table.on_the_same_clock) == (board, "", True)


def test_the_number_of_a_secret_choice_is_not_its_place_in_the_hand():
    state = arranged("C H A O S pass-left", "C")
    table = hosted(state).type("pass left")
    hand = table.scene.secrets[ANA]
    assert hand.numbered != hand.cards
    assert set(hand.numbered) == set(hand.cards)
