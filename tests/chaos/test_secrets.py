"""Changing cards that someone cannot see changes nothing that they receive."""

from dataclasses import replace
from functools import cache
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.chaos.arranging import ANA, BEN, NAMES, arranged, hosted, random_states
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.steps import Record
from voicegame.games.chaos.requests import PHRASES
from voicegame.games.chaos.rules.cards import BACKS, back_of, in_order
from voicegame.games.chaos.rules.computer import computer_move
from voicegame.games.chaos.rules.legal import is_legal, possible_moves
from voicegame.games.chaos.rules.moves import Choose, Play, Undo
from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.state import Announced, Task
from voicegame.games.chaos.rules.view import CARDS_LOOKED_AT, public_view, seat_view
from voicegame.games.chaos.sayings import sayings

SETUPS = (Setup(2), Setup(3, perfect_order=True), Setup(4, partners=True))
QUESTIONS = [phrase for phrase in PHRASES if "peek" not in phrase and "hand" not in phrase]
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


def turns_a_card_over(move, public, watcher):
    """Whether the rules themselves may show the watcher something that was hidden."""
    if isinstance(move, Choose):
        # The last to pass brings the watcher a card, and keeping one uncovers the next one's back.
        return public.stage in ("give", "keep")
    if any(isinstance(item, Task) and item.what == "discard" for item in public.agenda):
        return True  # a NOT! may leave too few cards to choose among
    if isinstance(move, Play):
        to_all = ("guess-letter", "guess-action", "discard-hand")
        to_both = ("look-hand", "pass-hands", "steal-hand")
        return move.card in to_all or (move.card in to_both and watcher in (move.seat, move.target))
    return isinstance(move, Undo)  # it goes back to a state that was not scrambled


def attempts(worlds, watcher, luck):
    """Some moves that both worlds refuse, and one that both allow. Any other shows a card."""
    public = public_view(worlds[0])
    moves = [move for seat in range(public.setup.seats) for move in possible_moves(public, seat)]
    refused, allowed = [], []
    for move in luck.sample(moves, min(20, len(moves))):
        legal = [is_legal(seat_view(world, move.seat), move) for world in worlds]
        if not any(legal):
            refused.append(move)
        elif all(legal) and not turns_a_card_over(move, public, watcher):
            allowed.append(move)
    return refused[:3] + allowed[:1]


@settings(max_examples=150)
@given(st.integers(0, 10**9), st.sampled_from([ROOM, ANA, BEN]), st.booleans(), st.booleans())
def test_hidden_cards_change_nothing_for_a_seat_or_the_room(seed, watcher, phones, typed):
    luck = Random(seed)
    state = luck.choice(moments())
    worlds, public = (state, scrambled(state, watcher, luck)), public_view(state)
    in_play = [item.play for item in state.agenda if isinstance(item, Announced)]
    may_go_on = not any(turns_a_card_over(play, public, watcher) for play in in_play)
    lines = luck.sample(QUESTIONS, 2)
    for move in attempts(worlds, watcher, luck) if may_go_on else ():
        words, name = sayings(move, NAMES, public.stage)[0], NAMES[move.seat]
        lines.append(words if words.startswith(name) else f"{name} says {words}")

    def play_out(world):
        table = hosted(world, phones=phones)
        tell = table.type if typed else table.say
        for line in lines:
            tell(line)
            if any(button.command == "yes" for button in table.scene.buttons):
                tell("yes")
        if table.board.phase == "pause" and may_go_on:
            table.keep_quiet()
        return list(received(table, watcher))

    assert play_out(worlds[0]) == play_out(worlds[1])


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
