"""Speech as it comes at a party. The voices are synthetic, and everything else is real."""

import numpy as np
import pytest

from tests.hearing.sounds import (
    CHATTER,
    babble,
    cough,
    echoing,
    hiss,
    music,
    over,
    samples_in,
    say,
    scene,
)
from voicegame.dialogue.commands import wordings
from voicegame.dialogue.steps import AnAnswer, Anything, OneOf, Said, Silence
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.listener import Listener

FRUIT, SINGERS = "fruits-and-vegetables", "pop-groups-and-singers"


def outcome(attempt):
    return attempt.ruling.verdict, attempt.ruling.answer.lower()


@pytest.mark.parametrize("voice", ["piper", "piper-low", "piper-high", "system-american"])
def test_a_plain_answer(turn, voice):
    sound = scene(0.5, say("Kangaroo.", voice))
    assert outcome(turn("animals", "K", sound)) == ("accept", "kangaroo")


@pytest.mark.parametrize(
    ("words", "letter", "answer"),
    [
        ("Um, banana.", "B", "banana"),
        ("Is it a pear?", "P", "pear"),
        ("I think it's a cucumber.", "C", "cucumber"),
        ("Banana, no, apricot!", "A", "apricot"),
    ],
)
def test_an_answer_among_other_words(turn, words, letter, answer):
    assert outcome(turn(FRUIT, letter, scene(0.4, say(words)))) == ("accept", answer)


def test_a_change_of_mind_between_two_right_answers(turn):
    verdict, answer = outcome(turn(FRUIT, "A", scene(0.4, say("Apple, no, apricot!"))))
    assert verdict == "accept"
    assert answer in ("apple", "apricot")


@pytest.mark.parametrize("gap", [0.3, 0.7])
def test_a_name_with_a_pause_is_one_answer(judge, listener, gap):
    listener.start(vocabulary_of(AnAnswer(judge.topic(SINGERS), "J")), 3)
    first_reply = listener.feed(scene(0.4, say("Michael,"), gap, say("Jackson.")))
    assert first_reply.hearing.text == "Michael Jackson"


@pytest.mark.parametrize(
    "first",
    [cough, lambda: say("Ha ha ha!", "piper-low"), lambda: say("What time is it?", "piper-low")],
    ids=["cough", "laugh", "neighbour"],
)
@pytest.mark.parametrize("gap", [0.25, 0.7])
def test_something_else_comes_first(turn, first, gap):
    sound = scene(0.2, first(), gap, say("Giraffe."))
    assert outcome(turn("animals", "G", sound)) == ("accept", "giraffe")


def test_a_shout_that_clips(turn):
    shout = np.clip(say("Crocodile!", peak=8), -1, 1)
    assert outcome(turn("animals", "C", scene(0.5, shout))) == ("accept", "crocodile")


def test_a_child_far_from_the_microphone(turn):
    grounds = []
    for word in ("Penguin.", "Crocodile.", "Giraffe."):
        sound = scene(0.8, echoing(say(word, "piper-high", peak=0.008)))
        sound = over(hiss(len(sound), 2), sound, 15)
        grounds.append(turn("animals", word[0], sound).ruling.grounds)
    assert set(grounds) <= {"known", "unclear"}  # at worst, a question
    assert grounds.count("known") >= 2


@pytest.mark.parametrize("background", [music, babble])
def test_an_answer_over_a_background(turn, background):
    sound = over(background(), scene(1.5, say("Strawberry.")), 10)
    assert outcome(turn(FRUIT, "S", sound)) == ("accept", "strawberry")


@pytest.mark.parametrize(
    "sound",
    [music, lambda: babble() / 20, cough, lambda: say("Ha ha ha!"), lambda: say("Um.")],
    ids=["music", "babble", "cough", "laugh", "um"],
)
def test_these_are_no_answer_and_no_command(turn, sound):
    attempt = turn("animals", "H", scene(sound()))
    assert (attempt.ruling.grounds, attempt.command) == ("no-answer", "")


@pytest.mark.parametrize(
    ("word", "grounds"),
    [("Telephone.", "off-topic"), ("Gorilla.", "wrong-letter"), ("Elephant.", "wrong-letter")],
)
def test_a_wrong_word_is_not_bent_into_a_right_one(turn, word, grounds):
    assert turn("animals", "T", scene(0.5, echoing(say(word), 0.3))).ruling.grounds == grounds


@pytest.mark.parametrize("hesitation", ["Uh.", "Erm...", "Hmm."])
def test_a_hesitation_does_not_end_the_turn(turn, hesitation):
    sound = scene(0.3, say(hesitation, "piper-low"), 1, say("Giraffe."))
    assert outcome(turn("animals", "G", sound)) == ("accept", "giraffe")


def test_an_invented_topic_takes_any_word_with_the_letter(turn):
    attempt = turn("things that granny says", "M", scene(0.5, say("Marvellous.")))
    assert attempt.ruling.grounds == "cannot-know"
    assert attempt.ruling.answer.lower().startswith("marvel")


