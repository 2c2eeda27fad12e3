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
ALIKE_BY_CHANCE = 0.6  # some answer of a long list is this like almost anything
USUAL_SOUND = 0.135  # seconds, for each of a word's sounds


@dataclass(frozen=True)
class Candidate:
    text: str
    chance: float
    unheard: float  # its chance when there is only noise to go on
    listed: str | None = None  # the phrase or answer that it is

    @property
    def words(self) -> str:
        return without_filler(self.text) or self.text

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

    @property
    def rival(self) -> Candidate:
        """The likeliest words that are not listed."""
        return next((each for each in self.candidates if not each.listed), _NONE)


@dataclass(frozen=True)
class Guess:
    """That a clause was this phrase or answer. With none, that it was one too garbled to name."""

    listed: str | None
    clues: dict[str, float]


_NONE = Candidate("", -16.0, -12.0)


def guesses_at(clause: Clause, vocabulary: Vocabulary, acoustics: Acoustics) -> list[Guess]:
    listed = [
        each
        for each in clause.candidates
        if each.listed and (each.listed not in vocabulary.phrases or _covers(each, clause.best))
    ]
    if not listed and not vocabulary.wants_an_answer:
        return []
    shared = _clues_to_the_clause(clause, vocabulary, acoustics)
    return [
        Guess(each.listed, shared | _clues_to(each, clause, vocabulary, acoustics))
        for each in listed or [_NONE]
    ]


def _clues_to(
    reply: Candidate, clause: Clause, vocabulary: Vocabulary, acoustics: Acoustics
) -> dict[str, float]:
    spellings = [c.chance for c in clause.candidates if c.listed and c.listed == reply.listed]
    others = (c.chance for c in clause.candidates if c.listed and c.listed != reply.listed)
    lead = float(np.logaddexp.reduce(spellings or [reply.chance])) - clause.rival.chance
    alike = likeness(reply.words, clause.best.words)
    sounds = len(sound_of(reply.words))
    length = float(np.log(max(sounds, 2)))
    is_phrase = reply.listed in vocabulary.phrases
    return {
        "lead": _within(lead, -8, 4),
        "raised": _within(reply.raised, -4, 10),
        "gain": _within(reply.gain, -4, 20),
        "likeness": alike,
        "sounds_shared": _within((alike - ALIKE_BY_CHANCE) * sounds, 0, 4),
        "length": length,
        "odd_pace": float(np.log(acoustics.seconds / USUAL_SOUND) - length) ** 2,
        "lead_in_the_list": _within(reply.chance - max(others, default=_NONE.chance), -2, 8),
        "raised_over_rival": _within(reply.raised - clause.rival.raised, -10, 10),
        "familiarity": min(zipf(reply.listed or ""), 4.5),
        "gain_as_best": bool(clause.best.listed) * _within(reply.gain, -4, 20),
        "is_phrase": is_phrase,
        "phrase_trails": is_phrase * _within(lead, -8, 0),
    }


def _clues_to_the_clause(
    clause: Clause, vocabulary: Vocabulary, acoustics: Acoustics
) -> dict[str, float]:
    best, rival, said = clause.best, clause.rival, clause.best.words
    rival_is_a_word = min(zipf(rival.words), 4) / 4
    hush = _within(acoustics.prominence - 40, 0, 15) / 15  # where little can garble a word
    return {
        "always": 1,
        "rival_is_plain": float(np.exp(rival.chance)) * rival_is_a_word * (rival.gain > PLAIN),
        "hush": hush,
        "rival_in_a_hush": hush * _within(rival.gain, 0, 15) / 15 * rival_is_a_word,
        "best_is_listed": bool(best.listed),
        "best_chance": _within(best.chance, -6, 0),
        "best_gain": _within(best.gain, -2, 12),
        "best_is_a_word": min(zipf(said), 4.0) * (not best.listed),
        "best_is_talk": not best.listed
        and (is_wordless(best.text) or vocabulary.is_talk(best.text)),
        "best_is_hinted": bool(form(said)) and form(said) in form(vocabulary.hint),
        "best_is_known": not best.listed and vocabulary.knows(said),
        "best_is_a_strange_name": not best.listed and vocabulary.may_be_misspelt(said),
        "wordless": clause.wordless,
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
    spoken, said = words(phrase.words), words(best.words)
    spelt, heard = "".join(spoken), "".join(said)
    if len(spoken) > len(said):
        return not (said and spelt.startswith(heard) and len(spelt) > len(heard))
    return len(spoken) == len(said) or len(spelt) + 2 >= len(heard)


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
