"""The rules and rulings about words, and the rulebook's own examples."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.judge.asking import FRUIT, JUDGE, METAL, SINGERS, after, grounds, rule
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing

each = pytest.mark.parametrize


@each("act", ["Madonna", "Michael Jackson", "Mötley Crüe"])
def test_rule_4_an_answer_fits_the_topic_and_the_letter(act):
    assert grounds(SINGERS, "M", act) == "known"
    assert grounds(SINGERS, "B", act) == "wrong-letter"


def test_rule_4_the_right_letter_is_not_enough():
    ruling = rule(FRUIT, "M", "motorbike")
    assert ruling.verdict == "reject"
    assert ruling.reason == "A motorbike is a vehicle, not a fruit or a vegetable."


def test_rule_7_a_person_matches_by_first_or_last_name():
    verdicts = [rule(SINGERS, letter, "Elvis Presley").verdict for letter in "EPL"]
    assert verdicts == ["accept", "accept", "reject"]


def test_rule_8_any_other_phrase_matches_by_its_first_word():
    assert grounds(SINGERS, "R", "Rolling Stones") == "known"
    assert grounds(SINGERS, "S", "Rolling Stones") == "wrong-letter"
    assert grounds("cities", "A", "Los Angeles") == "wrong-letter"


def test_rule_9_nothing_is_used_twice_and_the_reason_says_who():
    ruling = rule(FRUIT, "B", "banana", after(FRUIT, "B", "banana"))
    assert (ruling.verdict, ruling.reason) == ("reject", "Ana has already said banana.")


@each("letter", "MW")
@each("thing", ["mailbox", "wrench"])
def test_rule_11_m_and_w_are_one_card(letter, thing):
    assert grounds(METAL, letter, thing) == "known"


@each(
    ("first", "second"),
    [
        ((FRUIT, "C", "cherry"), (FRUIT, "C", "cherries")),
        ((FRUIT, "A", "aubergine"), (FRUIT, "E", "eggplant")),
        ((FRUIT, "E", "eggplants"), ("food-and-drink", "A", "aubergine")),
        ((SINGERS, "E", "Elvis"), (SINGERS, "P", "Presley")),
        ((SINGERS, "P", "Presley"), (SINGERS, "E", "Elvis Presley")),
        (("animals", "M", "mice"), ("animals", "M", "a mouse")),
        ((FRUIT, "P", "pear"), (FRUIT, "P", "pair")),
        ((METAL, "K", "knives"), ("things Grandma likes", "K", "knife")),
        (("things Grandma likes", "S", "snoods"), ("things Grandma likes", "S", "snood")),
    ],
)
def test_a_repeat_is_the_same_thing_by_any_name_in_any_round(first, second):
    assert grounds(*second, after(*first)) == "repeat"


def test_two_people_with_one_surname_are_no_repeat():
    used = after(SINGERS, "J", "Michael Jackson")
    assert grounds(SINGERS, "J", "Janet Jackson", used) == "known"
    assert grounds(SINGERS, "J", "Jackson", used) == "repeat"


def test_a_name_that_two_things_share_does_not_use_up_both(tmp_path):
    (path := tmp_path / "snacks.txt").write_text("chips = fries\ncrisps = chips\n")
    assert grounds(path, "C", "crisps", after(path, "F", "fries")) == "known"
    assert grounds(path, "C", "chips", after(path, "F", "fries")) == "repeat"


def test_a_leading_article_is_skipped_unless_the_game_is_strict():
    strict = Judge(strict_articles=True)
    assert [grounds(SINGERS, x, "The Beatles") for x in "BT"] == ["known", "wrong-letter"]
    as_strict = [grounds(SINGERS, x, "The Beatles", judge=strict) for x in "BT"]
    assert as_strict == ["wrong-letter", "known"]
    assert grounds(FRUIT, "A", "a banana") == "wrong-letter"
    assert grounds(FRUIT, "T", "the banana", judge=strict) == "wrong-letter"


@each(
    ("topic", "name", "letters", "never"),
    [
        (SINGERS, "Lady Gaga", "LG", "S"),
        ("storybook-characters", "Harry Potter", "HP", "A"),
        (SINGERS, "Pink Floyd", "P", "F"),
        (SINGERS, "Van Halen", "V", "H"),
        (SINGERS, "Eddie Van Halen", "EVH", "D"),
        (SINGERS, "Sir Elton John", "EJ", "R"),
        (SINGERS, "Presley", "P", "E"),
        (SINGERS, "Elvis", "E", "P"),
        (SINGERS, "Earth, Wind and Fire", "E", "F"),
        (METAL, "knife", "K", "N"),
        (SINGERS, "Edith Piaf", "EP", "D"),
        (SINGERS, "Édith Piaf", "EP", "D"),
        (SINGERS, "50 Cent", "F", "S"),
        (SINGERS, "fifty cent", "F", "S"),
        (FRUIT, "green bean", "G", "B"),
        (FRUIT, "big apple", "A", "B"),
        ("clothes", "a pair of socks", "S", "P"),
        (METAL, "metal spoon", "S", "M"),
        ("clothes", "corduroy jacket", "C", "J"),
        ("clothes", "shoe", "S", "H"),
        ("body-parts", "finger nails", "F", "N"),
        (SINGERS, "Connick", "C", "H"),
        (SINGERS, "In Sync", "N", "S"),
        (SINGERS, "Oh Wonder", "O", "W"),
    ],
)
def test_which_cards_an_answer_is_good_for(topic, name, letters, never):
    assert {grounds(topic, letter, name) for letter in letters} == {"known"}
    assert grounds(topic, never, name) == "wrong-letter"


def test_a_word_that_sounds_like_an_answer_is_that_answer():
    assert rule(FRUIT, "P", "pair").answer == "pear"
    assert rule("jobs", "K", "night").answer == "knight"
    assert grounds(FRUIT, "B", "pair") == "wrong-letter"


def test_a_closed_topic_runs_out_of_answers():
    countries, animals = JUDGE.topic("countries"), JUDGE.topic("animals")
    assert JUDGE.has_answer(countries, "O", {})
    assert not JUDGE.has_answer(countries, "O", after("countries", "O", "Oman"))
    assert JUDGE.has_answer(animals, "O", after("animals", "O", "owl"))


@each(
    ("letter", "said", "answer"),
    [
        ("B", "um, banana", "banana"),
        ("P", "is it a pear?", "pear"),
        ("A", "apple, no, apricot!", "apricot"),
        ("A", "banana no apricot", "apricot"),
        ("B", "Er... b-b-banana, I think.", "banana"),
        ("B", "B for banana", "banana"),
        ("B", "Banana. Banana!", "banana"),
        ("B", "brocoli", "broccoli"),
    ],
)
def test_the_answer_is_found_among_other_words(letter, said, answer):
    ruling = rule(FRUIT, letter, said)
    assert (ruling.verdict, ruling.answer, ruling.heard) == ("accept", answer, said)


def test_a_filler_neither_gives_the_letter_nor_hides_a_name():
    assert grounds(FRUIT, "I", "is it a pear?") == "wrong-letter"
    assert grounds(FRUIT, "I", "is it a hammer?") == "wrong-letter"
    assert rule(SINGERS, "N", "um, No Doubt").answer == "No Doubt"


@each("said", ["", "um", "Hmm...", "oh no", "I don't know", "B", "bzzzt", "?!"])
def test_these_are_no_answer(said):
    assert grounds(FRUIT, "B", said) == "no-answer"


def test_a_doubtful_sound_is_asked_for_again():
    ruling = JUDGE.rule(JUDGE.topic(FRUIT), "B", Hearing("banana", "doubtful"))
    assert (ruling.verdict, ruling.grounds, ruling.key) == ("unsure", "unclear", "")


@given(st.sampled_from([FRUIT, SINGERS, "clothes", "things Grandma says"]), st.text())
def test_any_text_gets_a_ruling_with_a_sentence(topic, text):
    reason = rule(topic, "A", text).reason
    assert reason.endswith(".")
    assert reason[0] == reason[0].upper()[0]


@pytest.mark.parametrize(
    ("topic", "free", "said", "used"),
    [
        (FRUIT, "ABC", "um, a banana", "B"),
        (SINGERS, "EP", "Elvis Presley", "E"),
        (SINGERS, "AP", "Elvis Presley", "P"),
        (SINGERS, "EP", "Presley", "P"),
        ("things that go bump", "GW", "wardrobe", "W"),
        (FRUIT, "ABM", "watermelon", ""),
    ],
)
def test_a_ruling_says_which_of_the_allowed_letters_was_used(topic, free, said, used):
    assert JUDGE.rule(JUDGE.topic(topic), set(free), Hearing(said)).letter == used


@pytest.mark.parametrize(
    ("free", "gone", "said", "reason"),
    [
        ("A", "", "banana", "Banana starts with B, not A."),
        ("MW", "", "banana", "Banana starts with B, not M or W."),
        ("A", "BC", "banana", "Banana starts with B, and B has gone."),
        ("ABC", "", "quince", "Quince starts with Q, which is not on the board."),
    ],
)
def test_a_wrong_letter_is_explained_however_many_are_allowed(free, gone, said, reason):
    assert JUDGE.rule(JUDGE.topic(FRUIT), free, Hearing(said), gone=gone).reason == reason
