"""Our recognisers beside stock faster-whisper and PocketSphinx, on the same clips in one run.

    python scripts/bench/hearing.py SPEECH_FOLDER [--every 11] [--plot docs/images/hearing.png]

It takes about four minutes, nearly all of it faster-whisper's, and eleven times that with
`--every 1`. It needs the `bench` extra, on Linux or macOS. The folder holds noise/babble*.flac and
cases.tsv, with the columns group, topic, letter and audio. Vosk has a row if its model is here.
It exits with 1 if a target is missed.
"""

import argparse
import csv
import multiprocessing
import os
import platform
import resource
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from statistics import mean, median

import numpy as np
from hearing_peers import FasterWhisper, PocketSphinx, convert_for_faster_whisper

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.answering import hear_answer
from voicegame.dialogue.steps import AnAnswer, Ask
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.games.chattabox.rules import letters_on
from voicegame.hearing.engines import open_recogniser, whisper_threads
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import play_to, read_recording
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing, Verdict
from voicegame.weights.store import find

OURS, VOSK, STOCK, SPHINX = "voicegame Whisper", "voicegame Vosk", "faster-whisper", "PocketSphinx"
ROOMS = ("quiet", "babble")
BABBLE_DECIBELS = 10
LEAST_LEAD = {"quiet": 0.10, "babble": 0.30}  # over faster-whisper, in answers accepted
MOST_TIME = 0.25  # as a share of faster-whisper's


@dataclass
class Scores:
    valid: dict[str, list[Verdict]] = field(default_factory=lambda: defaultdict(list))
    invalid: dict[str, list[Verdict]] = field(default_factory=lambda: defaultdict(list))
    ms: list[float] = field(default_factory=list)
    megabytes: float = 0

    def accepted(self, room: str) -> float:
        return share(self.valid[room], "accept")

    def falsely_accepted(self, room: str) -> float:
        return share(self.invalid[room], "accept")


def share(verdicts: list[Verdict], verdict: Verdict) -> float:
    return mean(each == verdict for each in verdicts) if verdicts else 0


def babble_in(folder: Path) -> Samples:
    return np.concatenate([read_recording(p) for p in sorted(folder.glob("noise/babble*.flac"))])


