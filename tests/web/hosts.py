"""What the pages talk to: the server alone, or the whole game as a user starts it."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from queue import SimpleQueue

from voicegame.dialogue.scene import PHONES_CHANGED
from voicegame.web.hub import Controls
from voicegame.web.server import WebScreen
from voicegame.web.shown import Sound

PATIENCE = 60


@dataclass(frozen=True)
class Links:
    """Read from the lines that the game prints, but always by way of loopback."""

    site: str
    code: str
    secret: str

    @classmethod
    def printed_in(cls, text):
        site, secret = re.search(r"Stage: (\S+)/#(\w+)", text).groups()
        return cls(site, re.search(r"with the code (\w+)", text)[1], secret)

    stage = property(lambda self: f"{self.site}/#{self.secret}")
    tv = property(lambda self: f"{self.site}/#{self.code}")
    join = property(lambda self: f"{self.site}/join#{self.code}")
    judge = property(lambda self: f"{self.site}/judge#{self.secret}")
    port = property(lambda self: int(self.site.rpartition(":")[2]))


class Server(WebScreen):
    """Shows whatever it is given, and keeps the taps that it would pass to a game."""

    def __init__(self, phones=False, port=0):
        self.taps, self.sounds = SimpleQueue(), SimpleQueue()
        controls = Controls(self._keep, lambda *sound: self.sounds.put(sound), lambda text: [])
        sound = Sound(("piper", "system", "captions"), "piper", 0.8)
        super().__init__(controls, sound, port=port, phones=phones)

    def _keep(self, tap):
        if tap.button != PHONES_CHANGED:
            self.taps.put(tap)

    @property
    def links(self):
        return Links.printed_in("\n".join(self.addresses()))


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


class Game:
    def __init__(self, process, output, events):
        self.process, self._output, self._events = process, output, events
        eventually(lambda: "Judge (" in self.printed or process.poll() is not None)
        assert process.poll() is None, self.printed
        self.links = Links.printed_in(self.printed)

    @property
    def printed(self):
        return self._output.read_text(encoding="utf-8")

    def events(self, kind=None):
        whole_lines = self._events.read_text(encoding="utf-8").split("\n")[:-1]
        return [event for event in map(json.loads, whole_lines) if kind in (None, event["event"])]


@contextmanager
def running(folder, *arguments):
    folder.mkdir(exist_ok=True)
    output, events = folder / "output.txt", folder / "events.jsonl"
    command = [sys.executable, "-m", "voicegame", *arguments, "--typed", "--events", str(events)]
    with (
        output.open("w") as sink,
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=sink, stderr=sink) as process,
    ):
        try:
            game = Game(process, output, events)
            yield game
            assert "Traceback" not in game.printed
        except BaseException:
            print(output.read_text(encoding="utf-8")[-4000:])
            raise
        finally:
            process.kill()
