"""What some words ask for, and which moves would grant it. No hand is looked at."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from voicegame.games.chaos.rules.cards import DECK, LETTERS, Back, Card, Cards, as_letter
from voicegame.games.chaos.rules.legal import possible_moves
from voicegame.games.chaos.rules.moves import Choose, Play, SeatMove
from voicegame.games.chaos.rules.view import Public, Stage
from voicegame.games.chaos.sayings import CHOOSING
from voicegame.games.chaos.words import Name, Word

FAMILIES = {design.family.lower().rstrip("!"): design.family for design in DECK.values()}
ACTION_WORDS = ("not", "guess", "pass", "discard", "look", "steal", "take", "trade", "play")
VERBS = (*ACTION_WORDS, "draw", "give", "keep", "done", "undo")

# The words that tell the cards of a family apart. "whose" is a player, and "which" a letter.
_CLUES: dict[Card, set[str]] = {
    "not": {"whose", "which", "table", "letter"},
    "guess-letter": {"whose", "which", "letter", "lavender", "hand"},
    "guess-action": {"whose", "family", "action", "hand"},
    "pass-left": {"left", "1"},
    "pass-right": {"right", "1"},
    "pass-hands": {"whose", "hand"},
    "discard-table": {"whose", "which", "table", "letter"},
    "discard-hand": {"whose", "hand", "2", "make"},
    "play-two": {"2", "letter"},
    "look-hand": {"whose", "hand"},
    "look-pile": {"pile", "3"},
    "steal-table": {"whose", "which", "table", "letter"},
    "steal-hand": {"whose", "hand", "letter", "lavender", "action"},
    "take-two": {"2", "pile"},
    "take-discard": {"which", "letter", "pile", "discards"},
    "trade": {"whose", "which", "table", "letter"},
}
_NO_CLUE = ("card", "says", "my", "their")


@dataclass(frozen=True)
class Intent:
    """A move with blanks in it."""

    kind: Literal["draw", "play", "choose", "done", "undo"]
    seat: int | None = None  # who says so
    cards: Cards = ()  # any of these
    target: int | None = None
    named: str | None = None
    back: Back | None = None
    giving: Cards = ()
    number: int | None = None  # a choice made by its number, so that the room learns nothing


def intent_in(said: Sequence[Word], public: Public) -> Intent | None:
    words, seat = list(said), None
    if len(words) > 1 and isinstance(words[0], Name) and (not words[0].owns or words[1] == "not"):
        seat, words = words[0].seat, words[1:]
    intent = (public.stage in CHOOSING and _choice(words, public)) or _move(words, public)
    return intent and replace(intent, seat=intent.seat if seat is None else seat)


def _choice(said: list[Word], public: Public) -> Intent | None:
    words = [word for word in said if word not in _NO_CLUE]
    if _opens_with_choosing(words, public.stage):
        words = words[1:]
    elif words[:1] == ["play"] and words[1:] not in ([], ["2"]):
        return None
    if words == ["not"] and "says" in said:
        return None
    match words:
        case []:
            return Intent("choose", cards=tuple(DECK))
        case [str(number)] if number.isdecimal():
            return Intent("choose", number=int(number))
    card = _move(words, public)
    if card is None or card.kind != "play" or card.target is not None or card.named or card.giving:
        return None
    return Intent("choose", cards=("play-two",) if words == ["play"] else card.cards)


def _opens_with_choosing(words: list[Word], stage: Stage) -> bool:
    """In "pass the H" the first word is a verb, and in "pass left" it is part of a card's name."""
    if not words or words[1:2] in (["left"], ["right"], ["hand"], ["table"]):
        return False
    if words[0] == "take":
        return stage == "keep" and words[-1] in LETTERS
    return words[0] == CHOOSING[stage] or words[0] == stage == "give"


