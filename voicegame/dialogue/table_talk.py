"""What the table may say at any moment of any game: pause, continue, repeat, scores and stop."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.dialogue.answering import command_in
from voicegame.dialogue.commands import Command, wordings
from voicegame.dialogue.options import PlayMode
from voicegame.dialogue.phrases import agreement, choice_of, command_of, is_enter
from voicegame.dialogue.scene import Board, Button, Scene
from voicegame.dialogue.steps import (
    AnAnswer,
    Anything,
    Ask,
    Conversation,
    Cue,
    KeepListening,
    OneOf,
    Prepare,
    Reply,
    Said,
    Say,
    Silence,
    Stopped,
)

COMMANDS = (Command.PAUSE, Command.REPEAT, Command.SCORES, Command.STOP)
YES_OR_NO = choice_of(Command.YES, Command.NO)
ENOUGH = choice_of(Command.SKIP, Command.STOP)  # cuts short a line when the game is over

STOP = Button("judge", "Stop", Command.STOP, key="q", tone="no")
CONTINUE = Button("judge", "Continue", Command.CONTINUE, key=" ", tone="yes")
SKIP = Button("judge", "Skip", Command.READY, "rules", key="\n")
ALWAYS = (
    Button("judge", "Pause", Command.PAUSE, key=" "),
    Button("judge", "Repeat", Command.REPEAT, key="r"),
    Button("judge", "Scores", Command.SCORES, key="s"),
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
        self._objection: Said | None = None  # made over a line, and not yet dealt with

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

    def say(self, text: str = "", cue: Cue | None = None) -> Conversation[None]:
        """A line that the table may skip or object over. After any other command it is said again.

        An objection waits for `take_objection`, or else answers the next question.
        """
        wanted = choice_of(Command.SKIP, *COMMANDS, *self._ends_a_pause)
        while not self._objection and isinstance(reply := (yield Say(text, cue, wanted)), Said):
            match command_of(reply, *wanted.commands):
                case Command.PAUSE:
                    self._objection = yield from self._pause(reply)
                case Command.STOP:
                    yield from self._stop(reply)
                case Command.SCORES:
                    yield Say(self._scores(), interrupted_by=choice_of(Command.SKIP))
                case Command.REPEAT:
                    pass
                case Command.SKIP:
                    return
                case _:
                    self._objection = reply
            cue = None

    @property
    def objecting(self) -> bool:
        return self._objection is not None

    def take_objection(self) -> str:
        objection, self._objection = self._objection, None
        return command_of(objection, *self._ends_a_pause)

    def ask(self, step: Ask | KeepListening) -> Conversation[Reply]:
        """Obey the table's commands and ask again, until the reply is something else."""
        if isinstance(step, Ask):
            step = self._question = _with_commands(step)
        assert self._question is not None
        if objection := self._objection:
            self._objection = None
            if command_of(objection, *self._ends_a_pause) in _commands_of(self._question):
                return objection
        while True:
            reply = (yield step) or Silence()
            expected = self._question.expected
            match (
                command_in(reply, expected)
                if isinstance(expected, AnAnswer)
                else command_of(reply, *COMMANDS)
            ):
                case Command.PAUSE:
                    if interruption := (yield from self._pause(reply)):
                        return interruption
                case Command.STOP:
                    yield from self._stop(reply)
                case Command.SCORES:
                    yield Say(self._scores(), interrupted_by=choice_of(Command.SKIP))
                case Command.REPEAT:
                    pass
                case _:
                    return reply
            step = self._question

    def keep_listening(self) -> Conversation[Reply]:
        return (yield from self.ask(KeepListening()))

    def wait_for(
        self, prompt: str, commands: tuple[str, ...], seconds: float | None, optional: bool = False
    ) -> Conversation[str]:
        """One of the commands, or nothing once the time is up. Chatter is passed over."""
        reply = yield from self.ask(Ask(prompt, choice_of(*commands), seconds, optional=optional))
        while isinstance(reply, Said):
            if command := commands[0] if is_enter(reply) else command_of(reply, *commands):
                return command
            reply = yield from self.keep_listening()
        return ""

    def yes_or_no(self, question: str, seconds: float | None) -> Conversation[bool | None]:
        """None when the time runs out."""
        before = self._scene
        if before:
            choices = (
                Button("judge", "Yes", Command.YES, question, key="y", tone="yes"),
                Button("judge", "No", Command.NO, question, key="n", tone="no"),
            )
            yield from self.show(replace(before, buttons=choices))
        reply = yield from self.ask(Ask(question, YES_OR_NO, seconds))
        while isinstance(reply, Said) and agreement(reply) is None:
            reply = yield from self.keep_listening()
        if before:
            yield from self.show(before)
        return agreement(reply)

    def offer_rules(self, rules: str) -> Conversation[bool | None]:
        """Whether they were wanted. Written rules stay up until they have been read."""
        yield Prepare((rules,))
        if wanted := (yield from self.yes_or_no("Would you like the rules?", OFFER_SECONDS)):
            assert self._scene is not None
            yield from self.show(replace(self._scene, buttons=(SKIP,)))
            seconds = None if self.mode.typed else 0.3
            rules += " Press Enter to go on." if self.mode.typed else ""
            enough = choice_of(Command.READY, Command.SKIP)
            yield from self.ask(Ask(rules, enough, seconds, optional=True))
        return wanted

    def wait_until_ready(self, prompt: str, others: tuple[str, ...] = ()) -> Conversation[str]:
        command = yield from self.wait_for(prompt, (Command.READY, *others), self.patience)
        if not command:
            raise Stopped
        return command

    def _pause(self, request: Reply) -> Conversation[Said | None]:
        scene = self._scene
        if scene:
            by_the_judge = isinstance(request, Said) and request.by == "judge"
            kept = (
                button
                for button in scene.buttons
                if button.command in self._ends_a_pause
                and (button.who == "judge" or not by_the_judge)
            )
            board = self._when_paused(scene.board)
            yield replace(scene, board=board, buttons=(CONTINUE, *kept, STOP), peeking=None)
        ending = (Command.CONTINUE, *self._ends_a_pause)
        how = f" {'Type' if self.mode.typed else 'Say'} continue when you're ready."
        question = Ask(
            "Paused." + ("" if self.mode.typed and self.mode.browser else how),
            choice_of(*ending, Command.STOP),
            FORGOTTEN_PAUSE_SECONDS if self.patience else None,
        )
        reply = yield question
        while (command := command_of(reply, *ending, Command.STOP)) not in ending:
            if not isinstance(reply, Said):
                raise Stopped
            if command == Command.STOP:
                yield from self._stop(reply)
            reply = yield question if command == Command.STOP else KeepListening()
        if scene:
            yield from self.show(scene)
        return reply if isinstance(reply, Said) and command in self._ends_a_pause else None

    def _stop(self, reply: Reply) -> Conversation[None]:
        """A spoken "stop" may have been meant for a brother or the dog."""
        if isinstance(reply, Said) and reply.typed:
            raise Stopped
        answer = yield Ask(
            "Stop the game? Yes or no.", choice_of(Command.YES, Command.NO, Command.STOP), 6
        )
        while isinstance(answer, Said) and agreement(answer) is not False:
            if agreement(answer) or command_of(answer, Command.STOP) == Command.STOP:
                raise Stopped
            answer = yield KeepListening()


def _commands_of(question: Ask) -> tuple[str, ...]:
    return () if isinstance(question.expected, Anything) else question.expected.commands


def _with_commands(question: Ask) -> Ask:
    match question.expected:
        case AnAnswer(commands=commands) as expected:
            return replace(question, expected=replace(expected, commands=commands + COMMANDS))
        case OneOf(phrases=phrases, commands=commands) as choice:
            phrases, commands = phrases + wordings(*COMMANDS), commands + COMMANDS
            return replace(question, expected=replace(choice, phrases=phrases, commands=commands))
    return question
