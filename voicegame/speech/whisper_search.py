"""Search Whisper's transcripts: the likeliest of any words, beside the likeliest in a list."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from voicegame.speech.whisper_model import Branch, Scores, Tree, WhisperModel

Trie: TypeAlias = dict[int, "Trie"]

FREE_BRANCHES = 4
LISTED_BRANCHES = 6
# How far a branch's log chance may fall behind the best whole clause before it is given up.
FREE_SLACK = 3.0
LISTED_SLACK = 9.0
LONGEST_CLAUSE = 14  # tokens


def trie_of(model: WhisperModel, phrases: Iterable[str]) -> Trie:
    """Each phrase as Whisper may write it: as listed, or with capitals."""
    trie: Trie = {}
    for phrase in phrases:
        for written in {phrase, phrase[:1].upper() + phrase[1:], phrase.title()}:
            node = trie
            for token in model.spell(f" {written}"):
                node = node.setdefault(token, {})
    return trie


@dataclass(frozen=True)
class Clause:
    """Words up to a punctuation mark."""

    text: str
    score: float  # the log of the chance of these words and then a stop
    branch: Branch


class Search:
    def __init__(self, model: WhisperModel) -> None:
        self._model = model
        marks = (".", ",", "!", "?", "...", ";")
        self._stops = [model.end, *(model.spell(mark)[0] for mark in marks)]
        self._not_words = [token for token in model.symbols if token < model.end] + self._stops

    def clauses(self, tree: Tree, root: Branch, trie: Trie) -> list[Clause]:
        """What may follow `root`, likeliest first."""
        found: list[Clause] = []
        best = -np.inf
        live: list[tuple[Branch, Trie | None]] = [(root, trie)]
        for _ in range(LONGEST_CLAUSE + 1):
            free, listed = [], []
            grown = tree.grow([branch for branch, _ in live])
            for (branch, scores), (_, node) in zip(grown, live, strict=True):
                stops = self._stops
                if text := self._model.text(branch.tokens[len(root.tokens) :]).strip():
                    stops = stops + self._repeats(text)
                    stopping = float(np.logaddexp.reduce(scores[stops]))
                    found.append(Clause(text, branch.score - root.score + stopping, branch))
                    best = max(best, branch.score + stopping)
                for token in self._likeliest(scores, stops):
                    child = (node or {}).get(token)
                    free.append((branch.then(token, float(scores[token])), child))
                listed += [(branch.then(t, float(scores[t])), n) for t, n in (node or {}).items()]
            kept = _top(free, FREE_BRANCHES, best - FREE_SLACK)
            kept += _top(listed, LISTED_BRANCHES, best - LISTED_SLACK)
            live = list({branch.tokens: (branch, node) for branch, node in kept}.values())
            if not live:
                break
        return sorted(found, key=lambda clause: -clause.score)

    def after(self, tree: Tree, clause: Clause) -> Branch | None:
        """Where the next clause starts, if Whisper heard one."""
        ((branch, scores),) = tree.grow([clause.branch])
        endings = self._stops + self._repeats(clause.text)
        mark = endings[int(scores[endings].argmax())]
        if mark not in self._stops[1:]:
            return None
        ((branch, scores),) = tree.grow([branch.then(mark, float(scores[mark]))])
        return branch if np.logaddexp.reduce(scores[endings]) < np.log(0.3) else None

    def wordless(self, tree: Tree) -> float:
        """The log of the chance of no transcript, or of one such as "(laughs)"."""
        ((_, scores),) = tree.grow([tree.root])
        return float(np.logaddexp.reduce(scores[self._not_words]))

    def _repeats(self, text: str) -> list[int]:
        """On a short window Whisper often starts again instead of stopping."""
        forms = {text, text.lower(), text.capitalize()}
        return list({self._model.spell(f" {form}")[0] for form in forms})

    def _likeliest(self, scores: Scores, stops: list[int]) -> list[int]:
        open_scores = scores[: self._model.end + 1].copy()
        open_scores[self._not_words + stops] = -np.inf
        near = np.flatnonzero(open_scores > open_scores.max() - 2 * FREE_SLACK)
        return [int(token) for token in near[np.argsort(-open_scores[near])[:FREE_BRANCHES]]]


def _top(
    branches: Iterable[tuple[Branch, Trie | None]], count: int, floor: float
) -> list[tuple[Branch, Trie | None]]:
    hopeful = (each for each in branches if each[0].score > floor)
    return sorted(hopeful, key=lambda each: -each[0].score)[:count]
