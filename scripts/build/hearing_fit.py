"""Fit the model that decides what was said, and write voicegame/hearing/fitted.json.

    python -m scripts.build.hearing_fit FOLDER [--turns 7200]

docs/hearing.md describes the folder. Whisper hears each turn once, in about a third of a second,
and what it made of it is kept in FOLDER/heard.pickle, so a second fit takes seconds. Delete that
file after a change to the listener or the search.
"""

import argparse
import json
import pickle
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import product
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from scripts.build.hearing_turns import SAID, SCENES, Mixer, Turn
from voicegame.audio.room import Samples
from voicegame.dialogue.steps import Said
from voicegame.dialogue.vocabulary import Vocabulary, vocabulary_of
from voicegame.hearing import weighing
from voicegame.hearing.clues import Clause, Guess, guesses_at
from voicegame.hearing.detector import Acoustics
from voicegame.hearing.listener import Listener, is_near
from voicegame.hearing.timings import FRAME_SECONDS, TIMINGS, frames_in
from voicegame.hearing.weighing import Fitted
from voicegame.hearing.whisper import WhisperRecogniser
from voicegame.judge.judge import Judge
from voicegame.judge.spelling import form
from voicegame.weights.store import find

RIGHT = ("right", "command", "choice")
AS_LISTED, GARBLED, OTHER = range(3)
PENALTY = 2.0  # on the square of each weight
# In turns. Letting a wrong word through spoils the game, and the mix has few commands.
COUNTS_AS = {"off-topic": 2, "command": 2}
REAL_VOICE = 3  # as many synthetic ones, since the players are real
FOLDS = 4
BEYOND_DOUBT = 0.9  # a lesser match does not end the turn, so that later sound is read too


@dataclass(frozen=True)
class Heard:
    span: tuple[float, float]
    clauses: list[Clause]
    acoustics: Acoustics
    background: float = 0.0  # as it is known when the turn is over


class NotingWhisper(WhisperRecogniser):
    def _weigh(self, clauses, vocabulary, acoustics):
        self.latest = clauses, acoustics
        return super()._weigh(clauses, vocabulary, acoustics)


class NotingListener(Listener):
    def __init__(self, model: str = "whisper") -> None:
        super().__init__(NotingWhisper(find(model), 1))
        self.recogniser.fitted = replace(weighing.FITTED, accept=BEYOND_DOUBT)

    def hear(self, sound: Samples, vocabulary: Vocabulary) -> list[Heard]:
        self.heard: list[Heard] = []
        self.forget_the_room()
        self.start(vocabulary, 3)
        reply = self.feed(sound) or self.finish()
        while isinstance(reply, Said) and not reply.hearing.matched:
            reply = self.finish()
        frames = (map(frames_in, each.span) for each in self.heard)
        backgrounds = (self._detector.background(*each) for each in frames)
        return [replace(h, background=b) for h, b in zip(self.heard, backgrounds, strict=True)]

    def _read(self, start, end):
        self.recogniser.latest = None
        attempt = super()._read(start, end)
        span = (start * FRAME_SECONDS, end * FRAME_SECONDS)
        if self.recogniser.latest:
            self.heard.append(Heard(span, *self.recogniser.latest))
        return attempt


def kept_in(path: Path) -> Iterator[tuple[Turn, list[Heard]]]:
    with path.open("rb") as file:
        while file.peek():
            turn, heard = pickle.load(file)
            yield Turn(*turn), [Heard(*each) for each in heard]


def listen(folder: Path, count: int, judge: Judge) -> list[tuple[Turn, list[Heard]]]:
    (path := folder / "heard.pickle").touch()
    if (done := sum(1 for _ in kept_in(path))) < count:
        mixer, listener = Mixer(folder, judge), NotingListener()
        for number in range(done, count):
            turn, sound = mixer.turn(number)
            heard = listener.hear(sound, vocabulary_of(turn.expected(judge)))
            plain = tuple(vars(turn).values()), [tuple(vars(each).values()) for each in heard]
            with path.open("ab") as file:
                pickle.dump(plain, file)
    return list(kept_in(path))[:count]


@dataclass(frozen=True)
class Example(Guess):
    """One guess at one reading of one turn."""

    turn: int
    account: int | None  # None where it has only part of the reply, and so teaches nothing
    may_be_asked_about: bool
    counts_as: float


def readings_in(turns: list[tuple[Turn, list[Heard]]], judge: Judge) -> Iterator[list[Example]]:
    for number, (turn, readings) in enumerate(turns):
        vocabulary = vocabulary_of(turn.expected(judge))
        for heard in readings:
            examples = [
                Example(
                    guess.listed,
                    guess.clues,
                    number,
                    _account(turn, heard, guess.listed, clause, vocabulary),
                    is_near(heard.acoustics, heard.background),
                    COUNTS_AS.get(turn.kind, 1)
                    * (1 if "synthetic" in turn.speaker else REAL_VOICE),
                )
                for clause in heard.clauses
                for guess in guesses_at(clause, vocabulary, heard.acoustics)
            ]
            if examples:
                yield [each for each in examples if each.listed] or examples[:1]


