"""Why an intent cannot be granted. Every reason here is one that the whole room can see."""

from collections import Counter
from collections.abc import Sequence

from voicegame.games.chaos.faces import all_called, called, kind_of
from voicegame.games.chaos.intents import Intent, speakers
from voicegame.games.chaos.rules.cards import DECK, LETTERS, Card, back_of
from voicegame.games.chaos.rules.legal import WILD_COST, ways_to_play
from voicegame.games.chaos.rules.view import Public

# Said alike for a card that is not held and for words that were not caught.
NOT_TAKEN = "I can't take that. Check your cards and try again."

_OWED = {
    "turn": "must draw or play a card",
    "letters": "may only play a letter, or say done",
    "discard": "must discard first",
    "limit": "must discard down to six first",
    "give": "must choose a card to pass first",
    "keep": "must choose a card to keep first",
}
_AT_TABLES = ("not", "discard-table", "steal-table", "trade")


def why_not(intent: Intent, public: Public, players: Sequence[str], people: int) -> str:
    if intent.seat is not None and intent.seat >= people:
        return f"{players[intent.seat]} is a computer, and makes its own moves."
    if intent.kind == "undo":
        return "It's too late to undo that."
    seats = speakers(intent, public, people)
    if intent.kind == "play" and intent.cards == ("not",):
        holders = [seat for seat in seats if public.could_hold(seat, "not")]
        return _why_not_card(intent, "not", (holders or seats)[0], public, players)
    seat = public.waiting_for
    if seat is None:
        return "Wait a moment. That card is still open to NOT!"
    if seats != [seat]:
        return f"It's {players[seat]}'s move, not {players[seats[0]]}'s."
    if intent.kind == "draw" and public.stage == "turn":
        return "There are no cards left to draw."
    may_play = public.stage == "turn" or (
        public.stage == "letters" and set(intent.cards) & set(LETTERS)
    )
    if intent.kind == "choose" or (intent.kind == "play" and may_play):
        likeliest = max(intent.cards, key=lambda card: public.could_hold(seat, card))
        return _why_not_card(intent, likeliest, seat, public, players)
    return f"{players[seat]} {_OWED[public.stage]}."


def _why_not_card(
    intent: Intent, card: Card, seat: int, public: Public, players: Sequence[str]
) -> str:
    who = players[seat]
    if card not in public.deck:
        return f"The open-hands game has no {called(card)}."
    if not public.face_down(card):
        return f"Every {called(card)} is face up already."
    if not public.could_hold(seat, card):
        lacking = (
            f"{kind_of(card)} cards" if not public.backs(seat, back_of(card)) else called(card)
        )
        return f"{who} holds no {lacking}."
    if card in LETTERS and card != "WILD" and intent.giving:
        return "One card at a time, please."
    if card == "WILD" and len(public.tables[seat]) < WILD_COST:
        return f"A WILD costs two table cards, and {who} has {len(public.tables[seat]) or 'none'}."
    if lacking_cards := Counter(intent.giving) - Counter(public.tables[seat]):
        return f"{who}'s table is short of {all_called(lacking_cards)}."
    if card in LETTERS:
        if intent.target not in (None, *public.setup.side(seat)):
            return "A letter goes on your own table, or your partner's in Partners."
        return "In Perfect Order, the exclamation mark waits for all five letters."
    if card == "trade" and not public.tables[seat]:
        return f"{who} has no table card to trade."
    return _why_not_target(intent, card, seat, public, players)


def _why_not_target(
    intent: Intent, card: Card, seat: int, public: Public, players: Sequence[str]
) -> str:
    target, named = intent.target, called(intent.named)
    if card == "take-discard":
        return f"There is no {named or 'letter'} in the discards."
    if target == seat and card != "not":
        return f"Aim {DECK[card].family} at another player."
    if card in _AT_TABLES:
        where = (
            "any table that you could choose" if target is None else f"{players[target]}'s table"
        )
        return f"There is no {named or 'card'} on {where}."
    if target is not None and target == public.setup.partner(seat):
        return "Partners may not see or move each other's hand cards."
    if card == "play-two":
        return f"{players[seat]} holds no letter cards."
    if target is None and not ways_to_play(public, seat, card):
        return f"There are no cards to use {DECK[card].family} on."
    kind = {"lavender": "letter ", "yellow": "action ", None: ""}[intent.back]
    if target is None:
        return f"Nobody else holds any {kind}cards."
    return f"{players[target]} holds no {kind}cards."
