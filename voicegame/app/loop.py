"""The one loop: it carries out each step of a host's conversation, and hands back the reply."""

from functools import partial
from typing import Protocol, TypeVar

from voicegame.app.questions import Question
from voicegame.app.screens import Inbox, Screens
from voicegame.dialogue.driving import drive
from voicegame.dialogue.result import Result
from voicegame.dialogue.scene import Caption
from voicegame.dialogue.steps import (
    Ask,
    Conversation,
    Cue,
    KeepListening,
    Prepare,
    Record,
    Reply,
    Said,
    Say,
    Step,
)
from voicegame.saves.games import Recorder

T = TypeVar("T")


class Presenter(Protocol):
    """Typed or spoken."""

    def prepare(self, lines: tuple[str, ...]) -> None: ...
    def say(self, say: Say) -> Said | None: ...
    def ask(self, question: Question) -> Reply: ...
    def keep_listening(self, question: Question, cue: Cue | None) -> Reply: ...


class Loop:
    def __init__(self, play: Presenter, screens: Screens, inbox: Inbox) -> None:
        self._play = play
        self._screens = screens
        self._inbox = inbox
        self._question: Question | None = None

    def run(self, conversation: Conversation[T], recorder: Recorder | None = None) -> T:
        return drive(conversation, partial(self._carry_out, recorder=recorder))

    def _carry_out(self, step: Step, recorder: Recorder | None) -> Reply | None:
        match step:
            case Say():
                self._speak_next(step.text)
                return self._play.say(step)
            case Ask():
                self._speak_next(step.prompt)
                self._inbox.new_question()
                self._question = Question(step, self._screens, self._inbox.typing)
                return self._play.ask(self._question)
            case KeepListening(cue):
                assert self._question is not None
                return self._play.keep_listening(self._question, cue)
            case Prepare(lines):
                self._play.prepare(lines)
            case Record() | Result():
                if recorder:
                    if isinstance(step, Record):
                        recorder.record(step.move)
                    else:
                        recorder.finish(step)
                    self._screens.warn("saving", recorder.trouble)
            case _:
                self._screens.update(step)
        return None

    def _speak_next(self, text: str) -> None:
        if self._question:
            self._question.clear_clock()
        if text:
            self._screens.update(Caption(text, "host"))
