"""What each card does once the pause for NOT! is over."""

from dataclasses import replace

from voicegame.games.chaos.rules.cards import (
    DECK,
    LETTERS,
    Card,
    Cards,
    as_letter,
    back_of,
    in_order,
    without,
)
from voicegame.games.chaos.rules.moves import Play
from voicegame.games.chaos.rules.scoring import score_hand
from voicegame.games.chaos.rules.spelling import outcome, touches_tables
from voicegame.games.chaos.rules.state import (
    Announced,
    Happening,
    Item,
    Sighting,
    State,
    Task,
    Underway,
    face_up_in_play,
    put,
)

# Once one of these takes effect somebody has seen a hidden card, and there is no going back.
REVEALING: Cards = (
    "guess-letter",
    "guess-action",
    "pass-left",
    "pass-right",
    "pass-hands",
    "look-hand",
    "look-pile",
    "steal-hand",
    "take-two",
)


def tell(state: State, happening: Happening) -> State:
    return replace(state, news=(*state.news, happening))


def push(state: State, *items: Item) -> State:
    return replace(state, agenda=(*state.agenda, *items))


def pop(state: State) -> State:
    return replace(state, agenda=state.agenda[:-1])


def discard(state: State, *cards: Card) -> State:
    return replace(state, discards=(*state.discards, *cards))


def add_to_hand(state: State, seat: int, *cards: Card) -> State:
    return replace(state, hands=put(state.hands, seat, in_order((*state.hands[seat], *cards))))


def take_from_hand(state: State, seat: int, *cards: Card) -> State:
    return replace(state, hands=put(state.hands, seat, without(state.hands[seat], *cards)))


def show(state: State, seat: int, sighting: Sighting | None) -> State:
    return replace(state, seen=put(state.seen, seat, sighting))


def take_effect(state: State, play: Play) -> State:
    """`play` has just left the top of the agenda."""
    if play.card in REVEALING:
        state = replace(state, undo=None)
    if play.card not in LETTERS:
        state = push(state, Underway(play))
    if touches_tables(play):
        return _change_tables(state, play)
    if play.target is not None:
        return _aim_at_hand(state, play, play.target)
    match play.card:
        case "not":
            *below, cancelled, this_not = state.agenda
            assert isinstance(cancelled, Announced)
            state = discard(replace(state, agenda=(*below, this_not)), cancelled.play.card)
            return tell(state, Happening("cancelled", play.seat, cancelled.play))
        case "take-discard":
            letter = as_letter(play.named or "")
            state = replace(state, discards=without(state.discards, letter))
            state = add_to_hand(state, play.seat, letter)
            return tell(state, Happening("fetched", play.seat, play, (letter,)))
        case "take-two":
            return push(state, Task("draw", play.seat, 2))
        case "look-pile":
            return push(state, Task("keep", play.seat))
        case "play-two":
            return push(state, Task("letters", play.seat, 2))
        case _:
            givers = reversed(state.setup.clockwise_from(play.seat))
            return push(state, *(Task("give", giver) for giver in givers))


def _change_tables(state: State, play: Play) -> State:
    result = outcome(state.setup, state.tables, play)
    if result is None:
        return tell(state, Happening("fizzled", play.seat, play))
    state = replace(state, tables=result.tables)
    if play.card in ("not", "discard-table"):
        state = discard(state, as_letter(play.named or ""))
        return tell(state, Happening("removed", play.seat, play))
    state = tell(state, Happening("landed", play.seat, play))
    if result.completed is None:
        return state
    results = (*state.results, score_hand(state.setup, state.tables, result.completed))
    state = discard(state, *face_up_in_play(state.agenda))
    return replace(state, results=results, playing=False, agenda=(), undo=None)


def _aim_at_hand(state: State, play: Play, target: int) -> State:
    theirs = state.hands[target]
    if play.card == "pass-hands":
        mine = state.hands[play.seat]
        state = replace(state, hands=put(put(state.hands, target, mine), play.seat, theirs))
        state = show(state, play.seat, Sighting("hand", mine, target))
        state = show(state, target, Sighting("hand", theirs, play.seat))
        return tell(state, Happening("swapped", play.seat, play))
    if play.card == "steal-hand":
        theirs = tuple(card for card in theirs if back_of(card) == play.named)
    if not theirs:
        return tell(state, Happening("fizzled", play.seat, play))
    match play.card:
        case "steal-hand":
            return push(state, Task("pick", play.seat))
        case "discard-hand":
            return push(state, Task("discard", target, 2))
        case "look-hand":
            state = show(state, play.seat, Sighting("hand", theirs, target))
            return tell(state, Happening("looked", play.seat, play))
        case _:
            return _guess(state, play, target)


def _guess(state: State, play: Play, target: int) -> State:
    theirs = state.hands[target]
    if any(DECK[card].family == play.named for card in theirs):
        state = discard(take_from_hand(state, target, *theirs), *theirs)
        return tell(state, Happening("guessed-right", play.seat, play, theirs, len(theirs)))
    back = "lavender" if play.card == "guess-letter" else "yellow"
    proof = tuple(card for card in theirs if back_of(card) == back)
    state = show(state, play.seat, Sighting("shown", proof, target))
    # Showing the room would show the target's partner too.
    face_up = () if state.setup.partners and not state.open_hands else proof
    return tell(state, Happening("guessed-wrong", play.seat, play, face_up, len(proof)))
