"""The replies that a question expects, in the form that every recogniser needs."""

import re
from functools import lru_cache

from rapidfuzz import fuzz, process

from voicegame.dialogue.steps import AnAnswer, Expected, OneOf
from voicegame.hearing.recogniser import Reading
from voicegame.judge.matching import candidates
from voicegame.judge.ruling import Hearing
from voicegame.judge.spelling import ARTICLES, card_letters, form, words
from voicegame.judge.tagger import Tagger
from voicegame.judge.utterance import trimmings, without_hesitation

_SOUND = r"(?:[ab]?h+[aeiou]+h*-?){2,}|h[aeo]h?|mm-?hmm|uh-?huh|cough\w*|laugh\w*"
_SOUNDS = re.compile(rf"\b(?:{_SOUND})\b", re.IGNORECASE)
_NO_TAGGER = Tagger(None)


def is_wordless(text: str) -> bool:
    """Only "um", laughter or nothing."""
    return not words(without_hesitation(_SOUNDS.sub("", text)))


def without_filler(text: str) -> str:
    return trimmings(text)[-1]


def is_filler(text: str) -> bool:
    """Words that lead up to an answer, such as "is it a"."""
    return without_filler(text).casefold() in ("", *ARTICLES)


class Replies:
    def __init__(self, expected: Expected) -> None:
        self.expected = expected
        self.fixed: tuple[str, ...] = ()  # heard as exactly these words
        self.answers: tuple[str, ...] = ()
        if isinstance(expected, AnAnswer):
            self.fixed = expected.commands
            self.answers = expected.topic.names_for(card_letters(expected.letter))
        elif isinstance(expected, OneOf):
            self.fixed = expected.phrases
        self._fixed = {"".join(words(phrase)): phrase for phrase in reversed(self.fixed)}
        self._beginnings = {
            "".join(spoken[:end])
            for spoken in map(words, self.fixed)
            for end in range(1, len(spoken))
        }

    def match(self, text: str, *, exactly: bool = True) -> str | None:
        """The expected reply that these words are. Loosely, "pair" is pear, as to the judge."""
        if not isinstance(self.expected, AnAnswer):  # where "no" is never filler
            ways = (text, without_hesitation(text))  # "oh" may be the letter
            return next(filter(None, (self._fixed.get("".join(words(way))) for way in ways)), None)
        topic, card = self.expected.topic, card_letters(self.expected.letter)
        steps = trimmings(text)
        for said in dict.fromkeys(steps):
            if phrase := self._fixed.get("".join(words(said))):
                return phrase
            if is_filler(said) or form(said) == form(topic.title):
                continue  # these turn up in any noise. If they were plainly said, the judge rules
            for match in candidates(topic, said, _NO_TAGGER, exactly=exactly or said != steps[-1]):
                for naming in match.found:
                    if card.intersection(naming.letters(topic.strict_articles)):
                        return naming.text
        return None

    def spelt_most_like(self, text: str, most: int) -> list[str]:
        near = process.extract(text, self.fixed, scorer=fuzz.ratio, processor=form, limit=most)
        return [phrase for phrase, _, _ in near]

    def heard(self, reply: str) -> Reading:
        return Reading(Hearing(reply), fits=True, unfinished=self.could_continue(reply))

    def could_continue(self, text: str) -> bool:
        if isinstance(self.expected, AnAnswer):
            topic = self.expected.topic
            return is_filler(text) or any(map(topic.could_continue, trimmings(text)))
        if isinstance(self.expected, OneOf):
            return "".join(words(text)) in self._beginnings
        return True


replies_to = lru_cache(maxsize=32)(Replies)
