"""One spell of having the devices open: what has been heard, and when each sound ended."""

import sys
import threading
from dataclasses import dataclass

import numpy as np
import soxr

from voicegame.audio.devices import Echo, Playback, RoomFault
from voicegame.audio.levels import Mixer
from voicegame.audio.muting import MuteWatch
from voicegame.audio.sound import HEARING_RATE, PLAYING_RATE, Samples, Tape
from voicegame.child import Child, Message
from voicegame.problem import Problem

PATIENCE_TO_OPEN = 15.0
PATIENCE = 3.0  # seconds without a word from the sound process
JITTER = 0.15  # seconds by which a sound may come back earlier or later than the last one did


class NoSoundDevice(Problem):
    """This machine has no microphone or no speaker."""

    exit_code = 3  # on which scripts/play runs the demo


class NoPortAudio(NoSoundDevice):
    """The library that reaches the devices is not installed."""


@dataclass
class _Sent(Playback):
    cue: bool = False


def list_devices() -> tuple[list[str], list[str]]:
    """The names of the microphones and of the speakers."""
    child = Child("voicegame.audio.local.sound_process", "list")
    try:
        reply = child.receive(PATIENCE_TO_OPEN)
    finally:
        child.close()
    if reply is None or reply[0] != "devices":
        raise _why_not(reply, {})
    return reply[1], reply[2]


class LoneSpeaker:
    """A speaker alone, for a machine that may have no microphone."""

    def __init__(self, speaker: str | None) -> None:
        self._child = Child("voicegame.audio.local.sound_process", "speak", speaker or "")
        reply = self._child.receive(PATIENCE_TO_OPEN)
        if reply is None or reply[0] != "open":
            self.close()
            raise _why_not(reply, {"speaker": speaker})
        self._format = reply[1]

    def play(self, sound: Samples) -> None:
        self._child.send(("play", 0, _for_speaker(sound, *self._format), False))

    def hush(self) -> None:
        self._child.send(("hush",))

    def close(self) -> None:
        self._child.close()


