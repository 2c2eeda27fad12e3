"""Saying and asking aloud, and riding out faults in the sound."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import numpy as np

from voicegame.app.questions import Question, reading_seconds
from voicegame.app.screens import Inbox, Screens
from voicegame.audio.levels import meter_reading
from voicegame.audio.room import HEARING_RATE, Room, RoomFault, Samples
from voicegame.dialogue.phrases import words_of
from voicegame.dialogue.scene import Caption, Level
from voicegame.dialogue.steps import Anything, Ask, Cue, Reply, Said, Say, Silence, Stopped
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.listener import Listener
from voicegame.voice.cues import cue_sound
from voicegame.voice.narrator import Narrator

POLL_SECONDS = 0.02
IDLE_POLL_SECONDS = 0.1
RETRY_SECONDS = 0.5
METER_SECONDS = 0.1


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
        self._unsaid: Iterator[tuple[Samples, bool]] | None = None  # the rest of a speech
        self._next_tick = 1
        self._metered: list[Samples] = []

    def change_voice(self, voice: str) -> None:
        before, self.narrator = self.narrator, Narrator(voice)
        self.narrator.names = before.names
        before.close()

    def close(self) -> None:
        self.narrator.close()

    def prepare(self, lines: tuple[str, ...]) -> None:
        self.narrator.prepare([line for line in lines if line])

    def say(self, say: Say) -> None:
        with self._hushed_if_interrupted():
            while True:
                try:
                    return self._say(say)
                except RoomFault as fault:
                    self._wait_for_sound(fault, aloud=True)

    def ask(self, question: Question) -> Reply:
        with self._hushed_if_interrupted():
            return self._until_heard(question, afresh=True)

    def keep_listening(self, question: Question, cue: Cue | None) -> Reply:
        with self._hushed_if_interrupted():
            return self._until_heard(question, afresh=False, cue=cue)

    @contextmanager
    def _hushed_if_interrupted(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            with suppress(RoomFault):
                self._room.hush()
            raise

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
                # With no prompt and no limit, nobody is playing, and it may be the dead of night.
                standing_by = not question.ask.prompt and question.ask.seconds is None
                self._wait_for_sound(fault, aloud=not standing_by)
                afresh = True

    def _say(self, say: Say) -> None:
        self._drop_prompt()
        self.prepare((say.text,))
        if say.cue:
            self._wait_for_quiet()
            self._play(cue_sound(say.cue))  # it covers the time that rendering takes
        if say.text:
            self._unsaid = self.narrator.pieces(say.text, POLL_SECONDS)
            while self._unsaid:
                self._say_more(then_listen=False)
            self._wait_for_quiet()
            if self.narrator.name == "captions":
                time.sleep(reading_seconds(say.text))

    def _prompt(self, ask: Ask) -> None:
        self._drop_prompt()
        self.prepare((ask.prompt,))
        self._wait_for_quiet()
        self._unsaid = self.narrator.pieces(ask.prompt, POLL_SECONDS)
        self._prompting, self._next_tick = True, 1
        self.listener.start(vocabulary_of(ask.expected), ask.seconds)

    def _drop_prompt(self) -> None:
        if self._prompting:  # a key or a tap has answered it already
            self._prompting = False
            self._room.hush()
        self._unsaid = None

    def _say_more(self, *, then_listen: bool) -> None:
        """Play what has been rendered so far, so that a long speech need not wait for its end."""
        assert self._unsaid is not None
        if self._room.playing():
            time.sleep(POLL_SECONDS / 4)
            return
        piece, is_last = next(self._unsaid)
        self._screens.warn("voice", self.narrator.trouble)
        if is_last:
            self._unsaid = None
        if len(piece) or (is_last and then_listen):
            self._play(piece, then_listen=is_last and then_listen)

    def _play(self, sound: Samples, *, then_listen: bool = False) -> None:
        self._room.play(sound * np.float32(self.volume), then_listen=then_listen)

    def _wait_for_quiet(self) -> None:
        while self._room.playing():
            time.sleep(POLL_SECONDS / 4)

    def _listen(self, question: Question) -> Reply:
        listener, out_of_time = self.listener, False
        while True:
            if isinstance(tapped := self._inbox.take(question.ask), Said):
                return replace(tapped, began=listener.elapsed)
            if self._unsaid:
                self._say_more(then_listen=True)
                continue
            samples = self._room.hear(POLL_SECONDS if question.ask.seconds else IDLE_POLL_SECONDS)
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
            self._screens.update(Level(round(meter_reading(np.concatenate(self._metered)), 2)))
            self._metered.clear()

    def _wait_for_sound(self, fault: RoomFault, *, aloud: bool) -> None:
        self._prompting = False
        self._screens.warn("sound", f"Paused. {fault}")
        with suppress(RoomFault):  # the speaker may still work
            self._room.hush()
            self._say(Say(f"Paused. {fault}" if aloud else ""))
        while not self._room.recover():
            if words_of(self._inbox.take(Ask("", Anything(), None), RETRY_SECONDS)) == "stop":
                raise Stopped
        self._screens.warn("sound", "")
