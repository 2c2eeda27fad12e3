"""Search Whisper's transcripts: the likeliest of any words, beside the likeliest in a list."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np

from voicegame.hearing.whisper_model import Branch, Scores, Tree, WhisperModel

Spelling: TypeAlias = tuple[int, ...]

FREE_BRANCHES = 3
LISTED_BRANCHES = 5
# How far a branch's log chance may fall behind the best whole clause before it is given up.
FREE_SLACK = 2.0
LISTED_SLACK = 7.0
LONGEST_CLAUSE = 20  # tokens


class Trie:
    """Spellings that share their first tokens. A large list is sorted only where it is searched."""

    def __init__(self, spellings: list[Spelling], depth: int = 0) -> None:
        self._spellings, self._depth = spellings, depth

    @cached_property
    def _by_next_token(self) -> dict[int, list[Spelling]]:
        grouped = defaultdict(list)
        for spelling in self._spellings:
            if len(spelling) > self._depth:
                grouped[spelling[self._depth]].append(spelling)
        return dict(grouped)

    def then(self, token: int) -> "Trie":
        return Trie(self._by_next_token.get(token, []), self._depth + 1)

    def likeliest(self, scores: Scores) -> list[int]:
        tokens = np.fromiter(self._by_next_token, np.int64)
        return [int(token) for token in tokens[np.argsort(-scores[tokens])[:LISTED_BRANCHES]]]


@dataclass(frozen=True)
class Transcript:
    """Words up to a punctuation mark."""

    text: str
    score: float  # the log of the chance of these words and then a stop
    branch: Branch


_Live: TypeAlias = tuple[Branch, list[Trie]]  # with the places in the list that it has reached


class Search:
    def __init__(self, model: WhisperModel) -> None:
        self._model = model
        marks = (".", ",", "!", "?", "...", ";")
        self._stops = [model.end, *(model.spell(mark)[0] for mark in marks)]
        self._not_words = [token for token in model.symbols if token < model.end] + self._stops
        self._spell = lru_cache(maxsize=50_000)(lambda text: tuple(model.spell(f" {text}")))

    def spellings(self, phrases: Iterable[str]) -> list[Spelling]:
        """Each phrase as Whisper may write it: as listed, or with capitals."""
        return [
            self._spell(written)
            for phrase in phrases
            for written in {phrase, phrase[:1].upper() + phrase[1:], phrase.title()}
        ]

    def transcripts(
        self, tree: Tree, root: Branch, trie: Trie, leads_in: Callable[[str], bool]
    ) -> list[Transcript]:
        """What may follow `root`, likeliest first. The list may begin after words that lead in."""
        found: list[Transcript] = []
        best = -np.inf
        live: list[_Live] = [(root, [trie])]
        for _ in range(LONGEST_CLAUSE + 1):
            free, listed = [], []
            grown = tree.grow([branch for branch, _ in live])
            for (branch, scores), (_, places) in zip(grown, live, strict=True):
                if text := self._model.text(branch.tokens[len(root.tokens) :]).strip():
                    stopping = self._stopping(scores)
                    found.append(Transcript(text, branch.score - root.score + stopping, branch))
                    best = max(best, branch.score + stopping)
                    if leads_in(text):
                        places = [*places, trie]
                in_list = dict.fromkeys(t for place in places for t in place.likeliest(scores))
                free += [_then(branch, places, t, scores) for t in self._likeliest(scores)]
                listed += [_then(branch, places, token, scores) for token in in_list]
            # Nothing that trails a live branch this far will outrun it.
            ahead = max((branch.score for branch, _ in free), default=best)
            kept = _top(free, FREE_BRANCHES, max(best, ahead - FREE_SLACK) - FREE_SLACK)
            kept += _top(listed, LISTED_BRANCHES, best - LISTED_SLACK)
            live = list({branch.tokens: (branch, places) for branch, places in kept}.values())
            if not live:
                break
        return sorted(found, key=lambda transcript: -transcript.score)

    def forced(self, tree: Tree, root: Branch, texts: list[str]) -> list[Transcript]:
        """Each text as the clause that follows `root`."""
        ends = tree.follow(root, [self._spell(text) for text in texts])
        return [
            Transcript(text, branch.score - root.score + self._stopping(scores), branch)
            for text, (branch, scores) in zip(texts, ends, strict=True)
        ]

    def whole_chances(self, tree: Tree, texts: list[str]) -> list[float]:
        """Each text with nothing after it, so that a part of what was said scores badly."""
        ends = tree.follow(tree.root, [self._spell(f"{text}.") for text in texts])
        return [branch.score + float(scores[self._model.end]) for branch, scores in ends]

    def after(self, tree: Tree, clause: Transcript) -> Branch | None:
        """Where the next clause starts, if Whisper heard one."""
        ((branch, scores),) = tree.grow([clause.branch])
        mark = self._stops[int(scores[self._stops].argmax())]
        if mark == self._model.end:
            return None
        ((branch, scores),) = tree.grow([branch.then(mark, float(scores[mark]))])
        return branch if self._stopping(scores) < np.log(0.5) else None

    def wordless(self, tree: Tree) -> float:
        """The chance that there is no transcript, or one such as "(laughs)"."""
        ((_, scores),) = tree.grow([tree.root])
        return float(np.exp(scores[self._not_words]).sum())

    def _stopping(self, scores: Scores) -> float:
        return float(np.logaddexp.reduce(scores[self._stops]))

    def _likeliest(self, scores: Scores) -> list[int]:
        open_scores = scores[: self._model.end + 1].copy()
        open_scores[self._not_words] = -np.inf
        near = np.flatnonzero(open_scores > open_scores.max() - LISTED_SLACK)
        return [int(token) for token in near[np.argsort(-open_scores[near])[:FREE_BRANCHES]]]


def _then(branch: Branch, places: list[Trie], token: int, scores: Scores) -> _Live:
    return branch.then(token, float(scores[token])), [place.then(token) for place in places]


def _top(branches: Iterable[_Live], count: int, floor: float) -> list[_Live]:
    hopeful = (each for each in branches if each[0].score > floor)
    return sorted(hopeful, key=lambda each: -each[0].score)[:count]
