"""What a question listens for, as words alone. Hearing is handed this, and never sees a card."""

from collections.abc import Mapping
from functools import lru_cache

from voicegame.dialogue.commands import wordings
from voicegame.dialogue.remarks import is_remark, names_a_thing
from voicegame.dialogue.steps import AnAnswer, Anything, Expected, OneOf
from voicegame.dialogue.understanding import command_meant
from voicegame.judge.matching import candidates
from voicegame.judge.spelling import ARTICLES, form, initial, without_article, words
from voicegame.judge.tagger import Tagger
from voicegame.judge.utterance import trimmings, without_hesitation

_NO_TAGGER = Tagger(None)


def without_filler(text: str) -> str:
    return trimmings(text)[-1]


def is_filler(text: str) -> bool:
    """Words that lead up to an answer, such as "is it a"."""
    return without_filler(text).casefold() in ("", *ARTICLES)


class Vocabulary:
    """A few phrases, which count only when they are said as they stand. With none, any words do."""

    answers: tuple[str, ...] = ()  # these count in the plural too, or after "is it a"
    spoken_forms: Mapping[str, str] = {}  # "you too", and the answer that it is: U2
    wants_an_answer = False  # so other words may be a wrong one, and be held against a player
    lists_its_answers = False

    def __init__(self, phrases: tuple[str, ...] = (), hint: str = "") -> None:
        self.phrases = phrases
        self.hint = hint  # primes the recogniser with the subject, and the style of a reply
        self._phrases = {"".join(words(phrase)): phrase for phrase in reversed(phrases)}
        self._beginnings = {
            "".join(spoken[:end]) for spoken in map(words, phrases) for end in range(1, len(spoken))
        }

    @property
    def takes_anything(self) -> bool:
        return not (self.phrases or self.wants_an_answer)

    def match(self, text: str, *, exactly: bool = True) -> str | None:
        """The phrase or answer that these words are. Loosely, "pair" is pear."""
        ways = (text, without_hesitation(text))  # "oh" may be the letter, and "no" is no filler
        return next(filter(None, map(self._phrase, ways)), None)

    def could_continue(self, text: str) -> bool:
        return self.takes_anything or "".join(words(text)) in self._beginnings

    def may_be_misspelt(self, text: str) -> bool:
        """Whether these words are wrong only by a spelling that a recogniser had to guess."""
        return False

    def knows(self, text: str) -> bool:
        """Whether these words belong to the subject, as an answer on another letter does."""
        return False

    def is_talk(self, text: str) -> bool:
        """Whether these words were no try at an answer, where one was wanted."""
        return False

    def is_a_request(self, text: str) -> bool:
        """Whether these words are a command or a question, where an answer was wanted."""
        return False

    def _phrase(self, text: str) -> str | None:
        return self._phrases.get("".join(words(text)))


class _Favoured(Vocabulary):
    """Any words do, but these are the likeliest."""

    @property
    def takes_anything(self) -> bool:
        return True


class _Answers(Vocabulary):
    """The answers that would be right, and the commands that may come instead."""

    wants_an_answer = True

    def __init__(self, wanted: AnAnswer) -> None:
        super().__init__(wordings(*wanted.commands))
        self._topic, self._letters = wanted.topic, frozenset(wanted.letters)
        self._commands, self._players = wanted.commands, wanted.players
        self.answers = self._topic.names_for(self._letters)
        self.spoken_forms = self._topic.sounds_for(self._letters)
        self._respelt = {"".join(words(said)): name for said, name in self.spoken_forms.items()}
        self.lists_its_answers = self._topic.knowable
        # No example is a right answer, since Whisper repeats its hint when it cannot hear.
        examples = (f" {each}," for each in self._topic.examples if not self.match(each))
        self.hint = f"{self._topic.title}:{''.join(examples)}"

    def match(self, text: str, *, exactly: bool = True) -> str | None:
        topic, steps = self._topic, trimmings(text)
        for said in dict.fromkeys(steps):
            if phrase := self._phrase(said):
                return phrase
            if is_filler(said) or form(said) == form(topic.title):
                continue  # these turn up in any noise. If they were plainly said, the judge rules
            for match in candidates(topic, said, _NO_TAGGER, exactly=exactly or said != steps[-1]):
                for naming in match.found:
                    if self._letters.intersection(naming.letters(topic.strict_articles)):
                        return naming.text
            if name := self._respelt.get("".join(words(said))):
                return name
        return None

    def could_continue(self, text: str) -> bool:
        return is_filler(text) or any(map(self._topic.could_continue, trimmings(text)))

    def may_be_misspelt(self, text: str) -> bool:
        """A name that is nobody's, on the wrong letter: "Karen Long" for Carín León."""
        name = without_filler(text)
        if not (self._topic.has_people and name.istitle()) or self._topic.knows(name):
            return False
        return not name.startswith(tuple(self._letters))

    def knows(self, text: str) -> bool:
        return self._topic.knows(without_filler(text))

    def is_a_request(self, text: str) -> bool:
        return bool(command_meant(text, self._commands, self._players))

    def is_talk(self, text: str) -> bool:
        """A try is on the topic, or has the letter, or at least names something."""
        answer = without_filler(text)
        said = without_article(words(answer))
        if not said or any(map(self._topic.knows, trimmings(text))):
            return not said
        has_the_letter = initial(said[0]) in self._letters
        if not self.lists_its_answers:  # "granny says" and "films" take almost any words
            return not has_the_letter and is_remark(said)
        if has_the_letter and self._topic.of_names and answer.istitle():
            return len(said) == 1 and is_remark(said)
        return is_remark(said) or not (has_the_letter or names_a_thing(said))


ANY_WORDS = Vocabulary()


@lru_cache(maxsize=32)
def vocabulary_of(expected: Expected) -> Vocabulary:
    """The same object for the same question, so that a recogniser can keep what it has built."""
    match expected:
        case AnAnswer():
            return _Answers(expected)
        case OneOf(phrases, hint):
            return Vocabulary(phrases, hint)
        case Anything(hint, _, favoured):
            return _Favoured(favoured, hint)
