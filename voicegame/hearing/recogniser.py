"""What the listener needs from a speech recogniser."""

import re
from dataclasses import dataclass
from typing import Protocol

from voicegame.audio.room import Samples
from voicegame.dialogue.vocabulary import Vocabulary
from voicegame.judge.ruling import Hearing
from voicegame.judge.spelling import words
from voicegame.judge.utterance import without_hesitation

_SOUND = r"(?:[ab]?h+[aeiou]+h*-?){2,}|h[aeo]h?|mm-?hmm|uh-?huh|cough\w*|laugh\w*"
_SOUNDS = re.compile(rf"\b(?:{_SOUND})\b", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    hearing: Hearing
    fits: bool = False  # it is clearly in the vocabulary, and the text is as listed there
    unfinished: bool = False  # it is the start of a longer one


NOT_SPEECH = Reading(Hearing("", "noise"))


def matched(vocabulary: Vocabulary, listed: str) -> Reading:
    hearing = Hearing(listed, matched=True)
    return Reading(hearing, fits=True, unfinished=vocabulary.could_continue(listed))


def is_wordless(text: str) -> bool:
    """Only "um", laughter or nothing."""
    return not words(without_hesitation(_SOUNDS.sub("", text)))


class Recogniser(Protocol):
    name: str
    why: str  # one line that says which engine was chosen, and why

    def prepare(self, vocabulary: Vocabulary) -> None:
        """Build whatever `read` will need. Any thread may call it."""

    def read(self, samples: Samples, vocabulary: Vocabulary, noisy: bool = False) -> Reading:
        """One utterance, with a little of the room on either side. Noise may hide some of it."""
