"""Hear with Whisper, setting the vocabulary beside whatever else the sound could be."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.vocabulary import Vocabulary, is_filler, without_filler
from voicegame.hearing.by_ear import SoundAlikes
from voicegame.hearing.clues import Candidate, Clause
from voicegame.hearing.detector import Acoustics
from voicegame.hearing.recogniser import NOT_SPEECH, Reading
from voicegame.hearing.weighing import FITTED, is_heard, resemblance, weigh
from voicegame.hearing.whisper_model import Branch, Tensors, Tree, WhisperModel
from voicegame.hearing.whisper_search import Search, Transcript, Trie
from voicegame.judge.spelling import form

MOST_CLAUSES = 4  # "Um, apple, no, apricot"
MOST_FREE_CLAUSES = 14  # a dozen names in one breath
HESITATIONS = ("um", "uh", "er", "ah", "hmm")  # which Whisper seldom writes unasked
CANDIDATES = 4  # listed replies that are weighed for each clause
SOUND_ALIKES = 3  # answers that are scored because they sound like other words that were heard
LOOK_ALIKES = 8  # phrases that are scored against the whole of a garbled command


@dataclass(frozen=True)
class _Prepared:
    trie: Trie
    sound_alikes: SoundAlikes


class WhisperRecogniser:
    name = "whisper"
    why = "Listening with Whisper."

    def __init__(self, folder: Path, threads: int) -> None:
        self.fitted = FITTED
        self._model = WhisperModel(folder, threads)
        self._search = Search(self._model)
        self._prepared = lru_cache(maxsize=8)(self._prepare)
        self._in_noise = lru_cache(maxsize=4)(self._open_in_noise)
        hiss = np.random.default_rng(0).standard_normal(HEARING_RATE, np.float32)
        self._noise = self._model.encode(hiss)

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._prepared(vocabulary)
        self._in_noise(vocabulary.hint)

    def read(self, samples: Samples, vocabulary: Vocabulary, acoustics: Acoustics) -> Reading:
        sound = self._model.encode(samples)
        clauses = self._clauses(sound, vocabulary, vocabulary.hint)
        reading = self._weigh(clauses, vocabulary, acoustics)
        if vocabulary.wants_an_answer or not clauses or reading.fits:
            return reading
        if reading is NOT_SPEECH and vocabulary.hint and not is_heard(clauses[0].best):
            # A word of the hint is likely in any noise, so only a look without it can tell.
            clauses = self._clauses(sound, vocabulary, "")
            reading = weigh(clauses, vocabulary, acoustics, self.fitted)
        if vocabulary.phrases and reading.hearing.text and not reading.fits:
            phrase = self._resembles(sound, vocabulary, clauses)
            return replace(reading, hearing=replace(reading.hearing, resembles=phrase))
        return reading

    def _weigh(
        self, clauses: list[Clause], vocabulary: Vocabulary, acoustics: Acoustics
    ) -> Reading:
        return weigh(clauses, vocabulary, acoustics, self.fitted)

    def _clauses(self, sound: Tensors, vocabulary: Vocabulary, hint: str) -> list[Clause]:
        tree = Tree(self._model, sound, self._model.opening(hint))
        wordless = self._search.wordless(tree)
        # An answer may lie under a laugh, and is worth the search.
        root = tree.root if wordless < 0.5 or vocabulary.wants_an_answer else None
        most = MOST_FREE_CLAUSES if vocabulary.takes_anything else MOST_CLAUSES
        found: list[Clause] = []
        while root and len(found) < most:
            transcripts, alike = self._transcripts(tree, root, vocabulary)
            if not transcripts or (found and transcripts[0].text == found[-1].best.text):
                break
            found.append(Clause(self._shortlist(transcripts, alike, vocabulary, hint), wordless))
            goes_on = is_heard(found[-1].best) and wordless < 0.5
            root = self._search.after(tree, transcripts[0]) if goes_on else None
        return found

    def _transcripts(
        self, tree: Tree, root: Branch, vocabulary: Vocabulary
    ) -> tuple[list[Transcript], set[str]]:
        """The search drops an answer that starts badly, so any that sound alike are added."""
        prepared = self._prepared(vocabulary)
        found = self._search.transcripts(tree, root, prepared.trie, is_filler)
        if not found or vocabulary.match(found[0].text):
            return found, set()
        seen = {each.text.casefold() for each in found}
        alike = prepared.sound_alikes.nearest(without_filler(found[0].text), SOUND_ALIKES)
        added = [_as_written(text, vocabulary) for text in alike if text.casefold() not in seen]
        found += self._search.forced(tree, root, added)
        return sorted(found, key=lambda each: -each.score), {text.casefold() for text in alike}

    def _shortlist(
        self, transcripts: list[Transcript], alike: set[str], vocabulary: Vocabulary, hint: str
    ) -> list[Candidate]:
        """Short words score best, so a long name is kept for its sound, however it scored."""
        kept: list[tuple[Transcript, str | None]] = []
        for each in transcripts:
            listed = vocabulary.match(each.text, exactly=each is not transcripts[0])
            ahead = sum(bool(other) == bool(listed) for _, other in kept)
            if ahead < (CANDIDATES if listed else 1) or (listed and each.text.casefold() in alike):
                kept.append((each, listed))
        texts = [without_filler(each.text) or each.text for each, _ in kept]
        tree = self._in_noise(hint).copy()
        unheard = self._search.forced(tree, tree.root, texts)
        return [
            Candidate(each.text, each.score, in_noise.score, listed)
            for (each, listed), in_noise in zip(kept, unheard, strict=True)
        ]

    def _resembles(self, sound: Tensors, vocabulary: Vocabulary, clauses: list[Clause]) -> str:
        """Whisper cuts a garbled phrase in pieces, so each is scored against the whole sound."""
        said = ", ".join(clause.best.text for clause in clauses)
        found = [each.listed for each in clauses[0].candidates if each.listed]
        near = process.extract(
            said, vocabulary.phrases, scorer=fuzz.ratio, processor=form, limit=LOOK_ALIKES
        )
        phrases = list(dict.fromkeys(found + [phrase for phrase, _, _ in near]))
        texts = [said, *(phrase[:1].upper() + phrase[1:] for phrase in phrases)]
        in_sound = Tree(self._model, sound, self._model.opening(vocabulary.hint))
        trees = (in_sound, self._in_noise(vocabulary.hint).copy())
        chances = (self._search.whole_chances(tree, texts) for tree in trees)
        as_said, *as_phrases = map(Candidate, texts, *chances, [None, *phrases])
        return resemblance(as_said, as_phrases)

    def _prepare(self, vocabulary: Vocabulary) -> _Prepared:
        answers = (*vocabulary.answers, *vocabulary.spoken_forms)
        spellings = self._search.spellings((*HESITATIONS, *vocabulary.phrases, *answers))
        return _Prepared(Trie(spellings), SoundAlikes(answers))

    def _open_in_noise(self, hint: str) -> Tree:
        return Tree(self._model, self._noise, self._model.opening(hint))


def _as_written(answer: str, vocabulary: Vocabulary) -> str:
    """Whisper follows the style of its hint."""
    return answer if vocabulary.hint.endswith(",") else answer[:1].upper() + answer[1:]
