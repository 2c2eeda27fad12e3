"""How well singers' and groups' names are heard, when SYNTHETIC voices say them.

    python scripts/bench/hearing_singers.py SPEECH_FOLDER [--names 25] [--vosk] [--misses]

It takes about three minutes. The folder gives only the babble. Each voice says its own draw from
the written pack, so some names are obscure, and a synthetic voice mispronounces some. Each name is
also played to a card that it does not fit.
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np
from hearing import OURS, ROOMS, VOSK, Scores, babble_in, in_a_room, rule, share, the_judge

from voicegame.judge.spelling import card_letters
from voicegame.voice.synthetic import synthetic_speech, synthetic_voices

TOPIC = "pop-groups-and-singers"
OTHER_CARDS = "ABCDEFGHJKLMNPRST"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--names", type=int, default=25, help="for each voice")
    parser.add_argument("--vosk", action="store_true")
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    engine = VOSK if arguments.vosk else OURS
    babble, noise, draw = babble_in(arguments.folder), np.random.default_rng(0), Random(0)
    topic = the_judge().topic(TOPIC)
    names = [n for n in topic.namings if n.entry.origin == "written" and n.text == n.entry.name]

    rooms = "".join(f"{room + ': accepted':>18}{'rejected':>10}{'falsely':>9}" for room in ROOMS)
    print(f"{'synthetic voice':18}{rooms}")
    for voice in synthetic_voices():
        score = Scores()
        for name in draw.sample(names, arguments.names):
            speech, letters = synthetic_speech(name.text, voice), name.letters()
            letter = draw.choice(letters)
            other = draw.choice([c for c in OTHER_CARDS if card_letters(c).isdisjoint(letters)])
            for room in ROOMS:
                sound = in_a_room(speech, babble if room == "babble" else None, noise)
                score.valid[room].append(verdict := rule(engine, TOPIC, letter, sound)[0])
                score.invalid[room].append(rule(engine, TOPIC, other, sound)[0])
                if arguments.misses and verdict != "accept":
                    print(f"  {voice}, {room}: {name.text} for {letter}: {verdict}")
        shares = "".join(
            f"{score.accepted(room):18.0%}{share(score.valid[room], 'reject'):10.0%}"
            f"{score.falsely_accepted(room):9.0%}"
            for room in ROOMS
        )
        print(f"{voice:18}{shares}", flush=True)


if __name__ == "__main__":
    main()
