"""The real command in a virtual room, with a test playing the people.

with VirtualRoom() as room, SpokenGame(room, "play", "--players", "Ana,Ben") as game:
    game.reply("like the rules", "no")
    game.reply("Ready?", "ready")
    card = game.next("card")
    game.reply("Your letter", ANIMALS[card["letter"]])
    assert game.next("verdict")["verdict"] == "accept"

Run as a program, this is `voicegame` with one addition: it prints when each prompt has ended.
"""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import psutil

from tests.command import events_in
from tests.virtual_room import wait_until
from voicegame.voice.synthetic import synthetic_speech

PROGRAM = ("-m", "tests.spoken_game")
ASKED = "[listening after] "
# An animal for each letter in the deck, which the usual synthetic voice says clearly.
ANIMALS = {
    animal[0].upper(): animal
    for animal in (
        *("alligator", "buffalo", "crocodile", "dolphin", "elephant", "flamingo", "gorilla"),
        *("hippopotamus", "insect", "jaguar", "kangaroo", "leopard", "monkey", "nightingale"),
        *("octopus", "penguin", "rabbit", "spider", "tiger", "vulture", "walrus"),
    )
}
REPOSITORY = Path(__file__).parent.parent


class SpokenGame:
    """Each wait takes up where the last of its kind left off. `--events` is added for you."""

    def __init__(self, room, *arguments, env=None, keyboard=False, launcher=(), program=PROGRAM):
        self.room = room
        self._has_keyboard = keyboard  # for `type`: a spoken game reads only from a terminal
        self.lines = []  # standard output and standard error
        self._command = [*launcher, sys.executable, *program, *map(str, arguments)]
        self._env = room.env | {"HF_HUB_OFFLINE": "1"} | (env or {})  # nothing is downloaded
        self._lines_seen = self._events_seen = 0

    def __enter__(self):
        synthetic_speech("No.")  # loading the voice would make the first reply late
        self._folder = tempfile.TemporaryDirectory()
        self._events = Path(self._folder.name, "events.jsonl")
        self._keyboard, self._terminal = os.openpty()
        self.process = subprocess.Popen(
            [*self._command, "--events", self._events],
            stdin=self._terminal if self._has_keyboard else subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=self._env,
            cwd=REPOSITORY,
            process_group=0,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        return self

    def __exit__(self, _kind, error, _traceback):
        self.process.kill()
        self.process.wait()
        if self.process.stdin:
            self.process.stdin.close()
        os.close(self._keyboard)
        os.close(self._terminal)
        self._folder.cleanup()
        if error:
            error.add_note("\n".join(["The game said:", *self.lines[-60:]]))

    def shown(self, words, seconds=60):
        """Wait for a printed line that holds these words. The host may still be saying it."""
        return self._next_line(lambda line: words in line, seconds, repr(words))

    def asked(self, words="", seconds=60):
        """Wait until the host has finished a prompt that holds these words, and return it."""
        line = self._next_line(
            lambda line: line.startswith(ASKED) and words in line, seconds, f"the prompt {words!r}"
        )
        return line.removeprefix(ASKED)

    def asked_before(self, *kinds, seconds=60):
        """The next prompt, or None if an event of one of these kinds comes first."""

        def news():
            prompted = any(line.startswith(ASKED) for line in self.lines[self._lines_seen :])
            if any(event["event"] in kinds for event in self.events()[self._events_seen :]):
                return "event"
            return prompted and "prompt"

        return self.asked() if self._wait(news, seconds, "a prompt") == "prompt" else None

    def reply(self, words, speech, *, voice=None, after=0.2):
        """Wait for that prompt, then speak: text in a synthetic voice, or samples."""
        speak = self.room.draw_breath(speech, voice=voice)
        prompt = self.asked(words)
        speak(after).wait(60)
        return prompt

    def next(self, *kinds, seconds=60):
        """Wait for an event of one of these kinds."""

        def found():
            for index, event in enumerate(self.events()):
                if index >= self._events_seen and event["event"] in kinds:
                    self._events_seen = index + 1
                    return event
            return None

        return self._wait(found, seconds, f"a {' or '.join(kinds)} event")

    def events(self, *kinds):
        """All so far."""
        return events_in(self._events, *kinds)

    def processes(self):
        game = psutil.Process(self.process.pid)
        return [game, *game.children(recursive=True)]

    def type(self, line):
        keys = self._keyboard if self._has_keyboard else self.process.stdin.fileno()
        os.write(keys, f"{line}\n".encode())

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)  # a terminal signals the children too

    def finish(self, seconds=60):
        """Wait for the command to end, and return its exit code."""
        code = self.process.wait(seconds)
        self._reader.join(seconds)
        return code

    def _next_line(self, fits, seconds, what):
        def found():
            for index in range(self._lines_seen, len(self.lines)):
                if fits(self.lines[index]):
                    self._lines_seen = index + 1
                    return self.lines[index]
            return None

        return self._wait(found, seconds, what)

    def _wait(self, found, seconds, what):
        def found_while_running():
            running = self._reader.is_alive()
            result = found()
            assert result or running, f"the game ended before {what}"
            return result

        return wait_until(found_while_running, seconds, what)

    def _read(self):
        with self.process.stdout as pipe:
            for line in pipe:
                self.lines.append(line.rstrip("\n"))


def _main():
    from voicegame.app.cli import main
    from voicegame.app.questions import Question

    start_clock = Question.start_clock

    def say_so_and_start_clock(question):
        start_clock(question)
        print(ASKED + question.ask.prompt, flush=True)

    Question.start_clock = say_so_and_start_clock
    main()


if __name__ == "__main__":
    _main()
