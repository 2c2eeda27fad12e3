"""The packs that come with the game, and the judge's notes on them."""

import pytest

from tests.judge.asking import JUDGE, METAL, SINGERS, rule
from voicegame.games.chattabox.rules import DECK
from voicegame.games.chattabox.topics import USUAL_TOPICS
from voicegame.judge import dictionary
from voicegame.judge.notes import listed, notes_on
from voicegame.judge.rude_words import rudeness
from voicegame.judge.spelling import card_letters, form, initial
from voicegame.judge.wording import parse

FIXED = [*USUAL_TOPICS, "body-parts", "vehicles", "sports", "musical-instruments", "colours"]


@pytest.mark.parametrize("name", USUAL_TOPICS)
def test_every_card_has_an_answer_that_a_child_knows_in_every_usual_topic(name):
    topic = JUDGE.topic(name)
    for card in set(DECK):
        example = JUDGE.example(topic, card_letters(card), {})
        assert example, card
        assert form(example) in topic.easy, card
        assert rule(name, card, example).verdict == "accept"
    assert [easy for easy in topic.traits.easy if not topic.knows(easy)] == []


def test_there_are_enough_packs_and_they_are_deep_enough():
    assert len(JUDGE.packs()) >= 250
    assert min(len(JUDGE.library.entries(header.name)) for header in JUDGE.packs()) >= 30
    assert {*FIXED, "us-states"} <= JUDGE.library.headers.keys()
    assert len(JUDGE.topic(SINGERS).entries) >= 2500
    assert len(JUDGE.topic(METAL).entries) >= 800


@pytest.mark.parametrize("name", JUDGE.library.headers)
def test_a_pack_credits_its_source_and_has_nothing_rude(name):
    for pack in JUDGE.library.parts(name):
        assert pack.header.source
        assert pack.header.licence
        assert all(JUDGE.library.entries(other) for other in pack.header.includes)
        names = [text for entry in pack.entries for text in entry.names]
        assert [text for text in names if rudeness(text) == "rude"] == []


def test_the_notes_name_only_real_packs_fields_and_classes():
    assert notes_on("packs").keys() <= JUDGE.library.headers.keys()
    fields = {*dictionary.FIELDS.values(), "verb", "adjective"}
    for subject in ("packs", "topics", "sorts"):
        for name, notes in notes_on(subject).items():
            for label in (*listed(notes, "scope"), *listed(notes, "core")):
                assert label in fields or dictionary.named(label.lstrip("-")).names, name
            for source in (*listed(notes, "packs"), *listed(notes, "unlike")):
                assert JUDGE.library.entries(source), source
            for label in (*listed(notes, "kinds"), *listed(notes, "but-not")):
                assert dictionary.named(label).below, label


def test_no_wording_is_claimed_by_two_topics():
    claims = [(x, h.name) for h in JUDGE.packs() for x in (h.title, h.name, *h.also_called)]
    for name, notes in notes_on("topics").items():
        claims += [(text, f"foreseen {name}") for text in (name, *listed(notes, "called"))]
    claimed = {}
    for text, name in claims:
        assert claimed.setdefault(parse(text).sense, name) == name, text


def test_a_pack_that_is_drawn_at_random_has_answers_for_most_cards():
    for header in JUDGE.fresh_topics():
        names = (name for entry in JUDGE.library.entries(header.name) for name in entry.names)
        letters = {initial(form(name)) for name in names}
        assert sum(not letters.isdisjoint(card_letters(x)) for x in set(DECK)) >= 15, header.name