def in_a_room(speech: Samples, babble: Samples | None, random: np.random.Generator) -> Samples:
    sound = np.pad(speech, (HEARING_RATE // 4, HEARING_RATE // 2))
    if babble is not None:
        start = random.integers(len(babble) - len(sound))
        babble = babble[start : start + len(sound)]
        powers = (sound[: len(sound) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
        power = powers[powers > powers.max() / 1000].mean()
        sound = sound + babble * np.sqrt(power / (babble**2).mean() / 10 ** (BABBLE_DECIBELS / 10))
    return (sound / max(1, np.abs(sound).max())).astype(np.float32)


@cache
def the_judge() -> Judge:
    return Judge()


@cache
def open_engine(name: str, scratch: Path | None) -> Listener | FasterWhisper | PocketSphinx:
    if name == STOCK:
        assert scratch
        return FasterWhisper(scratch, whisper_threads())
    if name == SPHINX:
        return PocketSphinx()
    return Listener(open_recogniser("vosk" if name == VOSK else "whisper"))


def rule(
    name: str, wording: str, letter: str, sound: Samples, scratch: Path | None = None
) -> tuple[Verdict, float]:
    """The verdict, and its milliseconds. What can be done before the player speaks is not timed."""
    engine, judge = open_engine(name, scratch), the_judge()
    judge.warm_up(topic := judge.topic(wording))
    if isinstance(engine, Listener):
        ask = Ask("", AnAnswer(topic, letters_on(letter)), 3)
        engine.prepare(vocabulary_of(ask.expected))
        engine.forget_the_room()
        began = time.perf_counter()
        ruling = play_to(hear_answer(judge, {}, ask), engine, sound).ruling
    else:
        engine.prepare(topic, letter)
        began = time.perf_counter()
        ruling = judge.rule(topic, letter, Hearing(engine.transcribe(sound)))
    return ruling.verdict, (time.perf_counter() - began) * 1000


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def own_process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def race(folder: Path, every: int, scratch: Path) -> dict[str, Scores]:
    """They take turns on each clip, so that a busy machine slows them all alike."""
    with (folder / "cases.tsv").open(encoding="utf-8", newline="") as file:
        cases = list(csv.DictReader(file, delimiter="\t"))[::every]
    with own_process() as converter:
        converter.submit(convert_for_faster_whisper, scratch).result()
    names = [OURS, *([VOSK] if find("vosk") else []), STOCK, SPHINX]
    processes, scores = {name: own_process() for name in names}, {name: Scores() for name in names}
    babble, random = babble_in(folder), np.random.default_rng(0)
    for case in cases:
        speech = read_recording(folder / case["audio"])
        for room in ROOMS:
            sound = in_a_room(speech, babble if room == "babble" else None, random)
            for name, process in processes.items():
                job = process.submit(rule, name, case["topic"], case["letter"], sound, scratch)
                verdict, ms = job.result()
                score = scores[name]
                (score.valid if case["group"] == "valid" else score.invalid)[room].append(verdict)
                score.ms.append(ms)
    for name, process in processes.items():
        scores[name].megabytes = process.submit(peak_megabytes).result()
        process.shutdown()
    return scores


def report(scores: dict[str, Scores]) -> bool:
    ours, stock = scores[OURS], scores[STOCK]
    print(f"{platform.machine()}, {os.cpu_count()} cores, {whisper_threads()} for each Whisper")
    print(f"{len(ours.valid['quiet'])} valid answers and {len(ours.invalid['quiet'])} other sounds")
    rooms = "".join(f"{room + ': accepted':>18}{'rejected':>10}{'falsely':>9}" for room in ROOMS)
    print(f"{'':18}{rooms}{'median':>10}{'peak':>9}")
    for name, score in scores.items():
        shares = "".join(
            f"{score.accepted(room):18.1%}{share(score.valid[room], 'reject'):10.1%}"
            f"{score.falsely_accepted(room):9.1%}"
            for room in ROOMS
        )
        print(f"{name:18}{shares}{median(score.ms):7.0f} ms{score.megabytes:6.0f} MB")
    time_share = median(ours.ms) / median(stock.ms)
    checks = {
        f"{time_share:.0%} of {STOCK}'s time, at most {MOST_TIME:.0%}": time_share <= MOST_TIME
    }
    for room, least in LEAST_LEAD.items():
        lead = ours.accepted(room) - stock.accepted(room)
        checks[f"{100 * lead:.0f} points more in {room}, at least {100 * least:.0f}"] = (
            lead >= least
        )
    for check, holds in checks.items():
        print(check if holds else f"{check}  SHORT")
    return all(checks.values())


def plot(scores: dict[str, Scores], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((11, 4.2), layout="constrained")
    each = scores.values()
    panels = {}
    for room, where in zip(ROOMS, ("quiet", f"{BABBLE_DECIBELS} dB babble"), strict=True):
        panels[f"Right answers accepted, {where} (%)"] = [100 * s.accepted(room) for s in each]
        panels[f"Falsely accepted, {where} (%)"] = [100 * s.falsely_accepted(room) for s in each]
    panels["Time a ruling, median (ms)"] = [median(s.ms) for s in each]
    panels["Peak memory, with the judge (MB)"] = [s.megabytes for s in each]
    colours = ["#1f6fb2" if name in (OURS, VOSK) else "#a8a8a8" for name in scores]
    grid = figure.subplots(2, 3, sharey=True)
    for axes, (title, values) in zip(grid.T.flat, panels.items(), strict=True):
        axes.bar_label(axes.barh(list(scores), values, color=colours), fmt="%.0f", padding=3)
        axes.set_title(title, loc="left", fontsize=10)
        axes.set(xticks=[], xlim=(0, 1.15 * (100 if "%" in title else max(values))))
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    grid[0, 0].invert_yaxis()
    clips = len(scores[OURS].ms) // len(ROOMS)
    figure.suptitle(f"{clips} recordings of real people, in one run", x=0.01, ha="left")
    figure.savefig(path, dpi=110)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=11, help="take every Nth case")
    parser.add_argument("--plot", type=Path, default=Path("hearing.png"))
    arguments = parser.parse_args()
    if not (arguments.folder / "cases.tsv").is_file():
        parser.error(f"{arguments.folder} has no cases.tsv")
    with tempfile.TemporaryDirectory() as scratch:
        scores = race(arguments.folder, arguments.every, Path(scratch))
    holds = report(scores)
    plot(scores, arguments.plot)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
