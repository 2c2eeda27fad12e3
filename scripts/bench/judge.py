#!/usr/bin/env python3
"""Measure the judge: its speed, how loading scales, and which way its verdicts err.

    scripts/bench/judge.py [--misses] [--seed N]

Takes about two minutes, and exits 1 if a target is missed. The invented topics and all the
answers are model-written. Stray words are wordfreq's common nouns that WordNet files only under
ideas, times, acts and the like, so a few of them are in fact fair answers.
"""

import argparse
import gc
import resource
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random

from wordfreq import top_n_list

from voicegame.games.chattabox.topics import USUAL_TOPICS
from voicegame.judge import dictionary
from voicegame.judge.judge import Judge
from voicegame.judge.refusals import is_the_topic_itself
from voicegame.judge.ruling import Hearing, Ruling
from voicegame.judge.spelling import initial, without_article, words
from voicegame.judge.topic import Topic, last_name_letters
from voicegame.weights.store import find

CASES = Path(__file__).parents[2] / "tests" / "judge"
SAMPLES = 5  # of answers to take out, since one alone varies by half a point
ABSTRACT = {"act", "cognition", "communication", "event", "feeling", "relation", "time", "group"}
SINGERS = "pop-groups-and-singers"

Case = tuple[Topic, str, str]


class Bench:
    def __init__(self, show_misses: bool) -> None:
        self.judge = Judge(name_model=find("spacy-english"))
        self.show_misses = show_misses
        self.times: list[float] = []
        self.short = False

    def topic(self, wording: str) -> Topic:
        self.judge.warm_up(topic := self.judge.topic(wording))
        return topic

    def rule(self, topic: Topic, letter: str, text: str) -> Ruling:
        began = time.thread_time()
        ruling = self.judge.rule(topic, letter, Hearing(text))
        self.times.append((time.thread_time() - began) * 1000)
        return ruling

    def verdicts(self, what: str, cases: Iterable[Case], worst: str, most: float = 1) -> None:
        counts: Counter[str] = Counter()
        for topic, letter, text in cases:
            counts[(ruling := self.rule(topic, letter, text)).verdict] += 1
            if self.show_misses and ruling.verdict == worst:
                print(f"    {topic.title}: {text}: {ruling.reason}")
        shares = (f"{v} {counts[v] / counts.total():.1%}" for v in ("accept", "unsure", "reject"))
        holds = counts[worst] / counts.total() <= most
        self.report(f"{what}, of {counts.total()}: {', '.join(shares)}", holds)

    def report(self, figure: str, holds: bool = True) -> None:
        print(figure, "" if holds else "SHORT")
        self.short |= not holds


def case(topic: Topic, text: str) -> Case:
    return topic, initial(without_article(words(text))[0]), text


def cases_in(name: str) -> dict[str, dict[str, list[str]]]:
    parts: dict[str, dict[str, list[str]]] = {}
    for line in (CASES / name).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            part = parts[line.strip("[]")] = {}
        elif line and not line.startswith("#"):
            wording, answers = line.split(": ")
            part[wording] = answers.split(", ")
    return parts


def stray_words() -> list[str]:
    senses = {word: dictionary.meanings(word) for word in top_n_list("en", 12_000)[300:]}
    nouns = [w for w, found in senses.items() if found and {s.field for s in found} <= ABSTRACT]
    return Random(0).sample([word for word in nouns if len(word) > 3 and word.isalpha()], 300)


