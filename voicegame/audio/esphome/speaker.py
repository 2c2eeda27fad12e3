"""A smart speaker, from the game's side of the thread on which the device is driven."""

import asyncio
import contextlib
import math
import threading
import time
from concurrent.futures import Future, wait

import numpy as np
from aioesphomeapi.core import APIConnectionError

from voicegame.audio.devices import Playback, RoomFault
from voicegame.audio.esphome.connecting import Address
from voicegame.audio.esphome.device import Device
from voicegame.audio.sound import HEARING_RATE, NO_SOUND, PLAYING_RATE, Samples, Tape
from voicegame.problem import Problem

# Each announcement costs a round trip, so a short sound is held back in case words follow it.
JOIN_SECONDS = 0.08
LONGEST_JOINED = PLAYING_RATE  # any longer, and screens would run well ahead of the voice
REOPEN_SECONDS = 0.3  # of listening to a closed microphone, before it is opened with no prompt
FAREWELL_SECONDS = 3


class SmartSpeaker:
    """A Microphone and a Loudspeaker in one. It tapes only what follows a prompt."""

    echo = None

    def __init__(self, host: str, key: str | None) -> None:
        self.heard = Tape()
        self._address = Address.read(host, key)
        self._shared = threading.Condition()  # guards all that both threads change
        self._queued: list[Samples] = []
        self._queued_at = 0.0
        self._announcing = False
        self._quiet_since = 0.0
        self._listening = False  # whether the latest sound is to be followed by listening
        self._reopened = False
        self._cut_off = False
        self._fault = ""
        self._device = Device(self._on_sound)
        self._work = asyncio.Event()
        self._worker: asyncio.Task[None] | None = None
        self._attempt: Future[None] | None = None
        # Windows' usual loop stops serving for good after one aborted connection.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="speaker", daemon=True)
        self._thread.start()
        try:
            asyncio.run_coroutine_threadsafe(self._connect(), self._loop).result()
        except BaseException:
            self.close()
            raise

    @property
    def deaf_for(self) -> float:
        """The seconds, since the latest prompt, in which an answer would have gone unheard."""
        return math.inf if self._reopened else self._device.deaf_for

    def play(self, sound: Samples, *, then_listen: bool) -> Playback:
        with self._shared:
            self._check()
            self._queue(sound, then_listen)
            self._reopened = False
            return Playback(sound, ended=self.heard.count / HEARING_RATE)

    def playing(self) -> bool:
        with self._shared:
            self._check()
            return self._announcing or (bool(self._queued) and not self._may_join())

    def hush(self) -> None:
        with self._shared:
            self._check()
            self._queued = [NO_SOUND] if self._queued and self._listening else []
            if self._announcing:
                self._loop.call_soon_threadsafe(self._device.hush)

    def cue(self, sound: Samples) -> None:
        """Dropped, since firmware cannot play and listen at once."""
        with self._shared:
            self._check()

    def wait(self, count: int, seconds: float) -> None:
        with self._shared:
            self._check()
            idle = not self._queued and not self._announcing
            closed = not self._listening or not self._device.listening
            if idle and closed and time.monotonic() - self._quiet_since > REOPEN_SECONDS:
                # A device ends a run at a press of its button, or when it tires of waiting.
                self._reopened |= not self._device.listening
                self._queue(NO_SOUND, then_listen=True)
            self._shared.wait_for(lambda: self.heard.count > count or self._fault, seconds)
            self._check()

    def vouch(self, since: int, listened: int) -> None:
        """The device itself reports its mute switch, and the network loses nothing."""

    def reconnect(self) -> bool:
        if self._attempt is None:
            if not self._fault:
                return True
            if self._device.muted and self._device.connected:
                return False
            self._attempt = asyncio.run_coroutine_threadsafe(self._connect(), self._loop)
        # A device that is unplugged takes seconds to rule out, so an attempt may span calls.
        if not wait([self._attempt], timeout=1).done:
            return False
        attempt, self._attempt = self._attempt, None
        try:
            attempt.result()
        except Problem as problem:
            self._fail(str(problem))
            return False
        return True

    def close(self) -> None:
        if self._loop.is_closed():
            return
        with self._shared:  # a last short sound may still be waiting for words to join it
            self._shared.wait_for(
                lambda: self._fault or not (self._queued or self._announcing), FAREWELL_SECONDS
            )
        asyncio.run_coroutine_threadsafe(self._finish(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _check(self) -> None:
        if self._fault:
            raise RoomFault(self._fault)

    def _queue(self, sound: Samples, then_listen: bool) -> None:
        self._queued.append(sound)
        self._queued_at = time.monotonic()
        self._listening = then_listen
        self._loop.call_soon_threadsafe(self._work.set)

    def _may_join(self) -> bool:
        return not self._listening and sum(map(len, self._queued)) <= LONGEST_JOINED

    def _fail(self, message: str) -> None:
        with self._shared:
            self._fault = message
            self._shared.notify_all()

    # The rest runs on the speaker's thread.

    async def _connect(self) -> None:
        if self._worker:
            await self._worker
        await self._device.close()
        self._device = Device(self._on_sound)
        with self._shared:
            self._queued, self._announcing, self._listening = [], False, False
        try:
            await self._device.open(self._address)
        except RoomFault as fault:
            raise Problem(str(fault)) from None
        except (APIConnectionError, OSError):
            raise Problem("The speaker hung up. Check that it is on, and try again.") from None
        self._fail("")
        self._quiet_since = time.monotonic()
        self._worker = asyncio.create_task(self._drive())

    async def _finish(self) -> None:
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await self._device.close()

    async def _drive(self) -> None:
        try:
            while True:
                self._work.clear()
                self._device.check()
                if not await self._announce_what_is_due():
                    self._device.check_microphone()
                    with contextlib.suppress(TimeoutError):
                        async with asyncio.timeout(JOIN_SECONDS / 4 if self._queued else 0.1):
                            await self._work.wait()
        except RoomFault as fault:
            self._fail(str(fault))
        except APIConnectionError:
            self._fail("I lost the connection to the speaker.")

    async def _announce_what_is_due(self) -> bool:
        with self._shared:
            fresh = time.monotonic() - self._queued_at < JOIN_SECONDS
            if not self._queued or (fresh and self._may_join()):
                return False
            sound, then_listen = np.concatenate(self._queued), self._listening
            self._queued, self._announcing = [], True
        if len(sound) or (then_listen and not self._device.listening):
            whole = await self._device.announce(sound, then_listen=then_listen)
            # Only once, since a device that takes the host's "stop" for a command always will.
            if then_listen:
                self._cut_off = not whole and not self._cut_off
            if then_listen and self._cut_off:
                raise RoomFault("The speaker cut me off.")
        else:
            self._device.deaf_for = 0.0
        with self._shared:
            self._announcing = False
            self._quiet_since = time.monotonic()
            self._shared.notify_all()
        return True

    def _on_sound(self, sound: Samples) -> None:
        with self._shared:
            if not self._listening or self._queued:
                return
            self._quiet_since = time.monotonic()
            self.heard.add(sound)
            self._shared.notify_all()
