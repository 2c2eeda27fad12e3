"""The stage and the phones as one Screen, served from a thread of its own."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Self

from voicegame import places
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.scene import Scene, Tap, Update
from voicegame.web.hub import Hub
from voicegame.web.keys import load_keys
from voicegame.web.network import Addresses, home_address, listen
from voicegame.web.seats import Seats, seats_of
from voicegame.web.tokens import Tokens
from voicegame.web.views import Sound, Views

ADDRESS_EVERY = 3  # seconds


class WebScreen:
    """`send` and `set_sound` (volume from 0 to 1) are called from other threads than the game's."""

    def __init__(
        self,
        send: Callable[[Tap], None],
        *,
        port: int,
        phones: bool,
        voices: Sequence[str],
        voice: str,
        volume: float,
        set_sound: Callable[[str, float], None],
    ) -> None:
        self._send, self._set_sound = send, set_sound
        self._port, self._phones = port, phones
        self._sound = Sound(tuple(voices), voice, volume)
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
        self._hub = Hub(views, self._send, self._set_sound)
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
            following = asyncio.create_task(self._follow_the_address())
            await self._closing.wait()
            following.cancel()

    async def _follow_the_address(self) -> None:
        """A Pi may start before its router does, and a laptop may change networks."""
        views = self._hub.views
        while self._phones:
            await asyncio.sleep(ADDRESS_EVERY)
            with suppress(OSError):  # an adapter went while it was being read
                home = await asyncio.to_thread(home_address)
                if home != views.addresses.home:
                    views.addresses = replace(views.addresses, home=home)
                    self._hub.update(views.scene, time.monotonic())
                    self.on_new_address()
