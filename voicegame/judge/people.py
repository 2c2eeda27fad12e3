"""Whether a name that no pack explains is a person's, so that its last word may match."""

from typing import Literal

from voicegame.judge import dictionary
from voicegame.judge.packs import index
from voicegame.judge.spelling import ARTICLES, form, words
from voicegame.judge.tagger import Tagger
from voicegame.judge.topic import TITLES


class People:
    def __init__(self, tagger: Tagger) -> None:
        self._tagger = tagger

    def is_person(self, name: str) -> Literal["yes", "no", "doubt"]:
        """The tagger errs both ways, so it decides only where the words bear it out."""
        listings = (x for x in index.listings(name) if form(x.names[0]) == form(name))
        if kinds := {listing.kind for listing in listings} - {"thing"}:
            return "yes" if "person" in kinds else "no"
        if dictionary.is_ordinary_noun(form(name)):
            return "no"
        said = words(name)
        ordinary = all(map(dictionary.is_word, said))
        opens_like_a_name = said[0] in TITLES or index.is_first_name(said[0])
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
        self._tagger.load()
