"""Kill a real game at a random moment, resume it, and compare it with one left alone."""

import os
import subprocess
import time

from tests.chattabox.players import script_for
from tests.command import VOICEGAME, events_in, voicegame
from voicegame.games import GAMES
from voicegame.games.chattabox.rules import Call, TurnCard
from voicegame.saves.games import read_game


class KilledGames:
    def __init__(self, folder):
        self.folder = folder
        self.lines, self.flags = script_for(("Ana", "Ben", "Cy"), ("animals", "jobs", "sports"), 5)
        run = voicegame("play", "chattabox", *self.flags, lines=self.lines, env=self._env("whole"))
        assert run.returncode == 0, run.stderr
        self.printed = len(run.stdout.splitlines())
        self.result = self._saved("whole").result
        assert self.result

    def kill_and_resume(self, name, random):
        """Returns how many cards had been played, or None if the game outran the kill."""
        events = self.folder / f"{name}.jsonl"
        command = [*VOICEGAME, "play", "chattabox", *self.flags, "--events", events]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=self._env(name), **pipes) as game:
            game.stdin.write("".join(f"{line}\n" for line in self.lines))
            game.stdin.flush()
            for _ in range(random.randrange(3, self.printed - 3)):
                game.stdout.readline()
            time.sleep(random.uniform(0, 0.005))
            game.kill()

        saved = self._saved(name)
        moves = GAMES[saved.options.game].read_moves(saved.options, saved.moves)
        calls = [move for move in moves if isinstance(move, Call)]
        announced = [
            event.get("reason") if event["event"] == "penalty" else None
            for event in events_in(events, "verdict", "penalty")
            if event.get("verdict", "accept") == "accept"
        ]
        assert announced == [call.miss for call in calls[: len(announced)]]
        assert len(events_in(events, "card")) <= moves.count(TurnCard())
        if saved.result:
            return None

        rest = self.lines[len(calls) :]
        run = voicegame("resume", "--typed", "--no-wait", lines=rest, env=self._env(name))
        assert run.returncode == 0, run.stderr
        resumed = self._saved(name).result
        assert (resumed.pad, resumed.winners) == (self.result.pad, self.result.winners)
        return len(calls)

    def _env(self, name):
        return os.environ | {"VOICEGAME_HOME": str(self.folder / name)}

    def _saved(self, name):
        [path] = (self.folder / name / "saves").glob("*.sqlite")
        return read_game(path)
