"""Which of a topic's answers some words might be, when they are not exactly as listed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voicegame.judge import dictionary
from voicegame.judge.frequency import EVERYDAY, FAMILIAR, zipf
from voicegame.judge.homophones import outline, sound_alikes
from voicegame.judge.packs import index
from voicegame.judge.packs.pack import Entry
from voicegame.judge.scope import within
from voicegame.judge.spelling import Words, joined, plurals, without_article, word_set, words
from voicegame.judge.tagger import Tagger
from voicegame.judge.topic import TITLES, Naming, Topic

_PADDING = word_set(
    "big bigger biggest large huge enormous massive gigantic little small tiny teeny nice lovely"
    " good bad horrible nasty awful beautiful pretty ugly cute funny silly happy sad angry grumpy"
    " scary friendly crazy amazing awesome fantastic fabulous excellent delicious tasty yummy"
    " juicy ripe rotten smelly stinky dirty shiny rusty broken expensive cheap fat lazy naughty"
    " ordinary normal real very really just some any another my your our his her their this that"
    " one two three four five six seven eight nine ten several many"
)
_PORTION = re.compile(
    r"(?:pair|piece|bit|slice|bunch|cup|glass|mug|bowl|plate|bottle|can|tin|bag|packet|lot|kind"
    r"|type|sort|set)(?:s|es)?"
)
_CLOTH = ("fabric#1", "leather#1")
MANY_KINDS = 8  # of teacher, say, so that one more needs no other evidence


@dataclass(frozen=True)
class Match:
    found: list[Naming]  # never empty, the likeliest first
    guess: bool = False  # the words may as well be something unlisted
    padding: str = ""


def candidates(topic: Topic, text: str, tagger: Tagger, *, exactly: bool) -> Iterator[Match]:
    """The surest first."""
    said = words(text)
    bare = without_article(said)
    if found := _exact(topic, said):
        yield Match(found)
    if exactly or not said:
        return
    for alike in sound_alikes(bare):
        others = [naming for naming in topic.find(alike) if naming.part == "whole"]
        if joined(alike) not in topic.index and not dictionary.is_word(alike[-1]):
            continue  # only a real word has a plural
        if others and (len(bare) > 1 or _likely_misheard(bare[0], others[0])):
            yield Match(others, guess=True)
    if found:
        yield from _spelt_otherwise(found[0])
        return
    found = _with_class_word(topic, bare)
    if found and len(words(topic.title)) == 1 and _is_plain_kind(found[0], bare):
        yield Match(found, guess=True)
    if len(bare) > 1 and not dictionary.is_ordinary_noun(joined(bare)):
        yield from _inside(topic, bare, text)
    yield from (Match(found, guess=True) for found in _respelt(topic, bare, tagger) if found)


def comes_close(topic: Topic, said: Words) -> bool:
    """Too little to accept it, but enough not to reject it: an angel might be an angelfish."""
    nearby = sound_alikes(said)
    in_plural = any(plural in topic.index for plural in plurals(joined(said)))
    return in_plural or bool(_with_class_word(topic, said)) or any(map(topic.find, nearby))


def _with_class_word(topic: Topic, said: Words) -> list[Naming]:
    if topic.of_names:
        return []  # Mexico is not Mexico City
    return next(filter(None, (topic.find((*said, word)) for word in topic.class_words)), [])


def _is_plain_kind(naming: Naming, said: Words) -> bool:
    """Among snakes, "milk" is the milk snake. But "cat" is no fish, nor "farm" an animal."""
    entry = naming.entry
    return len(naming.spoken) > len(said) and entry.origin == "written" and entry.heading != "Kinds"


def _exact(topic: Topic, said: Words) -> list[Naming]:
    found = topic.find(said)
    spelling = joined(without_article(said))
    if not found and len(bearers := topic.by_first_name(spelling)) == 1:
        return [] if dictionary.is_word(spelling) else bearers
    return found


def _spelt_otherwise(said: Naming) -> Iterator[Match]:
    """A recogniser writes NSYNC as "In Sync", which is still an N."""
    for name in said.entry.names:
        roughly = not name.islower()  # but a cat is not a kitty
        if name != said.text and outline(words(name), roughly) == outline(said.spoken, roughly):
            yield Match([Naming(said.entry, name, words(name))], guess=True)


def _likely_misheard(heard: str, answer: Naming) -> bool:
    """A common word is not taken for a rare answer that happens to sound like it."""
    if not dictionary.is_word(heard) and zipf(heard) < EVERYDAY:
        return True
    return answer.entry.origin == "written" and zipf(answer.text) > min(zipf(heard) - 2.7, FAMILIAR)


def _inside(topic: Topic, said: Words, text: str) -> Iterator[Match]:
    """An answer with more words round it: an oak tree, a big apple, a denim jacket."""
    if dictionary.singular(said[-1]) in topic.class_words and (found := topic.find(said[:-1])):
        yield Match(found, guess=True)
    if said[0] in TITLES and len(said) > 2:
        people = [naming for naming in topic.find(said[1:]) if naming.entry.kind == "person"]
        if people:
            yield Match(people, guess=True)
    if topic.of_names and topic.has_people:
        return  # Big Sean and Little Eva
    for start in _after_padding(topic, said):
        if found := topic.find(said[start:]):
            yield Match(found, guess=topic.of_names, padding=" ".join(said[:start]))
            return
    if topic.traits.compounds and _is_new_compound(topic, said) and not index.listings(text):
        name = " ".join(text.lower().split()[-len(said) :])
        yield Match([Naming(Entry((name,)), name, said)], guess=True)


def without_padding(topic: Topic, said: Words) -> Words:
    return said[max(_after_padding(topic, said), default=0) :]


def _after_padding(topic: Topic, said: Words) -> Iterator[int]:
    """Where the answer might start, as each word of padding is passed over."""
    start = 0
    while start < len(said) - 1:
        if said[start] in _PADDING or (topic.traits.compounds and said[start] == "metal"):
            start += 1
        elif said[start + 1] == "of" and _PORTION.fullmatch(said[start]):
            start += 2
        else:
            return
        yield start


def _is_new_compound(topic: Topic, said: Words) -> bool:
    """Both halves are at home in the topic, as denim skirt and ski jacket show of denim jacket."""
    openers, closers = topic.pairs
    *modifiers, head = said
    kinds = closers[head] + closers[dictionary.singular(head)] * (dictionary.singular(head) != head)
    found = topic.find((head,))
    if len(modifiers) > 2 or not kinds or not found or found[0].entry.origin == "guessed":
        return False

    def fits(word: str) -> bool:
        senses = dictionary.meanings_in_any_number(word)
        is_stuff = any(sense.field == "substance" for sense in senses[:1])  # a plastic fork
        if topic.find((word,)) and (is_stuff or kinds > 2):
            return True
        if "object/clothing" in topic.traits.sorts and any(within(x, _CLOTH) for x in senses[:1]):
            return True
        if is_stuff or "a" in dictionary.other_uses(word):
            return openers[word] > 2
        if any(sense.is_abstract and not sense.instance for sense in senses[:1]):
            return openers[word] > 0 or kinds >= MANY_KINDS
        return openers[word] > 1  # one toilet cleaner does not make a toilet driver

    return len(set(said)) == len(said) and all(map(fits, modifiers))


def _respelt(topic: Topic, said: Words, tagger: Tagger) -> Iterator[list[Naming]]:
    spelling = joined(said)
    if dictionary.meanings(spelling) or index.listings(" ".join(said)):
        return
    odd = [word for word in said if not dictionary.is_word(word)]
    in_a_name = topic.of_names and len(said) > 1  # Arianna is common, and still a slip for Ariana
    misspelt = [word for word in odd if in_a_name or zipf(word) < FAMILIAR]
    if misspelt and len(spelling) > 4:
        slips = 1 if len(spelling if in_a_name else "".join(misspelt)) < 9 else 2
        for near, *_ in process.extract(
            spelling, topic.index.keys(), scorer=OSA.distance, score_cutoff=slips
        ):
            if near[0] == spelling[0]:
                yield [naming for naming in topic.index[near] if naming.part == "whole"]
    foreign_plural = said[-1] in odd and said[-1].endswith(("i", "ae", "ia", "ces"))
    inner_plural = len(said) > 2 and said[0].endswith("s") and said[1] in ("of", "in")
    if (foreign_plural or inner_plural) and topic.entries and not topic.of_names:
        yield topic.find(tagger.singular(said))
