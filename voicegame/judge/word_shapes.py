"""Topics about spelling, such as "four-letter words", which a rule judges better than a list."""

import re

from voicegame.judge import dictionary, frequency
from voicegame.judge.packs.pack import Entry
from voicegame.judge.rude_words import rudeness
from voicegame.judge.spelling import spoken_number, words
from voicegame.judge.topic import Shape, Topic, Traits

WORDS_LISTENED_FOR = 10_000  # of the commonest, before the rule thins them out
_LENGTHS = range(3, 13)
_LENGTH = re.compile(
    r"(?:an? )?(\w+) letter(?:ed)? words?|words? (?:with|of|that have) (\w+) letters"
)
_ENDING = re.compile(r"words? (?:that |which )?end(?:s|ing)? (?:in|with) (?:the letter )?(\w{1,4})")
_DOUBLE = re.compile(
    r"words? (?:with|containing|that have) (?:a )?double letters?|double letter words?"
)


def topic_of(wording: str, name: str, title: str) -> Topic | None:
    if not (shape := _shape(" ".join(words(wording.replace("-", " "))))):
        return None
    fitting = filter(shape.fits, frequency.commonest(WORDS_LISTENED_FOR))
    real = (
        word for word in fitting if len(word) > 2 and word.isalpha() and dictionary.is_word(word)
    )
    entries = (Entry((word,), origin="built") for word in real if rudeness(word) == "none")
    return Topic(name, title, entries, traits=Traits(shape=shape))


def _shape(text: str) -> Shape | None:
    if _DOUBLE.fullmatch(text):
        return Shape(r"(.)\1", "has no double letter")
    if found := _LENGTH.fullmatch(text):
        number = found[1] or found[2]
        length = next((n for n in _LENGTHS if spoken_number(n) == number), None)
        return Shape(f"^.{{{length}}}$", f"doesn't have {number} letters") if length else None
    if found := _ENDING.fullmatch(text):
        return Shape(f"{found[1]}$", f"doesn't end in {' '.join(found[1].upper())}")
    return None
