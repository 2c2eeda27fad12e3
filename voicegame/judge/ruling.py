"""What goes into the judge, and what comes out."""

from dataclasses import dataclass, field
from typing import Literal

Verdict = Literal["accept", "reject", "unsure"]

Grounds = Literal[
    "known",  # accept: it fits the topic and the letter
    "wrong-letter",  # reject
    "repeat",  # reject
    "off-topic",  # reject: plainly something else, or struck out by this house
    "no-answer",  # reject: silence, a laugh, talk, or only "um"
    "unknown",  # unsure: right letter, but in no list, so the table decides
    "unclear",  # unsure: the sound was doubtful, so the player says it again
    "cannot-know",  # unsure: nobody could list this topic, so it stands unless challenged
]

Clarity = Literal[
    "clear",
    "doubtful",  # it may have been a right answer, but could not be made out
    "talk",  # words that were not meant as an answer, such as a remark or a question
    "noise",
]


@dataclass(frozen=True)
class Hearing:
    """The best reading of one utterance. Typed text is always clear."""

    text: str
    clarity: Clarity = "clear"
    resembles: str = ""  # an expected phrase that it may have been, if the text makes no sense
    matched: bool = field(default=False, compare=False)  # it is clearly one that was listened for


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    grounds: Grounds
    heard: str
    answer: str  # the listed name that was meant; the tidied words if it is in no list
    reason: str  # one short sentence that the host can say to a child
    key: str  # the same for every name of one thing, in every topic; empty with no answer
    letter: str = ""  # the allowed letter that the answer uses, if it has one
    may_be_no_person: bool = False  # the doubt is whether its last word can give the letter

    @property
    def is_on_meaning(self) -> bool:
        on_the_topic = self.grounds in ("known", "unknown", "off-topic", "cannot-know")
        return on_the_topic and not self.may_be_no_person


NO_ANSWER = Ruling("reject", "no-answer", "", "", "I didn't hear an answer.", "")
