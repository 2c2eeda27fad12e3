"""The stage and the phones as one Screen, served from a thread of its own."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Self

from voicegame import places
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.scene import Scene, Update
from voicegame.web.hub import Controls, Hub
from voicegame.web.keys import load_keys
from voicegame.web.network import Addresses, home_address, listen
from voicegame.web.seats import Seats, seats_of
from voicegame.web.shown import Sound
from voicegame.web.tokens import Tokens
from voicegame.web.views import Views

# In seconds.
ADDRESS_EVERY = 3
PHONES_EVERY = 0.1
PROMPT_REPLY = 1.0  # to a roll call


class WebScreen:
    def __init__(self, controls: Controls, sound: Sound, *, port: int, phones: bool) -> None:
        self._controls, self._sound = controls, sound
        self._port, self._phones = port, phones
        self._scene = Scene(Lobby())
        self.on_new_address: Callable[[], None] = lambda: None

    def __enter__(self) -> Self:
        folder = places.home() / "web"
        keys = load_keys(folder / "keys.json")
        self._listener = listen(self._port, self._phones)
        port = self._listener.getsockname()[1]
        home = home_address() if self._phones else None
        addresses = Addresses(keys, port, self._phones, home)
        # A file for each port, so that two games at once keep their own tables.
        self._seats = Seats(folder / f"seats-{port}.json")
        views = Views(addresses, self._seats, Tokens(), self._sound, self._scene)
        self._hub = Hub(views, self._controls)
        # Windows' usual loop closes the port for good when one caller hangs up too soon.
        self._loop = asyncio.SelectorEventLoop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="web", daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._call(self._closing.set)
        self._thread.join(timeout=5)

    @property
    def stage_url(self) -> str:
        """For this machine's own browser: it carries the judge's secret."""
        return self._hub.views.addresses.own_stage

    def addresses(self) -> list[str]:
        return self._hub.views.addresses.lines()

    def seated(self) -> frozenset[int]:
        """The seats of the last scene that have a phone, awake or asleep."""
        return seats_of(self._seats.present, self._scene)

    def away(self) -> frozenset[int]:
        """Those whose phone is asleep, out of reach, or not yet back after a resume."""
        return seats_of(self._seats.away(), self._scene)

    def call_the_roll(self, seats: frozenset[int]) -> bool:
        """Whether all answer promptly. Returns once each has answered or counts as away."""
        called = time.monotonic()
        names = [self._scene.board.players[seat] for seat in seats & self.seated()]
        presence = self._seats.presence
        if names:
            self._call(self._hub.call_the_roll)
        while (silent := presence.silent_since(called, names)) != presence.away(silent):
            time.sleep(0.002)
        return not silent and time.monotonic() - called < PROMPT_REPLY

    def begin(self, options: GameOptions, *, resumed: bool) -> None:
        self._hub.views.options = options
        self._seats.newcomers = ()
        if resumed:
            self._seats.expect_back()

    def update(self, update: Update) -> None:
        if isinstance(update, Scene):
            self._scene = update
        at = time.monotonic()
        self._call(lambda: self._hub.update(update, at))

    def _call(self, action: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the loop has closed, and the game goes on without it
            self._loop.call_soon_threadsafe(action)

    def _run(self) -> None:
        with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        # aiohttp loads here, off the game's thread. Early callers wait in the port's queue.
        from voicegame.web.site import serving

        async with serving(self._hub, self._listener):
            watching = asyncio.gather(self._follow_the_address(), self._watch_the_phones())
            await self._closing.wait()
            watching.cancel()
            with suppress(asyncio.CancelledError):
                await watching

    async def _watch_the_phones(self) -> None:
        while True:
            await asyncio.sleep(PHONES_EVERY)
            self._hub.check_on_phones()

    async def _follow_the_address(self) -> None:
        """A Pi may start before its router does, and a laptop may change networks."""
        views = self._hub.views
        while self._phones:
            await asyncio.sleep(ADDRESS_EVERY)
            with suppress(OSError):  # an adapter went while it was being read
                home = await asyncio.to_thread(home_address)
                if home != views.addresses.home:
                    views.addresses = replace(views.addresses, home=home)
                    self._hub.refresh()
                    self.on_new_address()
