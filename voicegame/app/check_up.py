"""The doctor's measurements. Each prints what it found, and adds advice if that is not good."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing

import numpy as np

from voicegame import places
from voicegame.audio.levels import decibels, meter_reading
from voicegame.audio.local.room import SoundRoom
from voicegame.audio.room import HEARING_RATE, RoomFault, Samples
from voicegame.dialogue.options import tidy
from voicegame.dialogue.phrases import words_of
from voicegame.dialogue.steps import OneOf, Said
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.engines import (
    FAST_WHISPER_MS,
    SECOND_OPINION,
    SLOWEST_WHISPER_MS,
    Engine,
    open_recogniser,
    time_a_reading,
)
from voicegame.hearing.listener import Listener
from voicegame.problem import Problem
from voicegame.voice.cues import sweep
from voicegame.voice.narrator import Narrator
from voicegame.weights.manifest import known_models

WORD = "banana"
PROMPT = f"From where you will sit, please say {WORD}."
OVER_MY_VOICE = (
    "Now I am finding out whether I can hear you over my own voice."
    " Please stay quiet while I talk, just for a few seconds more."
)
WORD_SECONDS = 6
NOISE_SECONDS = 1.5
RINGING = HEARING_RATE // 2  # the test sound takes a moment to die away
TENTH = HEARING_RATE // 10
METER_WIDTH = 30

LONG_DELAY = 0.25
LOUD_ROOM = -35  # decibels, as are the next two
FAINT_VOICE = -45
CLEAR_MARGIN = 15
CLIPPED_SHARE = 0.001


class CheckUp:
    def __init__(self, advice: list[str]) -> None:
        self.advice = advice
        self.echo_delay: float | None = None
        self._listener: Listener | None = None

    def time_recogniser(self, engine: Engine, small_board: bool) -> None:
        print("Recogniser")
        try:
            recogniser = open_recogniser(engine, small_board)
        except Problem as problem:
            print("  none")
            self.advice.append(str(problem))
            return
        self._listener = Listener(recogniser)
        ms = time_a_reading(recogniser)
        print(f"  {recogniser.why} It takes {ms:.0f} ms for a second of sound.")
        if ms > SLOWEST_WHISPER_MS:
            lighter = ", or try `--engine vosk`" if recogniser.name == "whisper" else ""
            self.advice.append(f"Rulings will be slow. Close other programs{lighter}.")
        is_usual = engine == "auto" and recogniser.name == "whisper" and not small_board
        if is_usual and ms <= FAST_WHISPER_MS and not (places.models() / SECOND_OPINION).exists():
            model = known_models()[SECOND_OPINION]
            print(
                "  This computer is fast enough for a second opinion, which means fewer repeats in"
                f" a noisy room. `{model.command}` downloads it ({model.megabytes} MB)."
            )

    def try_room(self, room: SoundRoom, voice: str, volume: float) -> None:
        microphone, speaker = map(tidy, room.names)
        rate, channels = room.microphone_format
        layout = {1: "mono", 2: "stereo"}.get(channels, f"{channels} channels")
        print(f"Sound\n  Microphone: {microphone} ({rate} Hz, {layout})\n  Speaker: {speaker}")
        try:
            with closing(Narrator(voice)) as narrator:
                narrator.prepare([OVER_MY_VOICE, PROMPT])
                noise = self._measure_room(room, volume)
                line = narrator.render(OVER_MY_VOICE)
                print(f"  Voice: {narrator.name}")
                self._try_cancelling(room, line * np.float32(volume))
                prompt = narrator.render(PROMPT)
                if narrator.trouble:
                    self.advice.append(narrator.trouble)
            print(f"  {PROMPT}", flush=True)
            room.play(prompt * np.float32(volume), then_listen=True)
            while room.playing():
                time.sleep(0.02)
            print("  Listening...", flush=True)
            self._hear_word(room, noise)
        except RoomFault as fault:
            self.advice.append(f"{fault} Then run `voicegame doctor` again.")

    def _measure_room(self, room: SoundRoom, volume: float) -> float:
        print("  Playing a rising whistle. Please keep quiet for two seconds.", flush=True)
        room.play(sweep() * np.float32(volume), then_listen=True)
        heard = np.concatenate(list(_listen(room, NOISE_SECONDS)))
        self.echo_delay = delay = room.measured_delay
        if delay is None:
            print("  Echo delay: unknown, as the microphone did not hear the whistle")
            self.advice.append(
                "If you heard no whistle, turn the volume up or choose another speaker."
                " If you did, headphones or echo cancelling hid it, which is fine."
            )
        else:
            print(f"  Echo delay: {max(delay, 0) * 1000:.0f} ms")
            if delay > LONG_DELAY:
                self.advice.append(
                    "The speaker lags, as Bluetooth does. The clock allows for that, but a wired"
                    " one would make the host quicker."
                )
        noise = float(np.median(_levels(heard[RINGING:])))
        print(f"  Room noise: {noise:.0f} dB")
        if noise > LOUD_ROOM:
            self.advice.append("The room is loud. Turn down any music, or the microphone's gain.")
        return noise

    def _try_cancelling(self, room: SoundRoom, line: Samples) -> None:
        if not len(line):
            return
        room.play(line)
        while room.playing():
            room.overhear()
            time.sleep(0.02)
        if room.hears_over_the_host:
            print("  Talking over the host: works")
        else:
            print("  Talking over the host: does not work here, as its echo will not cancel")
            self.advice.append(
                "Players must wait for the host to finish. Turning the volume down, or turning off"
                " the system's sound effects and noise suppression, may mend that."
            )

    def _hear_word(self, room: SoundRoom, noise: float) -> None:
        blocks, reply = [], None
        if self._listener:
            self._listener.start(vocabulary_of(OneOf((WORD,))), WORD_SECONDS)
        for block in _listen(room, WORD_SECONDS + 1):
            blocks.append(block)
            if self._listener and (reply := self._listener.feed(block)):
                break
        heard = np.concatenate(blocks)
        level = max(_levels(heard))
        print(f"  Input level: {level:.0f} dB at its loudest".ljust(METER_WIDTH + 4))
        if isinstance(reply, Said):
            print(f"  Heard: {tidy(reply.hearing.text)} ({reply.ms:.0f} ms)")
        if np.mean(np.abs(heard) > 0.99) > CLIPPED_SHARE:
            self.advice.append("Your voice overloads the microphone. Turn its gain down.")
        elif self._listener and not isinstance(reply, Said):
            self.advice.append("No word was heard. Move closer, or choose another microphone.")
        elif level < max(FAINT_VOICE, noise + CLEAR_MARGIN):
            self.advice.append("Your voice is faint. Put the microphone nearer to the players.")
        elif self._listener and words_of(reply) != WORD:
            self.advice.append(f"That was not heard as {WORD}. Move closer, and try again.")


def _listen(room: SoundRoom, seconds: float) -> Iterator[Samples]:
    """What follows the latest sound, with a live meter on a terminal."""
    samples, recent = 0, np.zeros(TENTH, np.float32)
    while samples < seconds * HEARING_RATE:
        block = room.hear(0.05)
        samples += len(block)
        recent = np.concatenate([recent, block])[-TENTH:]
        if sys.stdout.isatty():
            bar = "#" * round(METER_WIDTH * meter_reading(recent))
            print(f"  [{bar:<{METER_WIDTH}}]", end="\r", flush=True)
        yield block
    if sys.stdout.isatty():
        print(" " * (METER_WIDTH + 4), end="\r")


def _levels(sound: Samples) -> list[float]:
    return [decibels(sound[first : first + TENTH]) for first in range(0, len(sound), TENTH)]
