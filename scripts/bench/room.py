"""Play Chattabox aloud in the virtual room, and time it from a recording of the room.

    python scripts/bench/room.py [SPEECH_FOLDER] [--small-board --one-core] [--engine vosk]

It takes about three minutes, and needs Linux, PulseAudio and the `test` extra. The players are the
recordings in SPEECH_FOLDER/cases.tsv, or a synthetic voice if no folder is given. It exits with 1
if a target is missed.
"""

import argparse
import csv
import os
import platform
import re
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, cycle, pairwise
from pathlib import Path
from random import Random
from statistics import median

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.spoken_game import ANIMALS, SpokenGame
from tests.virtual_room import Recording, VirtualRoom, wait_until
from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.hearing.recording import read_recording
from voicegame.voice.synthetic import synthetic_speech
from voicegame.word_games.lines import SAY_AGAIN

PLAYERS = ("Ana", "Ben", "Cleo", "Dev", "Eve")
HAND = 5
HISS = 0.0005
STARTS = 3

FRAME = HEARING_RATE // 200
AUDIBLE = 0.002
WORD_RANGE = 10 ** (-30 / 20)  # a word ends when it has fallen 30 dB from its loudest
LONGEST_TICK = 0.06
LEAD = 0.05  # seconds of a recording that are kept before its word
ON_CUE = 0.08  # an answer that lands further than this from its mark proves nothing about the mark

# Seconds after the letter. The marks come first, and answers at an ordinary pace fill the rest.
EARLY, LAST_MOMENT, TOO_LATE = 0.2, 2.7, 3.3
MARKS = (EARLY, LAST_MOMENT, TOO_LATE) * 3
ORDINARY = (0.6, 0.9, 1.3, 0.7)
WRONG_TURN, SILENT_TURN = 3, 4


@dataclass
class Turn:
    player: str
    letter_end: int  # a sample of the room's recording
    word: str = ""
    mark: float = 0.0
    right: bool = True
    penalty: str = ""
    began: float = 0.0  # this and the next two are seconds after the letter
    ended: float = 0.0
    response: float = 0.0


class Answers:
    def __init__(self, folder: Path | None) -> None:
        self.topic = "countries" if folder else "animals"
        self._unsaid: dict[tuple[str, str], dict[str, Path | None]] = defaultdict(dict)
        if folder:
            with (folder / "cases.tsv").open(encoding="utf-8") as file:
                rows = list(csv.DictReader(file, delimiter="\t"))
            Random(0).shuffle(rows)
            for row in rows:
                if row["group"] == "valid":
                    self._unsaid[row["topic"], row["letter"]][row["said"]] = folder / row["audio"]
        else:
            for letter, animal in ANIMALS.items():
                self._unsaid["animals", letter][animal] = None

    def take(self, letters: str) -> tuple[str, Samples] | None:
        for letter in letters:
            if unsaid := self._unsaid[self.topic, letter]:
                word, path = unsaid.popitem()
                sound = read_recording(path) if path else np.pad(synthetic_speech(word), (4000, 0))
                start = word_in(sound)[0] - round(LEAD * HEARING_RATE)
                return word, np.pad(sound, (max(-start, 0), 0))[max(start, 0) :]
        return None


def loudness(sound: Samples) -> Samples:
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    return np.sqrt(np.mean(frames**2, axis=1))


def word_in(sound: Samples) -> tuple[int, int]:
    levels = loudness(sound)
    loud = np.flatnonzero(levels > max(levels.max() * WORD_RANGE, 3 * np.percentile(levels, 10)))
    return int(loud[0]) * FRAME, int(loud[-1] + 1) * FRAME


def sounds_in(host: Samples) -> Iterator[tuple[int, int]]:
    """The start and end of each sound but the ticks."""
    loud = np.flatnonzero(loudness(host) > AUDIBLE)
    for run in np.split(loud, np.flatnonzero(np.diff(loud) > 20) + 1):
        if len(run) and (run[-1] - run[0]) * FRAME > LONGEST_TICK * HEARING_RATE:
            yield int(run[0]) * FRAME, int(run[-1] + 1) * FRAME


def play(game: SpokenGame, tape: Recording, answers: Answers) -> tuple[list[Turn], bool, int]:
    """The turns, whether the score pad was right, and the peak memory in bytes."""
    turns: list[Turn] = []
    marks = chain(MARKS, cycle(ORDINARY))
    hands, lag, memory = dict.fromkeys(PLAYERS, HAND), 0.03, 0
    event = game.next("card")
    while event["event"] == "card":
        letters = "MW" if event["letter"] in "MW" else event["letter"]
        turn = Turn(event["player"], 0, right=len(turns) != WRONG_TURN)
        if not turn.right:
            letters = "PT" if letters in "BC" else "BC"
        answer = None if len(turns) == SILENT_TURN else answers.take(letters)
        speak = game.room.draw_breath(answer[1]) if answer else None
        game.asked("letter")
        game.next("listening")
        recent = max(len(tape) - 3 * HEARING_RATE, 0)
        turn.letter_end = recent + max(end for _, end in sounds_in(tape.host(recent)))
        if answer:
            turn.word, turn.mark = answer[0], next(marks) if turn.right else ORDINARY[0]
            passed = (len(tape) - turn.letter_end) / HEARING_RATE
            speak(max(turn.mark - passed - LEAD - lag, 0)).wait(60)
        memory = max(memory, peak_memory(game))
        if answer:
            word = word_in(tape.players(turn.letter_end))
            turn.began, turn.ended = (sample / HEARING_RATE for sample in word)
            lag += float(np.clip(turn.began - turn.mark, -0.04, 0.04)) / 2
            answer_questions(game, answer[1], turn.right)
        event = game.next("penalty", "card", "round_over")
        if event["event"] == "penalty":
            turn.penalty, event = event["reason"], game.next("card")
        else:
            hands[turn.player] -= 1
        turns.append(turn)
    time.sleep(1)  # for the last response to be recorded
    for turn in turns:
        host = tape.host(turn.letter_end)[: 20 * HEARING_RATE]
        turn.response = next(sounds_in(host))[0] / HEARING_RATE
    return turns, event["scores"] == hands, memory


