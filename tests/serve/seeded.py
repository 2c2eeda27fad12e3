"""`voicegame` as tests/spoken_game.py runs it, with the same deal every time."""

import runpy

from voicegame.app import standby

if __name__ == "__main__":
    standby.new_seed = lambda: 1
    runpy.run_module("tests.spoken_game", run_name="__main__")
