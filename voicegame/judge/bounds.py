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

from voicegame.judge import dictionary, geography
from voicegame.judge.dictionary import Meaning
from voicegame.judge.frequency import EVERYDAY, FAMILIAR, FAMOUS, KNOWN, WELL_KNOWN, zipf
from voicegame.judge.notes import listed, notes_on
from voicegame.judge.packs import index
from voicegame.judge.packs.index import Listing
from voicegame.judge.packs.pack import Header
from voicegame.judge.scope import has_use_within, is_under, overlapping, scope_of, within
from voicegame.judge.spelling import form, singulars, words
from voicegame.judge.topic import Topic

ALL_SENSES, USUAL_SENSES, FIRM_SENSES, PLAIN_SENSES = 20, 8, 6, 2
# Shares of another pack's answers that are also this topic's.
MOST, MANY, SOME = 0.5, 0.15, 0.08
FEW_OF_OURS = 0.04
FEW_PLAIN_WORDS, FEWER_PLAIN_WORDS = 0.2, 0.06
_NAMED_AFTER_ANYTHING = {"name", "title", "brand"}
_GEOGRAPHY = ("location", "object")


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
        if self.topic.knowable or self.topic.traits.sorts:
            _ = index.by_pack(), self._spellings, self._easy, self._may_be_a_town("")
            _ = self.topic.of_names and self._has_few_plain_words

    def knows(self, text: str) -> bool:
        return bool(self._listings(text) or dictionary.meanings_in_any_number(form(text)))

    def excludes(self, text: str) -> bool:
        traits, spelling = self.topic.traits, form(text)
        listings = self._listings(text)
        if any(x.pack in traits.unlike and not self._is_namesake(x) for x in listings):
            return True
        said = {self._witness(listing) for listing in listings}
        if Witness.FOR in said or self._has_listed_kin(spelling) or self._may_be_a_town(spelling):
            return False
        if self._may_be_a_pair(spelling):
            return False
        if Witness.AGAINST in said:
            # No list would lack a right answer that every child knows, so a dog is not an andiron.
            senses = self._senses(spelling, PLAIN_SENSES if spelling in self._easy else FIRM_SENSES)
            return not any(within(sense, traits.core) for sense in senses)
        return self._dictionary_excludes(text)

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

    def _dictionary_excludes(self, text: str) -> bool:
        spelling, scope = form(text), self.topic.traits.scope
        senses = self._senses(spelling, USUAL_SENSES)
        if any(within(sense, scope) for sense in senses):
            return False
        if not (scope or self.topic.complete) or has_use_within(spelling, scope):
            return False
        if any(within(x, self.topic.traits.core) for x in self._senses(spelling, ALL_SENSES)):
            return False  # a slip is a garment, if only in its tenth sense
        if senses or dictionary.other_uses(spelling):
            # A rare word for a thing often has a sense that the dictionary lacks: lurcher, russet.
            return zipf(text) >= (KNOWN if all(x.is_abstract for x in senses) else WELL_KNOWN)
        return " " not in text and zipf(text) > EVERYDAY  # such as "because"

    def _listings(self, text: str) -> list[Listing]:
        listings = [x for x in index.listings(text) if x.pack not in self.topic.traits.packs]
        if self.topic.of_names and text.lower().startswith("the "):  # The Vines are not vines
            return [listing for listing in listings if not listing.name.islower()]
        return listings

    def _senses(self, spelling: str, most: int) -> list[Meaning]:
        spellings = (*singulars(spelling), spelling)
        senses = [sense for each in spellings for sense in dictionary.meanings(each)[:most]]
        if self.topic.of_names and not self.topic.complete:
            # Families and battles share their names with places: York, Ypres.
            return [x for x in senses if x.is_common_noun(spelling) or x.field in _GEOGRAPHY]
        if self.topic.of_names:
            return senses
        # An actor was called Tree, but that does not make it a job.
        return [sense for sense in senses if not sense.instance]

    def _may_be_a_town(self, spelling: str) -> bool:
        is_open = not (self.topic.complete or self.topic.traits.thorough)
        return is_open and "place/city" in self.topic.traits.sorts and geography.is_a_town(spelling)

    def _may_be_a_pair(self, spelling: str) -> bool:
        """Shoes and trousers go by plural nicknames, such as kicks and runners, but not bananas."""
        if "object/clothing" not in self.topic.traits.sorts:
            return False
        usual = [sense for each in singulars(spelling) for sense in dictionary.meanings(each)[:1]]
        return any(sense.is_abstract or sense.field == "person" for sense in usual)

    def _has_listed_kin(self, spelling: str) -> bool:
        """A shrink is a psychiatrist, and plastering is what a plasterer does."""
        if "job" in self.topic.traits.sorts and spelling.endswith("ing"):
            return any(spelling[:-3] + end in self._spellings for end in ("", "e", "er", "or"))
        senses = [] if self.topic.of_names else self._senses(spelling, FIRM_SENSES)
        senses = [sense for sense in senses if within(sense, self.topic.traits.scope)]
        kin = (x for sense in senses for x in (sense, *map(dictionary.meaning, sense.above)))
        return any(
            index.squashed(name) in self._spellings and dictionary.meanings(form(name))[:1] == [x]
            for x in kin
            for name in x.names
        )

    def _witness(self, listing: Listing) -> Witness:
        topic, ours, theirs = self.topic, self.topic.traits.sorts, self._headers[listing.pack].sorts
        is_closed = topic.complete or topic.traits.thorough
        if topic.of_names and listing.name.islower():
            is_telling = is_closed or (self._is_everyday(listing) and self._has_few_plain_words)
            return Witness.AGAINST if is_telling else Witness.SILENT
        if theirs and not is_closed and overlapping(ours).issuperset(theirs):
            return Witness.FOR
        if not theirs or not (ours or is_closed) or self._is_namesake(listing):
            return Witness.SILENT
        shared = self._shared_with(listing.pack)
        share = shared / len(index.by_pack()[listing.pack])
        narrower = any(is_under(their, our) for our in ours for their in theirs)
        wider = any(is_under(our, their) for our in ours for their in theirs)
        if is_closed and (narrower or wider):
            return Witness.FOR if share > MOST else Witness.AGAINST
        if narrower:
            is_any_of_its_sort = all("/" not in our for our in ours) and len(ours) == 1
            return Witness.FOR if share > MANY or is_any_of_its_sort else Witness.SILENT
        if wider:
            return Witness.SILENT  # a food may well be a fruit
        if share > SOME and _tops(ours) & _tops(theirs):
            return Witness.SILENT  # much sports equipment is worn
        return Witness.SILENT if shared > FEW_OF_OURS * len(self._spellings) else Witness.AGAINST

    def _is_everyday(self, listing: Listing) -> bool:
        """A thing that a child would name for a joke: a toilet, not a caribou or a cold chisel."""
        usual = dictionary.meanings_in_any_number(form(listing.name))[:1]
        is_thing = bool(self._headers[listing.pack].sorts) or any(not x.is_abstract for x in usual)
        return is_thing and zipf(listing.name) > FAMILIAR and " " not in listing.name

    def _is_namesake(self, listing: Listing) -> bool:
        """That a film is called Taxi Driver says nothing about taxi drivers."""
        topic, name = self.topic, listing.name
        theirs = _tops(self._headers[listing.pack].sorts)
        if "name" in theirs:
            return True
        if topic.traits.thorough:
            return False
        if " " not in name and not topic.complete and "character" not in theirs:
            # Whoever says strawbs or shiraz does not mean the band or the city.
            is_borrowed = "place" in theirs - _tops(topic.traits.sorts)
            if zipf(name) < (FAMOUS if is_borrowed else WELL_KNOWN):
                return True
        if name.islower():
            return False
        if (_tops(topic.traits.sorts) & _NAMED_AFTER_ANYTHING) - theirs:
            return True
        if "title" in theirs and (topic.has_people or all(map(dictionary.is_word, words(name)))):
            return True
        if topic.has_people and index.is_first_name(name):
            return True
        return dictionary.is_word(form(name)) and zipf(name) > 0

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
    def _easy(self) -> frozenset[str]:
        """The easy answers of every pack."""
        noted = (x for notes in notes_on("packs").values() for x in listed(notes, "easy"))
        examples = (x for header in self._headers.values() for x in header.examples)
        return frozenset(map(index.squashed, (*noted, *examples)))

    @cached_property
    def _spellings(self) -> frozenset[str]:
        return frozenset(index.squashed(x) for entry in self.topic.entries for x in entry.names)

    @cached_property
    def _has_few_plain_words(self) -> bool:
        """Any word might be the name of a pet or a film, but few are the name of a pop act."""
        names = [entry.name for entry in self.topic.entries if entry.origin == "written"]
        names = names[:: len(names) // 300 + 1]
        plain = sum(any(map(self._is_plain_thing, index.listings(name))) for name in names)
        is_free = _tops(self.topic.traits.sorts) <= {"title", "name"}
        return plain < (FEWER_PLAIN_WORDS if is_free else FEW_PLAIN_WORDS) * len(names)

    def _is_plain_thing(self, listing: Listing) -> bool:
        """Mixed packs, such as Winter, have every sort of word that bands are named after."""
        return listing.name.islower() and bool(self._headers[listing.pack].sorts)


def _tops(sorts: tuple[str, ...]) -> set[str]:
    return {sort.partition("/")[0] for sort in sorts}
