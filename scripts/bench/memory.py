"""Whether memory stays flat over ten times a usual game's turns.

    python scripts/bench/memory.py [--small-board] [--turns 2000]

It takes about 15 minutes. One run plays game after game of nine topics, with the real voice,
listener, recogniser, judge and saves. The players are a synthetic voice, and waiting takes no time,
so the sound process is left out: room.py counts it. Ctrl-C reports the turns so far.
It exits with 1 if memory grows or the turns were not all played.
"""

import argparse
import contextlib
import os
import sys
import tempfile
from itertools import count
from random import Random

import numpy as np
import psutil
import soxr

from voicegame.app.flags import Flags
from voicegame.app.runner import GameRunner
from voicegame.audio.room import HEARING_RATE, PLAYING_RATE, Samples
from voicegame.audio.simulated import SimulatedRoom
from voicegame.dialogue.events import CardTurned, Penalty
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.scene import Caption, Update
from voicegame.dialogue.steps import Stopped
from voicegame.games.chattabox.topics import USUAL_TOPICS
from voicegame.judge.judge import Judge
from voicegame.voice.voices import SystemVoice

PLAYERS = ("Ana", "Ben", "Cleo", "Dev")
USUAL_TURNS = 200  # four players, ten rounds
SILENT_SHARE = 0.1
BEST_KNOWN = 30
FLAT = 0.03  # the most that the second half's peak may exceed the first half's


class Table:
    """Answers each card, and weighs the game as it goes."""

    def __init__(self, judge: Judge, turns: int) -> None:
        self.megabytes: list[float] = []
        self.penalties = 0
        self._judge, self._turns = judge, turns
        self._random = Random(0)
        self._words = ""
        self._voice = SystemVoice({"voice": "gmw/en-us", "rate": 150})
        self._voice.speak("Ready.")
        self._not_the_game = set(psutil.Process().children())

    def update(self, update: Update) -> None:
        match update:
            case CardTurned(_, letter, topic):
                if len(self.megabytes) == self._turns:
                    raise Stopped
                game = {psutil.Process(), *psutil.Process().children()} - self._not_the_game
                self.megabytes.append(sum(each.memory_info().rss for each in game) / 1e6)
                names = self._judge.topic(topic).names_for(letter)[:BEST_KNOWN]
                stumped = not names or self._random.random() < SILENT_SHARE
                self._words = "" if stumped else self._random.choice(names)
            case Caption(text, "host") if "go on" in text:
                self._words = "Yes"
            case Penalty():
                self.penalties += 1

    def reply(self) -> Samples:
        words, self._words = self._words, ""
        if not words:
            return np.zeros(0, np.float32)
        sound = soxr.resample(self._voice.speak(f"{words}."), PLAYING_RATE, HEARING_RATE)
        return np.pad(sound, (HEARING_RATE // 2, 0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--small-board", action="store_true")
    parser.add_argument("--turns", type=int, default=10 * USUAL_TURNS)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.environ.update(VOICEGAME_HOME=home, HF_HUB_OFFLINE="1")
        runner = GameRunner(Flags(no_wait=True, small_board=given.small_board))
        table = Table(runner.judge(), given.turns)
        runner.screens.watching.append(table)
        room = SimulatedRoom(table.reply, None, live=False, recorded=False)
        with (
            contextlib.redirect_stdout(nowhere),
            contextlib.suppress(Stopped, KeyboardInterrupt),
            runner.open(room),
        ):
            for games in count(1):
                runner.play(
                    GameOptions("chattabox", players=PLAYERS, topics=USUAL_TOPICS, seed=games)
                )

    turns = len(table.megabytes)
    print(f"{turns} turns in {games} games, with a synthetic voice and {table.penalties} penalties")
    tenths = [max(tenth) for tenth in np.array_split(table.megabytes, 10)]
    print("Peak MB in each tenth:", *(f"{peak:.0f}" for peak in tenths))
    growth = max(tenths[5:]) / max(tenths[:5]) - 1
    most = 500 if given.small_board else 800
    print(
        f"Peak {max(tenths):.0f} MB (target {most}). Second half {growth:+.1%} (flat: {FLAT:.0%})."
    )
    sys.exit(not (turns == given.turns and growth <= FLAT and max(tenths) < most))


if __name__ == "__main__":
    main()
