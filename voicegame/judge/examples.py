"""What the host offers after a miss: the answers that a child is likeliest to know."""

from collections.abc import Collection, Iterator

from voicegame.judge import dictionary
from voicegame.judge.frequency import FAMILIAR, zipf
from voicegame.judge.rude_words import rudeness
from voicegame.judge.scope import within
from voicegame.judge.spelling import form, without_article
from voicegame.judge.topic import Naming, Topic

_NOT_FOR_OFFERING = ("Kinds", "For grown-ups", "Former countries")  # headings in the packs
_MOST_WEIGHED = 600  # so that a huge list does not hold up a card
_COMMONEST_NOUNS = 4.6  # a word that is commoner still mostly means something else


def examples_for(topic: Topic, letters: Collection[str]) -> Iterator[str]:
    allowed = frozenset(letters)
    easy = [n for spelling in sorted(topic.easy) for n in topic.index.get(spelling, ())]
    for namings in (easy, topic.namings):  # the second is seldom needed, and slower
        fitting = [
            naming
            for naming in namings
            if naming.part == "whole"
            and allowed.intersection(naming.letters(topic.strict_articles))
        ]
        fitting = [naming for naming in fitting[:_MOST_WEIGHED] if _is_safe(topic, naming)]
        for naming in sorted(fitting, key=lambda n: -_familiarity(topic, n, allowed)):
            if rudeness(naming.text) == "none":
                yield naming.text


def _is_safe(topic: Topic, naming: Naming) -> bool:
    """Open data has obscure words, and for a loose topic some doubtful ones."""
    if naming.entry.origin == "built":
        return topic.knowable and zipf(naming.text) > FAMILIAR
    return naming.entry.origin == "written"


def _familiarity(topic: Topic, naming: Naming, allowed: frozenset[str]) -> float:
    entry, said = naming.entry, without_article(naming.spoken)
    frequency = min(map(zipf, naming.text.split()))
    score = min(frequency, _COMMONEST_NOUNS) - 0.8 * (len(said) - 1) * (entry.kind != "person")
    score -= 2 * (entry.origin != "written") + 3 * (entry.heading in _NOT_FOR_OFFERING)
    score -= 0.7 * (naming.text != entry.name)
    score -= 2 * (naming.letters(topic.strict_articles)[0] not in allowed)
    usual = dictionary.meanings_in_any_number(form(naming.text))[:1]
    if topic.traits.scope:
        score -= 1.5 * any(not within(sense, topic.traits.scope) for sense in usual)
    elif topic.of_names:
        # The frequency of Free or Joe says nothing of how famous that act is.
        score -= 1.5 * dictionary.is_word(said[-1]) + (topic.has_people and len(said) == 1)
    return score
