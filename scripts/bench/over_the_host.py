"""How well players are heard while the host is speaking.

    python scripts/bench/over_the_host.py SPEECH_FOLDER device|obeyed|imagined [--minutes 20]

device    Valid clips, 10 dB below one real laptop's echo, through the canceller as a stream.
obeyed    Yeses, noes and objections in the virtual room, 6 dB below the host's echo.
imagined  The host alone there, over babble, saying the very words that it listens for.

The virtual room's echo is simulated. "Challenge" and "undo" are in SYNTHETIC voices, since the
folder has no recording of them. The last two run in real time.
"""

import argparse
import csv
import os
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.echo import Echo
from tests.virtual_room import VirtualRoom
from voicegame.app.screens import Inbox, Screens
from voicegame.app.spoken_play import SpokenPlay
from voicegame.audio.echo.canceller import Canceller
from voicegame.audio.local.room import SoundRoom
from voicegame.audio.sound import HEARING_RATE, Samples, Tape
from voicegame.dialogue.answering import hear_answer
from voicegame.dialogue.commands import Command
from voicegame.dialogue.phrases import choice_of, command_of
from voicegame.dialogue.steps import AnAnswer, Ask, Say
from voicegame.hearing.engines import open_recogniser
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import play_to, read_recording
from voicegame.judge.judge import Judge
from voicegame.voice.narrator import Narrator
from voicegame.voice.synthetic import synthetic_speech, synthetic_voices

