"""The clock is counted in samples, so none of these depends on how fast the machine is."""

import time
import tracemalloc

import pytest
import soxr

from tests.hearing.sounds import echoing, pause, samples_in, say, scene
from voicegame.dialogue.steps import AnAnswer, OneOf, Said, Silence
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.listener import Listener


@pytest.fixture
def card(judge):
    return vocabulary_of(AnAnswer(judge.topic("animals"), "G"))


def live(listener, sound, seconds_a_block=0.02):
    """The first reply, when the sound comes in as it does from a microphone."""
    block = samples_in(seconds_a_block)
    for start in range(0, len(sound), block):
        if reply := listener.feed(sound[start : start + block]):
            return reply
    return None


@pytest.mark.parametrize("start", [0, 0.2, 2.7, 2.95])
def test_an_answer_begun_in_time_counts(listener, card, start):
    listener.start(card, 3)
    reply = live(listener, scene(start, say("Gorilla.")))
    assert reply.hearing.text == "gorilla"
    assert reply.began == pytest.approx(start, abs=0.12)


@pytest.mark.parametrize("sound", [lambda: pause(1), lambda: scene(3.3, say("Gorilla."))])
def test_time_is_up_soon_after_the_limit(listener, card, sound):
    listener.start(card, 3)
    assert live(listener, scene(sound())) == Silence()
    assert 3 <= listener.elapsed <= 3.2
    assert listener.feed(pause(0.1)) == Silence()


def test_a_slow_recogniser_never_costs_a_card(whisper, card):
    class Slow:
        prepare = staticmethod(whisper.prepare)

        def read(self, *utterance):
            time.sleep(1)  # so the whole clock runs out while it reads the "um"
            return whisper.read(*utterance)

    listener = Listener(Slow())
    listener.start(card, 1)
    reply = live(listener, scene(say("Um.")[: samples_in(0.35)], 0.5, say("Gorilla.")))
    assert reply.hearing.text == "gorilla"


def test_sound_that_has_piled_up_is_heard_just_the_same(listener, card):
    sound = scene(2.8, say("Guinea pig."))
    replies = []
    for block in (0.01, 10):
        listener.start(card, 3)
        reply = live(listener, sound, block)
        replies.append((reply.hearing, reply.began))
    assert replies[0] == replies[1]
    assert replies[0][0].text == "guinea pig"


@pytest.mark.parametrize("ends", [2.9, 3.02])
def test_um_does_not_hold_the_clock(listener, card, ends):
    um = say("Um,")
    listener.start(card, 3)
    assert live(listener, scene(ends - len(um) / 16_000, um, 0.4, say("Gorilla."))) == Silence()
    assert listener.elapsed <= 3.3


def test_a_whole_answer_closes_sooner_than_the_start_of_one(listener, judge):
    waits = []
    for word, letter in (("Coldplay.", "C"), ("Taylor.", "S")):
        speech = say(word)
        listener.start(vocabulary_of(AnAnswer(judge.topic("pop-groups-and-singers"), letter)), 3)
        assert isinstance(live(listener, scene(0.3, speech)), Said)
        waits.append(listener.elapsed - 0.3 - len(speech) / 16_000)
    assert waits[0] < 0.25 < 0.7 < waits[1]


def test_a_second_try_runs_on_the_same_clock(listener, card):
    listener.start(card, 3)
    wrong = echoing(say("Banana."))
    first = listener.feed(scene(0.3, wrong, 3.4 - 0.3 - len(wrong) / 16_000, say("Gorilla.")))
    assert first.hearing.text.lower() == "banana"
    assert listener.finish() == Silence()  # neither its echo nor the late answer


def test_the_echo_of_the_letter_is_no_bee(listener, judge):
    prompt = say("Your letter is B.")
    listener.start(vocabulary_of(AnAnswer(judge.topic("animals"), "B")), 3)
    assert (
        live(listener, scene(echoing(prompt, 0.8)[len(prompt) - samples_in(0.05) :])) == Silence()
    )


def test_waiting_keeps_only_the_last_moments(listener):
    listener.start(vocabulary_of(OneOf(("let's play",))), None)
    second = scene(0, seconds=2)[: samples_in(1)]
    tracemalloc.start()
    try:
        assert not any(listener.feed(second) for _ in range(60))
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept < 10 * second.nbytes
    assert listener.feed(scene(say("Let's play."))).hearing.text == "let's play"


def test_a_long_um_is_cut_off_at_the_limit(listener, card):
    um = say("Um,")
    drawn_out = soxr.resample(um, 16_000, 22_000)
    listener.start(card, 3)
    assert live(listener, scene(2.65, drawn_out, say("Gorilla."))) == Silence()
    assert listener.elapsed <= 3.2


def test_an_answer_may_overlap_the_end_of_the_letter_and_leaves_the_clock_whole(listener, card):
    sound, overlap = scene(0.25, say("Gorilla.")), samples_in(0.55)
    listener.start(card, 3, lead_up=sound[:overlap])
    reply = live(listener, sound[overlap:])
    assert (reply.hearing.text, reply.began) == ("gorilla", 0)
    assert live(listener, scene(0)) == Silence()
    assert 3 <= listener.elapsed <= 3.2
