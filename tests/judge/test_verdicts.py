"""Doubt, rude words, examples and names."""

import warnings
from pathlib import Path

import pytest

from tests.judge.asking import FRUIT, JUDGE, METAL, RUDE, SINGERS, after, grounds, rule
from voicegame.judge.judge import Judge
from voicegame.weights.store import find

each = pytest.mark.parametrize


@each(
    ("topic", "said"),
    [
        ("animals", "table"),
        ("animals", "person"),
        ("countries", "Paris"),
        ("countries", "Africa"),
        ("clothes", "hammer"),
        ("jobs", "tree"),
        (METAL, "banana"),
        (METAL, "plastic fork"),
        (SINGERS, "toilet"),
        (FRUIT, "daffodil"),
        (FRUIT, "almost"),
        (FRUIT, "because"),
    ],
)
def test_a_well_known_word_that_is_plainly_something_else_is_rejected(topic, said):
    assert grounds(topic, said[0], said) == "off-topic"


@each(
    ("topic", "said"),
    [
        (FRUIT, "snozzcumber"),
        (FRUIT, "painted duchess"),
        ("animals", "banana bear"),
        (SINGERS, "Gravel Teapot"),
        ("cities", "Upper Wimblethorpe"),
    ],
)
def test_an_unlisted_answer_that_might_fit_goes_to_the_table(topic, said):
    ruling = rule(topic, said[0], said)
    assert (ruling.verdict, ruling.grounds) == ("unsure", "unknown")


@pytest.fixture(scope="module")
def with_spacy():
    model = find("spacy-english")
    assert model, "Run `voicegame models --fetch spacy-english`."
    judge = Judge(name_model=model)
    with warnings.catch_warnings(record=True) as shown:
        warnings.simplefilter("always")
        judge.warm_up_names()
    assert not [warning for warning in shown if "W095" in str(warning.message)]
    return judge


def test_the_tagger_decides_whether_an_unlisted_name_may_match_by_its_last_word(with_spacy):
    assert grounds(SINGERS, "S", "Robert Smallbridge", judge=with_spacy) == "unknown"
    assert grounds(SINGERS, "T", "electric teapot", judge=with_spacy) == "wrong-letter"
    assert grounds(SINGERS, "H", "The Purple Hedgehogs", judge=with_spacy) == "wrong-letter"


def test_the_tagger_finds_the_people_in_a_plain_list(with_spacy, tmp_path):
    (path := tmp_path / "ours.txt").write_text("Sarah Whitcombe\nGarden Shed\n")
    assert grounds(path, "W", "Sarah Whitcombe", judge=with_spacy) == "known"
    assert grounds(path, "S", "Garden Shed", judge=with_spacy) == "wrong-letter"
    assert grounds(path, "W", "Sarah Whitcombe") == "unknown"


def test_spacy_undoes_irregular_plurals(with_spacy, tmp_path):
    (path := tmp_path / "odd.txt").write_text("cactus\nmother in law\n")
    assert rule(path, "C", "cacti", judge=with_spacy).answer == "cactus"
    assert rule(path, "M", "mothers in law", judge=with_spacy).answer == "mother in law"


@each("model", [None, Path(__file__).parent])
def test_without_a_working_model_doubt_goes_to_the_table(model):
    judge = Judge(name_model=model) if model else JUDGE
    assert grounds(SINGERS, "T", "electric teapot", judge=judge) == "unknown"
    assert grounds(SINGERS, "P", "Elvis Presley", judge=judge) == "known"


@each("said", [RUDE, f"um, {RUDE}!", f"{RUDE}, sausage", RUDE.replace("i", "!")])
@each("topic", ["food-and-drink", "things Grandma says"])
@each("letter", "SB")
def test_a_rude_word_is_never_repeated(topic, letter, said):
    ruling = rule(topic, letter, said)
    shown = f"{ruling.heard} {ruling.answer} {ruling.reason}".lower()
    assert RUDE not in shown.replace("!", "i")


def test_a_rude_word_may_be_a_mishearing_so_it_costs_no_card():
    assert grounds("animals", "S", RUDE) == "unclear"


@each(
    "text", ["Dick Van Dyke", "moby dick", "Dick", "Scunthorpe", "blue tit", "cockatoo", "spices"]
)
def test_innocent_words_get_through(text):
    assert JUDGE.sayable(text)
    assert not JUDGE.sayable(f"{text} {RUDE}")


def test_the_example_is_one_a_child_knows_and_has_not_been_said():
    fruit = JUDGE.topic(FRUIT)
    assert JUDGE.example(fruit, "K", {}) == "kiwi"
    assert JUDGE.example(fruit, "K", after(FRUIT, "K", "kiwis")) == "kale"


def test_the_example_from_a_plain_list_is_its_commonest_polite_word(tmp_path):
    (path := tmp_path / "words.txt").write_text(f"salsify\n{RUDE}\nstrawberry\n")
    assert JUDGE.example(JUDGE.topic(path), "S", {}) == "strawberry"
    assert JUDGE.example(JUDGE.topic(path), "B", {}) is None


def test_the_rarest_answer_is_the_least_common_word():
    assert max(["apple", "kumquat", "kiwi"], key=JUDGE.rarity) == "kumquat"
