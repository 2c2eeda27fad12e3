"""How `voicegame serve` waits: what wakes it, what does not, and what waiting costs.

    python scripts/bench/waiting.py SHARED_FOLDER [--engine vosk] [--real-time]

It takes about four minutes. The party is fed to the real listener and the real conversation as
fast as they will take it, which changes nothing, since their clock is a count of samples. With
--real-time it is played to the real command in the virtual room instead, for ten minutes more.
"""

import argparse
import csv
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
import soxr

from voicegame.games import GAMES

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.spoken_game import SpokenGame
from tests.table import Table
from tests.virtual_room import VirtualRoom
from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import GameOptions, check
from voicegame.dialogue.serving import wait_to_be_called
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.engines import open_recogniser
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import read_recording
from voicegame.voice.synthetic import synthetic_speech, synthetic_voices

MINUTE = 60 * HEARING_RATE
BLOCK = HEARING_RATE // 10
HISS = 0.0005
NEARBY = 0.08  # the level of a voice beside the microphone
IDLE_SECONDS = 60

CALLS = ("Let's play.", "Let's play a game.", "Okay, let's play!")
NEAR_MISSES = (
    *("Let's play outside.", "Let's play football.", "Let's pay.", "Let's pray."),
    *("Press play.", "Let's stay.", "Let them play.", "I don't want to play."),
)
# A minute each: decibels below a nearby voice for babble and for music, and words said nearby.
PARTY = (
    (0, None, False),
    (10, None, False),
    (20, None, False),
    (None, 0, False),
    (None, 15, False),
    (5, 5, False),
    (15, 5, False),
    (10, None, True),
    (None, 10, True),
    (15, 15, True),
)


def at_level(sound: Samples, decibels_down: float = 0) -> Samples:
    return sound * np.float32(NEARBY * 10 ** (-decibels_down / 20) / sound.std())


def hiss(length: int) -> Samples:
    return np.random.default_rng(0).normal(0, HISS, length).astype(np.float32)


def party(speech: Path) -> Samples:
    """Each minute runs at its own speed, so that the short recordings are never heard alike."""
    random = np.random.default_rng(0)
    babble = read_recording(speech / "noise/babble.flac")
    music = np.concatenate([read_recording(path) for path in sorted(speech.glob("noise/music*"))])
    clips = set()
    for listing in ("cases.tsv", "commands.tsv"):
        with (speech / listing).open(encoding="utf-8") as file:
            clips |= {row["audio"] for row in csv.DictReader(file, delimiter="\t")}
    words = (at_level(read_recording(speech / clip)) for clip in random.permutation(sorted(clips)))
    minutes = []
    for babble_down, music_down, with_words in PARTY:
        minute, speed = hiss(MINUTE), random.uniform(0.88, 1.14)
        for sound, down in ((babble, babble_down), (music, music_down)):
            if down is not None:
                looped = np.resize(soxr.resample(sound, HEARING_RATE * speed, HEARING_RATE), MINUTE)
                minute += at_level(looped, down)
        at = 0
        while with_words and at + len(word := next(words)) < MINUTE:
            minute[at : at + len(word)] += word
            at += len(word) + int(random.uniform(0.3, 1.5) * HEARING_RATE)
        minutes.append(minute)
    return np.clip(np.concatenate(minutes), -1, 1)


def wakes(listener: Listener, sound: Samples) -> int:
    def start_waiting() -> Table:
        table = Table(wait_to_be_called(GAMES, Lobby(options=GameOptions()), check))
        listener.start(vocabulary_of(table.question.expected), table.question.seconds)
        return table

    listener.forget_the_room()
    table, count = start_waiting(), 0
    for at in range(0, len(sound), BLOCK):
        if (reply := listener.feed(sound[at : at + BLOCK])) and table.reply(reply).finished:
            table, count = start_waiting(), count + 1
    return count


