"""What the other packs have to say about a word that a topic does not list.

A pack speaks for the word if its answers may well be the topic's too, and against it if they are of
another sort. It is silent if what it lists may only share the word's name.
"""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cached_property

from voicegame.judge import dictionary
from voicegame.judge.dictionary import Meaning
from voicegame.judge.frequency import FAMILIAR, FAMOUS, WELL_KNOWN, zipf
from voicegame.judge.notes import listed, notes_on
from voicegame.judge.packs import index
from voicegame.judge.packs.index import Listing
from voicegame.judge.packs.pack import Header
from voicegame.judge.scope import is_under, overlapping, scope_of, within
from voicegame.judge.spelling import form, words
from voicegame.judge.topic import Topic

# Shares of another pack's answers that are also this topic's.
MOST, MANY, SOME = 0.5, 0.15, 0.08
FEW_OF_OURS = 0.04
FEW_PLAIN_WORDS, FEWER_PLAIN_WORDS = 0.2, 0.06
_NAMED_AFTER_ANYTHING = {"name", "title", "brand"}


class Witness(Enum):
    FOR = auto()
    AGAINST = auto()
    SILENT = auto()


class Witnesses:
    def __init__(self, topic: Topic, headers: Mapping[str, Header]) -> None:
        self.topic = topic
        self._headers = headers

    def warm_up(self) -> None:
        _ = self._shared, self.easy, self.topic.of_names and self._has_few_plain_words

    def what_it_is(self, text: str) -> tuple[str, str] | None:
        """Its name, and what one of them is called: France, a country."""
        usual = dictionary.meanings_in_any_number(form(text))[:1]
        telling = [
            listing
            for listing in self.listings(text)
            if self._headers[listing.pack].one
            and self.says(listing) is Witness.AGAINST
            and all(self._is_usual_sense(listing, sense) for sense in usual)
        ]
        best = max(telling, key=self._plainness, default=None)
        return (best.name, self._headers[best.pack].one) if best else None

    def listings(self, text: str) -> list[Listing]:
        listings = [x for x in index.listings(text) if x.pack not in self.topic.traits.packs]
        if self.topic.of_names and text.lower().startswith("the "):  # The Vines are not vines
            return [listing for listing in listings if not listing.name.islower()]
        return listings

    def says(self, listing: Listing) -> Witness:
        topic, ours, theirs = self.topic, self.topic.traits.sorts, self._headers[listing.pack].sorts
        is_closed = topic.complete or topic.traits.thorough
        if topic.of_names and listing.name.islower():
            is_telling = is_closed or (self._is_everyday(listing) and self._has_few_plain_words)
            return Witness.AGAINST if is_telling else Witness.SILENT
        if theirs and not is_closed and overlapping(ours).issuperset(theirs):
            return Witness.FOR
        if not theirs or not (ours or is_closed) or self.is_namesake(listing):
            return Witness.SILENT
        shared = self._shared[listing.pack]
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
        return Witness.SILENT if shared > FEW_OF_OURS * len(self.spellings) else Witness.AGAINST

    def _is_everyday(self, listing: Listing) -> bool:
        """A thing that a child would name for a joke: a toilet, not a caribou or a cold chisel."""
        usual = dictionary.meanings_in_any_number(form(listing.name))[:1]
        is_thing = bool(self._headers[listing.pack].sorts) or any(not x.is_abstract for x in usual)
        return is_thing and zipf(listing.name) > FAMILIAR and " " not in listing.name

    def is_namesake(self, listing: Listing) -> bool:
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

    @cached_property
    def _shared(self) -> dict[str, int]:
        """How many of each pack's names are also this topic's."""
        return {pack: len(self.spellings.intersection(x)) for pack, x in index.by_pack().items()}

    @cached_property
    def easy(self) -> frozenset[str]:
        """The easy answers of every pack."""
        noted = (x for notes in notes_on("packs").values() for x in listed(notes, "easy"))
        examples = (x for header in self._headers.values() for x in header.examples)
        return frozenset(map(index.squashed, (*noted, *examples)))

    @cached_property
    def spellings(self) -> frozenset[str]:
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
