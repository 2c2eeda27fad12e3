"""Saying no to an answer's meaning, and why."""

import re

from voicegame.judge import dictionary
from voicegame.judge.bounds import Bounds
from voicegame.judge.frequency import zipf
from voicegame.judge.matching import comes_close, without_padding
from voicegame.judge.scope import is_firm
from voicegame.judge.spelling import Words, form, joined, singulars, word_set, words
from voicegame.judge.topic import Topic

# What a thing so described is made of. Paper clips and glass cutters make the second kind doubtful.
_MADE_OF = {"wooden": "wood", "woollen": "wool", "woolly": "wool", "knitted": "wool"}
_MADE_OF |= {word: word for word in ("plastic", "cardboard", "rubber", "metal")}
_PERHAPS_MADE_OF = word_set("paper glass wood chocolate stone cotton leather cloth clay china")
_FOR_WORKING_OR_HOLDING = re.compile(
    r"(?:er|or|saw|screw|clip|tin|can|mould|knife|drill|rack|mill|stove|oven)s?$"
)
_CUTS = word_set("stick slice wedge chunk leaf root top heart stalk skin peel")  # a celery stick
_IMITATION = word_set("toy teddy plastic wooden cardboard inflatable pretend fake imaginary")


def is_the_topic_itself(topic: Topic, text: str) -> bool:
    """Fruit, in Fruits and Vegetables. But The Pop Group is a band."""
    if not topic.knowable or topic.traits.shape:
        return False
    if any(not naming.text.islower() for naming in topic.find(words(text))):
        return False
    names = (topic.title, *re.split(r"(?i) and | or ", topic.title), _material(topic))
    names += (topic.name,) if topic.name in topic.traits.packs else ()  # clothes, in Things to Wear
    names += tuple(re.split(r" or ", topic.traits.one))
    spellings = {each for name in map(form, names) for each in (name, *singulars(name))}
    return not (spellings - {""}).isdisjoint((form(text), *singulars(form(text))))


def refusal(bounds: Bounds, said: Words, answer: str) -> str | None:
    """The reason, if these unlisted words are plainly no answer to the topic."""
    topic = bounds.topic
    if _contradicts(topic, said):
        return _is_not(topic, answer)
    if shape := topic.traits.shape:
        return None if shape.fits("".join(said)) else f"{answer} {shape.complaint}."
    if not (topic.knowable or is_firm(topic.traits.sorts)):
        return None
    if joined(said) in topic.traits.left_out:
        return topic.traits.left_out[joined(said)] or None
    if comes_close(topic, said) or _may_be_a_kind(topic, said):
        return None
    if len(said) == 1 or bounds.knows(answer):
        if not bounds.excludes(answer):
            return None
        what = bounds.packs.what_it_is(answer)
        if what and topic.traits.one and not _material(topic):
            return f"{_subject(what[0])} is {what[1]}, not {topic.traits.one}."
        return _is_not(topic, answer)
    bare = without_padding(topic, said)
    if bare != said and (not topic.of_names or said[0] in ("my", "our", "your")):
        return _is_not(topic, answer) if bounds.excludes(" ".join(bare)) else None
    return _is_not(topic, answer) if _has_another_head(bounds, said) else None


def _material(topic: Topic) -> str:
    found = re.search(r"made (?:out )?(?:of|from) (\w+)$", topic.title.lower())
    return found[1] if found else ""


def _contradicts(topic: Topic, said: Words) -> bool:
    """A wooden spoon is not made of metal, and a toy dog is no animal."""
    if len(said) != 2 or not dictionary.is_word(said[1]):
        return False
    first, thing = said
    if material := _material(topic):
        stated = first in _PERHAPS_MADE_OF and not _FOR_WORKING_OR_HOLDING.search(thing)
        return _MADE_OF.get(first, first if stated else material) != material
    sorts = topic.traits.sorts
    is_real = bool(sorts) and all(sort.startswith(("animal", "food")) for sort in sorts)
    return is_real and first in _IMITATION and not topic.of_names


def _may_be_a_kind(topic: Topic, said: Words) -> bool:
    """Blood Orange is a band, and still an orange. Only among animals is a teddy bear no bear."""
    is_food = any(sort.startswith("food") for sort in topic.traits.sorts)
    if len(said) > 1 and (material := _material(topic)):
        stuffs = (n.entry.heading.lower() for n in topic.find(said[:1]))
        if said[0] == material or f"{material}s" in stuffs:  # a tin soldier
            return True
    return len(said) > 1 and (topic.traits.compounds or is_food) and bool(topic.find(said[-1:]))


def _has_another_head(bounds: Bounds, said: Words) -> bool:
    """Carrot soup is soup. The first word must be an answer, since a painted lady is no lady."""
    topic = bounds.topic
    if topic.of_names or not 1 < len(said) < 4 or _material(topic):
        return False
    if dictionary.singular(said[-1]) in _CUTS or not topic.find(said[:1]):
        return False
    if any(topic.find(said[at:]) for at in range(1, len(said))):
        return False
    return not topic.pairs[1][said[-1]] and bounds.excludes(" ".join(said[1:]))


def _is_not(topic: Topic, answer: str) -> str:
    last = (words(answer) or ("",))[-1]
    many = answer.islower() and dictionary.singular(last) != last
    if material := _material(topic):
        return f"{_subject(answer)} {'are' if many else 'is'}n't made of {material}."
    does_not = "don't" if many else "doesn't"
    if topic.traits.one:
        return f"{answer} {does_not} count as {topic.traits.one}."
    return f"{answer} {does_not} belong in {topic.title}."


def _subject(name: str) -> str:
    """With "a" if it is a thing that is often counted: a pillow, but not a sand."""
    last = name.split()[-1]
    senses = dictionary.meanings(form(last))[:1]
    is_counted = max(zipf(f"{last}s"), zipf(f"{last}es")) > zipf(last) - 1
    if name.islower() and is_counted and senses and not senses[0].is_abstract:
        vowel = re.match(r"[aeio]|u(?!ni|ku|te)|hour", name)
        return (
            name
            if name.startswith(("my ", "our ", "your "))
            else f"{'an' if vowel else 'a'} {name}"
        )
    return name
