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
from voicegame.audio.sound import NO_SOUND
from voicegame.dialogue.interrupting import over_the_prompt
from voicegame.dialogue.phrases import words_of
from voicegame.dialogue.scene import Caption, Level
from voicegame.dialogue.steps import Anything, Ask, Cue, Reply, Said, Say, Silence, Stopped
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.hearing.listener import Listener
from voicegame.hearing.overhearing import Overhearing
from voicegame.voice.cues import cue_sound
from voicegame.voice.narrator import Narrator

POLL_SECONDS = 0.02
IDLE_POLL_SECONDS = 0.1
RETRY_SECONDS = 0.5
METER_SECONDS = 0.1

WAIT_FOR_ME = "I can't hear you while I'm talking, so please wait until I finish."


class SpokenPlay:
    def __init__(
        self, room: Room, narrator: Narrator, listener: Listener, screens: Screens, inbox: Inbox
    ) -> None:
        self.narrator = narrator
        self.volume = 1.0
        self._room = room
        self.listener = listener
        self._overhearing = Overhearing(room, listener.recogniser)
        self._told_to_wait = False
        self._screens = screens
        self._inbox = inbox
        self._prompting = False  # a question's prompt has not yet been heard to end
        self._unsaid: Iterator[tuple[Samples, bool]] | None = None  # the rest of a speech
        self._next_tick = 1
        self._metered: list[Samples] = []

    @property
    def hears_over_the_host(self) -> bool | None:
        return self._room.hears_over_the_host

    def change_voice(self, voice: str) -> None:
        before, self.narrator = self.narrator, Narrator(voice)
        self.narrator.names = before.names
        before.close()

    def close(self) -> None:
        self.narrator.close()

    def prepare(self, lines: tuple[str, ...]) -> None:
        self.narrator.prepare([line for line in lines if line])

    def say(self, say: Say) -> Said | None:
        with self._hushed_if_interrupted():
            while True:
                try:
                    self._tell_them_to_wait()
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

    def _tell_them_to_wait(self) -> None:
        if self.hears_over_the_host is False and not self._told_to_wait:
            self._told_to_wait = True
            if self.narrator.name != "captions":
                self._screens.update(Caption(WAIT_FOR_ME, "host"))
                self._say(Say(WAIT_FOR_ME))

    def _say(self, say: Say) -> Said | None:
        self._drop_prompt()
        self.prepare((say.text,))
        for _ in self._saying(say):
            said = self._inbox.interruption(say)
            if said := said or self._overhearing.interruption(say.interrupted_by):
                self._unsaid = None
                self._room.hush()
                return said
        return None

    def _saying(self, say: Say) -> Iterator[None]:
        """Yields whenever there is time to listen."""
        if say.cue:
            yield from self._until_quiet()
            self._play(cue_sound(say.cue))  # it covers the time that rendering takes
        if say.text:
            self._unsaid = self.narrator.pieces(say.text, POLL_SECONDS)
            while self._unsaid:
                self._say_more(then_listen=False)
                yield
            yield from self._until_quiet()
            read_by = time.monotonic() + reading_seconds(say.text)
            while self.narrator.name == "captions" and time.monotonic() < read_by:
                time.sleep(POLL_SECONDS)
                yield

    def _prompt(self, ask: Ask) -> None:
        self._drop_prompt()
        self.prepare((ask.prompt,))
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
            time.sleep(POLL_SECONDS / 2)
            return
        piece, is_last = next(self._unsaid)
        self._screens.warn("voice", self.narrator.trouble)
        if is_last:
            self._unsaid = None
        if len(piece) or (is_last and then_listen):
            self._play(piece, then_listen=is_last and then_listen)

    def _play(self, sound: Samples, *, then_listen: bool = False) -> None:
        self._room.play(sound * np.float32(self.volume), then_listen=then_listen)

    def _until_quiet(self) -> Iterator[None]:
        while self._room.playing():
            time.sleep(POLL_SECONDS)
            yield

    def _over_the_prompt(self, question: Question) -> Said | None:
        """One step of saying it. When it ends, the clock starts."""
        ask = question.ask
        if self._unsaid:
            self._say_more(then_listen=True)
        elif self._room.prompt_has_ended(POLL_SECONDS):
            self._prompting = False
            self.listener.start(
                vocabulary_of(ask.expected), ask.seconds, self._overhearing.lead_up()
            )
            question.start_clock()
            return None
        if said := self._overhearing.interruption(over_the_prompt(ask)):
            self._drop_prompt()
            self._room.play(NO_SOUND, then_listen=True)  # a clock for any second try
            question.start_clock()
            return replace(said, began=0)
        return None

    def _listen(self, question: Question) -> Reply:
        listener, out_of_time = self.listener, False
        while True:
            if isinstance(tapped := self._inbox.take(question.ask), Said):
                return replace(tapped, began=listener.elapsed)
            if self._prompting:
                if said := self._over_the_prompt(question):
                    return said
                continue
            samples = self._room.hear(POLL_SECONDS if question.ask.seconds else IDLE_POLL_SECONDS)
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
