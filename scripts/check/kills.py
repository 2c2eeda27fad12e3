"""Kill a typed game at many random moments, and check that each resumes to the same score pad.

python scripts/check/kills.py [--kills 100]
"""

import argparse
import sys
import tempfile
from itertools import count
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.saves.killing import KilledGames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    wanted = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as folder:
        games, random, names = KilledGames(Path(folder)), Random(1), count()
        moments: list[int] = []
        while len(moments) < wanted:
            if (played := games.kill_and_resume(str(next(names)), random)) is not None:
                moments.append(played)
    print(
        f"{wanted} kills, at {len(set(moments))} different cards of {len(games.lines)}: "
        "no announced move lost, and every resumed game ended with the same score pad."
    )


if __name__ == "__main__":
    main()
