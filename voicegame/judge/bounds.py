"""Whether an answer that is not on a topic's list is plainly something else.

The other packs and the dictionary are both asked. Either can save it, since a right answer refused
is the worst fault. The dictionary saves it if a usual sense is in the topic's scope. Once a pack
has spoken against it, only a sense in the topic's core will do: a daffodil is a plant, as
vegetables are, but it is the plant that Flowers lists.
"""

from collections.abc import Mapping

from voicegame.judge import dictionary, geography
from voicegame.judge.dictionary import Meaning
from voicegame.judge.frequency import EVERYDAY, KNOWN, WELL_KNOWN, zipf
from voicegame.judge.packs import index
from voicegame.judge.packs.pack import Header
from voicegame.judge.scope import has_use_within, within
from voicegame.judge.spelling import form, singulars
from voicegame.judge.topic import Topic
from voicegame.judge.witnesses import Witness, Witnesses

ALL_SENSES, USUAL_SENSES, FIRM_SENSES, PLAIN_SENSES = 20, 8, 6, 2
_GEOGRAPHY = ("location", "object")


class Bounds:
    def __init__(self, topic: Topic, headers: Mapping[str, Header]) -> None:
        self.topic = topic
        self.packs = Witnesses(topic, headers)

    def warm_up(self) -> None:
        if self.topic.knowable or self.topic.traits.sorts:
            self.packs.warm_up()
            self._may_be_a_town("")

    def knows(self, text: str) -> bool:
        return bool(self.packs.listings(text) or dictionary.meanings_in_any_number(form(text)))

    def excludes(self, text: str) -> bool:
        traits, spelling = self.topic.traits, form(text)
        listings = self.packs.listings(text)
        if any(x.pack in traits.unlike and not self.packs.is_namesake(x) for x in listings):
            return True
        said = {self.packs.says(listing) for listing in listings}
        if Witness.FOR in said or self._has_listed_kin(spelling) or self._may_be_a_town(spelling):
            return False
        if self._may_be_a_pair(spelling):
            return False
        if Witness.AGAINST in said:
            # No list would lack a right answer that every child knows, so a dog is not an andiron.
            senses = self._senses(
                spelling, PLAIN_SENSES if spelling in self.packs.easy else FIRM_SENSES
            )
            return not any(within(sense, traits.core) for sense in senses)
        return self._dictionary_excludes(text)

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
            return any(spelling[:-3] + end in self.packs.spellings for end in ("", "e", "er", "or"))
        senses = [] if self.topic.of_names else self._senses(spelling, FIRM_SENSES)
        senses = [sense for sense in senses if within(sense, self.topic.traits.scope)]
        kin = (x for sense in senses for x in (sense, *map(dictionary.meaning, sense.above)))
        return any(
            index.squashed(name) in self.packs.spellings
            and dictionary.meanings(form(name))[:1] == [x]
            for x in kin
            for name in x.names
        )
