"""Search Whisper's transcripts: the likeliest of any words, beside the likeliest in a list."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from voicegame.hearing.whisper_model import Branch, Scores, Tensors, Tree, WhisperModel

Trie: TypeAlias = dict[int, "Trie"]

FREE_BRANCHES = 3
LISTED_BRANCHES = 5
# How far a branch's log chance may fall behind the best whole clause before it is given up.
FREE_SLACK = 2.0
LISTED_SLACK = 7.0
LONGEST_CLAUSE = 20  # tokens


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

    def clauses(
        self, tree: Tree, root: Branch, trie: Trie, leads_in: Callable[[str], bool]
    ) -> list[Clause]:
        """What may follow `root`, likeliest first. The list may begin after words that lead in."""
        found: list[Clause] = []
        best = -np.inf
        live: list[tuple[Branch, Trie | None]] = [(root, trie)]
        for _ in range(LONGEST_CLAUSE + 1):
            free, listed = [], []
            grown = tree.grow([branch for branch, _ in live])
            for (branch, scores), (_, node) in zip(grown, live, strict=True):
                if text := self._model.text(branch.tokens[len(root.tokens) :]).strip():
                    stopping = self._stopping(scores)
                    found.append(Clause(text, branch.score - root.score + stopping, branch))
                    best = max(best, branch.score + stopping)
                    if leads_in(text):
                        node = trie | (node or {})
                for token in self._likeliest(scores):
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
        mark = self._stops[int(scores[self._stops].argmax())]
        if mark == self._model.end:
            return None
        ((branch, scores),) = tree.grow([branch.then(mark, float(scores[mark]))])
        return branch if self._stopping(scores) < np.log(0.5) else None

    def is_wordless(self, tree: Tree) -> bool:
        """Whether there is likely to be no transcript, or one such as "(laughs)"."""
        ((_, scores),) = tree.grow([tree.root])
        return bool(np.logaddexp.reduce(scores[self._not_words]) > np.log(0.5))

    def chances(self, sound: Tensors, opening: list[int], texts: list[str]) -> list[float]:
        """The score of each text as a whole transcript."""
        spellings = [tuple(self._model.spell(f" {text}")) for text in texts]
        tree = Tree(self._model, sound, opening, spellings)
        ends = [tree.grown[spelling] for spelling in spellings]
        return [branch.score + self._stopping(scores) for branch, scores in ends]

    def whole_chances(self, sound: Tensors, opening: list[int], texts: list[str]) -> list[float]:
        """The same with nothing after it, so that a part of what was said scores badly."""
        spellings = [tuple(self._model.spell(f" {text}.")) for text in texts]
        tree = Tree(self._model, sound, opening, spellings)
        ends = [tree.grown[spelling] for spelling in spellings]
        return [branch.score + float(scores[self._model.end]) for branch, scores in ends]

    def _stopping(self, scores: Scores) -> float:
        return float(np.logaddexp.reduce(scores[self._stops]))

    def _likeliest(self, scores: Scores) -> list[int]:
        open_scores = scores[: self._model.end + 1].copy()
        open_scores[self._not_words] = -np.inf
        near = np.flatnonzero(open_scores > open_scores.max() - LISTED_SLACK)
        return [int(token) for token in near[np.argsort(-open_scores[near])[:FREE_BRANCHES]]]


def _top(
    branches: Iterable[tuple[Branch, Trie | None]], count: int, floor: float
) -> list[tuple[Branch, Trie | None]]:
    hopeful = (each for each in branches if each[0].score > floor)
    return sorted(hopeful, key=lambda each: -each[0].score)[:count]