BLOCK = HEARING_RATE // 50
HISS = 0.0003
BABBLE = -10  # decibels from the players
WANTED = choice_of(
    *(Command.YES, Command.NO, Command.STOP, Command.CHALLENGE, Command.UNDO, Command.OVERRULE),
    *(Command.PAUSE, Command.REPEAT, Command.SCORES, Command.SKIP),
)
IDLE_SECONDS = 10
LINES = (
    "A challenge! Does jelly count for Ana? Say yes or no, and I will go with the table.",
    "Banana starts with B, not A. No, that will not do. You could have said apple.",
    "Say stop to finish, or pause. Challenge! Undo. Those are the words to remember.",
    "Here are the scores. Ben has four points, Cleo has seven, and Dev has twelve. Yes!",
    "Ana plays the letter O. Does anybody say not? No. Then it stands, and we skip to Ben.",
)


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def level(sound: Samples) -> float:
    """Of its sounding parts alone."""
    powers = np.square(sound[: len(sound) // BLOCK * BLOCK].reshape(-1, BLOCK)).mean(axis=1)
    return float(np.sqrt(powers[powers > powers.max() / 1000].mean()))


def at_level(sound: Samples, wanted: float) -> Samples:
    audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 50)
    sound = sound[max(audible[0] - BLOCK, 0) : audible[-1] + BLOCK]
    return sound * np.float32(wanted / level(sound))


def on_the_device(folder: Path, count: int) -> None:
    played, echo = (read_recording(folder / f"party/echo-{n}.flac") for n in ("played", "heard"))
    judge, listener, luck = Judge(), Listener(open_recogniser("whisper")), Random(0)
    valid = [row for row in rows(folder / "cases.tsv") if row["group"] == "valid"]
    verdicts = Counter()
    for case in luck.sample(valid, count):
        word = at_level(read_recording(folder / case["audio"]), level(echo) * 10 ** (-10 / 20))
        heard, at = echo.copy(), round(luck.uniform(5, 8) * HEARING_RATE)
        heard[at : at + len(word)] += word[: len(heard) - at]
        tapes = Tape(), Tape()
        canceller = Canceller(*tapes)
        for first in range(0, len(heard), BLOCK):
            for tape, sound in zip(tapes, (heard, played), strict=True):
                tape.add(sound[first : first + BLOCK])
            canceller.catch_up()
        ask = Ask("", AnAnswer(judge.topic(case["topic"]), case["letter"]), 3)
        listener.forget_the_room()
        turn = canceller.cleaned.since(at - HEARING_RATE)
        verdicts[play_to(hear_answer(judge, {}, ask), listener, turn).ruling.verdict] += 1
    print(*(f"{verdict} {n / count:.0%}" for verdict, n in verdicts.items()), f"of {count}")


@contextmanager
def a_host() -> Iterator[tuple[VirtualRoom, SpokenPlay, float]]:
    """With the level that is 6 dB below its echo."""
    with VirtualRoom(echo=Echo(), hiss=HISS) as room, closing(Narrator("piper")) as narrator:
        os.environ.update(room.variables)
        for line in LINES:
            narrator.render(line)
        listener, screens = Listener(open_recogniser("whisper")), Screens()
        with closing(SoundRoom()) as devices:
            host = SpokenPlay(devices, narrator, listener, screens, Inbox(screens, False, False))
            welcome = room.record()
            host.say(Say(LINES[3]))
            yield room, host, level(welcome.stop()) / 2


def obeyed(folder: Path) -> None:
    words = [
        (row["said"], "recorded", read_recording(folder / row["audio"]))
        for row in rows(folder / "commands.tsv")
        if row["said"] in ("yes", "no", "stop")
    ]
    words += [
        (said, "synthetic", synthetic_speech(said, voice))
        for said in ("challenge", "undo")
        for voice in synthetic_voices()[1:]  # the first is the host's own
    ]
    luck, tried, right, waits = Random(0), Counter(), Counter(), []
    luck.shuffle(words)
    with a_host() as (room, host, players):
        for (said, kind, sound), line in zip(words, cycle(LINES), strict=False):
            word, after = at_level(sound, players), luck.uniform(0.6, 2.5)
            player, began = room.say(word, after=after, wait=False), time.monotonic()
            reply = host.say(Say(line, interrupted_by=WANTED))
            late = time.monotonic() - began - after - len(word) / HEARING_RATE
            tried[said, kind] += 1
            if command_of(reply, *WANTED.commands) == said:
                right[said, kind] += 1
                waits.append(late)
            else:
                print(f"  {said} ({kind}): {reply and reply.hearing}", flush=True)
            player.wait()
            host.say(Say("All right."))
    for said, kind in sorted(tried):
        print(f"{said:10}{kind:10}{right[said, kind]:3} of {tried[said, kind]}")
    print(f"obeyed {right.total() / tried.total():.0%} of {tried.total()}")
    print(f"from the word's end to the host's stop: {median(waits) * 1000:.0f} ms (median)")


def imagined(folder: Path, minutes: float) -> None:
    commands = 0
    with a_host() as (room, host, players):
        babble = at_level(
            read_recording(folder / "noise/babble.flac"), players * 10 ** (BABBLE / 20)
        )
        room.say(np.resize(babble, round((minutes + 1) * 60 * HEARING_RATE)), wait=False)
        worked = time.process_time()
        time.sleep(IDLE_SECONDS)
        idle = (time.process_time() - worked) / IDLE_SECONDS
        began, worked, lines, listening = time.monotonic(), time.process_time(), cycle(LINES), []
        while time.monotonic() - began < minutes * 60:
            if reply := host.say(Say(next(lines), interrupted_by=WANTED)):
                commands += 1
                print(f"  at {time.monotonic() - began:.0f} s: {reply.hearing}", flush=True)
            listening.append(bool(host.hears_over_the_host))
        share = (time.process_time() - worked) / (time.monotonic() - began)
    print(f"{commands} commands imagined in {minutes:g} minutes")
    print(f"listening at the end of {np.mean(listening):.0%} of the lines")
    print(f"{share:.0%} of one core, of which the simulated room takes {idle:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("trial", choices=("device", "obeyed", "imagined"))
    parser.add_argument("--clips", type=int, default=100)
    parser.add_argument("--minutes", type=float, default=20)
    arguments = parser.parse_args()
    if arguments.trial == "device":
        on_the_device(arguments.folder, arguments.clips)
    elif arguments.trial == "obeyed":
        obeyed(arguments.folder)
    else:
        imagined(arguments.folder, arguments.minutes)


if __name__ == "__main__":
    main()
