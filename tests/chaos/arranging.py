"""Games set up just so, and games played at random. Cards are written with spaces between."""

from collections import Counter
from dataclasses import replace
from random import Random
from unittest.mock import patch

from tests.table import Table
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.games.chaos.game import host_chaos
from voicegame.games.chaos.rules.cards import in_order, new_deck, without
from voicegame.games.chaos.rules.chance import chance_move
from voicegame.games.chaos.rules.game import apply
from voicegame.games.chaos.rules.legal import legal_moves
from voicegame.games.chaos.rules.moves import Deal, Proceed, Undo
from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.state import State, face_up_in_play
from voicegame.games.chaos.rules.view import seat_view, stage_of

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana")
ANA, BEN, CLEO, DEV = range(4)
VARIANTS = ("partners", "perfect-order", "mass", "tournament")


def cards(text):
    return tuple(text.split())


def arranged(*hands, tables=(), top="", discards="", open_hands=False, **variants):
    """It is Ana's turn, and the rest of the deck lies in the pile under `top`."""
    setup = Setup(len(hands), **variants)
    deck = new_deck(setup.decks, open_hands)
    tables = (*tables, *[""] * (len(hands) - len(tables)))
    placed = cards(" ".join((*hands, *tables, top, discards)))
    return replace(
        apply(State(setup), Deal(deck, len(hands) - 1, open_hands)),
        hands=tuple(in_order(cards(hand)) for hand in hands),
        tables=tuple(in_order(cards(table)) for table in tables),
        pile=cards(top) + without(deck, *placed),
        discards=cards(discards),
    )


def stacked_deal(*hands, top=""):
    """A real deal of these five-card hands, with Ana to start."""
    dealt = tuple(card for lap in zip(*map(cards, hands), strict=True) for card in lap) + cards(top)
    return Deal(dealt + without(new_deck(1, False), *dealt), len(hands) - 1)


def after(state, *moves):
    """These moves, and then no more NOT!."""
    for move in moves:
        state = apply(state, move)
    while stage_of(state)[0] == "pause":
        state = apply(state, Proceed())
    return state


def every_card(state):
    places = (*state.hands, *state.tables, state.pile, state.discards)
    set_aside = (card for _, card in state.passing)
    return Counter([*sum(places, ()), *face_up_in_play(state.agenda), *set_aside])


def random_move(state, luck, open_hands=False):
    """Any kind of card is as likely as the next, however many targets it has."""
    stage, seat = stage_of(state)
    if stage in ("deal", "shuffle", "pick"):
        return chance_move(state, luck, open_hands)
    if seat is None or luck.random() < 0.05:
        seat = luck.randrange(state.setup.seats)
    by_card = {}
    for move in legal_moves(seat_view(state, seat)):
        if not isinstance(move, Undo) or luck.random() < 0.1:
            by_card.setdefault(getattr(move, "card", move.kind), []).append(move)
    if stage == "pause" and (not by_card or luck.random() < 0.5):
        return Proceed()
    if not by_card:
        return random_move(state, luck, open_hands)
    return luck.choice(luck.choice(list(by_card.values())))


def random_states(setup, seed, open_hands=False):
    state, luck = State(setup), Random(seed)
    while stage_of(state)[0] != "over":
        state = apply(state, random_move(state, luck, open_hands))
        yield state


def hosted(state, names=NAMES, bots=0, **mode):
    """The host, taking up the game from this state."""
    setup = state.setup
    chosen = tuple(name for name in VARIANTS if getattr(setup, name.replace("-", "_")))
    options = GameOptions("chaos", names[: setup.seats - bots], bots=bots, variants=chosen)
    with patch("voicegame.games.chaos.match.replay_chaos", return_value=state):
        return Table(host_chaos(options, PlayMode(**{"no_wait": True} | mode), []))
