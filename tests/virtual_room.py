"""A private PulseAudio server, which gives sounddevice a speaker and a microphone that hears it.

with VirtualRoom() as room:
    game = subprocess.Popen(["voicegame", "play", "chattabox"], env=room.env)
    room.say("banana")
"""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import numpy as np

from voicegame.audio.room import HEARING_RATE
from voicegame.voice.synthetic import synthetic_speech

RAW = ["--raw", "--format=float32le", f"--rate={HEARING_RATE}"]
MONO = ["--channels=1"]
LEFT_ONLY = ["--channels=1", "--channel-map=front-left", "--no-remix"]


def wait_until(condition, seconds=60, what="something"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(0.01)
    return result


def without_sound_devices(folder):
    """An environment in which PortAudio finds nothing, whatever this machine has."""
    (folder / "asound.conf").write_text("pcm.!default { type hw; card 31 }\n")
    return os.environ | _own_sound_system(folder)


def _own_sound_system(folder):
    (folder / "client.conf").write_text("autospawn = no\n")
    return {
        "XDG_RUNTIME_DIR": str(folder),
        "PULSE_SERVER": f"unix:{folder}/socket",
        "PULSE_CLIENTCONFIG": str(folder / "client.conf"),
        "PULSE_COOKIE": str(folder / "cookie"),
        "ALSA_CONFIG_PATH": str(folder / "asound.conf"),
        "JACK_DEFAULT_SERVER": folder.name,
    }


class VirtualRoom:
    """With `headphones` the microphone cannot hear the game. `hiss` is a microphone's noise.

    With two channels the players are on the left only, so a recording can tell them from the host.
    With an `echo`, the game reaches the microphone only through that.
    """

    def __init__(self, *, rate=48_000, channels=1, headphones=False, hiss=0.0, echo=None):
        self._format = f"rate={rate} channels={channels}"
        self._channels = channels
        self._headphones = headphones or echo is not None
        self._echo = echo
        self._hiss = hiss
        self._clients = []
        self._server = None

    def __enter__(self):
        # Not pytest's folder, whose path can be too long for a socket.
        self._folder = Path(tempfile.mkdtemp(prefix="room-"))
        alsa = "pcm.!default { type pulse }\nctl.!default { type pulse }\n"
        (self._folder / "asound.conf").write_text(alsa)
        self.variables = _own_sound_system(self._folder)
        try:
            self.start_server()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop_server()
        shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def env(self):
        """The whole environment for a child process. `variables` holds only the room's part."""
        return os.environ | self.variables

    def say(self, speech, *, voice=None, after=0.0, wait=True):
        """A player speaks: text in a synthetic voice, or samples at HEARING_RATE."""
        player = self.draw_breath(speech, voice=voice)(after)
        if wait:
            player.wait(60)
        return player

    def draw_breath(self, speech, *, voice=None):
        """Do the slow part of `say` now. Call the result, with a delay, to speak on cue."""
        sound = synthetic_speech(speech, voice) if isinstance(speech, str) else speech
        arguments = ("--device=room", "--latency-msec=400", *(MONO, LEFT_ONLY)[self._channels - 1])
        player = self._client("pacat", *arguments, stdin=subprocess.PIPE)

        def feed(data):
            with suppress(BrokenPipeError), player.stdin:
                player.stdin.write(data)

        def speak(after=0.0):
            samples = np.concatenate([np.zeros(int(after * HEARING_RATE)), sound], dtype=np.float32)
            threading.Thread(target=feed, args=[samples.tobytes()], daemon=True).start()
            return player

        return speak

    def play_in_stereo(self, frames):
        player = self._client("pacat", "--device=room", "--channels=2", stdin=subprocess.PIPE)
        player.communicate(frames.astype(np.float32).tobytes(), 60)

    def record(self, device="room"):
        """Start recording all that is heard in the room."""
        arguments = (f"--device={device}.monitor", "--latency-msec=10", "--channels=2")
        return Recording(self._client("parec", *arguments, stdout=subprocess.PIPE))

    def turn_microphone_down(self, decibels):
        self._pactl("set-source-volume", "microphone", f"{10 ** (-decibels / 20):.6f}")

    def mute(self):
        self._pactl("set-source-mute", "microphone", "1")

    def unmute(self):
        self._pactl("set-source-mute", "microphone", "0")

    def unplug(self):
        """Take every device away, as when a USB speakerphone is pulled out."""
        self._pactl("unload-module", "module-null-sink")

    def plug_in(self):
        for sink in ["room", "headphones"] if self._headphones else ["room"]:
            # Without rewinds, what the microphone has heard is never changed afterwards.
            self._pactl(
                "load-module", "module-null-sink", f"sink_name={sink}", self._format, "norewinds=1"
            )
            self._pactl("set-default-sink", sink)
        # A source of its own, so that muting it leaves a recording of the room alone.
        self._pactl(
            "load-module", "module-remap-source", "source_name=microphone", "master=room.monitor"
        )
        self._pactl("set-default-source", "microphone")
        if self._echo:
            self._relay()
        if self._hiss:
            noise = np.random.default_rng(0).normal(0, self._hiss, 600 * HEARING_RATE)
            self.say(noise, wait=False)

    def _relay(self):
        taken = ("--device=headphones.monitor", "--latency-msec=20", *MONO)
        given = ("--device=room", "--latency-msec=250", *MONO)
        speaker = self._client("parec", *taken, stdout=subprocess.PIPE)
        air = self._client("pacat", *given, stdin=subprocess.PIPE, bufsize=0)

        def relay():
            with suppress(BrokenPipeError), speaker.stdout, air.stdin:
                while data := speaker.stdout.read(4 * HEARING_RATE // 50):
                    air.stdin.write(self._echo.of(np.frombuffer(data, np.float32)).tobytes())

        threading.Thread(target=relay, daemon=True).start()

    def start_server(self):
        socket = self._folder / "socket"
        socket.unlink(missing_ok=True)
        self._server = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"),
                *("-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"),
            ],
            env=self.env | {"HOME": str(self._folder), "XDG_CONFIG_HOME": str(self._folder)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(socket.exists, what="PulseAudio")
        self.plug_in()

    def stop_server(self):
        for process in filter(None, [*self._clients, self._server]):
            process.kill()
            process.wait()
        self._clients, self._server = [], None

    def restart(self):
        self.stop_server()
        self.start_server()

    def _pactl(self, *arguments):
        subprocess.run(
            ["pactl", *arguments], env=self.env, check=True, capture_output=True, timeout=30
        )

    def _client(self, *command, **pipes):
        client = subprocess.Popen(
            [*command, *RAW], env=self.env, stderr=subprocess.DEVNULL, **pipes
        )
        self._clients = [each for each in self._clients if each.poll() is None] + [client]
        return client


class Recording:
    """Samples at HEARING_RATE, until `stop` or the end of the room."""

    def __init__(self, recorder):
        self._recorder = recorder
        self._data = bytearray()
        threading.Thread(target=self._collect, daemon=True).start()
        wait_until(lambda: self._data, what="the recording to start")

    def __len__(self):
        return len(self._data) // 8

    def samples(self, first=0):
        """From that sample until now."""
        return self._sides(first)[0]

    def host(self, first=0):
        """The game alone, in a room with two channels."""
        return self._sides(first)[1]

    def players(self, first=0):
        """All but the game, in a room with two channels."""
        return np.subtract(*self._sides(first))

    def stop(self):
        self._recorder.kill()
        return self.samples()

    def _sides(self, first):
        return np.frombuffer(self._data[8 * first : 8 * len(self)], np.float32).reshape(-1, 2).T

    def _collect(self):
        with self._recorder.stdout as pipe:
            while data := pipe.read1():
                self._data += data
