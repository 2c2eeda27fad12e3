"""What the listener needs from a speech recogniser."""

from dataclasses import dataclass
from typing import Protocol

from voicegame.audio.room import Samples
from voicegame.dialogue.steps import Expected
from voicegame.judge.ruling import Hearing


@dataclass(frozen=True)
class Reading:
    hearing: Hearing
    fits: bool = False  # it is clearly one of the expected replies
    unfinished: bool = False  # it is the start of a longer one


NOT_SPEECH = Reading(Hearing("", "noise"))


class Recogniser(Protocol):
    name: str
    why: str  # one line that says which engine was chosen, and why

    def prepare(self, expected: Expected) -> None:
        """Build whatever `read` will need. Any thread may call it."""

    def read(self, samples: Samples, expected: Expected, noisy: bool = False) -> Reading:
        """One utterance, with a little of the room on either side. Noise may hide some of it."""
