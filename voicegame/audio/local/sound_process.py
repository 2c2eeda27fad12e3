"""The process that owns the devices: `list`, `open MICROPHONE SPEAKER` or `speak SPEAKER`.

PortAudio can hang or abort when a device vanishes, writes to the terminal, and lists devices only
once. Here none of that reaches the game, and a busy game cannot starve the callbacks.
"""

import ctypes
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from voicegame.audio.local.choosing import (
    KINDS,
    Unusable,
    buffer_for,
    choose,
    lasting_name,
    offered,
)
from voicegame.child import Message, join_parent

BLOCK = 0.01  # seconds in each callback
PERIODS = {"microphone": 20, "speaker": 4}
STALL = 1.5  # seconds without a callback
HICCUP = 1.0  # a gap that spoils a turn, whether or not the driver admits to an overflow
IDLE_AFTER = 8.0  # seconds since the last sound was played
KEPT_BLOCKS = 200
IDLE_BLOCKS = 10  # sent together when idle, since each message wakes three threads
USUAL_RATES = (48_000, 44_100, 16_000, 8_000)


@dataclass
class Queued:
    number: int
    data: bytes
    cue: bool
    sent: int = 0
    hushed: bool = False


class Output:
    """A speaker that plays its queue of 16-bit sounds back to back."""

    def __init__(self, name: str, on_end: Callable[[Queued, float, float], None]) -> None:
        """`on_end` gets the sound, the seconds until its end, and the seconds that were played."""
        self.queue: deque[Queued] = deque()
        self.played: deque[bytes] = deque(maxlen=KEPT_BLOCKS)  # for whoever wants them
        self.last_called = self.last_busy = time.perf_counter()
        self._on_end = on_end
        self.stream, self.name = _open("speaker", name, self._fill)
        self.format = (int(self.stream.samplerate), self.stream.channels)

    def _fill(self, out: Any, _frames: int, _time: object, _status: object) -> None:
        self.last_called = time.perf_counter()
        size, block, to_cancel = len(out), b"", b""
        while self.queue and len(block) < size:
            self.last_busy = self.last_called
            sound = self.queue[0]
            part = b"" if sound.hushed else sound.data[sound.sent : sound.sent + size - len(block)]
            block += part
            # Cancelling a tick would hold up the answer that follows it, and a tick is no word.
            to_cancel += bytes(len(part)) if sound.cue else part
            sound.sent += len(part)
            if sound.hushed or sound.sent == len(sound.data):
                self.queue.popleft()
                per_second = 2 * self.format[0] * self.format[1]
                self._on_end(sound, len(block) / per_second, sound.sent / per_second)
        out[:] = block.ljust(size, b"\0")
        self.played.append(to_cancel.ljust(size, b"\0"))


class Streams:
    """A microphone and a speaker, whose sounds are timed by the microphone's count of frames."""

    def __init__(self, microphone: str, speaker: str, reply: Callable[[Message], None]) -> None:
        self._reply = reply
        self._heard = (0, time.perf_counter())  # frames so far, and when the last came
        self._unsent: list[bytes] = []
        self.input, self.microphone = _open("microphone", microphone, self._on_input)
        self.output = Output(speaker, self._on_end)

    def start(self) -> None:
        output = self.output
        formats = (int(self.input.samplerate), self.input.channels), output.format
        latency = output.stream.latency + 2 * BLOCK
        self._reply(("open", *formats, latency, self.microphone, output.name))
        self.input.start()
        output.stream.start()
        threading.Thread(target=self._watch, daemon=True).start()

    def _on_input(self, data: Any, frames: int, _time: object, status: Any) -> None:
        now = time.perf_counter()
        count, before = self._heard
        overflowed = bool(status.input_overflow or (count and now - before > HICCUP))
        self._heard = (count + frames, now)
        self._unsent.append(bytes(data))
        idle = now - self.output.last_busy > IDLE_AFTER
        if overflowed or not idle or len(self._unsent) >= IDLE_BLOCKS:
            played = [self.output.played.popleft() for _ in range(len(self.output.played))]
            self._reply(("heard", b"".join(self._unsent), overflowed, b"".join(played)))
            self._unsent.clear()

    def _on_end(self, sound: Queued, ends_in: float, length: float) -> None:
        count, when = self._heard
        now = count / self.input.samplerate + max(0, self.output.last_called - when)
        self._reply(("played", sound.number, now + ends_in, length))

    def _watch(self) -> None:
        # Counted in naps, not by the clock, so that a computer waking from sleep is not a stall.
        stuck = {"microphone": 0.0, "speaker": 0.0}
        while max(stuck.values()) < STALL:
            before = (self._heard[1], self.output.last_called)
            time.sleep(0.1)
            for kind, then, now in zip(
                stuck, before, (self._heard[1], self.output.last_called), strict=True
            ):
                stuck[kind] = stuck[kind] + 0.1 if then == now else 0
        self._reply(("stalled", [kind for kind in stuck if stuck[kind] > STALL / 2]))


def _open(kind: str, name: str, callback: Callable[..., None]) -> tuple[Any, str]:
    import sounddevice

    device = choose(kind, name)
    if sys.platform == "linux":
        # ALSA hands sound over a period at a time, so the usual four would hold it back for 60 ms.
        with suppress(OSError, AttributeError):
            ctypes.CDLL("libportaudio.so.2").PaAlsa_SetNumPeriods(PERIODS[kind])
    stream = sounddevice.RawInputStream if kind == "microphone" else sounddevice.RawOutputStream
    # Left to the system, two channels of opposite phase would be mixed to silence.
    layouts = (2, 1) if kind == "microphone" and device["most"] > 1 else (1, 2)
    for rate in (int(device["default_samplerate"]), *USUAL_RATES):
        for channels in (*layouts, device["most"]):
            try:
                opened = stream(
                    device=device["index"],
                    samplerate=rate,
                    channels=channels,
                    dtype="int16",
                    blocksize=int(rate * BLOCK),
                    latency=buffer_for(kind, device),
                    callback=callback,
                )
            except sounddevice.PortAudioError:
                continue
            return opened, lasting_name(device)
    raise Unusable(kind, "refused")


def main(job: str, *names: str) -> None:
    requests, reply = join_parent()
    try:
        if job == "list":
            found = [list(dict.fromkeys(map(lasting_name, offered(kind)))) for kind in KINDS]
            reply(("devices", *found))
        elif job == "speak":
            output = Output(names[0], lambda *_: None)
            output.stream.start()
            reply(("open", output.format))
        else:
            streams = Streams(names[0], names[1], reply)
            streams.start()
            output = streams.output
    except OSError:  # what importing sounddevice raises
        reply(("no-portaudio",))
    except Unusable as unusable:
        reply(("unusable", *unusable.args))
    for request in requests:
        if request[0] == "play":
            output.queue.append(Queued(*request[1:]))
        else:
            for sound in output.queue.copy():
                sound.hushed = True


if __name__ == "__main__":
    main(*sys.argv[1:])
