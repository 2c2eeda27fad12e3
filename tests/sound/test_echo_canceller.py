"""The canceller as a stream, with SYNTHETIC voices."""

from functools import cache

import numpy as np
import pytest

from tests.echo import DRIFT, Echo, room_response
from voicegame.audio.echo.canceller import Canceller
from voicegame.audio.levels import decibels
from voicegame.audio.sound import HEARING_RATE, Tape
from voicegame.voice.synthetic import synthetic_speech

BLOCK = HEARING_RATE // 50
HISS = 0.0003


@cache
def host():
    return synthetic_speech(
        "Welcome, everybody. You will hear a topic, then a letter, and you have three seconds."
        " Say stop to finish, or challenge if an answer does not belong. Whoever runs out of"
        " cards first takes the round, and the lowest score wins the game."
    )


class Laptop:
    def __init__(self, echo):
        self.echo, self.heard, self._played = echo, Tape(), Tape()
        self.canceller = Canceller(self.heard, self._played)
        self._noise = np.random.default_rng(0)
        self.stutter(1500)

    def stutter(self, samples):
        self.heard.add(self._noise.normal(0, HISS, samples).astype(np.float32))

    def speak(self, seconds, player=()):
        """Returns how many decibels quieter the cleaned sound was than the microphone's."""
        first = self.heard.count
        sound = np.resize(np.roll(host(), -self._played.count), round(seconds * HEARING_RATE))
        player = np.pad(player, (0, len(sound) + HEARING_RATE))
        for block in sound.reshape(-1, BLOCK):
            self._played.add(block)
            heard = self.echo.of(block)
            heard = heard + player[self.heard.count - first :][: len(heard)]
            self.heard.add((heard + self._noise.normal(0, HISS, len(heard))).astype(np.float32))
            self.canceller.catch_up()
        self.cleaned = self.canceller.cleaned.since(first)
        self.span = first, self.heard.count
        return decibels(self.heard.since(first)) - decibels(self.cleaned)


@pytest.fixture
def laptop():
    laptop = Laptop(Echo())
    assert laptop.canceller.works is None
    laptop.speak(6)
    assert laptop.canceller.works
    return laptop


def test_the_host_is_taken_out_although_the_clocks_drift(laptop):
    assert DRIFT > 1e-4
    assert laptop.speak(6) > 22


def test_a_player_comes_through_and_is_not_taken_for_the_host(laptop):
    word = synthetic_speech("That's a banana", "system-man")
    word = word * 0.5 * laptop.heard.since(0).std() / word.std()
    laptop.speak(1.5, word)
    assert np.corrcoef(word, laptop.cleaned[: len(word)])[0, 1] > 0.85
    assert not laptop.canceller.is_the_host(*laptop.span)


@pytest.mark.parametrize(
    "change",
    [
        lambda laptop: setattr(laptop.echo, "volume", 0.6),
        lambda laptop: setattr(laptop.echo, "volume", 0.12),
        lambda laptop: setattr(laptop.echo, "response", room_response(7)),
        lambda laptop: laptop.stutter(160),
        lambda laptop: laptop.stutter(3000),
    ],
    ids=["louder", "softer", "moved", "stutter", "long stutter"],
)
def test_after_a_change_it_knows_its_own_voice_and_soon_recovers(laptop, change):
    change(laptop)
    laptop.speak(0.6)
    assert laptop.canceller.is_the_host(*laptop.span)
    laptop.speak(6)
    assert laptop.canceller.works
    assert laptop.speak(3) > 17


def test_with_headphones_there_is_nothing_to_cancel():
    laptop = Laptop(Echo(volume=0))
    assert laptop.speak(5) == pytest.approx(0, abs=1e-3)
    assert laptop.canceller.works


def test_an_echo_that_will_not_cancel_is_given_up_and_left_as_it_is():
    laptop = Laptop(Echo())
    for seed in range(125):
        laptop.echo.response = room_response(seed)
        laptop.speak(0.2)
    assert laptop.canceller.works is False
    assert laptop.speak(0.2) == pytest.approx(0, abs=1e-3)
