"""Passes the host's updates to every page, and allowed requests back. Runs on the web's thread."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from voicegame.dialogue.options import tidy
from voicegame.dialogue.scene import Button, Caption, Clock, Level, Notice, Scene, Tap, Update
from voicegame.problem import Problem
from voicegame.web import limits
from voicegame.web.client import Client, message
from voicegame.web.messages import Free, Leave, Request, SetSound, Sit, Tapped, Typing
from voicegame.web.views import Views

# A used button that is still on show comes back after this, which outlasts a double tap.
BUTTON_REST = 0.6
LEVEL_EVERY = 0.1


class Hub:
    def __init__(
        self, views: Views, send: Callable[[Tap], None], set_sound: Callable[[str, float], None]
    ) -> None:
        self.views = views
        self.clients: set[Client] = set()
        self._send, self._set_sound = send, set_sound
        self._captions: deque[Caption] = deque(maxlen=4)
        self._notice = ""
        self._clock, self._clock_at = Clock(0, 0, running=False), 0.0
        self._level_at = 0.0

    def update(self, update: Update, at: float) -> None:
        match update:
            case Scene():
                self.views.scene = update
                self.views.tokens.show(update.buttons)
                self._refresh()
            case Caption():
                self._captions.append(update)
                self._tell_all(message("caption", caption=update))
            case Clock():
                self._clock, self._clock_at = update, at
                self._tell_all(message("clock", clock=self._clock_now()))
            case Notice():
                self._notice = update.text
                self._tell_all(message("notice", text=update.text))
            case Level():
                self._show_level(update, at)
            case _:
                self._tell_all(message("event", event=update))

    def add(self, client: Client) -> None:
        self.clients.add(client)
        self.views.seats.welcome_back(client.phone)
        self._refresh()
        clock = self._clock_now()
        client.post(
            message("welcome", captions=[*self._captions], notice=self._notice, clock=clock)
        )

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
            client.post(message("problem", text=str(problem)))
        else:
            self._refresh()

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
        self._send(Tap(button, text))

    def _hold_the_clock(self, client: Client, typing: Typing) -> None:
        button = self.views.tokens.find(self.views.acts_for(client), typing.token)
        if button and button.kind == "text":
            self._send(Tap(button, typing=True))

    def _renew(self, button: Button) -> None:
        self.views.tokens.renew(button)
        self._refresh()

    async def _change_sound(self, wanted: SetSound) -> None:
        sound = self.views.sound
        if wanted.voice not in (sound.voice, *sound.voices):
            raise Problem("That voice is not installed. Choose one from the list.")
        await asyncio.to_thread(self._set_sound, wanted.voice, wanted.volume)
        self.views.sound = replace(sound, voice=wanted.voice, volume=wanted.volume)

    def _clock_now(self) -> Clock:
        gone = time.monotonic() - self._clock_at if self._clock.running else 0
        return replace(self._clock, left=max(0, self._clock.left - gone))

    def _show_level(self, level: Level, at: float) -> None:
        if at - self._level_at >= LEVEL_EVERY:
            self._level_at = at
            for client in self.clients:
                if client.page == "stage" and client.outbox.empty():
                    client.post(message("level", loudness=round(level.loudness, 2)))

    def _refresh(self) -> None:
        for client in self.clients:
            client.show(self.views.view(client))

    def _tell_all(self, text: str) -> None:
        for client in self.clients:
            client.post(text)