def _move(words: list[Word], public: Public) -> Intent | None:
    letters = tuple(as_letter(word) for word in words if isinstance(word, str) and word in LETTERS)
    names = [word for word in words if isinstance(word, Name)]
    verbs = [word for word in words if isinstance(word, str) and word in VERBS]
    clues = {w for w in words if isinstance(w, str) and w not in (*VERBS, *LETTERS, *_NO_CLUE)}
    if len({name.seat for name in names}) > 1:
        return None
    target = names[0].seat if names else None
    if verbs == ["play"] and not (letters or clues or names):
        return Intent("play", cards=tuple(card for card in DECK if card != "not"))
    if verbs[:1] == ["play"] and (verbs[1:] or letters):
        verbs = verbs[1:]

    ahead = [word for word in words if word in LETTERS or (word in VERBS and word != "play")]
    if words[-2:] == ["play", "WILD"] and len(letters) > 1:  # the cost came first
        letters, ahead = ("WILD", *letters[:-1]), ["WILD"]
    if letters and (not verbs or verbs == ["give"] or ahead[0] == "WILD"):
        if clues <= {"letter", "table"} and set(verbs) <= {"give", "discard", "trade", "play"}:
            return Intent("play", None, letters[:1], target, giving=letters[1:])
        return None
    if not verbs:
        return None
    verb, *others = verbs
    family = None
    if verb == "guess" and len(others) == 1 and others[0] in ACTION_WORDS:
        family, others = FAMILIES[others[0]], []
    elif verb == "take" and others == ["discard"]:
        clues, others = clues | {"discards"}, []
    if set(others) - {verb}:
        return None
    if verb == "draw" and "2" in clues:
        verb = "take"
    elif verb == "take" and names:
        verb = "steal"
    elif verb == "trade" and "hand" in clues:
        verb = "pass"
    if not (letters or names) and clues <= {"pile", "1"}:
        if verb == "draw" or (verb == "take" and ("card" in words or "1" in clues)):
            return Intent("draw")
        if verb == "done" or (verb == "pass" and public.stage == "letters"):
            return Intent("done")
        if verb == "undo":
            return Intent("undo")
    return _action(verb, words, letters, names, family, clues)


def _action(
    verb: str,
    words: list[Word],
    letters: Cards,
    names: list[Name],
    family: str | None,
    clues: set[str],
) -> Intent | None:
    back: Back | None = "yellow" if "action" in clues else None
    back = "lavender" if clues & {"letter", "lavender"} else back
    clues |= {c for c, given in (("whose", names), ("which", letters), ("family", family)) if given}
    cards = tuple(
        card
        for card, allowed in _CLUES.items()
        if DECK[card].family == FAMILIES.get(verb) and clues <= allowed
    )
    giving: Cards = ()
    if verb == "trade":
        giving, letters = _sides_of_a_trade(words, letters)
    if not cards or len(letters) > 1 or len(giving) > 1:
        return None
    named = letters[0] if letters else family
    if verb == "not" and names and not names[0].owns and not letters:
        return Intent("play", names[0].seat, cards)  # "not, says Ana"
    return Intent("play", None, cards, names[0].seat if names else None, named, back, giving)


def _sides_of_a_trade(words: list[Word], letters: Cards) -> tuple[Cards, Cards]:
    """Mine and theirs. With nothing to say whose is whose, one's own comes first."""
    sides: dict[int, bool] = {}
    places = [place for place, word in enumerate(words) if word in LETTERS]
    for index, place in enumerate(places):
        before = words[place - 1] if place else ""
        if before in ("my", "their") or (isinstance(before, Name) and before.owns):
            sides[index] = before == "my"
    for index in range(len(letters)):
        sides.setdefault(index, not any(sides.values()))
    return (
        tuple(letter for index, letter in enumerate(letters) if sides[index]),
        tuple(letter for index, letter in enumerate(letters) if not sides[index]),
    )


def speakers(intent: Intent, public: Public, people: int) -> list[int]:
    """Who may have said it. Voices are not told apart, so a name or the turn must."""
    if intent.seat is not None:
        return [intent.seat]
    if intent.kind == "play" and intent.cards == ("not",):
        announced = public.announced
        owner = announced.seat if announced and intent.target is None else intent.target
        return [seat for seat in range(people) if seat != owner] or list(range(people))
    seat = public.may_undo if intent.kind == "undo" else public.waiting_for
    return [] if seat is None else [seat]


def granting(intent: Intent, public: Public, people: int) -> list[SeatMove]:
    """The moves that fit, among those that the room can see to be possible."""
    moves = [
        move
        for seat in speakers(intent, public, people)
        if seat < people
        for move in possible_moves(public, seat)
        if _fits(intent, move, public)
    ]
    # A NOT! answers the card in play, and a letter goes to one's own table, unless told otherwise.
    plays = [move for move in moves if isinstance(move, Play)]
    answers: list[SeatMove] = [play for play in plays if play.card == "not" and play.target is None]
    own: list[SeatMove] = [p for p in plays if p.card in LETTERS and p.target == p.seat]
    return answers or (own if len(intent.cards) == 1 else []) or moves


def _fits(intent: Intent, move: SeatMove, public: Public) -> bool:
    if move.kind != intent.kind or (
        isinstance(move, Play | Choose) and move.card not in intent.cards
    ):
        return False
    if not isinstance(move, Play):
        return True
    if move.card == "not" and move.target is None and (announced := public.announced):
        return intent.target in (None, announced.seat) and intent.named in (None, announced.card)
    named = intent.back if move.card == "steal-hand" else intent.named
    paid_for = not Counter(intent.giving) - Counter(move.giving)
    return intent.target in (None, move.target) and named in (None, move.named) and paid_for
