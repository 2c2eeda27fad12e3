"""Passes the host's updates to every page, and allowed requests back. Runs on the web's thread."""

import asyncio
import re
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from voicegame.dialogue.options import tidy
from voicegame.dialogue.scene import (
    PHONES_CHANGED,
    Button,
    Caption,
    Clock,
    Level,
    Notice,
    Scene,
    Tap,
    Update,
)
from voicegame.problem import Problem
from voicegame.web import limits, shown
from voicegame.web.client import Client
from voicegame.web.messages import Find, Free, Leave, Ping, Request, SetSound, Sit, Tapped, Typing
from voicegame.web.shown import Message, written
from voicegame.web.views import Views

# A used button that is still on show comes back after this, which outlasts a slow double tap.
BUTTON_REST = 0.9
LEVEL_EVERY = 0.1
WORD = re.compile(r"[^\W_].*[^\W_]|\d")


@dataclass(frozen=True)
class Controls:
    """The ways back to the program. None is called on the game's thread."""

    send: Callable[[Tap], None]
    set_sound: Callable[[str, float], None]  # a voice, and a volume from 0 to 1
    find_topics: Callable[[str], Sequence[str]]  # names, best first


class Hub:
    def __init__(self, views: Views, controls: Controls) -> None:
        self.views = views
        self.clients: set[Client] = set()
        self._controls = controls
        self._captions: deque[Caption] = deque(maxlen=4)
        self._notice = ""
        self._clock, self._clock_at = Clock(0, 0, running=False), 0.0
        self._level_at = 0.0
        self._phones: tuple[Sequence[str], Sequence[str]] = ((), [])  # present, and away

    def update(self, update: Update, at: float) -> None:
        match update:
            case Scene():
                self.views.scene = update
                self.views.tokens.show(update.buttons)
                self.refresh()
            case Caption():
                self._captions.append(update)
                self._tell_all(shown.NewCaption(update))
            case Clock():
                self._clock, self._clock_at = update, at
                self._tell_all(shown.NewClock(self._clock_now()))
            case Notice():
                self._notice = update.text
                self._tell_all(shown.NewNotice(update.text))
            case Level():
                self._show_level(update, at)
            case _:
                self._tell_all(shown.NewEvent(update))

    def add(self, client: Client) -> None:
        self.clients.add(client)
        self.views.seats.welcome_back(client.phone)
        self.refresh()
        client.post(written(shown.Welcome(tuple(self._captions), self._notice, self._clock_now())))

    def check_on_phones(self) -> None:
        phones = self.views.seats.present, self.views.seats.away()
        if phones != self._phones:
            self._phones = phones
            self.refresh()
            self._controls.send(Tap(PHONES_CHANGED))

    def call_the_roll(self) -> None:
        for client in self.clients:
            client.roll_call.set()

    async def handle(self, client: Client, request: Request) -> None:
        seats = self.views.seats
        name = seats.name_of(client.phone)
        try:
            match request:
                case Tapped():
                    self._tap(client, request)
                case Typing():
                    self._hold_the_clock(client, request)
                    return
                case Ping():
                    client.post(written(shown.Pong()))
                    return
                case Find(text=text) if client.rank == "judge":
                    found = await asyncio.to_thread(self._controls.find_topics, text)
                    client.post(written(shown.Found(text, tuple(found))))
                    return
                case Sit() if client.phone:
                    seats.take(client.phone, request.name)
                case Leave() if name and self.views.may_leave(client):
                    seats.free(name)
                case Free() if client.rank == "judge":
                    seats.free(request.name)
                case SetSound() if client.rank == "judge":
                    await self._change_sound(request)
                case _:
                    return
        except Problem as problem:
            client.post(written(shown.Refused(str(problem))))
        else:
            self.refresh()

    def _tap(self, client: Client, tap: Tapped) -> None:
        button = self.views.tokens.spend(self.views.acts_for(client), tap.token)
        if button is None:
            raise Problem("That button has gone, so nothing changed.")
        # A typist's second try is against the clock, and a sent answer leaves the box empty.
        rest = 0 if button.kind == "text" else BUTTON_REST
        asyncio.get_running_loop().call_later(rest, self._renew, button)
        text = {"tap": "", "text": tidy(tap.text), "form": tap.text}[button.kind]
        if button.kind == "text" and not 0 < len(text) <= limits.LONGEST_ANSWER:
            raise Problem(f"Type between 1 and {limits.LONGEST_ANSWER} letters.")
        if isinstance(button.who, int) and button.kind == "text" and not WORD.search(text):
            raise Problem("Type a whole word.")
        self._controls.send(Tap(button, text))
        if button.kind == "text":
            client.post(written(shown.Received(tap.token)))

    def _hold_the_clock(self, client: Client, typing: Typing) -> None:
        button = self.views.tokens.find(self.views.acts_for(client), typing.token)
        if button and button.kind == "text":
            self._controls.send(Tap(button, typing=True))

    def _renew(self, button: Button) -> None:
        self.views.tokens.renew(button)
        self.refresh()

    async def _change_sound(self, wanted: SetSound) -> None:
        sound = self.views.sound
        if wanted.voice not in (sound.voice, *sound.voices):
            raise Problem("That voice is not installed. Choose one from the list.")
        await asyncio.to_thread(self._controls.set_sound, wanted.voice, wanted.volume)
        self.views.sound = replace(sound, voice=wanted.voice, volume=wanted.volume)

    def _clock_now(self) -> Clock:
        gone = time.monotonic() - self._clock_at if self._clock.running else 0
        return replace(self._clock, left=max(0, self._clock.left - gone))

    def _show_level(self, level: Level, at: float) -> None:
        if at - self._level_at >= LEVEL_EVERY:
            self._level_at = at
            for client in self.clients:
                if client.page == "stage" and client.outbox.empty():
                    client.post(written(shown.NewLevel(round(level.loudness, 2))))

    def refresh(self) -> None:
        for client in self.clients:
            client.show(written(self.views.view(client)))

    def _tell_all(self, message: Message) -> None:
        text = written(message)
        for client in self.clients:
            client.post(text)