class SoundCard:
    """Opens in the background. Hold `changed` to read its state, or wait on it for news."""

    def __init__(self, microphone: str | None, speaker: str | None, delay: float | None) -> None:
        self.changed = threading.Condition()
        self.problem: Problem | None = None  # it never opened
        self.lost = ""  # it opened, then stopped
        self.names = ("", "")
        self.formats = ((HEARING_RATE, 1), (PLAYING_RATE, 1))
        self.heard = Tape()
        self.echo = Echo(delay or 0.0)
        self.overflowed_at = -1
        self.watch = MuteWatch()
        self._playing: dict[int, _Sent] = {}
        self._sounds = 0
        self._child = Child(
            "voicegame.audio.local.sound_process", "open", microphone or "", speaker or ""
        )
        chosen = {"microphone": microphone, "speaker": speaker}
        self._thread = threading.Thread(target=self._run, args=[chosen], name="sound", daemon=True)
        self._thread.start()

    def settled(self) -> bool:
        return bool(self.heard.count or self.problem or self.lost)

    def check(self) -> None:
        if trouble := self.lost or self.problem:
            raise RoomFault(str(trouble))

    def play(self, sound: Samples, *, cue: bool = False) -> Playback:
        data = _for_speaker(sound, *self.formats[1])
        with self.changed:
            self._sounds += 1
            played = self._playing[self._sounds] = _Sent(sound, cue=cue)
            self._child.send(("play", self._sounds, data, cue))
        return played

    def hush(self) -> None:
        self._child.send(("hush",))

    def close(self) -> None:
        self._child.close()
        self._thread.join(1)  # soxr complains on the terminal if a resampler is alive at exit

    def _run(self, chosen: dict[str, str | None]) -> None:
        message = self._child.receive(PATIENCE_TO_OPEN)
        problem, lost = None, ""
        if message and message[0] == "open":
            self.formats, self.names = message[1:3], message[4:6]
            self.echo.delay = self.echo.delay or message[3]
            lost = self._follow()
        else:
            problem = _why_not(message, chosen)
        with self.changed:
            self.problem, self.lost = problem, lost
            self.changed.notify_all()
        self._child.close()

    def _follow(self) -> str:
        """Returns what to tell the players, when the sound stops."""
        microphone, speaker = (_Converter(*each) for each in self.formats)
        while (message := self._next_message()) and message[0] in ("heard", "played"):
            with self.changed:
                if message[0] == "heard":
                    self.echo.played.add(speaker.convert(message[3]))
                    self._record(microphone.convert(message[1]), overflowed=message[2])
                else:
                    played = self._playing[message[1]]
                    played.sound = played.sound[: round(message[3] * PLAYING_RATE)]
                    played.ended = message[2]
                self.changed.notify_all()
        if message and message[0] == "stalled" and len(message[1]) == 1:
            return f"The {message[1][0]} has stopped. Check that it is plugged in."
        return "The sound has stopped. Check that the microphone and speaker are plugged in."

    def _next_message(self) -> Message | None:
        # Two waits, so that time for which this process was itself suspended ends only the first.
        return self._child.receive(PATIENCE / 2) or self._child.receive(PATIENCE / 2)

    def _record(self, block: Samples, *, overflowed: bool) -> None:
        self.heard.add(block)
        if overflowed:
            self.overflowed_at = self.heard.count
        self.watch.hears_speaker = self.echo.measured
        self.watch.heard(block, own_sound=bool(self._playing))
        now, delay = self.heard.count / HEARING_RATE, self.echo.delay
        for number, played in list(self._playing.items()):
            if played.ended is not None and now > played.ended + delay + JITTER:
                del self._playing[number]
                ending = played.sound[-PLAYING_RATE // 4 :]
                if len(ending) and np.abs(ending).max() > 0.01:
                    since = played.ended + delay - JITTER - len(ending) / PLAYING_RATE
                    self.watch.played(since, cue=played.cue)


class _Converter:
    """From a device's 16-bit frames to one channel at HEARING_RATE."""

    def __init__(self, rate: int, channels: int) -> None:
        self._channels = channels
        self._mixer = Mixer(channels)
        # Higher qualities hold sound back for longer, and a recogniser cannot tell them apart.
        self._resampler = soxr.ResampleStream(rate, HEARING_RATE, 1, quality="LQ")

    def convert(self, data: bytes) -> Samples:
        frames = np.frombuffer(data, np.int16).reshape(-1, self._channels)
        mono = self._mixer.mix(frames.astype(np.float32) / np.float32(32768))
        sound: Samples = self._resampler.resample_chunk(mono)
        return sound


def _for_speaker(sound: Samples, rate: int, channels: int) -> bytes:
    resampled = np.clip(soxr.resample(sound, PLAYING_RATE, rate), -1, 1)
    return np.repeat((resampled * 32767).astype(np.int16), channels).tobytes()


def _why_not(message: Message | None, chosen: dict[str, str | None]) -> Problem:
    match message:
        case ("no-portaudio",):
            cure = (
                "brew install portaudio"
                if sys.platform == "darwin"
                else "sudo apt install libportaudio2"
            )
            return NoPortAudio(f"Sound needs PortAudio. Run `{cure}`, or play with `--typed`.")
        case ("unusable", kind, "missing"):
            return NoSoundDevice(
                f"No {kind} was found. Plug one in, play with `--typed`, or try `voicegame demo`."
            )
        case ("unusable", kind, "unknown"):
            return Problem(
                f"There is no {kind} called {chosen[kind]!r}. Plug it in, or choose another with"
                " `voicegame doctor`."
            )
        case ("unusable", kind, _):
            return NoSoundDevice(
                f"The {kind} will not open. Close any program that is using it, or choose another"
                " with `voicegame doctor`."
            )
    return NoSoundDevice("The sound system is not answering. Restart it, or play with `--typed`.")