@pytest.mark.parametrize("voice", ["piper", "piper-low", "piper-high"])
@pytest.mark.parametrize(
    ("said", "command"),
    [("Pass the crisps", ""), ("I've forgotten the topic", "topic")],
)
def test_in_a_quiet_room_a_sentence_is_heard_whole(turn, said, command, voice):
    sound = scene(0.5, say(said, voice))
    assert turn("animals", "T", sound, ("pass", "topic")).command == command


def test_a_command_instead_of_an_answer(turn):
    assert turn("animals", "P", scene(0.5, say("Pass."))).command == "pass"


@pytest.mark.parametrize(
    ("words", "heard"),
    [("Yes.", "yes"), ("Um, no.", "no"), ("Okay, let's play!", "let's play")],
)
def test_one_of_a_few_phrases(listener, words, heard):
    listener.start(vocabulary_of(OneOf(("yes", "no", "let's play"))), 3)
    hearing = listener.feed(scene(0.4, say(words))).hearing
    assert (hearing.text, hearing.clarity) == (heard, "clear")


def test_a_crowd_does_not_answer_a_question(listener):
    listener.start(vocabulary_of(OneOf(wordings("yes", "no"))), 8)
    assert listener.feed(babble() / 20) == Silence()


@pytest.mark.parametrize(("decibels", "heard"), [(4, False), (10, True)])
def test_over_the_host_a_command_must_stand_out_from_the_crowd(whisper, decibels, heard):
    listener = Listener(whisper, is_the_host=lambda *_: False)
    listener.start(vocabulary_of(OneOf(("challenge", "undo"))), None)
    reply = listener.feed(over(babble(), scene(2, say("Challenge!")), decibels))
    assert (isinstance(reply, Said) and reply.hearing.matched) == heard


def test_free_speech_is_read_to_its_end(listener):
    listener.start(vocabulary_of(Anything("Names: Ana, Ben.")), 3)
    reply = listener.feed(scene(0.4, say("Oliver, Jessica, Thomas and Emily.")))
    assert isinstance(reply, Said)
    assert all(name in reply.hearing.text for name in ("Oliver", "Jessica", "Thomas", "Emily"))


def television():
    return echoing(np.concatenate([say(line, "system-british") for line in CHATTER]))


def test_answers_are_found_among_a_televisions_words(turn):
    verdicts = [
        turn("animals", word[0], over(television(), scene(1.6, say(word)), 12)).ruling.verdict
        for word in ("Gorilla.", "Giraffe.", "Kangaroo.", "Penguin.", "Crocodile.")
    ]
    assert "reject" not in verdicts
    assert verdicts.count("accept") >= 4


def test_the_dust_of_a_cancelled_echo_is_not_heard(judge, listener):
    listener.start(vocabulary_of(AnAnswer(judge.topic("animals"), "G")), 1)
    assert listener.feed(scene(0.1, say("Kangaroo.")) * 3e-5) == Silence()


def test_a_television_alone_is_no_answer_and_no_doubt(turn):
    assert turn("animals", "G", television()[: samples_in(5)] / 10).ruling.grounds == "no-answer"


@pytest.mark.parametrize("remark", ["Come on, hurry up!", "This is so boring."])
def test_a_remark_is_never_read_back_as_a_wrong_answer(turn, remark):
    assert turn("animals", "G", scene(0.3, say(remark))).ruling.grounds == "no-answer"


def test_an_answer_at_the_limit_counts_after_a_long_remark(turn):
    remark = say("I really don't understand this game.", "piper-low", 0.25)[: samples_in(2)]
    sound = scene(0.15, remark, 2.6 - len(remark) / 16_000, say("Gorilla."))
    assert outcome(turn("animals", "G", echoing(sound, 0.3))) == ("accept", "gorilla")


@pytest.mark.parametrize(
    ("topic", "letter", "said", "voice"),
    [
        ("body-parts", "E", "Eye.", "system-british"),
        ("animals", "E", "You.", "piper"),
        ("trees", "Y", "You.", "piper"),
        (SINGERS, "U", "You too.", "piper"),
        (SINGERS, "S", "Shah-day.", "piper"),
        (SINGERS, "K", "Kraftklub.", "piper"),
        (SINGERS, "M", "Mr. Scruff", "piper"),
        (SINGERS, "C", "Collin Raye.", "piper"),
        ("countries", "E", "Eswatini.", "piper"),
    ],
)
def test_short_words_and_names_are_heard_by_their_sound(turn, topic, letter, said, voice):
    assert turn(topic, letter, scene(0.5, say(said, voice))).ruling.verdict == "accept"


@pytest.mark.parametrize("voice", ["piper", "piper-low", "piper-high"])
@pytest.mark.parametrize(("topic", "said"), [("body-parts", "Eye."), (SINGERS, "Pink.")])
def test_a_lone_word_that_is_misheard_as_talk_costs_no_card(turn, topic, said, voice):
    """In these voices Whisper hears "Bye" and "Hey"."""
    assert turn(topic, said[0], scene(0.5, say(said, voice))).ruling.verdict != "reject"


def test_a_very_quiet_microphone_is_heard(turn):
    sound = scene(0.5, say("Gorilla.")) / 300
    assert outcome(turn("animals", "G", sound)) == ("accept", "gorilla")
