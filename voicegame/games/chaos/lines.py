"""The host's script: what has just happened, and what the table is waiting for."""

from collections.abc import Sequence

from voicegame.dialogue.phrases import counted, listed
from voicegame.games.chaos.faces import all_called, called, one
from voicegame.games.chaos.rules.cards import DECK, LETTERS
from voicegame.games.chaos.rules.moves import Play
from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.spelling import cards_to_go
from voicegame.games.chaos.rules.state import Happening
from voicegame.games.chaos.rules.view import Public

RULES = (
    "Spell CHAOS on your table, in any order, with an exclamation mark. "
    "On your turn, draw a card or play one. Letters go on your table, and actions make trouble. "
    "Just tell me: draw a card, play the H, or steal, and I'll ask the rest. "
    "If you hold a NOT, cancel any card by calling your name, then: says not. "
    "You can keep six cards. If you're stuck, ask: what can I do?"
)
OPEN_HANDS = "This is the open-hands game: with nowhere to keep a secret, I read out every hand."


def variant_rules(setup: Setup, players: Sequence[str]) -> list[str]:
    teams = dict.fromkeys(setup.side(seat) for seat in range(setup.seats))
    pairs = ". ".join(" with ".join(players[seat] for seat in team) for team in teams)
    rules = (
        (setup.partners, f"Partners: {pairs}."),
        (setup.perfect_order, "Perfect Order: the exclamation mark must come last."),
        (setup.decks > 1, "We're using two decks."),
        (setup.tournament, "It's a tournament, until someone passes 13 points."),
    )
    return [rule for applies, rule in rules if applies]


def announcement(play: Play, players: Sequence[str]) -> str:
    """An action card is read out, with its blanks filled in."""
    who = players[play.seat]
    them = "" if play.target is None else players[play.target]
    if play.card in LETTERS:
        place = "" if them == who else f" on {them}'s table"
        cost = f", giving up {all_called(play.giving)}" if play.giving else ""
        return f"{who} plays the {called(play.card)}{place}{cost}."
    if play.card == "not" and not them:
        return f"{who} says NOT!"
    theirs = f"{them}'s {called(play.named)}"
    match play.card:
        case "not" | "discard-table":
            effect = f"throw away {theirs}"
        case "steal-table":
            effect = f"take {theirs}"
        case "trade":
            effect = f"swap {one(play.giving[0])} for {theirs}"
        case "guess-letter" | "guess-action":
            effect = f"make {them} discard every card, if one is {one(play.named).rstrip('!')}"
        case "pass-left" | "pass-right":
            effect = f"make everyone pass a card to the {play.card.removeprefix('pass-')}"
        case "pass-hands":
            effect = f"swap hands with {them}"
        case "discard-hand":
            effect = f"make {them} discard two cards"
        case "play-two":
            effect = "lay up to two letters"
        case "look-hand":
            effect = f"see {them}'s hand"
        case "look-pile":
            effect = "see the top three cards and keep one"
        case "steal-hand":
            effect = (
                f"take {'a letter' if play.named == 'lavender' else 'an action'} from {them}'s hand"
            )
        case "take-two":
            effect = "draw two cards"
        case _:
            effect = f"get {one(play.named)} from the discards"
    return f"{who} plays {DECK[play.card].family.rstrip('!')}, to {effect}."


def whose_card(play: Play, players: Sequence[str]) -> str:
    name = called(play.card) if play.card in LETTERS else DECK[play.card].family.rstrip("!")
    return f"{players[play.seat]}'s {name}"


def report(happening: Happening, players: Sequence[str]) -> str:
    who, play, cards = players[happening.seat], happening.play, all_called(happening.cards)
    match happening.what:
        case "dealt":
            return "Five cards each."
        case "shuffled":
            return "I shuffle the discards."
        case "drew":
            return f"{who} draws {cards or _some_cards(happening.count)}."
        case "discarded":
            return f"{who} discards {cards}."
        case "kept":
            return f"{who} keeps {cards or 'one'}."
        case "stopped":
            return f"{who} is done."
        case "undone":
            return f"{who} takes that back."
        case "opened":
            return "Every hand is now face up."
    assert play
    them = "" if play.target is None else players[play.target]
    match happening.what:
        case "announced":
            return announcement(play, players)
        case "cancelled":
            return f"{whose_card(play, players)} is cancelled."
        case "fizzled":
            return f"{whose_card(play, players)} has nothing left to work on."
        case "landed" if play.card in LETTERS:
            return f"{them} has the {called(play.card)}."
        case "landed" | "fetched":
            return f"{who} has the {called(play.named)}."
        case "removed":
            return f"{them} loses the {called(play.named)}."
        case "guessed-right":
            return f"Right! {them} discards {cards}."
        case "guessed-wrong":
            kind = "letter" if play.card == "guess-letter" else "action"
            if not happening.count:
                return f"Wrong. {them} has no {kind} cards."
            return f"Wrong. {them} shows {cards or f'{who} ' + counted(happening.count, kind)}."
        case "passed":
            return "The cards are passed."
        case "swapped":
            return f"{who} and {them} swap hands."
        case "looked":
            return f"{who} sees {them}'s hand."
        case _:
            return f"{who} takes {cards or 'a card'} from {them}."


def _some_cards(count: int) -> str:
    return "a card" if count == 1 else counted(count, "card")


def close_to_winning(before: Public, after: Public, players: Sequence[str]) -> list[str]:
    return [
        f"{players[seat]} needs just one more!"
        for seat, (old, new) in enumerate(zip(before.tables, after.tables, strict=False))
        if cards_to_go(after.setup, new) == 1 < cards_to_go(after.setup, old)
    ]


def waiting(public: Public, players: Sequence[str]) -> str:
    assert public.waiting_for is not None
    who = players[public.waiting_for]
    return {
        "letters": f"{who}, play a letter, or say done.",
        "discard": f"{who}, discard a card.",
        "limit": f"{who}, you have more than six cards. Discard one.",
        "give": f"{who}, choose a card to pass.",
        "keep": f"{who}, choose a card to keep.",
    }.get(public.stage, f"{who}'s turn.")


def scores(players: Sequence[str], totals: Sequence[int]) -> str:
    ranked = sorted(zip(players, totals, strict=True), key=lambda pair: -pair[1])
    return " ".join(f"{name} has {total}." for name, total in ranked)


def victory(winners: Sequence[str], what: str = "") -> str:
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}{what}!"
