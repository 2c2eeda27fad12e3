"""A Python process of our own, for native code that can hang, crash or write to the terminal.

This module is imported on both sides, so it keeps to the standard library.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

Message = tuple[Any, ...]
GONE: Message = ("gone",)


class Child:
    """Runs `python -m module`. Nothing here waits on the child for longer than it is told to."""

    def __init__(self, module: str, *arguments: str) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )
        assert self._process.stdin and self._process.stdout
        self.send = _sender(self._process.stdin)
        self._inbox: queue.SimpleQueue[Message] = queue.SimpleQueue()
        threading.Thread(target=self._collect, args=[self._process.stdout], daemon=True).start()

    def receive(self, wait: float) -> Message | None:
        """The next message, GONE if the child has ended, or None if the time ran out."""
        try:
            message = self._inbox.get(timeout=max(wait, 0))
        except queue.Empty:
            return None
        if message == GONE:
            self._inbox.put(GONE)
        return message

    def close(self) -> None:
        self._process.kill()
        self.send(GONE)
        # A process that is stuck in a driver dies in its own time.
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)

    def _collect(self, pipe: IO[bytes]) -> None:
        for message in _messages(pipe):
            self._inbox.put(message)
        self._inbox.put(GONE)


def take_stdin() -> int:
    """Move standard input to a descriptor of its own, for a thread to wait on.

    On Windows, whatever asks about a pipe waits behind a read of it, and numpy asks about standard
    input as it loads. So does a new process.
    """
    ours = os.dup(0)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return ours


def join_parent() -> tuple[Iterator[Message], Callable[[Message], None]]:
    """In the child: the parent's messages, and a way to reply that never blocks."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game to act on
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must stay out of the replies
    requests = os.fdopen(take_stdin(), "rb")
    inbox: queue.SimpleQueue[Message] = queue.SimpleQueue()

    def collect() -> None:
        for message in _messages(requests):
            inbox.put(message)
        os._exit(0)  # the parent has gone, and the main thread may be stuck

    threading.Thread(target=collect, daemon=True).start()
    return iter(inbox.get, GONE), _sender(replies)


def _messages(pipe: IO[bytes]) -> Iterator[Message]:
    with suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
        while True:
            yield pickle.load(pipe)


def _sender(pipe: IO[bytes]) -> Callable[[Message], None]:
    outbox: queue.SimpleQueue[Message] = queue.SimpleQueue()

    def deliver() -> None:
        with suppress(OSError), pipe:
            for message in iter(outbox.get, GONE):
                pickle.dump(message, pipe)
                pipe.flush()

    threading.Thread(target=deliver, daemon=True).start()
    return outbox.put