def measure_verdicts(bench: Bench) -> None:
    strays = stray_words()
    usual = [bench.topic(name) for name in USUAL_TOPICS if name not in (SINGERS, "jobs")]
    cases = (case(topic, word) for topic in usual for word in strays)
    bench.verdicts("Stray words in the usual topics of things and places", cases, "accept", 0.01)
    for part, topics in cases_in("invented-topics.txt").items():
        right = (case(bench.topic(w), answer) for w, found in topics.items() for answer in found)
        bench.verdicts(f"Right answers to {part} topics", right, "reject", 0.02)
        wrong = (case(bench.topic(wording), word) for wording in topics for word in strays[:100])
        bench.verdicts(f"Stray words in {part} topics", wrong, "accept", 0.01)
    for part, topics in cases_in("family-answers.txt").items():
        cases = (case(bench.topic(w), answer) for w, found in topics.items() for answer in found)
        worst, most = ("reject", 0.01) if part == "right" else ("accept", 0.02)
        bench.verdicts(f"A family's {part} answers", cases, worst, most)

    singers = bench.topic(SINGERS)
    for kind, worst, most in (("person", "reject", 0.05), ("group", "accept", 0.02)):
        names = [
            (*without_article(words(e.name)), e.name) for e in singers.entries if e.kind == kind
        ]
        cases = (
            (singers, initial(said[-1]), name)
            for *said, name in names
            if not {initial(said[0]), initial(said[-1])} <= set("MW") and said[0][0] != said[-1][0]
        )
        bench.verdicts(f"Each listed {kind} on the last word's letter", cases, worst, most)


def measure_gaps(bench: Bench, seed: int) -> None:
    """What a right answer would get if its pack lacked it."""
    cases = []
    random = Random(seed)
    for name in (*USUAL_TOPICS,) * SAMPLES:
        whole = bench.topic(name)
        written = [
            entry
            for entry in whole.entries
            if entry.origin == "written" and not is_the_topic_itself(whole, entry.name)
        ]
        missing = random.sample(written, min(150, len(written) // 4))
        rest = set(whole.entries) - set(missing)
        kept = (entry for entry in whole.entries if entry in rest)
        gapped = Topic(name, whole.title, kept, (), whole.complete, whole.traits)
        bench.judge.warm_up(gapped)
        cases += [case(gapped, entry.name) for entry in missing]
        if name == SINGERS:
            people = [e.name for e in missing if e.kind == "person" and len(words(e.name)) > 1]
            cases += [(gapped, last_name_letters(words(person))[0], person) for person in people]
    bench.verdicts("Right answers taken out of their pack", cases, "reject", 0.02)


def load_seconds(path: Path) -> float:
    gc.collect()
    gc.freeze()  # or the collector would also walk all that this benchmark has loaded
    began = time.process_time()
    judge = Judge()
    judge.warm_up(judge.topic(path))
    return time.process_time() - began


def measure_loading(bench: Bench) -> None:
    largest = max(
        (bench.judge.topic(p.name) for p in bench.judge.packs()), key=lambda t: len(t.entries)
    )
    size = min(len(largest.entries), 10_000)  # ten times as many is the longest list allowed
    seconds = []
    with tempfile.TemporaryDirectory() as folder:
        for copies in (1, 10):
            lines = (
                " = ".join(f"{'abcdefghij'[copy]}x{name}" for name in entry.names)
                for copy in range(copies)
                for entry in largest.entries[:size]
            )
            (path := Path(folder) / f"{copies}.txt").write_text("\n".join(lines), encoding="utf-8")
            seconds.append(min(load_seconds(path) for _ in range(3)))
    small, large = seconds
    figure = f"{size:,} answers load in {small:.2f} s, and ten times as many in {large:.2f} s"
    bench.report(f"{figure}: {large / small:.1f} times as long", large / small < 12)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the judge.")
    parser.add_argument("--misses", action="store_true", help="list the worst verdicts")
    parser.add_argument("--seed", type=int, default=0, help="which answers are taken out")
    arguments = parser.parse_args()
    bench = Bench(arguments.misses)
    for name in USUAL_TOPICS:
        bench.topic(name)
    bench.judge.warm_up_names()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )
    bench.report(f"Memory with the usual topics, wordfreq and spaCy: {peak:.0f} MB")
    measure_verdicts(bench)
    measure_gaps(bench, arguments.seed)
    median, slow = statistics.median(bench.times), statistics.quantiles(bench.times, n=100)[-1]
    bench.report(f"A ruling takes {median:.2f} ms of CPU (99th percentile {slow:.1f} ms)", slow < 5)
    measure_loading(bench)
    return bench.short


if __name__ == "__main__":
    sys.exit(main())
