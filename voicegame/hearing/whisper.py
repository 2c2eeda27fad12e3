"""Hear with Whisper, weighing the expected replies against whatever else the sound could be."""

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.vocabulary import Vocabulary, is_filler, without_filler
from voicegame.hearing.recogniser import Reading, is_wordless
from voicegame.hearing.weighing import Candidate, resemblance, weigh
from voicegame.hearing.whisper_model import Tensors, Tree, WhisperModel
from voicegame.hearing.whisper_search import Clause, Search, Trie, trie_of
from voicegame.judge.spelling import form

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

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._trie(vocabulary)

    def read(self, samples: Samples, vocabulary: Vocabulary, noisy: bool = False) -> Reading:
        sound = self._model.encode(samples)
        prompt = vocabulary.hint
        unprompted = partial(self._candidates, sound, vocabulary, "") if prompt else None
        clauses = self._candidates(sound, vocabulary, prompt)
        reading = weigh(vocabulary, clauses, noisy, unprompted)
        is_choice = vocabulary.phrases and not vocabulary.wants_an_answer
        if is_choice and reading.hearing.text and not reading.fits:
            phrase = self._resembles(sound, vocabulary, clauses) if clauses else ""
            return replace(reading, hearing=replace(reading.hearing, resembles=phrase))
        return reading

    def _resembles(
        self, sound: Tensors, vocabulary: Vocabulary, clauses: list[list[Candidate]]
    ) -> str:
        """The search drops a phrase that starts badly, and Whisper cuts a garbled one in pieces."""
        said = ", ".join(clause[0].text for clause in clauses)
        found = [each.reply for each in clauses[0] if each.reply]
        near = process.extract(
            said, vocabulary.phrases, scorer=fuzz.ratio, processor=form, limit=LOOK_ALIKES
        )
        phrases = list(dict.fromkeys(found + [phrase for phrase, _, _ in near]))
        texts = [said, *(phrase[:1].upper() + phrase[1:] for phrase in phrases)]
        opening = self._model.opening(vocabulary.hint)
        chances = (self._search.whole_chances(s, opening, texts) for s in (sound, self._noise))
        as_said, *as_phrases = map(Candidate, texts, *chances, [None, *phrases])
        return resemblance(as_said, as_phrases)

    def _candidates(
        self, sound: Tensors, vocabulary: Vocabulary, prompt: str
    ) -> list[list[Candidate]]:
        """What each clause may have been, likeliest first. There is none in a laugh or a tune."""
        trie = self._trie(vocabulary)
        opening = self._model.opening(prompt)
        tree = Tree(self._model, sound, opening)
        root = None if self._search.is_wordless(tree) else tree.root
        most = MOST_FREE_CLAUSES if vocabulary.takes_anything else MOST_CLAUSES
        found: list[list[Candidate]] = []
        while root and len(found) < most:
            clauses = self._search.clauses(tree, root, trie, is_filler)
            if not clauses or (found and clauses[0].text == found[-1][0].text):
                break
            found.append(self._shortlist(clauses, vocabulary, opening))
            root = self._search.after(tree, clauses[0]) if found[-1][0].is_heard else None
        return found

    def _shortlist(
        self, clauses: list[Clause], vocabulary: Vocabulary, opening: list[int]
    ) -> list[Candidate]:
        paired = [
            (each, vocabulary.match(each.text, exactly=each is not clauses[0])) for each in clauses
        ]
        kept = [each for each in paired if each[1]][:CANDIDATES]
        others = [each for each in paired if not each[1]]
        kept += others[:1] + [each for each in others[1:] if is_wordless(each[0].text)][:1]
        kept.sort(key=lambda each: -each[0].score)
        texts = [without_filler(clause.text) or clause.text for clause, _ in kept]
        unheard = self._search.chances(self._noise, opening, texts)
        return [
            Candidate(clause.text, clause.score, chance, reply)
            for (clause, reply), chance in zip(kept, unheard, strict=True)
        ]

    def _build_trie(self, vocabulary: Vocabulary) -> Trie:
        return trie_of(self._model, HESITATIONS + vocabulary.phrases + vocabulary.answers)
