"""Finding a pack from part of its name, or from a slip of the fingers."""

from collections.abc import Iterable

from rapidfuzz.distance import OSA

from voicegame.judge.packs.pack import Header
from voicegame.judge.spelling import Words, form, singulars, word_set, words

_SMALL_WORDS = word_set("the a an of and in at on that are")
_SLIP = 10  # further than any word that is spelt right


def search(headers: Iterable[Header], text: str) -> list[Header]:
    """Every pack that has each word typed, or nearly, with the closest first."""
    typed = _telling(text)
    ranked = []
    for header in headers if typed else ():
        own = min(_distance(typed, _telling(x)) for x in (header.title, header.name))
        others = (_distance(typed, _telling(x)) + 0.5 for x in header.also_called)
        distance = min(own, *others, _distance(typed, _telling(header.group)) + 3)
        if distance < float("inf"):
            ranked.append((distance, header.title, header))
    if ranked and min(distance for distance, *_ in ranked) < _SLIP:
        ranked = [each for each in ranked if each[0] < _SLIP]  # "cats" is not a slip for "hats"
    return [header for *_, header in sorted(ranked, key=lambda each: each[:2])]


def mistyped(headers: Iterable[Header], text: str) -> Header | None:
    """The pack whose whole name is a slip or two away."""
    typed = form(text)
    near = [
        (OSA.distance(typed, form(wording)), wording not in (header.title, header.name), header)
        for header in headers
        for wording in (header.title, header.name, *header.also_called)
    ]
    slips, _, header = min(near, key=lambda each: each[:2])
    return header if slips <= _slips_allowed(typed) else None


def _telling(text: str) -> Words:
    said = words(text.replace("-", " "))
    return tuple(word for word in said if word not in _SMALL_WORDS) or said


def _distance(typed: Words, name: Words) -> float:
    if "".join(typed) == "".join(name):
        return 0
    total = 0.1 * abs(len(name) - len(typed))
    for word in typed:
        total += min((_word_distance(word, other) for other in name), default=float("inf"))
    return total


def _word_distance(typed: str, word: str) -> float:
    if typed == word or typed in singulars(word) or word in singulars(typed):
        return 0
    if word.startswith(typed):
        return 1
    if len(typed) > 3 and typed in word:
        return 2
    return _SLIP if OSA.distance(typed, word) <= _slips_allowed(typed) else float("inf")


def _slips_allowed(typed: str) -> int:
    return 0 if len(typed) < 4 else 1 if len(typed) < 8 else 2
