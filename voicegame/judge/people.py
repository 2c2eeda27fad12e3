"""Whether a name that no pack explains is a person's, so that its last word may match."""

from functools import cached_property
from typing import Literal

from voicegame.judge import dictionary
from voicegame.judge.packs.library import PackLibrary
from voicegame.judge.packs.pack import Kind
from voicegame.judge.spelling import ARTICLES, form, words
from voicegame.judge.tagger import Tagger
from voicegame.judge.topic import TITLES

_PACKS_OF_NAMES = (
    "pop-groups-and-singers",
    "famous-people",
    "sports-stars",
    "cartoon-characters",
    "storybook-characters",
)


class People:
    def __init__(self, tagger: Tagger, library: PackLibrary) -> None:
        self._tagger = tagger
        self._library = library

    def is_person(self, name: str) -> Literal["yes", "no", "doubt"]:
        """The tagger errs both ways, so it decides only where the words bear it out."""
        if kind := self._kinds.get(form(name)):
            return "yes" if kind == "person" else "no"
        if dictionary.is_ordinary_noun(form(name)):
            return "no"
        said = words(name)
        ordinary = all(map(dictionary.is_word, said))
        opens_like_a_name = said[0] in TITLES or said[0] in self._first_names
        plural = dictionary.singular(said[-1]) != said[-1]
        if said[0] in ARTICLES and (plural or not ordinary or len(said) > 3):
            return "no"
        if plural and not opens_like_a_name and (ordinary or "the" in said):
            return "no"
        tagged = self._tagger.is_person(name)
        if tagged and (opens_like_a_name or not ordinary):
            return "yes"
        return "no" if tagged is False and ordinary and not opens_like_a_name else "doubt"

    def warm_up(self) -> None:
        _ = self._kinds, self._first_names, self._tagger.load()

    @cached_property
    def _kinds(self) -> dict[str, Kind]:
        entries = reversed(self._library.entries(*_PACKS_OF_NAMES))
        return {form(entry.name): entry.kind for entry in entries if entry.kind != "thing"}

    @cached_property
    def _first_names(self) -> frozenset[str]:
        entries = self._library.entries("first-names")
        return frozenset(form(name) for entry in entries for name in entry.names)
