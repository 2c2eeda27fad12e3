"""A slower and better recogniser, asked only about what may have been a right answer."""

from voicegame.audio.room import Samples
from voicegame.dialogue.vocabulary import Vocabulary
from voicegame.hearing.detector import Acoustics
from voicegame.hearing.recogniser import Reading, Recogniser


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
        # Not a command, since "pass" costs a card.
        return second if second.fits and second.hearing.text not in vocabulary.phrases else first
