"""Print all that is said in a seeded game, to be read as a listener would hear it.

    python scripts/bench/script.py GAME [--seed 1] [--players 4] [--style brisk] [--again] [--time]

A simulated family plays by voice, with no screen. It gets four turns in five right, and the rest
are silences, passes, wrong answers and mumbles. The script ends with the sentences said most often.
"""

import argparse
import sys
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.family import NAMES, played
from voicegame.audio.room import PLAYING_RATE
from voicegame.dialogue.memory import Memory
from voicegame.dialogue.options import PlayMode
from voicegame.games import GAMES
from voicegame.judge.judge import Judge
from voicegame.voice.cues import cue_sound
from voicegame.voice.narrator import GAP, sentences
from voicegame.voice.voices import open_voice

SHOWN_AS = {"host": "{}", "sound": "[{}]", "table": "    > {}"}


def seconds_of(script, voice):
    """The host's sentences as that voice says them, the cues, and the table's own time."""
    spoken = cache(lambda sentence: len(voice.speak(sentence)))
    samples = 0
    for line in script:
        if line.by == "sound":
            samples += len(cue_sound(line.text))
        elif line.by == "host":
            samples += sum(spoken(each) + len(GAP) for each in sentences(line.text)) - len(GAP)
    return samples / PLAYING_RATE + sum(line.seconds for line in script)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--style", choices=("chatty", "brisk"), default="chatty")
    parser.add_argument("--again", action="store_true", help="the table has played before")
    parser.add_argument("--screen", action="store_true", help="so that hands can be hidden")
    parser.add_argument("--time", action="store_true", help="say it in the default voice")
    given = parser.parse_args()
    game = GAMES[given.game]
    options = replace(game.usual_options(), players=NAMES[: given.players], seed=given.seed)
    memory = Memory(given.style)
    memory = memory.with_help(options.players, ()) if given.again else memory
    mode = PlayMode(screen=given.screen, offers=True, teaching=not given.again, memory=memory)
    family = played(game, game.fit_to_table(options), mode, Judge())
    for line in family.script:
        print(SHOWN_AS[line.by].format(line.text or "..."))
    print(f"\n{len(family.said.split())} words. Besides the turn's own, these are said most:")
    for sentence, times in family.repeats().most_common(8):
        print(f"{times:>4}  {sentence}")
    if given.time:
        with closing(open_voice("piper")) as voice:
            print(f"It takes {seconds_of(family.script, voice):.0f} seconds.")


if __name__ == "__main__":
    main()
