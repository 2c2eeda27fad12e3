"""The real command, real aioesphomeapi and real models, against a device on loopback."""

import base64
import os

import numpy as np

from tests.speaker.pretend_speaker import PretendSpeaker
from tests.spoken_game import SpokenGame
from voicegame.audio.room import HEARING_RATE
from voicegame.voice.synthetic import synthetic_speech

KEY = base64.b64encode(bytes(range(32))).decode()
LATE = 0.5  # the device opens its microphone so long after each prompt
HAND = {"L": "leopard", "T": "tiger", "R": "rabbit", "E": "elephant", "M": "monkey"}


class Kitchen:
    """A room with no sound card, so that the device is the only way in or out."""

    @property
    def env(self):
        return os.environ | {"PULSE_SERVER": "unix:/nonexistent", "VOICEGAME_SPEAKER_KEY": KEY}


def after(seconds, sound):
    return np.pad(sound, (int(seconds * HEARING_RATE), 0))


def test_a_round_survives_a_dropped_connection_and_a_late_microphone():
    answers = {letter: synthetic_speech(animal) for letter, animal in HAND.items()}
    with PretendSpeaker(key=KEY, opens_after=LATE) as device:
        arguments = ("--players", "Ana", "--topics", "animals", "--seed", 4, "--no-wait")
        with SpokenGame(Kitchen(), "play", *arguments, "--speaker", device.address) as game:

            def answer(letter, prompt=None):
                game.asked(prompt or f"Your letter is {letter}")
                device.say(after(0.3, answers[letter]))

            # This would be too late, had the clock started before the microphone opened.
            game.shown("Round 1")
            device.say_as_the_prompt_ends(after(3 + LATE / 2, answers["L"]))

            game.asked("Your letter is T")
            device.drop_connection()
            game.shown("Paused. I lost the connection")
            answer("T")

            # A quick player's whole word falls into the gap.
            game.shown("Your letter is R")
            device.say_as_the_prompt_ends(answers["R"][: int(0.8 * LATE * HEARING_RATE)])
            answer("R", "I may have missed that")

            answer("E")
            answer("M")
            assert game.next("round_over")["scores"] == {"Ana": 0}
            assert [card["letter"] for card in game.events("card")] == list(HAND)
            accepted = [each for each in game.events("verdict") if each["verdict"] == "accept"]
            assert [each["answer"] for each in accepted] == list(HAND.values())
            assert game.events("penalty") == []
        assert (device.connections, device.deadlocks) == (2, 0)
        spoken = [played for played in device.played if played.seconds > 1]
        assert len(spoken) > len(HAND)
        assert all(np.abs(played.sound).max() > 0.1 for played in spoken)
