"""What the judge refuses, with what reason, and what it leaves to the table."""

import pytest

from tests.judge.asking import FRUIT, JUDGE, METAL, SINGERS, grounds, rule
from voicegame.judge.ruling import Hearing
from voicegame.judge.topic import Topic

each = pytest.mark.parametrize


@each(
    ("topic", "said", "reason"),
    [
        ("cities", "France", "France is a country, not a city."),
        (SINGERS, "Lionel Messi", "Lionel Messi is a footballer, not a singer or a group."),
        (METAL, "pillow", "A pillow isn't made of metal."),
        (METAL, "wooden spoon", "A wooden spoon isn't made of metal."),
        (FRUIT, "carrot soup", "Carrot soup is a soup, not a fruit or a vegetable."),
        (FRUIT, "fruit", "Fruit is the topic, not an answer."),
        ("clothes", "clothes", "Clothes is the topic, not an answer."),
        ("cities in Europe", "Tokyo", "Tokyo is in Japan."),
        ("countries in Africa", "France", "France isn't in Africa."),
        ("mammals", "eagle", "An eagle is a bird, not a mammal."),
        ("4-letter words", "cats", "Cats fits."),
        ("4-letter words", "cat", "Cat doesn't have four letters."),
        ('words that end in "-ing"', "run", "Run doesn't end in I N G."),
        ("words with double letters", "pear", "Pear has no double letter."),
    ],
)
def test_the_reason_says_what_is_wrong(topic, said, reason):
    assert rule(topic, said[0], said).reason == reason


@each(
    ("name", "said"),
    [
        ("jobs", "shrink"),  # another word for a psychiatrist
        ("jobs", "plastering"),
        ("cities", "Derby"),  # a hat, and in GeoNames
        ("cities", "Benidorm"),
        ("clothes", "kicks"),
        ("clothes", "Converse"),
        ("food-and-drink", "shiraz"),
        ("food-and-drink", "blood orange"),  # a band too
        (FRUIT, "strawbs"),
        (METAL, "tin soldier"),
        (METAL, "Stanley cup"),
        (SINGERS, "Zac Efron"),
        ("girls-names", "Emma"),  # a book too
    ],
)
def test_a_right_answer_that_its_pack_lacked_would_go_to_the_table(name, said):
    whole = JUDGE.topic(name)
    listed = {naming.entry for naming in whole.find(tuple(said.lower().split()))}
    rest = (entry for entry in whole.entries if entry not in listed)
    gapped = Topic(name, whole.title, rest, traits=whole.traits)
    assert JUDGE.rule(gapped, said[0].upper(), Hearing(said)).verdict != "reject"


def test_a_loose_topic_refuses_only_what_is_of_another_sort_altogether():
    assert grounds("junk food", "H", "hammer") == "off-topic"
    assert grounds("junk food", "C", "cabbage") == "cannot-know"
    assert grounds("things that are cold", "H", "hammer") == "cannot-know"


def test_nothing_is_accepted_that_was_not_said():
    assert rule("jobs", "P", "poo teacher").verdict != "accept"
    assert grounds("animals", "K", "cat") == "wrong-letter"
