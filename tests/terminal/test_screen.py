"""The full screen, in a real pseudo-terminal."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager
from io import StringIO
from select import select

import pyte
import pytest
from rich.console import Console

from tests.command import VOICEGAME, events_in, voicegame
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.scene import Button, Caption, Scene
from voicegame.drawing.big_letters import big
from voicegame.judge.judge import Judge
from voicegame.saves.games import numbered_files
from voicegame.terminal.keyboard import Keyboard
from voicegame.terminal.screen import FullScreen

termios = pytest.importorskip("termios")

LONG_NAMES = [f"{letter}artholomew-Featherstonehaugh" for letter in "ABCDEFGHIJKL"]


class Terminal:
    def __init__(self, columns, rows):
        self.near, self.far = os.openpty()
        termios.tcsetwinsize(self.far, (rows, columns))
        self.screen = pyte.Screen(columns, rows)
        self.written = b""
        self._stream = pyte.ByteStream(self.screen)

    def shows(self, *wanted):
        deadline = time.monotonic() + 60
        while not all(words in self.text for words in wanted):
            assert time.monotonic() < deadline, self.text
            self.read()
        return True

    def read(self):
        if select([self.near], [], [], 0.05)[0]:
            self.written += (more := os.read(self.near, 65536))
            self._stream.feed(more)

    @property
    def text(self):
        return "\n".join(self.screen.display)


@contextmanager
def playing(terminal, players, controlling=False, manner=("--no-wait", "--style", "brisk")):
    flags = ["--topics", "animals", "--typed", "--seconds", "100", "--seed", "1", *manner]
    env = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
    with subprocess.Popen(
        [*VOICEGAME, "play", "chattabox", "--players", ",".join(players), *flags],
        env=env | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"},
        **dict.fromkeys(("stdin", "stdout", "stderr"), terminal.far),
        preexec_fn=(lambda: os.login_tty(os.dup(0))) if controlling else None,
    ) as game:
        try:
            yield game
        finally:
            game.kill()


@pytest.mark.parametrize("players", [["Ana", "[red]Ben"], LONG_NAMES])
def test_the_card_every_hand_and_the_clock_fit_a_small_terminal(players):
    terminal = Terminal(80, 24)
    with playing(terminal, players):
        assert terminal.shows("ANIMALS", "Your letter is", "█" * 40, *(n[:8] for n in players))
        os.write(terminal.near, b"pasz\x7fs\r")
        assert terminal.shows("Passed.")


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interruption_leaves_the_terminal_as_it_was(interruption):
    terminal = Terminal(80, 24)
    before = termios.tcgetattr(terminal.far)
    with playing(terminal, ["Ana", "Ben"]) as game:
        terminal.shows("Your letter is")
        assert termios.tcgetattr(terminal.far) != before
        game.send_signal(interruption)
        assert terminal.shows("`voicegame resume` carries on")
        assert game.wait(30) == 130
    assert termios.tcgetattr(terminal.far) == before
    assert not terminal.screen.cursor.hidden
    assert b"\x1b[?1049l" in terminal.written  # back from the alternate screen
    assert b"Traceback" not in terminal.written


def test_closing_the_window_is_no_fault_and_the_game_can_be_resumed(home):
    terminal = Terminal(80, 24)
    with playing(terminal, ["Ana", "Ben"], controlling=True) as game:
        terminal.shows("Your letter is")
        os.close(terminal.near)
        assert game.wait(30) in (0, 130)  # the input's end races with the signal
    assert not (home / "last-error.txt").exists()
    assert "Your letter is" in voicegame("resume", "--typed", "--no-wait", lines=["stop"]).stdout


def test_a_first_evening_holds_the_rules_until_enter_and_ends_with_another_game(home):
    terminal, judge, used = Terminal(100, 30), Judge(), {}

    def reply(prompt, line):
        terminal.shows(prompt)
        os.write(terminal.near, f"{line}\r".encode())

    events = home / "events"
    with playing(terminal, ["Ana"], manner=("--style", "brisk", "--events", events)):
        reply("helping hand", "no")
        reply("like the rules", "yes")
        reply("Press Enter", "")
        reply("Your letter is B", "blue")
        reply("Press Enter when you're ready", "")
        for turn in range(5):
            while len(cards := events_in(events, "card")) <= turn:
                terminal.read()
            used[answer := judge.example(judge.topic("animals"), cards[-1]["letter"], used)] = "Ana"
            reply(f"Your letter is {cards[-1]['letter']}".replace("is W", "is M"), answer)
        reply("Shall we play again?", "yes")
        assert terminal.shows("Chattabox!", "Round 1. The topic is Animals.")
        assert len(numbered_files()) == 2


def test_every_big_letter_is_different():
    assert len({tuple(big(letter)) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}) == 26


def test_in_a_spoken_game_keys_press_the_judges_buttons_and_no_seats():
    taps = []
    keyboard = Keyboard(taps.append, typed=False)
    pause = Button("judge", "Pause", "pause", key=" ")
    keyboard.update(Scene(Lobby(), (pause, Button(0, "Pass", "pass", key="p"))))
    for key in "p x":
        keyboard.press(key)
    assert [tap.button for tap in taps] == [pause]


def test_a_long_speech_is_shown_from_its_first_word():
    console = Console(file=StringIO(), width=80, height=24)
    screen = FullScreen(Keyboard(print, typed=True), console)
    screen.update(Caption("First " + "and then " * 90 + "last.", "host"))
    console.print(screen.picture())
    assert all(words in console.file.getvalue() for words in ("First", "last.", "Or type"))
