"""From what was said or typed to the few words that matter in CHAOS!."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from voicegame.games.chaos.faces import SPELLED
from voicegame.judge.spelling import plain, word_set

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NEAR_ENOUGH_NAME = 75  # out of 100

_MEANINGS = {
    "!": "! bang bangs exclamation",
    "WILD": "wild wilde wildcard joker",
    "draw": "draw draws drawer drew pick",
    "play": "play plays playing played lay lays put puts place use uses",
    "not": "not knot nought naught cancel cancels block",
    "guess": "guess guesses guest",
    "pass": "pass passes",
    "give": "give gives giving pay paying",
    "discard": "discard discards discarding discarded throw drop",
    "look": "look looks",
    "steal": "steal steals steel",
    "take": "take takes",
    "trade": "trade trades swap swaps exchange",
    "keep": "keep keeps",
    "done": "done finished enough all",
    "undo": "undo",
    "make": "make makes",
    "says": "says say said calls",
    "my": "my mine",
    "their": "their his her",
    "card": "card cards",
    "left": "left",
    "right": "right write",
    "hand": "hand hands",
    "table": "table",
    "pile": "pile deck top",
    "letter": "letter letters",
    "lavender": "lavender purple",
    "action": "action actions yellow",
    **{letter: letter.lower() for letter in SPELLED},
    **{str(number): f"{number} {word}" for number, word in enumerate(NUMBERS, 1)},
}
_MEANING = {word: meaning for meaning, words in _MEANINGS.items() for word in words.split()}
_SPELLING = {word.lower(): letter for letter, word in SPELLED.items()} | {"alfa": "A"}
# Ordinary words too, so they count only where a letter could come.
_SOUNDS_LIKE = {
    word: letter
    for letter, words in {
        "!": "bank band",
        "C": "see sea cee si seat",
        "H": "aitch haitch age each",
        "A": "ay eh aye",
        "O": "oh owe 0 zero",
        "S": "ess es yes",
    }.items()
    for word in words.split()
}
_LAST_WORD = {"to": "2", "too": "2", "for": "4", "won": "1"}
_FILLERS = word_set(
    "the an and to for from with on onto at of in into as has have holds got is it that thats this"
    " i ill im id me will would like want wanna going gonna can lets please thanks ok okay now"
    " then so just um uh er erm well oh up down away out mark point number instead by another"
)


@dataclass(frozen=True)
class Name:
    seat: int
    owns: bool = False  # "Ben's"


Word = str | Name


@dataclass(frozen=True)
class Words:
    known: tuple[Word, ...]
    unknown: tuple[str, ...] = ()
    stranger: str = ""  # an unknown word that stood where a name does
    began_well: bool = False  # some words were known before the first that was not
    spelled: bool = False  # a letter was given as in "C for Charlie"


def read(text: str, players: Sequence[str], *, typed: bool, answering: bool = False) -> Words:
    """`answering` is for the reply to "which one?", which may be no more than a letter."""
    said = _split(text)
    shorter = _without_spellings(said, {plain(name) for name in players})
    tokens = _with_names(shorter, players, typed)
    known: list[Word] = []
    unknown: list[str] = []
    stranger, began_well = "", False
    for place, token in enumerate(tokens):
        before, after = tokens[place - 1] if place else "", [*tokens, ""][place + 1]
        if isinstance(token, Name):
            known.append(token)
            continue
        word = token.removesuffix("'s") if token.removesuffix("'s") in _MEANING else plain(token)
        if token == "a" and _is_article(before, after):
            continue
        if word in _SOUNDS_LIKE and (known or answering) and after not in ("no", "yes"):
            known.append(_SOUNDS_LIKE[word])
        elif word in _LAST_WORD and not after and (before or answering):
            known.append(_LAST_WORD[word])
        elif meaning := _MEANING.get(word) or _SPELLING.get(word):
            known.append(meaning)
        elif word not in _FILLERS:
            began_well = began_well if unknown else bool(known)
            unknown.append(token)
            placed = before in ("from", "with", "make") or after in (
                "says",
                "draws",
                "plays",
                "has",
            )
            if placed or token.endswith("'s"):
                stranger = token.removesuffix("'s").title()
    return Words(tuple(known), tuple(unknown), stranger, began_well, spelled=shorter != said)


def _split(text: str) -> list[str]:
    """An exclamation mark is a card only where it cannot be punctuation."""
    text = re.sub(r"(\bthe|\bmy|\ban|'s)!", r"\1 !", re.sub("[\u2019`]", "'", text.casefold()))
    text = re.sub(r"^(?:(?:no|wait|hang on|hold on)\W+)*(?:wait|hang on|hold on)\W+", "", text)
    text = re.sub(r"\b([chaos])4\b", r"\1 for", text)
    return re.findall(r"\w+(?:'\w+)*|(?<![\w!])!", text)


def _with_names(tokens: list[str], players: Sequence[str], typed: bool) -> list[Word]:
    names = [([plain(part) for part in _split(name)], seat) for seat, name in enumerate(players)]
    for seat, number in enumerate(NUMBERS[: len(players)]):
        names += [(["player", number], seat), (["player", str(seat + 1)], seat)]
    names.sort(key=lambda name: -len(name[0]))
    found: list[Word] = []
    while tokens:
        name, length = _name_at(tokens, names) or _misheard_name(tokens[0], names, typed)
        found.append(name or tokens[0])
        tokens = tokens[length:]
    return found


def _name_at(tokens: list[str], names: list[tuple[list[str], int]]) -> tuple[Name, int] | None:
    for owns in (False, True):
        for parts, seat in names:
            said = [plain(token) for token in tokens[: len(parts)]]
            if not parts or said != [*parts[:-1], parts[-1] + "s" * owns]:
                continue
            # A player may be called Draw or A, and is then known by "says" or an apostrophe.
            is_a_word = len(parts) == 1 and (said[0] in _MEANING or said[0] in _FILLERS)
            if not is_a_word or "'" in tokens[0] or tokens[1:2] == ["says"]:
                return Name(seat, owns), len(parts)
    return None


def _misheard_name(
    token: str, names: list[tuple[list[str], int]], typed: bool
) -> tuple[Name | None, int]:
    word = plain(token.removesuffix("'s"))
    if typed or any(word in known for known in (_MEANING, _FILLERS, _SPELLING, _SOUNDS_LIKE)):
        return None, 1
    near = {seat for parts, seat in names if fuzz.ratio(word, "".join(parts)) >= NEAR_ENOUGH_NAME}
    return Name(near.pop(), token.endswith("'s")) if len(near) == 1 else None, 1


def _without_spellings(tokens: list[str], names: set[str]) -> list[str]:
    """Each "C for Charlie" becomes a capital C."""
    kept = []
    while tokens:
        link = 2 if tokens[1:3] == ["as", "in"] else int(tokens[1:2] in (["for"], ["4"], ["four"]))
        letter = _spelling_of(tokens[0], [*tokens, ""][link + 1], names) if link else ""
        kept.append(letter or tokens[0])
        tokens = tokens[link + 2 if letter else 1 :]
    return kept


def _spelling_of(first: str, example: str, names: set[str]) -> str:
    letter = first.upper() if first.upper() in SPELLED else _SOUNDS_LIKE.get(first, "")
    if example in _SPELLING:
        misheard = example not in names and (bool(letter) or (len(first) <= 2 and first != "my"))
        return _SPELLING[example] if misheard or letter == _SPELLING[example] else ""
    is_an_example = len(example) > 2 and example.isalpha() and example not in (*_MEANING, *names)
    return letter if is_an_example and example[0].upper() == letter else ""


def _is_article(before: Word, after: Word) -> bool:
    if before in ("the", "my", "an", "letter") or (isinstance(before, Name) and before.owns):
        return False
    return bool(after) and not isinstance(after, Name) and after not in _FILLERS
