"""A computer player. It is handed one seat's view, so it knows no more than a person would.

Everything is valued in the same unit: a draw is worth 1, and a needed letter laid about 3.
"""

from math import prod
from random import Random

from voicegame.games.chaos.rules.cards import DECK, LETTERS, Card, back_of, without
from voicegame.games.chaos.rules.legal import legal_moves
from voicegame.games.chaos.rules.moves import Choose, Done, Draw, Play, SeatMove, Undo
from voicegame.games.chaos.rules.setup import HAND_LIMIT
from voicegame.games.chaos.rules.spelling import (
    Outcome,
    cards_to_go,
    if_unopposed,
    outcome,
    touches_tables,
    wanted,
)
from voicegame.games.chaos.rules.state import Announced, put
from voicegame.games.chaos.rules.view import SeatView

WIN = 100.0
TABLE_WORTH = (WIN, 22.0, 16.0, 11.0, 7.0, 3.3, 0.0)  # by cards to go
RIVALRY = 0.8  # slowing the leading rival matters a little less than getting on
NOT_WORTH = 6.5  # a NOT! is kept unless it would do more good than this
ACTION_WORTH: dict[Card, float] = {
    "WILD": 1.5,
    "not": 5.0,
    "steal-table": 4.0,
    "take-discard": 2.2,
    "trade": 2.0,
    "discard-table": 2.0,
    "take-two": 1.5,
    "play-two": 1.2,
    "look-pile": 1.2,
    "steal-hand": 1.2,
}


def computer_move(view: SeatView, luck: Random) -> SeatMove | None:
    """Its best move, which may be a NOT! out of turn, or None to let things be."""
    moves = [move for move in legal_moves(view) if not isinstance(move, Undo)]
    # A dash of luck breaks ties, so that two computers never repeat themselves for ever.
    rated = [(_worth(view, move) + luck.random() / 10, move) for move in moves]
    if view.public.waiting_for != view.seat:
        rated = [(worth, move) for worth, move in rated if worth > 0.1]
    return max(rated, key=lambda pair: pair[0])[1] if rated else None


def _worth(view: SeatView, move: SeatMove) -> float:
    match move:
        case Draw():
            return 1.0 if len(view.hand) < HAND_LIMIT else 0.6
        case Choose():
            kept = _card_worth(view, move.card)
            return kept if view.public.stage == "keep" else -kept
        case Done() | Undo():
            return 0.2
    if move.card == "not":
        gain = _worth_of_not(view, move) - NOT_WORTH
        return gain if gain > 0 else -WIN
    if touches_tables(move):
        return _worth_at_the_tables(view, move)
    return _worth_in_the_hands(view, move)


def _standing(view: SeatView, result: Outcome) -> float:
    setup = view.public.setup
    side = setup.side(view.seat)
    if result.completed is not None:
        return WIN if result.completed in side else -WIN
    worth = [TABLE_WORTH[cards_to_go(setup, table)] for table in result.tables]
    ours = [worth[seat] for seat in side]
    theirs = [worth[seat] for seat in range(setup.seats) if seat not in side]
    return 0.8 * max(ours) + 0.2 * sum(ours) - RIVALRY * (0.9 * max(theirs) + 0.1 * sum(theirs))


def _worth_of_not(view: SeatView, play: Play) -> float:
    public = view.public
    left_alone = if_unopposed(public.setup, public.tables, public.agenda)
    answered = if_unopposed(public.setup, public.tables, (*public.agenda, Announced(play)))
    gain = _standing(view, answered) - _standing(view, left_alone)
    return gain + 2.0 * (view.hand.count("not") - 1) if gain > 0 else gain


def _worth_at_the_tables(view: SeatView, play: Play) -> float:
    public = view.public
    tables = public.tables
    if play.card == "WILD":
        tables = put(tables, play.seat, without(tables[play.seat], *play.giving))
    result = outcome(public.setup, tables, play)
    assert result
    gain = _standing(view, result) - _standing(view, Outcome(public.tables))
    if play.card not in LETTERS:
        return gain - ACTION_WORTH[play.card] / 2
    # A spare letter is cover against theft, and pays for a TRADE or a WILD.
    return gain + (0.7 if len(view.hand) >= HAND_LIMIT else 0.3)


def _worth_in_the_hands(view: SeatView, play: Play) -> float:
    public = view.public
    needed = {card for card in view.hand if _needs(view, card)}
    theirs = 0 if play.target is None else public.hand_size(play.target)
    match play.card:
        case "play-two":
            table = public.tables[view.seat]
            return 0.0 if len(needed) < 2 else 8.0 + WIN * (cards_to_go(public.setup, table) == 2)
        case "take-discard":
            return 2.8 if any(_needs(view, card) for card in _named(play) - needed) else 0.3
        case "take-two" | "look-pile":
            return 1.9
        case "steal-hand":
            return 1.7 if play.named == "lavender" else 1.6
        case "discard-hand":
            return 0.7 * min(theirs, 2)
        case "guess-letter" | "guess-action":
            return 0.7 * theirs * _chance_of_holding(view, play)
        case "pass-hands":
            ours = sum(_card_worth(view, card) for card in without(view.hand, play.card))
            return 1.4 * theirs - ours
        case _:
            return 0.75


def _named(play: Play) -> set[Card]:
    return {card for card in DECK if DECK[card].family == play.named}


def _needs(view: SeatView, card: Card) -> bool:
    public = view.public
    side = public.setup.side(view.seat)
    best = min((public.tables[seat] for seat in side), key=lambda t: cards_to_go(public.setup, t))
    return card in wanted(public.setup, best)


def _card_worth(view: SeatView, card: Card) -> float:
    if card in LETTERS and card != "WILD":
        spare = view.hand.count(card) > (0 if view.looking_at else 1)
        for_later = card == "!" and view.public.setup.perfect_order
        return 3.0 if (_needs(view, card) or for_later) and not spare else 0.6
    return ACTION_WORTH.get(card, 0.8)


def _chance_of_holding(view: SeatView, guess: Play) -> float:
    assert guess.target is not None
    public, seen, named = view.public, view.seen, _named(guess)
    if seen and seen.owner == guess.target and seen.what == "hand" and named & set(seen.cards):
        return 0.9
    back = back_of(min(named))
    unseen = {
        card: public.face_down(card) - view.hand.count(card)
        for card in DECK
        if back_of(card) == back
    }
    total, matching = sum(unseen.values()), sum(unseen[card] for card in named)
    draws = range(public.backs(guess.target, back))
    return 1 - prod(max(0, total - matching - drawn) / (total - drawn) for drawn in draws)
