"""The moves that nobody decides."""

from random import Random

from voicegame.games.chaos.rules.cards import new_deck
from voicegame.games.chaos.rules.game import pickable
from voicegame.games.chaos.rules.moves import Deal, Pick, Shuffle
from voicegame.games.chaos.rules.state import State
from voicegame.games.chaos.rules.view import stage_of


def chance_move(state: State, luck: Random, open_hands: bool) -> Deal | Shuffle | Pick:
    stage, _ = stage_of(state)
    if stage == "pick":
        return Pick(luck.choice(pickable(state)))
    if stage == "shuffle":
        return Shuffle(tuple(luck.sample(state.discards, len(state.discards))))
    seats = state.setup.seats
    dealer = (state.dealer + 1) % seats if state.results else luck.randrange(seats)
    deck = new_deck(state.setup.decks, open_hands)
    return Deal(tuple(luck.sample(deck, len(deck))), dealer, open_hands)
