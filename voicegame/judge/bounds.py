"""Whether an answer that is not on a topic's list is plainly something else.

Two witnesses are asked: the other packs that list the word, and the dictionary. Either can save it,
since a right answer refused is the worst fault. A pack speaks for the word if many of its answers
are also the topic's, and against it if its answers are of another sort. The dictionary speaks for
it if a usual sense is in the topic's scope, unless that is the very sense that a pack spoke
against: a daffodil is a plant, as vegetables are, but it is the plant that Flowers lists.
"""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cached_property

from voicegame.judge import dictionary
from voicegame.judge.dictionary import Meaning
from voicegame.judge.frequency import EVERYDAY, WELL_KNOWN, zipf
from voicegame.judge.packs import index
from voicegame.judge.packs.index import Listing
from voicegame.judge.packs.pack import Header
from voicegame.judge.scope import has_use_within, is_under, scope_of, within
from voicegame.judge.spelling import form, singulars
from voicegame.judge.topic import Topic

USUAL_SENSES, FIRM_SENSES = 8, 6
# Shares of another pack's answers that are also this topic's.
MOST, MANY, SOME = 0.5, 0.15, 0.08
FEW_OF_OURS = 0.04
FEW_PLAIN_WORDS = 0.06


class Witness(Enum):
    FOR = auto()
    AGAINST = auto()
    SILENT = auto()


class Bounds:
    def __init__(self, topic: Topic, headers: Mapping[str, Header]) -> None:
        self.topic = topic
        self._headers = headers
        self._shared: dict[str, int] = {}

    def warm_up(self) -> None:
        _ = self._spellings, self.topic.of_names and self._has_few_plain_words

    def knows(self, text: str) -> bool:
        return bool(self._listings(text) or dictionary.meanings_in_any_number(form(text)))

    def excludes(self, text: str) -> bool:
        traits, spelling = self.topic.traits, form(text)
        listings = self._listings(text)
        said = {self._witness(listing) for listing in listings}
        if Witness.FOR in said:
            return False
        if any(listing.pack in traits.unlike for listing in listings):
            return True
        if Witness.AGAINST in said:
            return not any(within(x, traits.core) for x in self._senses(spelling, FIRM_SENSES))
        senses, scope = self._senses(spelling, USUAL_SENSES), traits.scope
        if any(within(sense, scope) for sense in senses):
            return False
        if not (scope or self.topic.complete) or has_use_within(spelling, scope):
            return False
        if senses or dictionary.other_uses(spelling):
            return zipf(text) >= WELL_KNOWN
        return " " not in text and zipf(text) > EVERYDAY  # such as "because"

    def what_it_is(self, text: str) -> tuple[str, str] | None:
        """Its name, and what one of them is called: France, a country."""
        usual = dictionary.meanings_in_any_number(form(text))[:1]
        telling = [
            listing
            for listing in self._listings(text)
            if self._headers[listing.pack].one
            and self._witness(listing) is Witness.AGAINST
            and all(self._is_usual_sense(listing, sense) for sense in usual)
        ]
        best = max(telling, key=self._plainness, default=None)
        return (best.name, self._headers[best.pack].one) if best else None

    def _listings(self, text: str) -> list[Listing]:
        listings = [x for x in index.listings(text) if x.pack not in self.topic.traits.packs]
        if self.topic.of_names and text.lower().startswith("the "):  # The Vines are not vines
            return [listing for listing in listings if not listing.name.islower()]
        return listings

    def _senses(self, spelling: str, most: int) -> list[Meaning]:
        spellings = (*singulars(spelling), spelling)
        senses = [sense for each in spellings for sense in dictionary.meanings(each)[:most]]
        if self.topic.of_names:
            return senses
        # An actor was called Tree, but that does not make it a job.
        return [sense for sense in senses if not sense.instance]

    def _witness(self, listing: Listing) -> Witness:
        topic, ours, theirs = self.topic, self.topic.traits.sorts, self._headers[listing.pack].sorts
        is_closed = topic.complete or topic.traits.thorough
        if topic.of_names and listing.name.islower():
            usual = dictionary.meanings_in_any_number(form(listing.name))[:1]
            is_plain = bool(theirs) or any(not sense.is_abstract for sense in usual)
            is_telling = is_closed or (is_plain and self._has_few_plain_words)
            return Witness.AGAINST if is_telling else Witness.SILENT
        if not theirs or not (ours or is_closed) or self._is_namesake(listing):
            return Witness.SILENT
        shared = self._shared_with(listing.pack)
        share = shared / len(index.by_pack()[listing.pack])
        narrower = any(is_under(their, our) for our in ours for their in theirs)
        wider = any(is_under(our, their) for our in ours for their in theirs)
        if is_closed and (narrower or wider):
            return Witness.FOR if share > MOST else Witness.AGAINST
        if narrower:
            return Witness.FOR if share > MANY else Witness.SILENT
        if wider:
            return Witness.SILENT  # a food may well be a fruit
        if share > SOME and _tops(ours) & _tops(theirs):
            return Witness.FOR  # many actors sing
        return Witness.SILENT if shared > FEW_OF_OURS * len(self._spellings) else Witness.AGAINST

    def _is_namesake(self, listing: Listing) -> bool:
        """That a film is called Taxi Driver says nothing about taxi drivers."""
        if "name" in self._headers[listing.pack].sorts:
            return True
        return (
            not listing.name.islower()
            and dictionary.is_word(form(listing.name))
            and zipf(listing.name) > 0
            and not self.topic.traits.thorough
        )

    def _is_usual_sense(self, listing: Listing, sense: Meaning) -> bool:
        """A tree is a yoga pose, but that is not what the player meant."""
        if not listing.name.islower():
            return not sense.is_common_noun(form(listing.name)) or " " in listing.name
        return within(sense, scope_of(self._headers[listing.pack].sorts))

    def _plainness(self, listing: Listing) -> tuple[bool, int, int]:
        """A footballer says more than a famous person, and a fruit is plainer than a citrus."""
        sorts = self._headers[listing.pack].sorts
        depth = min((sort.count("/") for sort in sorts), default=0)
        return listing.name == listing.names[0], depth, len(index.by_pack()[listing.pack])

    def _shared_with(self, pack: str) -> int:
        if pack not in self._shared:
            self._shared[pack] = len(index.by_pack()[pack].keys() & self._spellings)
        return self._shared[pack]

    @cached_property
    def _spellings(self) -> frozenset[str]:
        return frozenset(index.squashed(x) for entry in self.topic.entries for x in entry.names)

    @cached_property
    def _has_few_plain_words(self) -> bool:
        """Any word might be the name of a pet or a film, but few are the name of a pop act."""
        names = [entry.name for entry in self.topic.entries if entry.origin == "written"]
        names = names[:: len(names) // 300 + 1]
        plain = sum(any(map(self._is_plain_thing, index.listings(name))) for name in names)
        return plain < FEW_PLAIN_WORDS * len(names)

    def _is_plain_thing(self, listing: Listing) -> bool:
        """Mixed packs, such as Winter, have every sort of word that bands are named after."""
        return listing.name.islower() and bool(self._headers[listing.pack].sorts)


def _tops(sorts: tuple[str, ...]) -> set[str]:
    return {sort.partition("/")[0] for sort in sorts}
