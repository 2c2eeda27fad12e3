"""Decide what was said, from the chances that Whisper gives to each way of writing it.

All chances are logs. An expected reply is believed on its evidence: the mean of how far it leads
any other words, and how far the sound has raised its chance. The second half is what keeps a
mumble from becoming the topic's most obvious answer.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from voicegame.dialogue.vocabulary import Vocabulary, is_filler, without_filler
from voicegame.hearing.recogniser import NOT_SPEECH, Reading, is_wordless, matched
from voicegame.judge.ruling import Hearing
from voicegame.judge.spelling import form, words

SURE = 2.2  # evidence from which a reply is believed
POSSIBLE = 0.0  # and from which the player is asked again, whatever else it sounded like
PLAIN = 5.0  # how well other words must be heard, to be held against a player
PLAIN_IN_NOISE = 8.0
HEARD = 1.5  # words that the sound has raised by less were made up
UNLIKELIEST = -10.0  # or a rare word would be believed on a passing likeness
# Whisper spells a name that it does not know by ear: "Decnider" for Dee Snider. Such a rival is
# no likelier a thing to say for that, so the name wins back a share of their rarity past this.
OUTLANDISH, WON_BACK = -12.0, 0.3
HESITATES = -2.5  # how far "um" may trail other words in a clean sound, and still be meant
NEARLY_LEADS = -1.0  # as a reply must in a clean sound, and a command in any
FORGIVEN = 0.3  # the share of what the sound did for a phrase by which it may trail other words


@dataclass(frozen=True)
class Candidate:
    text: str
    chance: float
    unheard: float  # its chance when there is only noise to go on
    reply: str | None = None  # the expected reply that it is

    @property
    def raised(self) -> float:
        return self.chance - max(self.unheard, UNLIKELIEST)

    @property
    def gain(self) -> float:
        return self.chance - self.unheard

    @property
    def is_heard(self) -> bool:
        return self.gain >= HEARD


Candidates: TypeAlias = Sequence[Candidate]  # for one clause, the likeliest first


def weigh(
    vocabulary: Vocabulary,
    clauses: Sequence[Candidates],
    noisy: bool,
    without_the_prompt: Callable[[], Sequence[Candidates]] | None = None,
) -> Reading:
    """Where Whisper may only be repeating its prompt, it takes a second look with none."""
    reading = _weigh_all(vocabulary, clauses, noisy)
    if not clauses or not without_the_prompt or reading.fits:
        return reading
    best = clauses[-1][0]
    if _is_hesitation(clauses[-1], noisy) and best.is_heard:
        return reading
    if best.gain > PLAIN or _favourite(clauses[-1])[1] >= POSSIBLE:
        return reading
    second = _weigh_all(vocabulary, without_the_prompt(), noisy)
    if second.fits or form(second.hearing.text) == form(reading.hearing.text):
        return second
    if second is NOT_SPEECH:
        return second if len(clauses) == 1 else reading
    return replace(second, hearing=Hearing(second.hearing.text, "doubtful"))


def resemblance(said: Candidate, phrases: Candidates) -> str:
    """The phrase worth asking about. A long one has more to be misheard, so may trail more."""
    heard = [each for each in phrases if each.is_heard]
    best = max(heard, key=lambda each: each.chance + FORGIVEN * each.gain, default=None)
    if best is None or best.chance + FORGIVEN * best.gain - said.chance < 2 * NEARLY_LEADS:
        return ""
    return best.reply or ""


def _weigh_all(vocabulary: Vocabulary, clauses: Sequence[Candidates], noisy: bool) -> Reading:
    readings = [_weigh_clause(vocabulary, candidates, noisy) for candidates in clauses]
    readings = [reading for reading in readings if reading is not NOT_SPEECH]
    if len(readings) < 2:
        return readings[0] if readings else NOT_SPEECH
    texts = [reading.hearing.text for reading in readings]
    whole = vocabulary.match(" ".join(c[0].text for c in clauses)) or vocabulary.match(
        " ".join(texts)
    )
    if whole:  # "Michael ... Jackson"
        return matched(vocabulary, whole)
    fitting = list(dict.fromkeys(each.hearing.text for each in readings if each.fits))
    if answers := [text for text in fitting if text not in vocabulary.phrases]:
        return Reading(Hearing(", ".join(answers), matched=True), True, readings[-1].unfinished)
    telling = [each for each in readings if each.fits or not is_filler(each.hearing.text)]
    if len(fitting) == 1 and all(each.fits for each in telling):
        return matched(vocabulary, fitting[0])
    clear = all(each.hearing.clarity == "clear" for each in telling)
    hearing = Hearing(", ".join(texts), "clear" if clear else "doubtful")
    return Reading(hearing, unfinished=readings[-1].unfinished)


def _weigh_clause(vocabulary: Vocabulary, candidates: Candidates, noisy: bool) -> Reading:
    best = candidates[0]
    whole = [c for c in candidates if c.reply not in vocabulary.phrases or _covers(c, best)]
    reply, evidence, lead = _favourite(whole)
    is_command = reply in vocabulary.phrases
    if evidence >= SURE and (lead >= NEARLY_LEADS or (noisy and not is_command)):
        return matched(vocabulary, reply)
    doubt = evidence >= POSSIBLE and (not is_command or lead >= 2 * NEARLY_LEADS)
    if not best.is_heard and not doubt:
        return NOT_SPEECH
    if _is_hesitation(candidates, noisy) and evidence < SURE / 2:
        return NOT_SPEECH
    if doubt and not vocabulary.wants_an_answer:  # so that the host can offer it back
        return Reading(Hearing(reply, "doubtful"), unfinished=vocabulary.could_continue(reply))
    if vocabulary.wants_an_answer:
        # With no list to go by, a word that is not on it is no cause for suspicion.
        wary = noisy and vocabulary.lists_its_answers
        doubt = doubt or best.chance + best.raised < (PLAIN_IN_NOISE if wary else PLAIN)
        doubt = doubt or vocabulary.may_be_misspelt(best.text)
    hearing = Hearing(best.text, "doubtful" if doubt else "clear")
    return Reading(hearing, unfinished=vocabulary.could_continue(best.text))


def _covers(command: Candidate, best: Candidate) -> bool:
    """Not part of what was said, as "Ana says not" is of "Ana says not Ben's O", nor more."""
    spoken, said = (words(without_filler(each.text) or each.text) for each in (command, best))
    spelt, heard = "".join(spoken), "".join(said)
    if len(spoken) > len(said):
        return not (said and spelt.startswith(heard) and len(spelt) > len(heard))
    return len(spoken) == len(said) or len(spelt) + 2 >= len(heard)


def _is_hesitation(candidates: Candidates, noisy: bool) -> bool:
    least = candidates[0].chance + (0 if noisy else HESITATES)
    return any(each.chance >= least and is_wordless(each.text) for each in candidates)


def _favourite(candidates: Candidates) -> tuple[str, float, float]:
    """The expected reply with the most evidence, that evidence, and its lead over other words."""
    listed = [each for each in candidates if each.reply and each.is_heard]
    if not listed:
        return "", -np.inf, -np.inf
    choice = max(listed, key=lambda each: each.chance + each.raised)
    spellings = [each.chance for each in listed if each.reply == choice.reply]
    rival = next((each for each in candidates if not each.reply), Candidate("", UNLIKELIEST, 0))
    lead = float(np.logaddexp.reduce(spellings)) - rival.chance
    lead += WON_BACK * max(OUTLANDISH - max(choice.unheard, rival.unheard), 0)
    return choice.reply or "", (lead + choice.raised) / 2, lead
