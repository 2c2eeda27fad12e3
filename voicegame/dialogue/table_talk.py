"""What the table may say at any moment of any game: a question, pause, continue and stop."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from voicegame.dialogue.asking_again import AskingAgain
from voicegame.dialogue.commands import Command, wordings
from voicegame.dialogue.events import Event
from voicegame.dialogue.options import PlayMode
from voicegame.dialogue.phrases import (
    choice_of,
    command_in,
    command_of,
    is_enter,
    words_of,
)
from voicegame.dialogue.scene import Board, Button, Scene
from voicegame.dialogue.steps import (
    AnAnswer,
    Anything,
    Ask,
    Conversation,
    Cue,
    Expected,
    KeepListening,
    OneOf,
    Prepare,
    Reply,
    Said,
    Say,
    Silence,
    Stopped,
)
from voicegame.judge.topic import Topic

# By the command that asks. Each is given the turn that the question broke into, if it did.
Answers: TypeAlias = Mapping[str, Callable[[AnAnswer | None], str]]
NO_SCORES: Answers = {Command.SCORES: lambda _: "There are no scores yet."}

COMMANDS = (Command.PAUSE, Command.REPEAT, Command.STOP)
YES_OR_NO = choice_of(Command.YES, Command.NO)
# What other words mean depends on the question: "we're fine" turns down an offer.
VERDICT = replace(YES_OR_NO, commands=(Command.YES, Command.NO, Command.ALLOW, Command.DISALLOW))
OFFER = replace(YES_OR_NO, commands=(Command.YES, Command.NO, Command.SKIP))
OFFER_OF_RULES = replace(OFFER, commands=(*OFFER.commands, Command.RULES))
AGREES: Mapping[str, bool] = {
    **dict.fromkeys((Command.YES, Command.ALLOW, Command.RULES), True),
    **dict.fromkeys((Command.NO, Command.DISALLOW, Command.SKIP), False),
}
ENOUGH = choice_of(Command.SKIP, Command.STOP)  # cuts short a line when the game is over

STOP = Button("judge", "Stop", Command.STOP, key="q", tone="no")
CONTINUE = Button("judge", "Continue", Command.CONTINUE, key=" ", tone="yes")
SKIP = Button("judge", "Skip", Command.SKIP, "rules", key="\n")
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
        answers: Answers = NO_SCORES,
        when_paused: Callable[[Board], Board] = lambda board: board,
        ends_a_pause: tuple[str, ...] = (),
        players: tuple[str, ...] = (),
        is_a_move: Callable[[Said], bool] = lambda said: False,
    ) -> None:
        """`ends_a_pause` lists a game's own commands that the table may pause to discuss.

        `is_a_move` keeps "wait, steal that" from being taken for a pause.
        """
        self.mode = mode
        self._answers = answers
        self._players = players
        self._is_a_move = is_a_move
        self._when_paused = when_paused
        self._ends_a_pause = ends_a_pause
        self._scene: Scene | None = None
        self._asking: AskingAgain | None = None
        self._wants_yes_or_no = False
        self._awaited: tuple[str, ...] = ()  # the question's own commands
        self._topic: Topic | None = None  # of the latest turn
        self._kept: Said | None = None  # an objection or a move, said before its question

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
        wanted = self._choice(Command.SKIP, *COMMANDS, *self._answers, *self._ends_a_pause)
        early = None  # a command over the answer to a question
        while not self.objecting:
            if not isinstance(reply := early or (yield Say(text, cue, wanted)), Said):
                return
            command, cue, early = command_in(reply, wanted), None, None
            if command == Command.SKIP:
                return
            if command == Command.PAUSE:
                self._kept = yield from self._pause(reply)
            elif command == Command.STOP:
                yield from self._stop(reply)
            elif command in self._ends_a_pause:
                self._kept = reply
            else:
                early = yield from self._answer(command, wanted.commands)

    @property
    def objecting(self) -> bool:
        return self._objection in self._ends_a_pause

    @property
    def _objection(self) -> str:
        return command_of(self._kept, *self._ends_a_pause, players=self._players)

    def take_objection(self) -> str:
        objection, self._kept = self._objection, None
        return objection

    def keep_for_next_question(self, reply: Said) -> None:
        self._kept = reply

    @property
    def was_muddled(self) -> bool:
        """Whether the last question got a reply that was neither yes nor no."""
        return bool(self._asking and self._asking.muddles)

    def meant(self, reply: Reply) -> str:
        """The command that a reply to the last question gives."""
        assert self._asking is not None
        return command_in(reply, self._asking.ask.expected)

    def agreement(self, reply: Reply) -> bool | None:
        return AGREES.get(self.meant(reply))

    def ask(self, step: Ask | KeepListening, turn: Event | None = None) -> Conversation[Reply]:
        """Obey the table's commands and ask again, until the reply is something else.

        `turn` announces the turn, and is sent again after a question.
        """
        if isinstance(step, Ask):
            self._wants_yes_or_no = step.expected in (YES_OR_NO, VERDICT, OFFER, OFFER_OF_RULES)
            self._awaited = step.expected.commands
            step = replace(step, expected=self._with_commands(step.expected))
            self._asking = AskingAgain(step)
        asking, is_objection = self._asking, self.objecting
        assert asking is not None
        kept, self._kept = self._kept, None
        if kept and (not is_objection or self.meant(kept) in self._ends_a_pause):
            return kept
        expected, early = asking.ask.expected, None
        while isinstance(reply := early or (yield step), Said):
            command, early = self.meant(reply), None
            if command in self._awaited:
                return reply
            if command == Command.PAUSE and not self._is_a_move(reply):
                if objection := (yield from self._pause(reply)):
                    return objection
                step = asking.after_a_break()
            elif command == Command.STOP:
                yield from self._stop(reply)
                if isinstance(expected, Anything) and words_of(reply) == Command.STOP:
                    return reply  # then it may be somebody's name
                step = asking.after_a_break()
            elif command == Command.REPEAT or command in self._answers:
                if asking.is_out_of_time and not reply.typed:
                    break
                its_turn = expected if isinstance(expected, AnAnswer) else None
                early = yield from self._answer(command, expected.commands, its_turn)
                step = asking.after_a_question(reply)
                # Scripts count on these two commands to turn no card.
                if turn and words_of(reply) not in (Command.REPEAT, Command.SCORES):
                    yield turn
            elif not self._wants_yes_or_no or self.agreement(reply) is not None:
                return reply
            elif again := asking.after_a_muddle(reply):
                step = again
            else:
                return reply
        return Silence()

    def keep_listening(self) -> Conversation[Reply]:
        return (yield from self.ask(KeepListening()))

    def wait_for(
        self, prompt: str, commands: tuple[str, ...], seconds: float | None, optional: bool = False
    ) -> Conversation[str]:
        """One of the commands, or nothing once the time is up. Chatter is passed over."""
        reply = yield from self.ask(Ask(prompt, choice_of(*commands), seconds, optional=optional))
        while isinstance(reply, Said):
            if command := commands[0] if is_enter(reply) else self.meant(reply):
                return command
            reply = yield from self.keep_listening()
        return ""

    def yes_or_no(
        self, question: str, seconds: float | None, kind: OneOf = YES_OR_NO
    ) -> Conversation[bool | None]:
        """None when the time runs out."""
        before = self._scene
        if before:
            choices = (
                Button("judge", "Yes", Command.YES, question, key="y", tone="yes"),
                Button("judge", "No", Command.NO, question, key="n", tone="no"),
            )
            yield from self.show(replace(before, buttons=choices))
        reply = yield from self.ask(Ask(question, kind, seconds))
        while isinstance(reply, Said) and self.agreement(reply) is None:
            reply = yield from self.keep_listening()
        if before:
            yield from self.show(before)
        return self.agreement(reply)

    def offer_rules(self, rules: str) -> Conversation[bool | None]:
        """Whether they were wanted. Written rules stay up until they have been read."""
        yield Prepare((rules,))
        offer = "Would you like the rules?"
        if wanted := (yield from self.yes_or_no(offer, OFFER_SECONDS, OFFER_OF_RULES)):
            assert self._scene is not None
            yield from self.show(replace(self._scene, buttons=(SKIP,)))
            seconds = None if self.mode.typed else 0.3
            rules += " Press Enter to go on." if self.mode.keyboard_only else ""
            # Aloud, "okay" is what a listener says, and no reason to stop.
            enough = choice_of(Command.SKIP, *((Command.READY,) if self.mode.typed else ()))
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
        wanted = self._choice(*ending, Command.STOP, *self._answers)
        question = Ask(
            "Paused." + ("" if self.mode.typed and self.mode.browser else how),
            wanted,
            FORGOTTEN_PAUSE_SECONDS if self.patience else None,
        )
        reply = yield question
        while (command := command_in(reply, wanted)) not in ending:
            if not isinstance(reply, Said):
                raise Stopped
            if command == Command.STOP:
                yield from self._stop(reply)
                reply = yield question
            elif command in self._answers:
                early = yield from self._answer(command, wanted.commands)
                reply = early or (yield replace(question, prompt=""))
            else:
                reply = yield KeepListening()
        if scene:
            yield from self.show(scene)
        return reply if isinstance(reply, Said) and command in self._ends_a_pause else None

    def _stop(self, reply: Reply) -> Conversation[None]:
        """A spoken "stop" may have been meant for a brother or the dog."""
        if isinstance(reply, Said) and reply.typed:
            raise Stopped
        wanted = self._choice(Command.YES, Command.NO, Command.STOP)
        asking = AskingAgain(Ask("Stop the game? Yes or no.", wanted, OFFER_SECONDS))
        answer = yield asking.ask
        while isinstance(answer, Said) and (command := command_in(answer, wanted)) != Command.NO:
            if command in (Command.YES, Command.STOP):
                raise Stopped
            answer = yield asking.after_a_muddle(answer) or KeepListening()

    def _answer(
        self, question: str, wanted: Sequence[str], turn: AnAnswer | None = None
    ) -> Conversation[Said | None]:
        """Returns a command that was given over the answer, if it is among those `wanted`."""
        if question == Command.REPEAT and turn:
            question = Command.TOPIC  # a turn's prompt leaves it out
        if question not in self._answers:
            return None
        breaking_in = {Command.PAUSE, Command.CONTINUE, Command.STOP, *self._ends_a_pause}
        choice = self._choice(Command.SKIP, *(each for each in wanted if each in breaking_in))
        reply = yield Say(self._answers[question](turn), interrupted_by=choice)
        is_skipped = command_in(reply, choice) == Command.SKIP
        return reply if isinstance(reply, Said) and not is_skipped else None

    def _choice(self, *commands: str) -> OneOf:
        return replace(choice_of(*commands), players=self._players, topic=self._topic)

    def _with_commands(self, expected: Expected) -> Expected:
        added = (*COMMANDS, *self._answers)
        commands = (*expected.commands, *added)
        if isinstance(expected, Anything):
            return replace(expected, commands=commands)
        if isinstance(expected, AnAnswer):
            self._topic = expected.topic
            return replace(expected, commands=commands, players=self._players)
        phrases = expected.phrases + wordings(*added)
        return OneOf(phrases, expected.hint, commands, self._players, self._topic)
