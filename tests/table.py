"""Players at a table, with no sound and no clock: they drive a host's conversation by hand."""

from voicegame.dialogue.events import Event
from voicegame.dialogue.interrupting import interrupts
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.steps import Ask, KeepListening, Record, Said, Say, Silence
from voicegame.judge.ruling import Hearing


class Table:
    """Each reply runs the host on to its next question. `said` is what it said on the way."""

    def __init__(self, conversation):
        self._conversation = conversation
        self.steps = []
        self.question = self.scene = self.outcome = None
        self.finished = False
        self._interruption = None
        self.reply(None)

    def say(self, words, clarity="clear", began=1.0):
        return self.reply(Said(Hearing(words, clarity), began=began))

    def type(self, words):
        return self.reply(Said(Hearing(words), typed=True))

    def tap(self, who, command, text=""):
        [button] = [b for b in self.scene.buttons if (b.who, b.command) == (who, command)]
        return self.press(button, text)

    def press(self, button, text=""):
        return self.reply(Said(Hearing(text), button.who, button=button, typed=True))

    def keep_quiet(self):
        return self.reply(Silence())

    def will_interrupt(self, line, words):
        """Say these words over the next line that has `line` in it."""
        self._interruption = (line, Said(Hearing(words)))
        return self

    def reply(self, reply):
        assert not self.finished
        self.latest = []
        while True:
            try:
                step = self._conversation.send(reply)
            except StopIteration as end:
                self.finished, self.outcome = True, end.value
                return self
            reply = None
            self.steps.append(step)
            self.latest.append(step)
            if isinstance(step, Say) and self._interruption and self._interruption[0] in step.text:
                (_, said), self._interruption = self._interruption, None
                if step.interrupted_by and interrupts(said, step.interrupted_by):
                    reply = said
            if isinstance(step, Scene):
                self.scene = step
            if isinstance(step, Ask):
                self.question = step
            if isinstance(step, Ask | KeepListening):
                return self

    @property
    def said(self):
        spoken = (s for s in self.latest if isinstance(s, Say | Ask))
        return " ".join(filter(None, (s.text if isinstance(s, Say) else s.prompt for s in spoken)))

    @property
    def cues(self):
        return [s.cue for s in self.latest if isinstance(s, Say | KeepListening) and s.cue]

    @property
    def on_the_same_clock(self):
        return isinstance(self.latest[-1], KeepListening)

    @property
    def board(self):
        return self.scene.board

    @property
    def moves(self):
        return [step.move for step in self.steps if isinstance(step, Record)]

    def events(self, kind):
        return [step for step in self.steps if isinstance(step, Event) and step.event == kind]
