"""How well an answer is heard when any of Alphabet's 20 letters would do.

    python scripts/bench/free_letters.py SPEECH_FOLDER

docs/hearing.md describes the folder.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

import numpy as np

from voicegame.audio.sound import HEARING_RATE
from voicegame.dialogue.answering import hear_answer
from voicegame.dialogue.steps import AnAnswer, Ask
from voicegame.games.alphabet.rules import LETTERS
from voicegame.hearing.engines import open_recogniser
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import play_to, read_recording
from voicegame.judge.judge import Judge


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    judge, listener = Judge(), Listener(open_recogniser("whisper"))
    with (folder / "cases.tsv").open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t"))
    for group in ("valid", "off-topic"):
        verdicts: Counter[str] = Counter()
        for case in cases:
            if case["group"] == group and set(case["letter"]) & set(LETTERS):
                listener.forget_the_room()
                ask = Ask("", AnAnswer(judge.topic(case["topic"]), LETTERS), 10)
                sound = np.pad(read_recording(folder / case["audio"]), HEARING_RATE // 2)
                verdicts[play_to(hear_answer(judge, {}, ask), listener, sound).ruling.verdict] += 1
        shares = (f"{name} {count / verdicts.total():.1%}" for name, count in verdicts.items())
        print(f"{verdicts.total()} {group}:", ", ".join(shares))


if __name__ == "__main__":
    main()
