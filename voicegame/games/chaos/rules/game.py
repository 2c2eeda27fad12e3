"""Every change of state: `apply` makes a move, then runs on until somebody must decide."""

from collections.abc import Iterable
from dataclasses import replace

from voicegame.games.chaos.rules.cards import Card, Cards, back_of, in_order, without
from voicegame.games.chaos.rules.effects import (
    add_to_hand,
    discard,
    pop,
    push,
    show,
    take_effect,
    take_from_hand,
    tell,
)
from voicegame.games.chaos.rules.legal import is_legal
from voicegame.games.chaos.rules.moves import (
    Choose,
    Deal,
    Done,
    Draw,
    Move,
    OpenHands,
    Pick,
    Play,
    Proceed,
    SeatMove,
    Shuffle,
    Undo,
)
from voicegame.games.chaos.rules.setup import HAND_LIMIT, HAND_SIZE, Setup
from voicegame.games.chaos.rules.state import (
    Announced,
    Happening,
    Sighting,
    State,
    Task,
    Underway,
    put,
)
from voicegame.games.chaos.rules.view import seat_view, stage_of


class IllegalMove(Exception):
    pass


def replay(setup: Setup, moves: Iterable[Move]) -> State:
    state = State(setup)
    for move in moves:
        state = apply(state, move)
    return state


def apply(state: State, move: Move) -> State:
    if not _allowed(state, move):
        raise IllegalMove(move)
    state = replace(state, news=())
    match move:
        case Deal():
            state = _deal(state, move)
        case Shuffle():
            state = replace(state, pile=state.pile + move.cards, discards=())
            state = tell(state, Happening("shuffled"))
        case Pick():
            state = _pick(state, move.card)
        case Proceed():
            announced = state.agenda[-1]
            assert isinstance(announced, Announced)
            state = take_effect(pop(state), announced.play)
        case OpenHands():
            state = tell(replace(state, open_hands=True, undo=None), Happening("opened"))
        case Undo():
            assert state.undo
            state = tell(state.undo[1], Happening("undone", move.seat))
        case _:
            state = _decide(replace(state, undo=(move.seat, replace(state, undo=None))), move)
    while state.agenda and (further := _run_on(state)):
        state = further
    return state


def pickable(state: State) -> Cards:
    """The cards among which a blind STEAL falls."""
    steal = _underway(state)
    assert steal.target is not None
    return tuple(card for card in state.hands[steal.target] if back_of(card) == steal.named)


def _underway(state: State) -> Play:
    return next(item.play for item in reversed(state.agenda) if isinstance(item, Underway))


def _allowed(state: State, move: Move) -> bool:
    stage, _ = stage_of(state)
    seats = state.setup.seats
    match move:
        case Deal():
            enough = len(move.cards) > seats * HAND_SIZE
            return stage == "deal" and move.dealer in range(seats) and enough
        case Shuffle():
            return stage == "shuffle" and in_order(move.cards) == in_order(state.discards)
        case Pick():
            return stage == "pick" and move.card in pickable(state)
        case Proceed():
            return stage == "pause"
        case OpenHands():
            return state.playing
        case _:
            seated = state.playing and move.seat in range(seats)
            return seated and is_legal(seat_view(state, move.seat), move)


def _deal(state: State, deal: Deal) -> State:
    seats = state.setup.seats
    first = (deal.dealer + 1) % seats
    dealt = deal.cards[: seats * HAND_SIZE]
    return State(
        state.setup,
        state.results,
        playing=True,
        open_hands=deal.open_hands,
        deck=in_order(deal.cards),
        dealer=deal.dealer,
        turn=first,
        tables=((),) * seats,
        news=(Happening("dealt", deal.dealer),),
        hands=tuple(in_order(dealt[(seat - first) % seats :: seats]) for seat in range(seats)),
        pile=deal.cards[len(dealt) :],
        seen=(None,) * seats,
    )


