"""What the table may say at any moment of any game: pause, continue, repeat, scores and stop."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.dialogue.answering import command_in
from voicegame.dialogue.options import PlayMode
from voicegame.dialogue.phrases import NO, READY, YES, agreement, words_of
from voicegame.dialogue.scene import Board, Button, Scene
from voicegame.dialogue.steps import (
    AnAnswer,
    Ask,
    Conversation,
    KeepListening,
    OneOf,
    Prepare,
    Reply,
    Said,
    Say,
    Silence,
    Stopped,
)

COMMANDS = ("pause", "repeat", "scores", "stop")
CARRY_ON = ("continue", "carry on", "resume", "ready")

STOP = Button("judge", "Stop", "stop", key="q", tone="no")
CONTINUE = Button("judge", "Continue", "continue", key=" ", tone="yes")
SKIP = Button("judge", "Skip", "ready", "rules", key="\n")
ALWAYS = (
    Button("judge", "Pause", "pause", key=" "),
    Button("judge", "Repeat", "repeat", key="r"),
    Button("judge", "Scores", "scores", key="s"),
    STOP,
)

OFFER_SECONDS = 6
# With no screen, a room that says nothing for this long has gone to do something else.
EMPTY_ROOM_SECONDS = 90
FORGOTTEN_PAUSE_SECONDS = 900


class TableTalk:
    def __init__(
        self,
        mode: PlayMode,
        scores: Callable[[], str] = lambda: "There are no scores yet.",
        when_paused: Callable[[Board], Board] = lambda board: board,
        ends_a_pause: tuple[str, ...] = (),
    ) -> None:
        """`ends_a_pause` lists a game's own commands that the table may pause to discuss."""
        self.mode = mode
        self._scores = scores
        self._when_paused = when_paused
        self._ends_a_pause = ends_a_pause
        self._scene: Scene | None = None
        self._question: Ask | None = None

    @property
    def patience(self) -> float | None:
        """How long to wait for something that the game cannot go on without."""
        return None if self.mode.screen or self.mode.typed else EMPTY_ROOM_SECONDS

    def show(self, scene: Scene) -> Conversation[None]:
        self._scene = scene
        yield replace(scene, buttons=(*scene.buttons, *ALWAYS))

    def reshow(self, board: Board) -> Conversation[None]:
        """A new board under the same buttons."""
        assert self._scene is not None
        yield from self.show(replace(self._scene, board=board))

    def ask(self, step: Ask | KeepListening) -> Conversation[Reply]:
        """Obey the table's commands and ask again, until the reply is something else."""
        if isinstance(step, Ask):
            step = self._question = _with_commands(step)
        assert self._question is not None
        while True:
            reply = (yield step) or Silence()
            expected = self._question.expected
            words = (
                command_in(reply, expected) if isinstance(expected, AnAnswer) else words_of(reply)
            )
            match words:
                case "pause":
                    if interruption := (yield from self._pause()):
                        return interruption
                case "stop":
                    yield from self._stop(reply)
                case "scores":
                    yield Say(self._scores())
                case "repeat":
                    pass
                case _:
                    return reply
            step = self._question

    def keep_listening(self) -> Conversation[Reply]:
        return (yield from self.ask(KeepListening()))

    def wait_for(self, question: Ask) -> Conversation[str]:
        """One of the question's phrases, or nothing once its time is up. Chatter is passed over."""
        assert isinstance(question.expected, OneOf)
        reply = yield from self.ask(question)
        while isinstance(reply, Said):
            words = words_of(reply)
            if reply.typed and not words:
                return question.expected.phrases[0]  # Enter alone takes the usual choice
            if words in question.expected.phrases or reply.button:
                return words
            reply = yield from self.keep_listening()
        return ""

    def yes_or_no(self, question: str, seconds: float | None) -> Conversation[bool | None]:
        """None when the time runs out."""
        before = self._scene
        if before:
            choices = (
                Button("judge", "Yes", "yes", question, key="y", tone="yes"),
                Button("judge", "No", "no", question, key="n", tone="no"),
            )
            yield from self.show(replace(before, buttons=choices))
        reply = yield from self.ask(Ask(question, OneOf(YES + NO), seconds))
        while isinstance(reply, Said) and agreement(reply) is None:
            reply = yield from self.keep_listening()
        if before:
            yield from self.show(before)
        return agreement(reply)

    def offer_rules(self, rules: str) -> Conversation[None]:
        yield Prepare((rules,))
        if (yield from self.yes_or_no("Would you like the rules?", OFFER_SECONDS)):
            assert self._scene is not None
            yield from self.show(replace(self._scene, buttons=(SKIP,)))
            yield from self.ask(Ask(rules, OneOf(READY), 0.3, optional=True))

    def wait_until_ready(self, prompt: str, others: tuple[str, ...] = ()) -> Conversation[str]:
        words = yield from self.wait_for(Ask(prompt, OneOf(READY + others), self.patience))
        if not words:
            raise Stopped
        return words

    def _pause(self) -> Conversation[Said | None]:
        scene = self._scene
        if scene:
            kept = tuple(button for button in scene.buttons if button.says in self._ends_a_pause)
            board = self._when_paused(scene.board)
            yield replace(scene, board=board, buttons=(CONTINUE, *kept, STOP), peeking=None)
        question = Ask(
            f"Paused. {'Type' if self.mode.typed else 'Say'} continue when you're ready.",
            OneOf((*CARRY_ON, "stop", *self._ends_a_pause)),
            FORGOTTEN_PAUSE_SECONDS if self.patience else None,
        )
        reply = yield question
        while (words := words_of(reply)) not in CARRY_ON + self._ends_a_pause:
            if not isinstance(reply, Said):
                raise Stopped
            if words == "stop":
                yield from self._stop(reply)
            reply = yield question if words == "stop" else KeepListening()
        if scene:
            yield from self.show(scene)
        return reply if isinstance(reply, Said) and words in self._ends_a_pause else None

    def _stop(self, reply: Reply) -> Conversation[None]:
        """A spoken "stop" may have been meant for a brother or the dog."""
        if isinstance(reply, Said) and reply.typed:
            raise Stopped
        answer = yield Ask("Stop the game? Yes or no.", OneOf((*YES, *NO, "stop")), 6)
        while isinstance(answer, Said) and agreement(answer) is not False:
            if agreement(answer) or words_of(answer) == "stop":
                raise Stopped
            answer = yield KeepListening()


def _with_commands(question: Ask) -> Ask:
    match question.expected:
        case AnAnswer(commands=commands) as expected:
            return replace(question, expected=replace(expected, commands=commands + COMMANDS))
        case OneOf(phrases=phrases) as choice:
            return replace(question, expected=replace(choice, phrases=phrases + COMMANDS))
    return question
