"""A slower and better recogniser, asked only about what may have been a right answer."""

from voicegame.audio.room import Samples
from voicegame.dialogue.vocabulary import Vocabulary
from voicegame.hearing.detector import Acoustics
from voicegame.hearing.recogniser import Reading, Recogniser

SURE = 0.7  # above the usual cut-off, or two looks would let more wrong words through


class SecondOpinion:
    """It can turn "say that again?" into a right answer, and never into a penalty."""

    def __init__(self, first: Recogniser, second: Recogniser) -> None:
        self._first, self._second = first, second
        self.name, self.why = first.name, first.why

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._first.prepare(vocabulary)
        if vocabulary.wants_an_answer:
            self._second.prepare(vocabulary)

    def read(self, samples: Samples, vocabulary: Vocabulary, acoustics: Acoustics) -> Reading:
        first = self._first.read(samples, vocabulary, acoustics)
        if first.hearing.clarity != "doubtful" or not vocabulary.wants_an_answer:
            return first
        second = self._second.read(samples, vocabulary, acoustics)
        is_command = second.hearing.text in vocabulary.phrases  # "pass" would cost a card
        return second if second.fits and second.chance >= SURE and not is_command else first
