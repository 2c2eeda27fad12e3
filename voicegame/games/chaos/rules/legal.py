"""Which moves a seat may make: as far as the room can tell, and in fact."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from voicegame.games.chaos.rules.cards import (
    ACTION_FAMILIES,
    BACKS,
    DECK,
    LETTERS,
    Card,
    Cards,
    different,
)
from voicegame.games.chaos.rules.moves import Choose, Done, Draw, Play, SeatMove, Undo
from voicegame.games.chaos.rules.spelling import FIVE_LETTERS, shortfall
from voicegame.games.chaos.rules.view import Public, SeatView

WILD_COST = 2


def legal_moves(view: SeatView) -> list[SeatMove]:
    return list(_moves(view.public, view.seat, different(view.hand), different(view.looking_at)))


def possible_moves(public: Public, seat: int) -> list[SeatMove]:
    """Every move that would be legal for some hand that the seat might hold."""
    hand = tuple(card for card in DECK if public.could_hold(seat, card))
    pile = tuple(card for card in DECK if public.stage == "keep" and public.face_down(card))
    return list(_moves(public, seat, hand, pile))


def is_legal(view: SeatView, move: SeatMove) -> bool:
    hand = (move.card,) if isinstance(move, Play | Choose) and move.card in view.hand else ()
    return move in _moves(view.public, view.seat, hand, view.looking_at)


def _moves(public: Public, seat: int, hand: Cards, looking_at: Cards) -> Iterator[SeatMove]:
    stage = public.stage
    if stage in ("deal", "shuffle", "pick", "over"):
        return
    if seat == public.waiting_for:
        if stage == "turn":
            if public.pile or public.discards:
                yield Draw(seat)
            for card in hand:
                if card != "not":
                    yield from ways_to_play(public, seat, card)
        elif stage == "letters":
            yield Done(seat)
            for card in hand:
                if card in LETTERS:
                    yield from ways_to_play(public, seat, card)
        else:
            yield from (Choose(seat, card) for card in (looking_at if stage == "keep" else hand))
    if "not" in hand:
        yield from ways_to_play(public, seat, "not")
    if seat == public.may_undo:
        yield Undo(seat)


def ways_to_play(public: Public, seat: int, card: Card) -> list[Play]:
    """A card with no target has none. Whether it is held, or its turn has come, is not asked."""
    if card in LETTERS:
        return _ways_to_lay(public, seat, card)
    everyone = public.setup.clockwise_from(seat)
    others = everyone[1:]
    # Nothing may show or move hand cards between partners.
    rivals = [other for other in others if other != public.setup.partner(seat)]
    holding = [rival for rival in rivals if public.hand_size(rival)]

    def at_table_cards(owners: Iterable[int], giving: Cards = ()) -> list[Play]:
        return [
            Play(seat, card, owner, theirs, giving)
            for owner in owners
            for theirs in different(public.tables[owner])
        ]

    match card:
        case "not":
            answer = [Play(seat, card)] if public.announced else []
            return answer + at_table_cards((*others, seat))
        case "discard-table" | "steal-table":
            return at_table_cards(others)
        case "trade":
            own = different(public.tables[seat])
            return [play for mine in own for play in at_table_cards(others, (mine,))]
        case "guess-letter" | "guess-action":
            guesses = LETTERS if card == "guess-letter" else ACTION_FAMILIES
            return [Play(seat, card, rival, guess) for rival in holding for guess in guesses]
        case "discard-hand" | "look-hand":
            return [Play(seat, card, rival) for rival in holding]
        case "pass-hands":
            return [Play(seat, card, rival) for rival in rivals]
        case "steal-hand":
            return [
                Play(seat, card, rival, back)
                for rival in rivals
                for back in BACKS
                if public.backs(rival, back)
            ]
        case "take-discard":
            fetchable = [letter for letter in LETTERS if letter in public.discards]
            return [Play(seat, card, named=letter) for letter in fetchable]
        case "take-two" | "look-pile":
            return [Play(seat, card)] if public.pile or public.discards else []
        case "play-two":
            return [Play(seat, card)] if public.lavender[seat] else []
        case _:
            return [Play(seat, card)]


def _ways_to_lay(public: Public, seat: int, letter: Card) -> list[Play]:
    partner = public.setup.partner(seat)
    owners = [seat] if partner is None else [seat, partner]
    if letter == "!" and public.setup.perfect_order:
        owners = [owner for owner in owners if not shortfall(public.tables[owner], FIVE_LETTERS)]
    costs = combinations(public.tables[seat], WILD_COST if letter == "WILD" else 0)
    return [
        Play(seat, letter, owner, giving=cost) for cost in dict.fromkeys(costs) for owner in owners
    ]