def answer_questions(game: SpokenGame, answer: Samples, right: bool) -> None:
    """Say it again if asked, and as the table, object to a wrong answer."""
    while prompt := game.asked_before("penalty", "card", "round_over"):
        if prompt in SAY_AGAIN:
            game.room.say(answer, after=0.3)
        elif not right:
            game.room.say("No.", after=0.3)


def peak_memory(game: SpokenGame) -> int:
    """Each process's own peak, summed, so shared libraries and different moments all add up."""
    statuses = (Path(f"/proc/{each.pid}/status").read_text() for each in game.processes())
    return sum(
        1024 * int(kb) for status in statuses for kb in re.findall(r"VmHWM:\s*(\d+)", status)
    )


def first_words(game: SpokenGame, tape: Recording) -> float:
    start = len(tape)
    with game:
        sound = wait_until(lambda: next(sounds_in(tape.host(start)), None), what="the first words")
    time.sleep(0.5)
    return sound[0] / HEARING_RATE


def report(turns: list[Turn], pad_right: bool, memory: int, start: float, small: bool) -> bool:
    results = []

    def show(what: str, found: str, target: str, met: bool) -> None:
        results.append(met)
        print(f"{what:<44} {found:<30} {target:<16} {'ok' if met else 'MISSED'}")

    for mark, should_count in ((EARLY, True), (LAST_MOMENT, True), (TOO_LATE, False)):
        tries = [t for t in turns if t.mark == mark and abs(t.began - mark) <= ON_CUE]
        counted = sum(not turn.penalty for turn in tries)
        found = f"{counted} of {len(tries)} ({' '.join(f'{t.began:.2f}' for t in tries)})"
        met = bool(tries) and counted == len(tries) * should_count
        show(f"Answers begun at {mark} s that count", found, "all" if should_count else "none", met)
    wrong = [turn.penalty for turn in turns if not turn.right]
    show("A wrong answer's penalty", " ".join(wrong), "wrong", wrong == ["wrong"])
    silent = [turn for turn in turns if not turn.word]
    timeouts = sum(turn.penalty == "timeout" for turn in silent)
    show("Silences that time out", f"{timeouts} of {len(silent)}", "all", timeouts == len(silent))
    show("Score pad", "right" if pad_right else "wrong", "right", pad_right)
    low, high = min(t.response for t in silent), max(t.response for t in silent)
    show(
        "Buzzer after the letter",
        f"{low:.2f} to {high:.2f} s",
        "3.0 to 3.3 s",
        3 <= low <= high <= 3.3,
    )

    def in_time(turn: Turn) -> bool:
        return bool(turn.word) and turn.right and turn.mark != TOO_LATE

    waits = [1000 * (turn.response - turn.ended) for turn in filter(in_time, turns)]
    usual, slow = median(waits), float(np.percentile(waits, 95))
    what, most = f"Response after the word, median of {len(waits)}", 600 if small else 400
    show(what, f"{usual:.0f} ms", f"{most} ms", usual <= most)
    if not small:
        show("Response after the word, 95th percentile", f"{slow:.0f} ms", "800 ms", slow <= 800)
        added = median(
            (following.letter_end - turn.letter_end) / HEARING_RATE - turn.ended
            for turn, following in pairwise(turns)
            if in_time(turn) and not turn.penalty
        )
        show("A right answer's turn adds, median", f"{added:.2f} s", "2.5 s", added < 2.5)
        show(f"First words, slowest of {STARTS} starts", f"{start:.2f} s", "4 s", start <= 4)
    most = 500 if small else 800
    show(
        "Peak memory of all processes", f"{memory / 1e6:.0f} MB", f"{most} MB", memory < most * 1e6
    )
    right = list(filter(in_time, turns))
    print(f"Right answers in time that cost a card: {sum(bool(t.penalty) for t in right)}")
    return all(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--small-board", action="store_true")
    parser.add_argument("--one-core", action="store_true", help="pin the game to one core")
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--turns", action="store_true", help="list every turn")
    given = parser.parse_args()
    answers = Answers(given.folder)
    synthetic_speech("No.")  # so that loading the players' voice is not timed as the game's start
    command = ["play", "chattabox", "--players", ",".join(PLAYERS), "--no-wait", "--seed", "1"]
    command += ["--topics", answers.topic, "--engine", given.engine]
    command += ["--small-board"] * given.small_board
    launcher = ("taskset", "--cpu-list", "0") if given.one_core else ()

    with tempfile.TemporaryDirectory() as home, VirtualRoom(channels=2, hiss=HISS) as room:
        tape = room.record()

        def new_game() -> SpokenGame:
            return SpokenGame(room, *command, env={"VOICEGAME_HOME": home}, launcher=launcher)

        start = max(first_words(new_game(), tape) for _ in range(STARTS))
        with new_game() as game:
            engine = game.shown("Listening with")
            turns, pad_right, memory = play(game, tape, answers)
    cores = "pinned to one core" if given.one_core else f"{os.cpu_count()} cores"
    voices = "Recorded" if given.folder else "Synthetic"
    print(f"{platform.machine()}, {cores}. {voices} voices, {len(turns)} turns. {engine}")
    if given.turns:
        print(*turns, sep="\n")
    sys.exit(not report(turns, pad_right, memory, start, given.small_board))


if __name__ == "__main__":
    main()