def _decide(state: State, move: SeatMove) -> State:
    seat = move.seat
    uses_turn = not (isinstance(move, Play) and move.card == "not")
    if uses_turn and not state.agenda:
        state = push(show(state, seat, None), Task("end-turn", seat))
    match move:
        case Draw():
            return push(replace(state, undo=None), Task("draw", seat))
        case Done():
            return tell(pop(state), Happening("stopped", seat))
        case Choose():
            return _choose(state, seat, move.card)
    assert isinstance(move, Play)
    state = take_from_hand(_count_down(state) if uses_turn else state, seat, move.card)
    if move.card == "WILD":
        tables = put(state.tables, seat, without(state.tables[seat], *move.giving))
        state = discard(replace(state, tables=tables), *move.giving)
    return tell(push(state, Announced(move)), Happening("announced", seat, move))


def _count_down(state: State) -> State:
    task = state.agenda[-1]
    assert isinstance(task, Task)
    if task.what == "end-turn":
        return state
    return push(pop(state), replace(task, count=task.count - 1))


def _choose(state: State, seat: int, card: Card) -> State:
    stage, _ = stage_of(state)
    state = _count_down(state)
    if stage == "keep":
        state = replace(state, pile=without(state.pile, card), undo=None)
        state = show(add_to_hand(state, seat, card), seat, Sighting("drew", (card,)))
        return tell(state, Happening("kept", seat, cards=_if_open(state, card)))
    state = take_from_hand(state, seat, card)
    if stage == "give":
        return replace(state, passing=(*state.passing, (seat, card)), undo=None)
    return tell(discard(state, card), Happening("discarded", seat, cards=(card,)))


def _pick(state: State, card: Card) -> State:
    steal = _underway(state)
    assert steal.target is not None
    state = add_to_hand(take_from_hand(pop(state), steal.target, card), steal.seat, card)
    state = show(state, steal.seat, Sighting("received", (card,), steal.target))
    state = show(state, steal.target, Sighting("lost", (card,), steal.seat))
    return tell(state, Happening("picked", steal.seat, steal, _if_open(state, card)))


def _if_open(state: State, *cards: Card) -> Cards:
    return cards if state.open_hands else ()


def _run_on(state: State) -> State | None:
    """Do the top of the agenda if it needs no decision. That turns on public facts alone."""
    top = state.agenda[-1]
    if isinstance(top, Announced):
        return None
    if isinstance(top, Underway):
        if top.play.card in ("pass-left", "pass-right"):
            state = _hand_on(state, top.play)
        return discard(pop(state), top.play.card)
    hand = state.hands[top.seat]
    match top.what:
        case "end-turn" if len(hand) <= HAND_LIMIT:
            return replace(pop(state), turn=(top.seat + 1) % state.setup.seats)
        case "draw" if len(state.pile) >= top.count or not state.discards:
            drawn = state.pile[: top.count]
            state = add_to_hand(replace(pop(state), pile=state.pile[top.count :]), top.seat, *drawn)
            state = show(state, top.seat, Sighting("drew", drawn))
            return tell(
                state, Happening("drew", top.seat, None, _if_open(state, *drawn), len(drawn))
            )
        case "letters" if all(back_of(card) == "yellow" for card in hand):
            return pop(state)
        case "give" | "discard" if not hand:
            return pop(state)
        case "discard" if len(hand) <= top.count:
            state = discard(take_from_hand(pop(state), top.seat, *hand), *hand)
            state = replace(state, undo=None)
            return tell(state, Happening("discarded", top.seat, cards=hand))
    return pop(state) if top.count == 0 else None


def _hand_on(state: State, play: Play) -> State:
    step = 1 if play.card == "pass-left" else -1
    for giver, card in state.passing:
        receiver = (giver + step) % state.setup.seats
        state = add_to_hand(state, receiver, card)
        state = show(state, receiver, Sighting("received", (card,), giver))
    return tell(replace(state, passing=(), undo=None), Happening("passed", play.seat, play))
