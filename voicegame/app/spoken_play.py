"""Saying and asking aloud, and riding out faults in the sound."""

import time
from contextlib import suppress
from dataclasses import replace

import numpy as np

from voicegame.app.questions import Question, reading_seconds
from voicegame.app.screens import Inbox, Screens
from voicegame.host.phrases import words_of
from voicegame.host.scene import Caption, Level
from voicegame.host.steps import Anything, Ask, Cue, Reply, Said, Say, Silence, Stopped
from voicegame.speech.cues import cue_sound
from voicegame.speech.listener import Listener
from voicegame.speech.narrator import Narrator
from voicegame.speech.room import HEARING_RATE, Room, RoomFault, Samples

POLL_SECONDS = 0.02
RETRY_SECONDS = 0.5
METER_SECONDS = 0.1
METER_RANGE_DB = 60


class SpokenPlay:
    def __init__(
        self, room: Room, narrator: Narrator, listener: Listener, screens: Screens, inbox: Inbox
    ) -> None:
        self.narrator = narrator
        self.volume = 1.0
        self._room = room
        self.listener = listener
        self._screens = screens
        self._inbox = inbox
        self._prompting = False  # a question's prompt has not yet been heard to end
        self._next_tick = 1
        self._metered: list[Samples] = []

    def change_voice(self, voice: str) -> None:
        before, self.narrator = self.narrator, Narrator(voice)
        before.close()

    def close(self) -> None:
        self.narrator.close()

    def prepare(self, lines: tuple[str, ...]) -> None:
        self.narrator.prepare([line for line in lines if line])

    def say(self, say: Say) -> None:
        while True:
            try:
                return self._say(say)
            except RoomFault as fault:
                self._wait_for_sound(fault)

    def ask(self, question: Question) -> Reply:
        return self._until_heard(question, afresh=True)

    def keep_listening(self, question: Question, cue: Cue | None) -> Reply:
        return self._until_heard(question, afresh=False, cue=cue)

    def _until_heard(self, question: Question, *, afresh: bool, cue: Cue | None = None) -> Reply:
        while True:
            try:
                if afresh:
                    self._prompt(question.ask)
                elif cue and self.listener.elapsed < (question.ask.seconds or np.inf):
                    self._room.cue(cue_sound(cue) * self.volume)
                return self._listen(question)
            except RoomFault as fault:
                question.clear_clock()
                self._wait_for_sound(fault)
                afresh = True

    def _say(self, say: Say) -> None:
        if say.cue:
            self._play(cue_sound(say.cue))  # it covers the time that rendering takes
        if say.text:
            speech = self._render(say.text)
            self._play(speech)
            self._wait_for_quiet()
            if not len(speech):
                time.sleep(reading_seconds(say.text))

    def _prompt(self, ask: Ask) -> None:
        self._play(self._render(ask.prompt), then_listen=True)
        self._prompting, self._next_tick = True, 1
        self.listener.start(ask.expected, ask.seconds)

    def _render(self, text: str) -> Samples:
        speech = self.narrator.render(text)
        self._screens.warn("voice", self.narrator.trouble)
        return speech

    def _play(self, sound: Samples, *, then_listen: bool = False) -> None:
        if self._prompting:  # a key or a tap has answered it already
            self._prompting = False
            self._room.hush()
        self._wait_for_quiet()
        self._room.play(sound * np.float32(self.volume), then_listen=then_listen)

    def _wait_for_quiet(self) -> None:
        while self._room.playing():
            time.sleep(POLL_SECONDS / 4)

    def _listen(self, question: Question) -> Reply:
        listener, out_of_time = self.listener, False
        while True:
            if isinstance(tapped := self._inbox.take(question.ask), Said):
                return replace(tapped, began=listener.elapsed)
            samples = self._room.hear(POLL_SECONDS)
            if self._prompting and len(samples):
                self._prompting = False
                question.start_clock()
            if self._prompting:
                continue
            self._meter(samples)
            reply = None if out_of_time else listener.feed(samples)
            if isinstance(reply, Said):
                question.show_clock(listener.elapsed, running=False)
                if reply.hearing.text and question.ask.seconds is not None:
                    self._screens.update(Caption(reply.hearing.text, "room"))
                return reply
            out_of_time = out_of_time or isinstance(reply, Silence)
            typing = self._inbox.typing_since is not None
            if out_of_time and not typing:
                return Silence()
            question.show_clock(listener.elapsed, running=not typing)
            if question.ask.against_the_clock and not typing:
                self._tick(question.ask.seconds or 0)

    def _tick(self, seconds: float) -> None:
        elapsed = self.listener.elapsed
        if elapsed >= self._next_tick:
            self._next_tick = int(elapsed) + 1
            # Never over an answer, nor so near the end that it runs into the buzzer.
            if not self.listener.speaking and elapsed < seconds - 0.5:
                self._room.cue(cue_sound("tick") * self.volume)

    def _meter(self, samples: Samples) -> None:
        if len(samples):
            self._metered.append(samples)
        if sum(map(len, self._metered)) >= METER_SECONDS * HEARING_RATE:
            power = float(np.mean(np.concatenate(self._metered) ** 2))
            self._metered.clear()
            loudness = 1 + 10 * np.log10(power + 1e-12) / METER_RANGE_DB
            self._screens.update(Level(round(float(np.clip(loudness, 0, 1)), 2)))

    def _wait_for_sound(self, fault: RoomFault) -> None:
        self._prompting = False
        self._screens.warn("sound", f"Paused. {fault}")
        with suppress(RoomFault):
            self._say(Say(f"Paused. {fault}"))  # the speaker may still work
        while not self._room.recover():
            if words_of(self._inbox.take(Ask("", Anything(), None), RETRY_SECONDS)) == "stop":
                raise Stopped
        self._screens.warn("sound", "")
