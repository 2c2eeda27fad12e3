"""Decide what was said, by one fitted model and two cut-offs.

The model shares a chance among three accounts of a sound: it was the likeliest listed reply, it
was a listed reply too garbled to name, or it was something else.

    the first reaches `accept`             the reply is taken
    the first two together reach `ask`     "say that again?"
    neither                                other words, or talk

`scripts/build/hearing_fit.py` writes fitted.json.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.resources import files

import numpy as np

from voicegame.dialogue.vocabulary import Vocabulary, is_filler
from voicegame.hearing.clues import Candidate, Clause, Guess, guesses_at
from voicegame.hearing.detector import Acoustics
from voicegame.hearing.recogniser import NOT_SPEECH, Reading, is_wordless, matched, other_words
from voicegame.judge.ruling import Hearing

HEARD = 1.5  # words that the sound has raised by less were made up
FORGIVEN = 0.3  # the share of what the sound did for a phrase by which it may trail other words
TRAILS = -2.0  # and how far besides


@dataclass(frozen=True)
class Fitted:
    """A logistic regression. Each clue has a weight for "as listed" and one for "garbled"."""

    weights: Mapping[str, Sequence[float]]
    accept: float
    ask: float

    def chances(self, clues: Mapping[str, float]) -> tuple[float, float]:
        """That it was the likeliest listed reply, and that it was any."""
        odds = np.exp([clues[name] for name in self.weights] @ np.array([*self.weights.values()]))
        return float(odds[0] / (1 + odds.sum())), float(odds.sum() / (1 + odds.sum()))

    def likeliest(self, guesses: Sequence[Guess]) -> Guess:
        return max(guesses, key=lambda guess: self.chances(guess.clues)[0])


FITTED = Fitted(**json.loads((files("voicegame.hearing") / "fitted.json").read_bytes()))


def weigh(
    clauses: Sequence[Clause], vocabulary: Vocabulary, acoustics: Acoustics, fitted: Fitted = FITTED
) -> Reading:
    """Each clause is weighed alone, so that "um, banana" and "banana, no, apricot" are heard."""
    spoken = [each for each in clauses if each.best.listed or not is_filler(each.best.text)]
    if vocabulary.takes_anything or not spoken:
        spoken = list(clauses)
    readings = [_weigh_clause(clause, vocabulary, acoustics, fitted) for clause in spoken]
    readings = [reading for reading in readings if reading is not NOT_SPEECH]
    if len(readings) < 2:
        return readings[0] if readings else NOT_SPEECH
    texts = [reading.hearing.text for reading in readings]
    chance = max(reading.chance for reading in readings)
    for way in ([clause.best.text for clause in clauses], texts):
        if whole := vocabulary.match(" ".join(way)):  # "Michael ... Jackson"
            return matched(vocabulary, whole, chance)
    fitting = list(dict.fromkeys(each.hearing.text for each in readings if each.fits))
    if answers := [text for text in fitting if text not in vocabulary.phrases]:
        return Reading(Hearing(", ".join(answers), matched=True), chance, readings[-1].unfinished)
    telling = [each for each in readings if each.fits or not is_filler(each.hearing.text)]
    if len(fitting) == 1 and all(each.fits for each in telling):
        return matched(vocabulary, fitting[0], chance)
    clarities = {each.hearing.clarity for each in telling if not each.fits}
    clarity = next((each for each in ("doubtful", "clear") if each in clarities), None)
    hearing = Hearing(
        ", ".join(texts), clarity or ("talk" if vocabulary.wants_an_answer else "clear")
    )
    return Reading(hearing, chance, readings[-1].unfinished)


def is_heard(candidate: Candidate) -> bool:
    return candidate.gain >= HEARD


def resemblance(said: Candidate, phrases: Sequence[Candidate]) -> str:
    """The phrase worth asking about. A long one has more to be misheard, so may trail more."""
    heard = filter(is_heard, phrases)
    best = max(heard, key=lambda each: each.chance + FORGIVEN * each.gain, default=None)
    if best is None or best.chance + FORGIVEN * best.gain - said.chance < TRAILS:
        return ""
    return best.listed or ""


def _weigh_clause(
    clause: Clause, vocabulary: Vocabulary, acoustics: Acoustics, fitted: Fitted
) -> Reading:
    text, listed, as_listed, chance = clause.best.text, None, 0.0, 0.0
    if guesses := guesses_at(clause, vocabulary, acoustics):
        guess = fitted.likeliest(guesses)
        listed, (as_listed, chance) = guess.listed, fitted.chances(guess.clues)
        # "Sweat" is asked about, and never taken for "sweats". "Colin Ray" may be Collin Raye.
        one_word_each = " " not in f"{clause.rival.words}{listed}"
        if one_word_each and guess.clues["rival_is_plain"] > 0.5:
            as_listed = 0.0
    if listed and as_listed >= fitted.accept:
        return matched(vocabulary, listed, as_listed)
    if chance >= fitted.ask and (listed or not is_wordless(text)):
        if listed and not vocabulary.wants_an_answer:
            text = listed  # so that the host can offer it back
        unfinished = is_heard(clause.best) and vocabulary.could_continue(text)
        return Reading(Hearing(text, "doubtful"), chance, unfinished)
    if clause.wordless > 0.5 or not is_heard(clause.best) or is_wordless(text):
        return NOT_SPEECH
    reading = other_words(vocabulary, text, chance)
    if clause.best.listed and vocabulary.wants_an_answer:  # or the judge would take it as read
        return replace(reading, hearing=Hearing(text, "talk"))
    return reading
