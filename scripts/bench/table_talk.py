"""How many table remarks the host understands, each at its moment in a real game.

Run: python scripts/bench/table_talk.py [FILE] [--spoken] [--misses]
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

import numpy as np

from voicegame.audio.room import HEARING_RATE
from voicegame.dialogue.commands import Command
from voicegame.dialogue.driving import drive
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.phrases import command_in
from voicegame.dialogue.steps import AnAnswer, Ask, KeepListening, Reply, Said, Step
from voicegame.dialogue.table_talk import AGREES
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.games import GAMES
from voicegame.games.chaos.requests import request_in
from voicegame.hearing.engines import open_recogniser
from voicegame.hearing.listener import Listener
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing
from voicegame.voice.synthetic import synthetic_speech, synthetic_voices

REMARKS = Path(__file__).parent / "data" / "table-talk.tsv"
TARGET = 0.95
ROOM_NOISE = 0.002
PLAYERS = ("Ana", "Ben", "Cleo")
NO_COMMAND = ("answer", "chatter", "neither")
OPPOSITES = ({"yes", "no"}, {"pause", "continue"}, {"pause", "ready"}, {"stop", "continue"})
CHAOS_REQUESTS = {"sizes": Command.CARDS, "options": Command.HELP}
# For each moment: the game, whether it waits for the table, and what is said on the way there.
MOMENTS = {
    "turn": ("chattabox", False, ()),
    "vote": ("chattabox", False, ("pass", "challenge")),
    "paused": ("chattabox", False, ("pause",)),
    "ready": ("chattabox", True, ("no",)),
    "offer": ("chaos", True, ()),
    "chaos": ("chaos", False, ()),
}


class Reached(Exception):
    def __init__(self, question: Ask) -> None:
        self.question = question


def question_at(moment: str, topic: str, judge: Judge) -> Ask:
    game, waits, way_there = MOMENTS[moment]
    replies = list(way_there)

    def reply_to(step: Step) -> Reply | None:
        if isinstance(step, Ask) and not replies:
            raise Reached(step)
        return Said(Hearing(replies.pop(0))) if isinstance(step, Ask | KeepListening) else None

    options = GameOptions(game, PLAYERS, seed=1, topics=(topic or "animals",))
    try:
        drive(GAMES[game].host(options, PlayMode(no_wait=not waits), [], judge), reply_to)
    except Reached as reached:
        return reached.question
    raise AssertionError(f"the game never came to {moment}")


def hear(listener: Listener, words: str, voice: str, question: Ask) -> Hearing:
    sound = np.pad(synthetic_speech(words, voice), (HEARING_RATE // 3, 2 * HEARING_RATE))
    sound += np.random.default_rng(0).normal(0, ROOM_NOISE, len(sound)).astype(np.float32)
    listener.forget_the_room()
    listener.start(vocabulary_of(question.expected), question.seconds)
    reply = listener.feed(sound) or listener.finish()
    return reply.hearing if isinstance(reply, Said) else Hearing("", "noise")


def understood(heard: Hearing, moment: str, question: Ask) -> str:
    assert isinstance(question.expected, AnAnswer) == (moment == "turn")
    command = command_in(Said(heard), question.expected)
    request = request_in(heard.text, PLAYERS, typed=False)
    if request and not command and moment == "chaos":
        return CHAOS_REQUESTS.get(request.topic, request.topic)
    if moment in ("vote", "offer") and command in AGREES.keys() & question.expected.commands[:4]:
        return Command.YES if AGREES[command] else Command.NO
    return command


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=REMARKS)
    parser.add_argument("--misses", action="store_true", help="list them; the file is then seen")
    parser.add_argument("--spoken", action="store_true", help="by synthetic voices, to Whisper")
    arguments = parser.parse_args()
    with arguments.file.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    judge = Judge(None, None)
    moments = {(row["moment"], row["topic"]) for row in rows}
    questions = {moment: question_at(*moment, judge) for moment in moments}
    outcomes: Counter[str] = Counter()
    listener = Listener(open_recogniser("whisper")) if arguments.spoken else None
    voices = synthetic_voices()[:3]
    for number, row in enumerate(rows):
        question, heard = questions[row["moment"], row["topic"]], Hearing(row["said"])
        if listener:
            heard = hear(listener, row["said"], voices[number % len(voices)], question)
        meant = "" if row["meaning"] in NO_COMMAND else row["meaning"]
        taken = understood(heard, row["moment"], question)
        if taken == meant:
            outcome = "understood"
        elif {str(taken), meant} in OPPOSITES:
            outcome = "reversed"
        else:
            outcome = "mistaken for another command" if taken else "missed"
        outcomes[outcome] += 1
        if arguments.misses and taken != meant:
            print(f"{outcome}: {row['said']!r} is {row['meaning']}; {heard} gave {taken or '-'}")
    for outcome in ("understood", "missed", "mistaken for another command", "reversed"):
        print(f"{outcomes[outcome]:4} of {len(rows)} {outcome}")
    raise SystemExit(outcomes["understood"] < TARGET * len(rows) or outcomes["reversed"] > 0)


if __name__ == "__main__":
    main()
