"""The replies that a question expects, in the form that every recogniser needs."""

import re
from functools import lru_cache

from voicegame.host.steps import AnAnswer, Expected, OneOf
from voicegame.judge.spelling import card_letters, form, initial, without_article, words

_HESITATION = r"u+[hm]+|e+r+m*|e+h+|a+h+|o+h+|h*m+|mm-?hmm|huh|ugh|ahem"
_LAUGH = r"(?:a?h+[aeiou]+h*-?){2,}|hah?|heh|coughs?|coughing|laughs?|laughter|laughing"
_NOT_WORDS = re.compile(rf"(?:\W*\b(?:{_HESITATION}|{_LAUGH})\b)*\W*", re.IGNORECASE)
_LEAD_IN = re.compile(
    rf"(?:\W*\b(?:{_HESITATION}|no|sorry|i mean|is it|it's|how about|what about|maybe)\b)*\W*",
    re.IGNORECASE,
)


def is_wordless(text: str) -> bool:
    """Only "um", laughter or nothing."""
    return _NOT_WORDS.fullmatch(text) is not None


def without_lead_in(text: str) -> str:
    return _LEAD_IN.sub("", text, count=1)


class Replies:
    def __init__(self, expected: Expected) -> None:
        self.expected = expected
        self.fixed: tuple[str, ...] = ()  # heard as exactly these words
        self.answers: tuple[str, ...] = ()
        if isinstance(expected, AnAnswer):
            self.fixed = expected.commands
            self.answers = expected.topic.names_for(expected.letter)
        elif isinstance(expected, OneOf):
            self.fixed = expected.phrases
        self._fixed = {"".join(words(phrase)): phrase for phrase in reversed(self.fixed)}
        self._beginnings = {
            "".join(spoken[:end])
            for spoken in map(words, self.fixed)
            for end in range(1, len(spoken))
        }

    def match(self, text: str) -> str | None:
        """The expected reply that these words are, if any."""
        for said in dict.fromkeys((text, without_lead_in(text))):
            spoken = words(said)
            if isinstance(self.expected, AnAnswer):
                card = card_letters(self.expected.letter)
                for naming in self.expected.topic.find(spoken):
                    if card.intersection(naming.letters()):
                        return naming.text
            if phrase := self._fixed.get("".join(spoken)):
                return phrase
        return None

    def has_the_letter(self, text: str) -> bool:
        spoken = without_article(words(without_lead_in(text)))
        if not spoken or not isinstance(self.expected, AnAnswer):
            return False
        return initial(spoken[0]) in card_letters(self.expected.letter)

    def could_continue(self, text: str) -> bool:
        if isinstance(self.expected, AnAnswer):
            said = without_lead_in(text)
            return form(said) in ("", "a", "an", "the") or self.expected.topic.could_continue(said)
        if isinstance(self.expected, OneOf):
            return "".join(words(text)) in self._beginnings
        return True


replies_to = lru_cache(maxsize=32)(Replies)
