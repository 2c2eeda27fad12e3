"""The demo's two synthetic players, who watch the game as a screen does."""

from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.events import CardTurned
from voicegame.dialogue.scene import Caption, Update
from voicegame.voice.synthetic import synthetic_speech, synthetic_voices
from voicegame.word_games.lines import SAY_AGAIN

PLAYERS = ("Ana", "Ben")
TOPIC = "animals"
ANIMALS = (
    *("alligator", "antelope", "buffalo", "butterfly", "crocodile", "camel", "donkey", "duck"),
    *("elephant", "eagle", "flamingo", "fox", "gorilla", "giraffe", "hippopotamus", "hamster"),
    *("insect", "jaguar", "kangaroo", "koala", "leopard", "lion", "monkey", "mouse", "walrus"),
    *("wolf", "nightingale", "octopus", "ostrich", "penguin", "panda", "rabbit", "reindeer"),
    *("spider", "snake", "squirrel", "tiger", "turkey", "vulture"),
)
WRONG_ANSWER = "banana"

# For each card in turn: seconds of thought, and what is said. After these, every answer is right.
SCRIPT = ((0.7, "{}."), (1.1, "{}."), (0.9, "Um, {}."), (0, ""), (0.3, "{}!"), (1.6, WRONG_ANSWER))
USUAL = (0.8, "{}.")


class DemoPlayers:
    def __init__(self) -> None:
        # The best voice, and the same one lowered where that is possible.
        self._voices = dict(zip(PLAYERS, synthetic_voices(), strict=False))
        self._script = iter(SCRIPT)
        self._unsaid = list(ANIMALS)
        self._mouth = ThreadPoolExecutor(1)  # an answer is rendered while the host reads the card
        self._answer: Future[Samples] | None = None
        self._pause: float | None = None

    def clear_throats(self) -> None:
        """Load the voice, or raise a Problem, before the show starts."""
        synthetic_speech(WRONG_ANSWER, self._voices[PLAYERS[0]])

    def update(self, update: Update) -> None:
        match update:
            case CardTurned(player, letter):
                self._pause, wording = next(self._script, USUAL)
                text = wording.format(self._animal(letter) if "{}" in wording else "")
                voice = self._voices[player]
                self._answer = self._mouth.submit(synthetic_speech, text, voice) if text else None
            case Caption(text, "host") if text in SAY_AGAIN:
                self._pause = 0.4

    def reply(self) -> Samples:
        """Silence, unless the host has asked for an answer."""
        pause, self._pause = self._pause, None
        if pause is None or self._answer is None:
            return np.zeros(0, np.float32)
        return np.pad(self._answer.result(), (round(pause * HEARING_RATE), 0))

    def _animal(self, letter: str) -> str:
        for animal in self._unsaid:
            if animal[0] == letter.lower():
                self._unsaid.remove(animal)
                return animal
        return "pass"