def try_phrases(listener: Listener, phrases: tuple[str, ...], background: Samples) -> str:
    lead, woken_by = 4 * HEARING_RATE, []
    trials = [(phrase, voice) for phrase in phrases for voice in synthetic_voices()]
    for number, (phrase, voice) in enumerate(trials):
        speech = np.pad(at_level(synthetic_speech(phrase, voice)), (lead, 2 * HEARING_RATE))
        if wakes(listener, speech + np.roll(background, -number * lead)[: len(speech)]):
            woken_by.append(phrase)
    counts = ", ".join(f'"{phrase}" {woken_by.count(phrase)}' for phrase in dict.fromkeys(woken_by))
    return f"{len(woken_by)} of {len(trials)} wake it" + (f" ({counts})" if counts else "")


@contextmanager
def serving(engine: str) -> Iterator[SpokenGame]:
    arguments = ("serve", "--engine", engine, "--web", "--port", 0)
    with VirtualRoom(hiss=HISS) as room, SpokenGame(room, *arguments) as game:
        game.asked(seconds=120)
        yield game


def measure_idling(game: SpokenGame, home: Path) -> None:
    def cpu_seconds() -> float:
        command = psutil.Process(game.process.pid)
        return sum(sum(each.cpu_times()[:4]) for each in [command, *command.children(True)])

    def stored() -> tuple[dict[Path, int], int]:
        return {path: path.stat().st_mtime_ns for path in home.rglob("*")}, len(game.lines)

    time.sleep(5)
    before, used, began = stored(), cpu_seconds(), time.monotonic()
    time.sleep(IDLE_SECONDS)
    share = (cpu_seconds() - used) / (time.monotonic() - began)
    print(f"A quiet room, with --web, all its processes: {share:.1%} of one core (target: 5%)")
    print(f"Stored or logged meanwhile: {'nothing' if stored() == before else 'SOMETHING'}")


def play_in_the_room(game: SpokenGame, sound: Samples) -> int:
    """Anything that the host says counts as waking, and so does a fault."""
    before = len(game.lines)
    # The room's own hiss runs out by then, and dead silence would be taken for muting.
    game.room.say(np.concatenate([sound, hiss(MINUTE)]), wait=False)
    time.sleep(len(sound) / HEARING_RATE + 5)
    for line in game.lines[before:]:
        print(f"  {line}")
    return len(game.lines) - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shared", type=Path, help="the folder that holds speech/")
    parser.add_argument("--engine", choices=("whisper", "vosk"), default="whisper")
    parser.add_argument("--real-time", action="store_true")
    arguments = parser.parse_args()
    speech = arguments.shared / "speech"
    if not (speech / "noise/babble.flac").is_file():
        parser.error(f"{speech} holds no noise/babble.flac")
    sys.stdout.reconfigure(line_buffering=True)
    sound = party(speech)
    title = f"{len(sound) // MINUTE} minutes of babble, music and people's words"

    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEGAME_HOME"] = home
        with serving(arguments.engine) as game:
            measure_idling(game, Path(home))
            if arguments.real_time:
                print(f"{title}, in the room: {play_in_the_room(game, sound)} lines (target: 0)")
            game.room.say(CALLS[0], after=3)
            game.shown("Which game")
            print("The command then woke when called.")
        listener = Listener(open_recogniser(arguments.engine))
        if not arguments.real_time:
            began = time.process_time()
            count = wakes(listener, sound)
            share = (time.process_time() - began) / (len(sound) / HEARING_RATE)
            print(f"{title}: {count} wakes (target: 0), at {share:.0%} of one core")
        babble = at_level(read_recording(speech / "noise/babble.flac"), 10)
        print("Synthetic calls, quiet:", try_phrases(listener, CALLS, hiss(MINUTE)))
        print("Synthetic calls, 10 dB over babble:", try_phrases(listener, CALLS, babble))
        print("Synthetic near misses, quiet:", try_phrases(listener, NEAR_MISSES, hiss(MINUTE)))


if __name__ == "__main__":
    main()
