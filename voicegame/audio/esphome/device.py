"""One connection to an ESPHome voice device: announcements out, microphone in.

The device sends its microphone's sound only during a "run", which it asks for after an
announcement made with `start_conversation`, and which lasts until either side ends it.
"""

import asyncio
import math
import time
from collections.abc import Callable

import aioesphomeapi as esphome
import numpy as np
from aioesphomeapi import VoiceAssistantEventType as RunEvent

from voicegame.audio.devices import RoomFault
from voicegame.audio.esphome.connecting import Address, Connection, connect
from voicegame.audio.esphome.prompts import Prompt, PromptServer
from voicegame.audio.sound import HEARING_RATE, NO_SOUND, PLAYING_RATE, Samples

# A player that is starting up swallows about a tenth of a second.
LEAD_IN = np.zeros(PLAYING_RATE // 8, np.float32)
# linux-voice-assistant says "finished" with most of a second still in its buffer. Believing it
# would start the clock early, and take the host's own last word for an answer.
EARLY_SECONDS = 1.1
TRAVEL_SECONDS = 0.15  # from a sound's being fetched to its being heard by the microphone
FETCH_SECONDS = 4  # firmware itself gives up after two
LATE_SECONDS = 5  # for the end of a sound, and then for the microphone
STOPPED_SECONDS = 1  # for the microphone, after firmware has ended a sound early
STALL_SECONDS = 2

# It goes on sending its microphone while it plays, so one run can last the whole game and no
# answer falls into a gap. Firmware stops sending, and some boards cannot play until a run ends.
LINUX = "Linux Voice Assistant"


class Device:
    """Lives on an asyncio loop. Once a method has raised RoomFault, close it and open another."""

    _link: Connection
    _server: PromptServer

    def __init__(self, on_sound: Callable[[Samples], None]) -> None:
        self._on_sound = on_sound
        self._changed = asyncio.Event()
        self._dropped = False
        self._in_a_run = False
        self._sound_at = 0.0  # when the microphone's sound last came; 0 if none has in this run
        self._ends_at = math.inf  # when the latest sound is over, once the device has said
        self._prompt: Prompt | None = None
        self._hushed = False
        self._unplayed = 0.0  # seconds of the latest sound, when the device said "finished"
        self._opened = False
        self._wake_words: list[str] | None = None
        self.muted = False
        self.deaf_for = 0.0  # from the end of the last prompt to the microphone's first sound

    async def open(self, address: Address) -> None:
        self._link = await connect(address, self._on_drop)
        self._server = PromptServer(self._link.sound_format)
        self._opened = True
        client = self._link.client
        await self._server.start(client.connected_address or address.host)
        client.subscribe_states(self._on_state)
        client.subscribe_voice_assistant(
            handle_start=self._on_run_asked_for,
            handle_stop=self._on_run_ended,
            handle_audio=self._on_audio,
            handle_announcement_finished=self._on_finished,
        )
        if self._link.model == LINUX:
            wake_words = await client.get_voice_assistant_configuration(FETCH_SECONDS)
            self._wake_words = wake_words.active_wake_words
        self._ask_to_stop()  # or the rest of a line from before a fault would be played first
        # A device that is held by another program says nothing of it, so the only test is to try.
        await self.announce(NO_SOUND, then_listen=True)

    async def close(self) -> None:
        if not self._opened:
            return
        self._opened = False
        if self._in_a_run and not self._dropped:
            self._send(RunEvent.VOICE_ASSISTANT_RUN_END)
        await self._link.client.disconnect(force=True)
        await self._server.stop()

    @property
    def listening(self) -> bool:
        return self._in_a_run and self._sound_at > 0

    @property
    def connected(self) -> bool:
        return not self._dropped

    def check(self) -> None:
        if self._dropped:
            raise RoomFault("I lost the connection to the speaker.")
        if self.muted:
            raise RoomFault(f"{self._link.name} is muted. Switch its microphone on.")

    def check_microphone(self) -> None:
        if self.listening and time.monotonic() - self._sound_at > STALL_SECONDS:
            raise RoomFault("The speaker's microphone stopped.")

    async def announce(self, sound: Samples, *, then_listen: bool) -> bool:
        """Play a sound, and wait for the microphone if asked. False if the device cut it short."""
        self._hushed, self.deaf_for = False, 0.0
        if self._in_a_run and self._link.model != LINUX:
            await self._end_run()
        opening = then_listen and not self._in_a_run
        await self._play(sound, opening)
        whole = self._hushed or self._unplayed <= EARLY_SECONDS
        if opening and not await self._microphone_opens():
            # A wake word, "stop" or the button makes firmware drop the sound and the listening too.
            whole = self._hushed or not len(sound)
            await self._play(NO_SOUND, then_listen=True)
            if not await self._microphone_opens():
                raise RoomFault(f"{self._link.name} did not open its microphone. Is it muted?")
            self.deaf_for = math.inf
        return whole

    def hush(self) -> None:
        self._hushed = True
        self._changed.set()

    def _finished(self) -> bool:
        return self._ends_at < math.inf

    async def _microphone_opens(self) -> bool:
        stopped = self._unplayed > TRAVEL_SECONDS and self._link.model != LINUX
        return await self._until(
            lambda: self._in_a_run, STOPPED_SECONDS if stopped else LATE_SECONDS
        ) and await self._until(lambda: self.listening, LATE_SECONDS)

    async def _play(self, sound: Samples, then_listen: bool) -> None:
        self._ends_at = math.inf
        await self._send_announcement(sound, then_listen)
        if not self._finished():
            await self._send_announcement(NO_SOUND, then_listen)  # it replaces the hushed one
        await self._until(lambda: time.monotonic() >= self._ends_at, LATE_SECONDS)

    async def _send_announcement(self, sound: Samples, then_listen: bool) -> None:
        self.check()
        with self._server.offering(np.concatenate([LEAD_IN, sound])) as prompt:
            self._prompt = prompt
            limit = prompt.seconds + FETCH_SECONDS + LATE_SECONDS
            # Its reply is little use: any "finished" satisfies it, even one left over from a run.
            request = asyncio.ensure_future(
                self._link.client.send_voice_assistant_announcement_await_response(
                    prompt.url, limit, start_conversation=then_listen
                )
            )
            try:
                if not await self._until(lambda: prompt.fetched_at is not None, FETCH_SECONDS):
                    raise RoomFault(await self._why_not_fetched(answered=request.done()))
                if len(sound):
                    await self._disarm_stop_word()
                    await self._until(lambda: self._finished() or self._hushed, limit)
                    if self._hushed and not self._finished():
                        if self._link.model == LINUX:
                            return
                        # Firmware would queue another announcement behind this one.
                        self._ask_to_stop()
                        await self._until(self._finished, limit)
                if not await self._until(self._finished, LATE_SECONDS):
                    raise RoomFault("The speaker stopped playing.")
            finally:
                self._prompt = None
                request.cancel()
                await asyncio.gather(request, return_exceptions=True)

    async def _disarm_stop_word(self) -> None:
        """linux-voice-assistant can take a word of the host's own for "stop", and fall silent.

        Each announcement adds "stop" to its wake words. Setting them as they were takes it out
        again, and leaves nothing to put back afterwards.
        """
        if self._wake_words is not None:
            await self._link.client.set_voice_assistant_configuration(self._wake_words)

    def _ask_to_stop(self) -> None:
        """Firmware may hide its player, and linux-voice-assistant's stops only its music."""
        player, stop = self._link.player, esphome.MediaPlayerCommand.STOP
        if player and self._link.model != LINUX:
            self._link.client.media_player_command(player.key, command=stop, announcement=True)

    async def _why_not_fetched(self, *, answered: bool) -> str:
        # Firmware tells its wake words only to the program that holds it.
        ours = answered or bool(
            (await self._link.client.get_voice_assistant_configuration(2)).max_active_wake_words
        )
        if ours:
            return (
                f"{self._link.name} cannot fetch sound from {self._server.origin}. "
                "Let voicegame through this computer's firewall."
            )
        return (
            f"{self._link.name} is held by Home Assistant or another program. "
            "Disable the device there while you play."
        )

    async def _end_run(self) -> None:
        # With STT_VAD_END just before it, firmware would overlook this and wait for a response.
        self._send(RunEvent.VOICE_ASSISTANT_RUN_END)
        self._in_a_run = False
        # An announcement in the same breath would make firmware forget to stop its microphone.
        await self._link.client.device_info()

    async def _until(self, ready: Callable[[], bool], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not ready():
            self.check()
            if time.monotonic() > deadline:
                return False
            self._changed.clear()
            timer = asyncio.get_running_loop().call_later(0.02, self._changed.set)
            await self._changed.wait()
            timer.cancel()
        return True

    def _send(self, event: RunEvent) -> None:
        self._link.client.send_voice_assistant_event(event, None)

    async def _on_drop(self) -> None:
        self._dropped = True

    def _on_state(self, state: esphome.EntityState) -> None:
        switch = self._link.mute_switch
        if switch and isinstance(state, esphome.SwitchState) and state.key == switch.key:
            self.muted = state.state

    async def _on_run_asked_for(self, *_: object) -> int:
        self._in_a_run, self._sound_at = True, 0.0
        self._send(RunEvent.VOICE_ASSISTANT_RUN_START)
        self._send(RunEvent.VOICE_ASSISTANT_STT_START)  # lights the device's "listening" ring
        return 0  # no port: the sound comes over this connection

    async def _on_run_ended(self, aborted: bool) -> None:
        self._in_a_run = False

    async def _on_audio(self, data: bytes, second_channel: bytes | None = None) -> None:
        if not self._in_a_run:
            return
        sound = np.frombuffer(data, "<i2", len(data) // 2).astype(np.float32) / np.float32(32768)
        now = time.monotonic()
        if not self._sound_at:
            self.deaf_for = max(now - len(sound) / HEARING_RATE - self._ends_at, 0.0)
            self._changed.set()
        self._sound_at = now
        if now >= self._ends_at:
            self._on_sound(sound)

    async def _on_finished(self, message: object) -> None:
        # One that comes before the sound was fetched is left over, or is the device giving up.
        if self._prompt is None or self._prompt.fetched_at is None or self._finished():
            return
        now = time.monotonic()
        left = self._unplayed = self._prompt.fetched_at + self._prompt.seconds - now
        self._ends_at = now + left + TRAVEL_SECONDS if 0 < left <= EARLY_SECONDS else now
        self._changed.set()
