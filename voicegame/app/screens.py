"""Everything that is watching the game, and the taps and lines that come back."""

from collections import deque
from queue import Empty, SimpleQueue
from time import monotonic

from voicegame.dialogue.interrupting import interrupts
from voicegame.dialogue.options import tidy
from voicegame.dialogue.phrases import command_in, plain_words
from voicegame.dialogue.scene import Button, Notice, Scene, Screen, Tap, Update
from voicegame.dialogue.steps import Ask, OneOf, Reply, Said, Say, Silence, Stopped
from voicegame.judge.ruling import Hearing
from voicegame.terminal.keyboard import Keyboard

TYPING_SECONDS = 15  # to finish an answer that was begun in time
SECOND_TRY_SECONDS = 3  # to begin another, when the first has used up the clock


class Screens:
    def __init__(self) -> None:
        self.watching: list[Screen] = []
        self.scene: Scene | None = None
        self._warnings: dict[str, str] = {}

    def update(self, update: Update) -> None:
        if isinstance(update, Scene):
            self.scene = update
        for screen in self.watching:
            screen.update(update)

    def warn(self, about: str, text: str) -> None:
        """Each source of trouble has its own warning, which an empty text clears."""
        if self._warnings.get(about, "") != text:
            self._warnings[about] = text
            self.update(Notice(" ".join(filter(None, self._warnings.values()))))

    def offers(self, button: Button) -> bool:
        return self.scene is not None and button in self.scene.buttons


class TypingHold:
    """Beginning to type holds a question's clock, as beginning to speak does."""

    def __init__(self) -> None:
        self.since = self.until = 0.0
        self._between_tries = True

    @property
    def left(self) -> float:
        return max(0, self.until - monotonic())

    def keystroke(self) -> None:
        if self._between_tries:
            self._between_tries = False
            self.since = self.since if self.left else monotonic()
            self._hold_for(TYPING_SECONDS)

    def sent(self) -> None:
        self._between_tries = True
        if self.left:
            self._hold_for(SECOND_TRY_SECONDS)

    def _hold_for(self, seconds: float) -> None:
        """However many tries there are, they get the time for two."""
        self.until = min(monotonic() + seconds, self.since + 2 * TYPING_SECONDS)


class Inbox:
    """Replies that do not come by voice."""

    def __init__(self, screens: Screens, typed: bool, only_keyboard: bool) -> None:
        self._taps: SimpleQueue[Tap] = SimpleQueue()
        self.keyboard = Keyboard(self.send, typed)
        screens.watching.append(self.keyboard)
        self._screens = screens
        self._ends_with_input = typed and only_keyboard
        self._kept_taps: deque[Tap] = deque()  # made over a line, for the question that follows
        self._unread: deque[str | None] = deque()
        self.typing = TypingHold()
        self.typed_ahead = False  # a line was waiting before the question was asked

    def send(self, tap: Tap) -> None:
        """Safe from any thread."""
        self._taps.put(tap)

    def new_question(self) -> None:
        self.typing = TypingHold()
        self.typed_ahead = self._has_a_line() and (
            self._unread[0] is not None or self._ends_with_input
        )

    @property
    def typing_since(self) -> float | None:
        """When someone began the reply that they are still typing."""
        return self.typing.since if self.typing.left else None

    def take(self, question: Ask, wait: float = 0) -> Reply | None:
        if self.keyboard.draft:
            self.typing.keystroke()
        # A script's lines are all there at once, so a tap must not queue behind them.
        reply = self._tap(0) or self._line(question) or self._tap(wait)
        if isinstance(reply, Said) and (not reply.button or reply.button.kind == "text"):
            self.typing.sent()
        return reply

    def interruption(self, say: Say) -> Said | None:
        """A tap or a typed line that cuts this line short. Others wait for a question."""
        if not say.interrupted_by:
            return None
        while not self._taps.empty():
            tap = self._taps.get()
            if tap.button.command in say.interrupted_by.commands:
                if said := self._reply_to(tap):
                    return said
            else:
                self._kept_taps.append(tap)
        # A script's lines are written for the questions, so they interrupt nothing.
        if self.keyboard.is_terminal and self._has_a_line() and (line := self._unread[0]):
            said = Said(Hearing(line), typed=True)
            if interrupts(said, say.interrupted_by):
                self._unread.popleft()
                return said
        return None

    def _tap(self, wait: float) -> Said | None:
        try:
            tap = self._kept_taps.popleft() if self._kept_taps else self._taps.get(timeout=wait)
        except Empty:
            return None
        return self._reply_to(tap)

    def _reply_to(self, tap: Tap) -> Said | None:
        button = tap.button
        if not self._screens.offers(button):
            return None
        if tap.typing:
            self.typing.keystroke()
            return None
        text = {"tap": "", "text": tidy(tap.text), "form": tap.text}[button.kind]
        return Said(Hearing(text), button.who, button=button, typed=True)

    def _has_a_line(self) -> bool:
        if not self._unread and not self.keyboard.lines.empty():
            self._unread.append(self.keyboard.lines.get())
        return bool(self._unread)

    def _line(self, question: Ask) -> Reply | None:
        if not self._has_a_line():
            return None
        line = self._unread[0]
        if line is None:
            if not self._ends_with_input:
                return None
            if question.optional:
                return Silence()
            raise Stopped
        said = Said(Hearing(line), typed=True)
        if question.optional and not self.keyboard.is_terminal and not _fits(said, question):
            return Silence()
        self._unread.popleft()
        return said


def _fits(said: Said, question: Ask) -> bool:
    if not isinstance(question.expected, OneOf):
        return True
    phrases = {plain_words(phrase) for phrase in question.expected.phrases}
    return plain_words(said.hearing.text) in phrases or bool(command_in(said, question.expected))
