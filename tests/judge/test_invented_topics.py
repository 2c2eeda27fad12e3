from string import ascii_uppercase

import pytest

from tests.judge.asking import JUDGE, RUDE, after, grounds, rule

each = pytest.mark.parametrize


@each(
    ("wordings", "right", "wrong"),
    [
        (["birds", "a type of bird", "Kinds of Birds!"], "puffin", "piano"),
        (["dog breeds", "breeds of dogs"], "poodle", "potato"),
        (["weapons", "name a weapon"], "crossbow", "Christmas"),
        (["a unit of time", "time units"], "fortnight", "fridge"),
        (["months", "months of the year"], "March", "Monday"),
        (["shrubs", "types of shrub"], "azalea", "anger"),  # only WordNet knows these
        (["birds and fish", "fish or birds"], "haddock", "hammer"),
    ],
)
def test_a_topic_that_the_game_can_know_is_judged_in_any_wording(wordings, right, wrong):
    assert len({JUDGE.topic(wording).name for wording in wordings}) == 1
    for wording in wordings:
        assert grounds(wording, right[0], right) == "known"
        assert grounds(wording, wrong[0], wrong) == "off-topic"


@each(
    ("wording", "right", "other"),
    [
        ("stuff you find in the bathroom", "toothbrush", "tractor"),
        ("something you read", "newspaper", "nettle"),
        ("parts of a bicycle", "pedal", "parrot"),
        ("beetles", "weevil", "wardrobe"),
    ],
)
def test_a_topic_that_it_partly_knows_never_rejects_or_asks(wording, right, other):
    assert grounds(wording, right[0], right) == "known"
    assert grounds(wording, other[0], other) == "cannot-know"


@each("wording", ["things Grandma says", "animals that can't fly", "words", "songs", "🎉"])
def test_where_it_cannot_know_it_checks_only_the_letter_and_repeats(wording):
    assert not JUDGE.topic(wording).knowable
    assert grounds(wording, "O", "oh dear") == "cannot-know"
    assert grounds(wording, "B", "oh dear") == "wrong-letter"
    assert grounds(wording, "E", "eagles", after(wording, "E", "eagle")) == "repeat"


def test_wordings_that_only_look_alike_are_different_topics():
    wordings = ["metals", "things made of metal", "trees", "things in a tree", "stores", "stories"]
    assert len({JUDGE.topic(wording).name for wording in wordings}) == len(wordings)
    assert grounds("boys' names", "M", "Mary") != "known"
    assert grounds("vegetables", "A", "apple") != "known"
    assert grounds("bands", "A", "Adele") != "known"


def test_the_topics_own_word_may_be_added_or_dropped():
    assert rule("trees", "O", "oak tree").key == rule("trees", "O", "oak").key
    assert rule("snakes", "M", "milk").answer == "milk snake"
    assert grounds("fish", "C", "cat") == "unknown"


def test_a_person_known_from_a_pack_goes_by_last_name_in_any_topic():
    assert grounds("people Dad likes", "P", "Elvis Presley") == "cannot-know"
    assert grounds("people Dad likes", "F", "Pink Floyd") == "wrong-letter"


def test_a_rude_topic_is_not_announced():
    assert RUDE not in JUDGE.topic(f"{RUDE} things").title


@each(
    ("wording", "right"),
    [
        ("Clothing items", "shirt"),
        ("Things that grow", "puppy"),
        ("Cars", "Golf"),
        ("States", "Bavaria"),
        ("Things associated with winter", "snow"),
        ("Celebrities you'd like to meet", "Taylor Swift"),
        ("Places in Europe", "Paris"),
        ("Things found in the ocean", "shipwreck"),
        ("Parks", "Yellowstone"),
        ("Cute things", "kitten"),
        ("Things you cut", "hair"),
        ("Things that cut", "knife"),
    ],
)
def test_a_wording_reaches_the_list_that_it_means(wording, right):
    assert grounds(wording, right[0], right) == "known"


@each("wording", ["Beaches", "Dates", "Moves", "Product codes", "Movie stars (dead)", "Hot cities"])
def test_a_guess_at_a_wording_offers_no_example_and_refuses_nothing(wording):
    topic = JUDGE.topic(wording)
    assert [x for x in ascii_uppercase if JUDGE.example(topic, x, {})] == []
    assert grounds(wording, "H", "hammer") == "cannot-know"
