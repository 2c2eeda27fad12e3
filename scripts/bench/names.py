"""How often a spoken first name is seated rightly at the first go. The voices are synthetic.

Run: python scripts/bench/names.py [--names 60] [--seed 1] [--misses]
"""

import argparse
from collections import Counter
from random import Random

import numpy as np

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.names import NameBook
from voicegame.dialogue.options import PlayMode
from voicegame.dialogue.roll_call import FIRST_NAMES, RollCall
from voicegame.dialogue.steps import Anything, Ask, Said
from voicegame.dialogue.table_talk import TableTalk
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.engines import open_recogniser
from voicegame.hearing.listener import Listener
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing
from voicegame.voice.synthetic import synthetic_speech, synthetic_voices

ROOM_NOISE = 0.002


def hear(listener: Listener, sound: Samples, expected: Anything) -> Hearing:
    padded = np.pad(sound, (HEARING_RATE // 3, 2 * HEARING_RATE))
    padded += np.random.default_rng(0).normal(0, ROOM_NOISE, len(padded)).astype(np.float32)
    listener.forget_the_room()
    listener.start(vocabulary_of(expected), None)
    reply = listener.feed(padded) or listener.finish()
    return reply.hearing if isinstance(reply, Said) else Hearing("", "noise")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--names", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true")
    chosen = parser.parse_args()
    judge, listener = Judge(None, None), Listener(open_recogniser("whisper"))
    listed = sorted(entry.name for entry in judge.topic(FIRST_NAMES).entries)
    steps = RollCall(TableTalk(PlayMode()), judge, ()).take()
    asked = next(step for step in steps if isinstance(step, Ask)).expected
    assert isinstance(asked, Anything)
    book, voices = NameBook((), listed), synthetic_voices()[:3]
    right: Counter[str] = Counter()
    for number, name in enumerate(Random(chosen.seed).sample(listed, chosen.names)):
        sound = synthetic_speech(name, voices[number % len(voices)])
        plain = hear(listener, sound, Anything(asked.hint)).text.strip(".!? ").title()
        hearing = hear(listener, sound, asked)
        seated = book.heard_in(hearing)
        right["with no name favoured"] += plain == name
        right["as the host listens"] += seated == (name,)
        if chosen.misses and seated != (name,):
            print(f"{name}: seated {seated}, from {hearing}; unfavoured {plain!r}", flush=True)
    for way, count in right.items():
        print(f"{count} of {chosen.names} spelt as listed, {way}")


if __name__ == "__main__":
    main()
