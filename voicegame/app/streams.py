"""Standard input and output as they really come: closed, in another encoding, or hung up."""

import io
import os
import signal
import sys
from types import FrameType

NAMES = ("stdin", "stdout", "stderr")


def prepare_streams() -> None:
    """Also makes a request to end act as Ctrl-C does, so that the terminal is restored."""
    for number, name in enumerate(NAMES):
        if getattr(sys, name) is None:
            # Left closed, its number would go to the next file opened, which may be a save.
            _point_at_nothing(number)
            setattr(sys, name, os.fdopen(number, "w" if number else "r", closefd=False))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an accented name must not end the game
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        terminals = list(filter(os.isatty, range(len(NAMES))))

        def hang_up(*_: int | FrameType | None) -> None:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the shell sends a second
            for number in terminals:
                if not os.isatty(number):  # its window has closed, and every write would fail
                    _point_at_nothing(number)
            raise KeyboardInterrupt

        signal.signal(signal.SIGHUP, hang_up)


def _point_at_nothing(number: int) -> None:
    nothing = os.open(os.devnull, os.O_RDWR)
    if nothing != number:
        os.dup2(nothing, number)
        os.close(nothing)
    os.set_inheritable(number, True)
