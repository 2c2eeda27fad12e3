"""The numbers from which the fitted model tells whether something in the vocabulary was said.

Whisper's chances are logs. Each way of writing a sound has two: one given the sound, and one given
only noise. The gap between them is what keeps a mumble from becoming the most obvious answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voicegame.dialogue.vocabulary import Vocabulary, without_filler
from voicegame.hearing.by_ear import likeness, sound_of
from voicegame.hearing.detector import Acoustics
from voicegame.hearing.recogniser import is_wordless
from voicegame.judge.frequency import zipf
from voicegame.judge.spelling import form, words

UNLIKELIEST = -10.0  # or a rare word would be believed on a passing likeness
PLAIN = 3.0  # the gain of words that were surely said
USUAL_SOUND = 0.135  # seconds, for each of a word's sounds


@dataclass(frozen=True)
class Candidate:
    text: str
    chance: float
    unheard: float  # its chance when there is only noise to go on
    listed: str | None = None  # the phrase or answer that it is

    @property
    def raised(self) -> float:
        return self.chance - max(self.unheard, UNLIKELIEST)

    @property
    def gain(self) -> float:
        return self.chance - self.unheard


@dataclass(frozen=True)
class Clause:
    """What the words up to a punctuation mark may have been."""

    candidates: Sequence[Candidate]  # the likeliest first
    wordless: float = 0.0  # Whisper's chance, from 0 to 1, that the whole sound has no words

    @property
    def best(self) -> Candidate:
        return self.candidates[0]


_NONE = Candidate("", -16.0, -12.0)


def favourite_in(clause: Clause, vocabulary: Vocabulary) -> Candidate | None:
    listed = [
        each
        for each in clause.candidates
        if each.listed and (each.listed not in vocabulary.phrases or _covers(each, clause.best))
    ]
    return max(listed, key=lambda each: each.chance + each.raised / 2, default=None)


def clues_in(clause: Clause, vocabulary: Vocabulary, acoustics: Acoustics) -> dict[str, float]:
    """The favourite is the likeliest listed reply, and its rival the likeliest other words."""
    favourite = favourite_in(clause, vocabulary) or _NONE
    rival = next((each for each in clause.candidates if not each.listed), _NONE)
    spellings = [c.chance for c in clause.candidates if c.listed and c.listed == favourite.listed]
    chance = float(np.logaddexp.reduce(spellings or [favourite.chance]))
    lead, best = chance - rival.chance, clause.best
    said = without_filler(best.text) or best.text
    is_phrase = favourite.listed in vocabulary.phrases
    length = float(np.log(max(len(sound_of(favourite.text)), 2)))
    others = (c.chance for c in clause.candidates if c.listed and c.listed != favourite.listed)
    rival_is_a_word = min(zipf(without_filler(rival.text) or rival.text), 4) / 4
    return {
        "always": 1,
        "lead": _within(lead, -8, 4),
        "raised": _within(favourite.raised, -4, 10),
        "gain": _within(favourite.gain, -4, 20),
        "likeness": likeness(without_filler(favourite.text) or favourite.text, said),
        "length": length,
        "odd_pace": float(np.log(acoustics.seconds / USUAL_SOUND) - length) ** 2,
        "lead_in_the_list": _within(favourite.chance - max(others, default=_NONE.chance), -2, 8),
        "raised_over_rival": _within(favourite.raised - rival.raised, -10, 10),
        "rival_is_plain": float(np.exp(rival.chance)) * rival_is_a_word * (rival.gain > PLAIN),
        "familiarity": min(zipf(favourite.listed or ""), 4.5),
        "best_is_listed": bool(best.listed),
        "gain_as_best": bool(best.listed) * _within(favourite.gain, -4, 20),
        "best_chance": _within(best.chance, -6, 0),
        "best_gain": _within(best.gain, -2, 12),
        "best_is_a_word": min(zipf(said), 4.0) * (not best.listed),
        "best_is_talk": not best.listed
        and (is_wordless(best.text) or vocabulary.is_talk(best.text)),
        "best_is_hinted": bool(form(said)) and form(said) in form(vocabulary.hint),
        "best_is_known": not best.listed and vocabulary.knows(said),
        "best_is_a_strange_name": not best.listed and vocabulary.may_be_misspelt(said),
        "wordless": clause.wordless,
        "is_phrase": is_phrase,
        "phrase_trails": is_phrase * _within(lead, -8, 0),
        "is_a_choice": not vocabulary.wants_an_answer,
        "has_no_list": vocabulary.wants_an_answer and not vocabulary.lists_its_answers,
        "size": float(np.log(len(vocabulary.answers) + len(vocabulary.phrases) + 1)),
        "seconds": float(np.log(acoustics.seconds)),
        "prominence": min(acoustics.prominence, 40),
        "contrast": _within(acoustics.contrast, 0, 16),
        "isolation": min(acoustics.isolation, 30),
        "speech": acoustics.speech,
        "plainly_speech": acoustics.speech**2,
    }


def _covers(phrase: Candidate, best: Candidate) -> bool:
    """Not part of what was said, as "Ana says not" is of "Ana says not Ben's O", nor more."""
    spoken, said = (words(without_filler(each.text) or each.text) for each in (phrase, best))
    spelt, heard = "".join(spoken), "".join(said)
    if len(spoken) > len(said):
        return not (said and spelt.startswith(heard) and len(spelt) > len(heard))
    return len(spoken) == len(said) or len(spelt) + 2 >= len(heard)


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
