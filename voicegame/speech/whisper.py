"""Hear with Whisper, weighing the expected replies against whatever else the sound could be."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from voicegame.host.steps import AnAnswer, Expected
from voicegame.judge.ruling import Hearing
from voicegame.speech.recogniser import NOT_SPEECH, Reading
from voicegame.speech.replies import is_wordless, replies_to
from voicegame.speech.room import Samples
from voicegame.speech.whisper_model import Tree, WhisperModel
from voicegame.speech.whisper_search import Search, Trie, trie_of


class WhisperRecogniser:
    name = "whisper"
    why = "Listening with Whisper."

    def __init__(self, folder: Path, threads: int) -> None:
        self._model = WhisperModel(folder, threads)
        self._search = Search(self._model)
        self._trie = lru_cache(maxsize=32)(self._build_trie)

    def prepare(self, expected: Expected) -> None:
        self._trie(expected)

    def _build_trie(self, expected: Expected) -> Trie:
        replies = replies_to(expected)
        return trie_of(self._model, replies.fixed + replies.answers)

    def read(self, samples: Samples, expected: Expected, prominence: float) -> Reading:
        replies = replies_to(expected)
        sound = self._model.encode(samples * (0.5 / max(float(np.abs(samples).max()), 1e-4)))
        tree = Tree(self._model, sound, self._model.opening(_prompt(expected)))
        if self._search.wordless(tree) > np.log(0.5):
            return NOT_SPEECH
        clauses = self._search.clauses(tree, tree.root, self._trie(expected))
        if is_wordless(clauses[0].text) and (root := self._search.after(tree, clauses[0])):
            clauses = self._search.clauses(tree, root, self._trie(expected))
        best = clauses[0]
        if is_wordless(best.text):
            return NOT_SPEECH
        for clause in clauses:
            if clause.score > best.score - 4 and (reply := replies.match(clause.text)):
                if clause.score > best.score - 1.5:
                    return Reading(Hearing(reply), True, replies.could_continue(reply))
                return Reading(Hearing(best.text, "doubtful"))
        return Reading(Hearing(best.text), unfinished=replies.could_continue(best.text))


def _prompt(expected: Expected) -> str:
    if isinstance(expected, AnAnswer):
        return f"{expected.topic.title}: {', '.join(expected.topic.examples)}."
    return expected.hint
