"""Saying and asking with no sound: captions out, lines and taps in."""

import time
from dataclasses import replace

from voicegame.app.questions import Question, reading_seconds
from voicegame.app.screens import Inbox
from voicegame.dialogue.steps import Cue, Reply, Said, Say, Silence

POLL_SECONDS = 0.01


class TypedPlay:
    def __init__(self, inbox: Inbox) -> None:
        self.at_reading_pace = False  # on a full screen, where each line replaces the last
        self._inbox = inbox
        self._started = 0.0

    def prepare(self, lines: tuple[str, ...]) -> None:
        """There is no voice to render them."""

    def say(self, say: Say) -> Said | None:
        read_by = time.monotonic() + (reading_seconds(say.text) if self.at_reading_pace else 0)
        while time.monotonic() < read_by:
            if interruption := self._inbox.interruption(say):
                return interruption
            time.sleep(POLL_SECONDS)
        return None

    def ask(self, question: Question) -> Reply:
        question.start_clock()
        self._started = time.monotonic()
        return self.keep_listening(question, None)

    def keep_listening(self, question: Question, cue: Cue | None) -> Reply:
        seconds = question.ask.seconds
        late = seconds is not None and time.monotonic() - self._started >= seconds
        late = late and not self._inbox.typing_since
        if cue == "oops" and (late or self._inbox.typed_ahead):
            return Silence()  # in a prepared list of answers, the next line is for the next card
        question.show_clock(time.monotonic() - self._started, running=True)
        while True:
            reply = self._inbox.take(question.ask, POLL_SECONDS)
            typing_since = self._inbox.typing_since
            elapsed = (typing_since or time.monotonic()) - self._started
            if isinstance(reply, Said):
                question.show_clock(elapsed, running=False)
                return replace(reply, began=max(0, elapsed))
            if reply or (seconds is not None and elapsed >= seconds):
                return Silence()
            question.show_clock(elapsed, running=not typing_since)
