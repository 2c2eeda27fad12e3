"""Hear with Whisper, weighing the expected replies against whatever else the sound could be."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.steps import AnAnswer, Anything, Expected, OneOf
from voicegame.hearing.recogniser import Reading
from voicegame.hearing.replies import Replies, is_filler, is_wordless, replies_to, without_filler
from voicegame.hearing.weighing import Candidate, resemblance, weigh
from voicegame.hearing.whisper_model import Tensors, Tree, WhisperModel
from voicegame.hearing.whisper_search import Clause, Search, Trie, trie_of

MOST_CLAUSES = 4  # "Um, apple, no, apricot"
MOST_FREE_CLAUSES = 14  # a dozen names in one breath
HESITATIONS = ("um", "uh", "er", "ah", "hmm")  # which Whisper seldom writes unasked
CANDIDATES = 3  # expected replies that are weighed for each clause
LOOK_ALIKES = 8  # phrases that are scored against the whole of a garbled command


class WhisperRecogniser:
    name = "whisper"
    why = "Listening with Whisper."

    def __init__(self, folder: Path, threads: int) -> None:
        self._model = WhisperModel(folder, threads)
        self._search = Search(self._model)
        self._trie = lru_cache(maxsize=8)(self._build_trie)
        hiss = np.random.default_rng(0).standard_normal(HEARING_RATE, np.float32)
        self._noise = self._model.encode(hiss)

    def prepare(self, expected: Expected) -> None:
        self._trie(expected)

    def read(self, samples: Samples, expected: Expected, noisy: bool = False) -> Reading:
        replies, sound = replies_to(expected), self._model.encode(samples)
        prompt = _prompt(replies)
        unprompted = partial(self._candidates, sound, expected, "") if prompt else None
        clauses = self._candidates(sound, expected, prompt)
        reading = weigh(replies, clauses, noisy, unprompted)
        if isinstance(expected, OneOf) and reading.hearing.text and not reading.fits:
            phrase = self._resembles(sound, replies, clauses) if clauses else ""
            return replace(reading, hearing=replace(reading.hearing, resembles=phrase))
        return reading

    def _resembles(self, sound: Tensors, replies: Replies, clauses: list[list[Candidate]]) -> str:
        """The search drops a phrase that starts badly, and Whisper cuts a garbled one in pieces."""
        said = ", ".join(clause[0].text for clause in clauses)
        found = [each.reply for each in clauses[0] if each.reply]
        phrases = list(dict.fromkeys(found + replies.spelt_most_like(said, LOOK_ALIKES)))
        texts = [said, *(phrase[:1].upper() + phrase[1:] for phrase in phrases)]
        opening = self._model.opening(_prompt(replies))
        chances = (self._search.whole_chances(s, opening, texts) for s in (sound, self._noise))
        as_said, *as_phrases = map(Candidate, texts, *chances, [None, *phrases])
        return resemblance(as_said, as_phrases)

    def _candidates(self, sound: Tensors, expected: Expected, prompt: str) -> list[list[Candidate]]:
        """What each clause may have been, likeliest first. There is none in a laugh or a tune."""
        replies, trie = replies_to(expected), self._trie(expected)
        opening = self._model.opening(prompt)
        tree = Tree(self._model, sound, opening)
        root = None if self._search.is_wordless(tree) else tree.root
        most = MOST_FREE_CLAUSES if isinstance(expected, Anything) else MOST_CLAUSES
        found: list[list[Candidate]] = []
        while root and len(found) < most:
            clauses = self._search.clauses(tree, root, trie, is_filler)
            if not clauses or (found and clauses[0].text == found[-1][0].text):
                break
            found.append(self._shortlist(clauses, replies, opening))
            root = self._search.after(tree, clauses[0]) if found[-1][0].is_heard else None
        return found

    def _shortlist(
        self, clauses: list[Clause], replies: Replies, opening: list[int]
    ) -> list[Candidate]:
        matched = [
            (each, replies.match(each.text, exactly=each is not clauses[0])) for each in clauses
        ]
        kept = [each for each in matched if each[1]][:CANDIDATES]
        others = [each for each in matched if not each[1]]
        kept += others[:1] + [each for each in others[1:] if is_wordless(each[0].text)][:1]
        kept.sort(key=lambda each: -each[0].score)
        texts = [without_filler(clause.text) or clause.text for clause, _ in kept]
        unheard = self._search.chances(self._noise, opening, texts)
        return [
            Candidate(clause.text, clause.score, chance, reply)
            for (clause, reply), chance in zip(kept, unheard, strict=True)
        ]

    def _build_trie(self, expected: Expected) -> Trie:
        replies = replies_to(expected)
        return trie_of(self._model, HESITATIONS + replies.fixed + replies.answers)


def _prompt(replies: Replies) -> str:
    """No example fits the card, since Whisper repeats its prompt when it cannot hear."""
    if not isinstance(replies.expected, AnAnswer):
        return replies.expected.hint
    topic = replies.expected.topic
    examples = (f" {example}," for example in topic.examples if not replies.match(example))
    return f"{topic.title}:{''.join(examples)}"
