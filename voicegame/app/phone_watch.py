"""No clock runs against a player whose phone is out of reach. The game's host never knows.

A question against the clock needs a seat's phone if the scene says so, or if that seat answers by
typing. While such a phone is away the question waits, and it is then asked again with a full
clock. A network can go silent in a clock's last second, so time is up only once each needed phone
has answered a roll call.
"""

from dataclasses import replace
from typing import Protocol

from voicegame.app.screens import Screens
from voicegame.dialogue.commands import Command
from voicegame.dialogue.driving import relay
from voicegame.dialogue.phrases import choice_of, command_of, listed
from voicegame.dialogue.scene import PHONES_CHANGED, Button, Scene
from voicegame.dialogue.steps import Ask, Conversation, KeepListening, Reply, Said, Step, T

GO_ON = Button("judge", "Go on without", Command.CONTINUE, "phones", key="g", tone="yes")
WHILE_WAITING = (Command.CONTINUE, Command.PAUSE, Command.STOP)
SPOKEN_WAIT_SECONDS = 60  # after which the player can speak instead


class Phones(Protocol):
    def away(self) -> frozenset[int]: ...

    def call_the_roll(self, seats: frozenset[int]) -> bool:
        """Whether all answer promptly. Returns once each has answered or counts as away."""


class PhoneWatch:
    def __init__(self, phones: Phones, screens: Screens, typed: bool) -> None:
        self._phones, self._screens, self._typed = phones, screens, typed
        self._typists: set[int] = set()
        self._excused: frozenset[int] = frozenset()  # until they come back
        self._question: Ask | None = None
        self._host_is_watching = False
        self._has_waited = False  # so the loop's last question is not the host's
        self._owed = False  # a needed phone was away for some of this clock

    def over(self, conversation: Conversation[T]) -> Conversation[T]:
        return relay(conversation, self._pass_on)

    def _pass_on(self, step: Step) -> Conversation[Reply | None]:
        if isinstance(step, Ask | KeepListening):
            reply = yield from self._ask(step)
            self._note_who_types(reply)
            return reply
        if isinstance(step, Scene):
            self._host_is_watching = PHONES_CHANGED in step.buttons
            step = replace(step, buttons=(*step.buttons, PHONES_CHANGED))
        return (yield step)

    def _ask(self, step: Ask | KeepListening) -> Conversation[Reply | None]:
        if isinstance(step, Ask):
            self._question = step
        assert self._question is not None
        if self._has_waited:
            step = self._question
        forgiven_lag = False
        while True:
            # A player who is speaking is not cut off, so a spoken question runs to its end.
            if self._lost() and (self._typed or isinstance(step, Ask)):
                if other_reply := (yield from self._wait()):
                    return other_reply
                step = self._question
            if isinstance(step, Ask):
                self._has_waited = self._owed = False
            reply = yield step
            if isinstance(reply, Said):
                if reply.button != PHONES_CHANGED or self._host_is_watching:
                    return reply
                self._owed |= bool(self._lost())
                step = KeepListening()
                continue
            lagged = not self._phones.call_the_roll(self._needed())
            if not (self._owed or self._lost() or (lagged and not forgiven_lag)):
                return reply
            step, forgiven_lag = self._question, True

    def _needed(self) -> frozenset[int]:
        scene = self._screens.scene
        if not (scene and self._question and self._question.against_the_clock):
            return frozenset()
        boxes = {b.who for b in scene.buttons if b.kind == "text" and isinstance(b.who, int)}
        typing = boxes if self._typed else boxes & self._typists
        return (scene.needs_phones | typing) - self._excused

    def _lost(self) -> frozenset[int]:
        away = self._phones.away()
        self._excused &= away
        return self._needed() & away

    def _wait(self) -> Conversation[Said | None]:
        """Until the phones are back or excused, or something else is tapped, typed or ordered."""
        scene = self._screens.scene
        assert scene is not None
        self._has_waited = True
        yield replace(scene, buttons=(GO_ON, *scene.buttons))
        seconds = None if self._typed else SPOKEN_WAIT_SECONDS
        asked, other_reply = False, None
        while (lost := self._lost()) and not other_reply:
            names = [f"{scene.board.players[seat]}'s" for seat in sorted(lost)]
            line = f"Waiting for {listed(names)} phone{'s' * (len(names) > 1)}."
            self._screens.warn("phones", line)
            question = Ask(line, choice_of(*WHILE_WAITING), seconds)
            reply, asked = (yield KeepListening() if asked else question), True
            command = command_of(reply, *WHILE_WAITING)
            if not isinstance(reply, Said) or command == Command.CONTINUE:
                self._excused |= self._lost()
            elif reply.button != PHONES_CHANGED and (reply.typed or command):
                other_reply = reply
        self._screens.warn("phones", "")
        yield scene
        return other_reply

    def _note_who_types(self, reply: Reply | None) -> None:
        if isinstance(reply, Said) and reply.button and isinstance(reply.by, int):
            self._typists |= {reply.by} if reply.button.kind == "text" else set()
