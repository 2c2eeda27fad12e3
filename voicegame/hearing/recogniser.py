"""What the listener needs from a speech recogniser."""

import re
from dataclasses import dataclass, replace
from typing import Protocol

from voicegame.audio.room import Samples
from voicegame.dialogue.vocabulary import Vocabulary
from voicegame.hearing.detector import Acoustics
from voicegame.judge.ruling import Hearing
from voicegame.judge.spelling import words
from voicegame.judge.utterance import without_hesitation

_SOUND = r"(?:[ab]?h+[aeiou]+h*-?){2,}|h[aeo]h?|mm-?hmm|uh-?huh|cough\w*|laugh\w*"
_SOUNDS = re.compile(rf"\b(?:{_SOUND})\b", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    hearing: Hearing
    chance: float = 0.0  # that something in the vocabulary was said
    unfinished: bool = False  # it is the start of something longer

    @property
    def fits(self) -> bool:
        return self.hearing.matched


NOT_SPEECH = Reading(Hearing("", "noise"))


def matched(vocabulary: Vocabulary, listed: str, chance: float = 1.0) -> Reading:
    return Reading(Hearing(listed, matched=True), chance, vocabulary.could_continue(listed))


def other_words(vocabulary: Vocabulary, text: str, chance: float = 0.0) -> Reading:
    hearing = Hearing(text, "talk" if vocabulary.is_talk(text) else "clear")
    return Reading(hearing, chance, vocabulary.could_continue(text))


def as_talk(reading: Reading) -> Reading:
    if reading is NOT_SPEECH:
        return reading
    return replace(reading, hearing=Hearing(reading.hearing.text, "talk"), unfinished=False)


def as_a_try(reading: Reading) -> Reading:
    """One word out of the quiet is likelier a misheard answer than talk, as "how" is "cow"."""
    text = reading.hearing.text
    if reading.hearing.clarity != "talk" or len(words(text)) != 1 or is_wordless(text):
        return reading
    return replace(reading, hearing=replace(reading.hearing, clarity="doubtful"))


def is_wordless(text: str) -> bool:
    """Only "um", laughter or nothing."""
    return not words(without_hesitation(_SOUNDS.sub("", text)))


class Recogniser(Protocol):
    name: str
    why: str  # one line that says which engine was chosen, and why

    def prepare(self, vocabulary: Vocabulary) -> None:
        """Build whatever `read` will need. Any thread may call it."""

    def read(self, samples: Samples, vocabulary: Vocabulary, acoustics: Acoustics) -> Reading:
        """One utterance, with a little of the room on either side."""