def _account(
    turn: Turn, heard: Heard, listed: str | None, clause: Clause, vocabulary: Vocabulary
) -> int | None:
    if turn.kind not in (*RIGHT, "invented"):
        return OTHER
    (start, end), (began, ended) = heard.span, turn.spoken
    start -= TIMINGS.lead_in * FRAME_SECONDS
    share = (min(end, ended) - max(start, began)) / (ended - began)
    if share < 0.6:
        return None if share > 0.2 else OTHER
    if turn.kind == "invented":  # with no list, the question is whether to ask again
        return GARBLED if form(clause.best.text)[:1] != form(turn.said)[:1] else OTHER
    if listed and form(listed) in (form(turn.said), form(vocabulary.match(turn.said) or "")):
        return AS_LISTED
    return GARBLED if turn.kind == "right" else OTHER  # one command is never as good as another


def fit(readings: list[list[Example]]) -> Fitted:
    """The weights choose each reading's guess, so choosing and fitting take turns."""
    fitted = _fit([max(each, key=lambda guess: guess.clues["gain"]) for each in readings])
    for _ in range(2):
        fitted = _fit([fitted.likeliest(each) for each in readings])
    return fitted


def _fit(examples: list[Example]) -> Fitted:
    """By Newton's method, with each clue scaled alike so that one penalty suits them all."""
    taught = [each for each in examples if each.account is not None]
    names = list(taught[0].clues)
    clues = np.array([list(each.clues.values()) for each in taught], float)
    mean, spread = clues.mean(axis=0), clues.std(axis=0) + 1e-9
    mean[0], spread[0] = 0, 1  # the constant
    inputs, truth = (clues - mean) / spread, np.eye(3)[[each.account for each in taught], :2]
    counts = np.array([each.counts_as for each in taught])[:, None]
    weights = np.zeros((len(names), 2))
    for _ in range(12):
        odds = np.exp(inputs @ weights)
        chances = odds / (1 + odds.sum(axis=1, keepdims=True))
        bends = (counts * chances)[:, :, None] * (np.eye(2) - chances[:, None, :])
        curve = np.block([[inputs.T * bends[:, a, b] @ inputs for b in (0, 1)] for a in (0, 1)])
        slope = inputs.T @ (counts * (chances - truth)) + PENALTY * weights
        step = np.linalg.solve(curve + PENALTY * np.eye(len(curve)), slope.T.ravel())
        weights -= step.reshape(2, -1).T
    plain = weights / spread[:, None]
    plain[0] -= mean @ plain
    return replace(weighing.FITTED, weights=dict(zip(names, plain.round(3).tolist(), strict=True)))


def best_chances(readings: list[list[Example]], fitted: Fitted, turns: int) -> NDArray[np.float64]:
    """For each turn, the chance that may get it accepted, and the one that may be asked about."""
    chances = np.zeros((turns, 2))
    for each in map(fitted.likeliest, readings):
        counts = np.array([bool(each.listed), each.may_be_asked_about])
        chances[each.turn] = np.maximum(chances[each.turn], fitted.chances(each.clues) * counts)
    return chances


def left_out_chances(turns: list[Turn], readings: list[list[Example]]) -> NDArray[np.float64]:
    """Each turn is scored by a fit that had neither its speaker nor its room."""
    speakers, rooms = (
        np.array([crc32(getattr(turn, name).encode()) % FOLDS for turn in turns])
        for name in ("speaker", "room")
    )
    # With no echo there is no room to leave out, and every fit needs some such turns.
    rooms = np.where([turn.room == "none" for turn in turns], np.arange(len(turns)) % FOLDS, rooms)
    chances = np.zeros((len(turns), 2))
    for speaker, room in product(range(FOLDS), repeat=2):
        seen = (speakers != speaker) & (rooms != room)
        unseen = (speakers == speaker) & (rooms == room)
        fitted = fit([each for each in readings if seen[each[0].turn]])
        chances += best_chances([r for r in readings if unseen[r[0].turn]], fitted, len(turns))
    return chances


def report(turns: list[Turn], chances: NDArray[np.float64], fitted: Fitted) -> None:
    groups = {
        f"right, {scene}": [t.kind == "right" and t.scene == scene for t in turns]
        for scene in SCENES
    }
    groups |= {
        kind: [t.kind == kind for t in turns] for kind in SAID if kind not in ("right", "invented")
    }
    accepts, asks = sorted({0.3, 0.5, 0.7, 0.9, fitted.accept}), sorted({0.1, 0.3, fitted.ask})
    print(
        "On speakers and rooms left out of the fit: accepted from, and rejected below, a chance of"
    )
    print(
        f"{'':18}{'turns':>6}",
        *(f"{cut:6.2f}" for cut in accepts),
        "  ",
        *(f"{cut:6.2f}" for cut in asks),
    )
    for name, members in groups.items():
        match, doubt = chances[members].T
        accepted = (f"{np.mean(match >= cut):6.1%}" for cut in accepts)
        rejected = (f"{np.mean((doubt < cut) & (match < fitted.accept)):6.1%}" for cut in asks)
        print(f"{name:18}{sum(members):6}", *accepted, "  ", *rejected)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--turns", type=int, default=7200)
    arguments = parser.parse_args()
    judge = Judge()
    heard = listen(arguments.folder, arguments.turns, judge)
    turns, readings = [turn for turn, _ in heard], list(readings_in(heard, judge))
    fitted = fit(readings)
    report(turns, left_out_chances(turns, readings), fitted)
    path = Path(weighing.__file__).with_name("fitted.json")
    path.write_text(json.dumps(asdict(fitted)).replace("], ", "],\n  ") + "\n")


if __name__ == "__main__":
    main()
