"""A voice device on loopback, with the habits of ESPHome's firmware or linux-voice-assistant."""

import asyncio
import io
import threading
import time
from dataclasses import dataclass, field

import aiohttp
import numpy as np
import soundfile
from aioesphomeapi import MediaPlayerCommand
from aioesphomeapi import VoiceAssistantEventType as RunEvent
from aioesphomeapi import VoiceAssistantFeature as Feature
from aioesphomeapi import api_pb2 as api

from tests.speaker.wire import NoiseWire, PlainWire, Refused

EVERYTHING = (
    Feature.VOICE_ASSISTANT | Feature.API_AUDIO | Feature.ANNOUNCE | Feature.START_CONVERSATION
)
RATE, CHUNK = 16_000, 512
PLAYER, MUTE = 1, 2
STOP = {"stop"}  # a wake word that each announcement adds


@dataclass
class Played:
    url: str
    sound: np.ndarray
    rate: int
    kind: str

    @property
    def seconds(self):
        return len(self.sound) / self.rate


@dataclass
class PretendSpeaker:
    key: str | None = None
    features: int = EVERYTHING
    linux: bool = False  # hears itself as it plays, and says "finished" before it has
    opens_after: float = 0.0
    held: bool = False
    hides_its_player: bool = False
    firewalled: bool = False
    formats: tuple = ()
    played: list = field(default_factory=list)
    connections: int = 0
    runs: int = 0
    deadlocks: int = 0  # announcements that came while a one-way board's microphone was on
    streaming: bool = False
    sounding: bool = False
    stalled: bool = False
    muted: bool = False
    wake_words: tuple = ("okay_nabu",)

    def __enter__(self):
        self._air = np.zeros(0, np.float32)  # what the microphone will hear from now on
        self._after_prompt = None
        self._to_listen = False
        self._wire = self._announcement = None
        self._stop = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._wait(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        asyncio.run_coroutine_threadsafe(self._microphone(), self._loop)
        return self

    def __exit__(self, *_):
        self._wait(self._shut_down())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def say(self, sound):
        """Make a sound in the room now, whether or not the microphone is open."""
        self._loop.call_soon_threadsafe(self._mix, sound)

    def say_as_the_prompt_ends(self, sound):
        self._after_prompt = sound

    def drop_connection(self):
        self._loop.call_soon_threadsafe(lambda: self._wire.writer.transport.abort())

    def end_run(self):
        self.streaming = False
        self._loop.call_soon_threadsafe(self._send, api.VoiceAssistantRequest(start=False))

    def cut_announcement_short(self):
        self._loop.call_soon_threadsafe(self._stop.set)

    def hear_wake_word(self):
        """Firmware then drops the announcement, and the listening that was to follow it."""
        self._to_listen = False
        self.cut_announcement_short()

    def set_muted(self, muted):
        self.muted = muted
        self._loop.call_soon_threadsafe(self._send, api.SwitchStateResponse(key=MUTE, state=muted))

    def _wait(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _shut_down(self):
        self._server.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    def _send(self, message):
        if self._wire and not self._wire.writer.is_closing():
            self._wire.send(message)

    async def _serve(self, reader, writer):
        wire = NoiseWire(reader, writer, self.key) if self.key else PlainWire(reader, writer)
        self.connections += 1
        try:
            await wire.greet()
            self._wire, self.streaming = wire, False
            while True:
                self._handle(await wire.receive())
        except (Refused, asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            pass
        writer.close()
        if self._wire is wire:
            self._wire, self.streaming = None, False

    def _handle(self, message):
        match message:
            case api.HelloRequest():
                self._send(api.HelloResponse(api_version_major=1, api_version_minor=10))
            case api.PingRequest():
                self._send(api.PingResponse())
            case api.DeviceInfoRequest():
                model = "Linux Voice Assistant" if self.linux else "esp32-s3"
                self._send(
                    api.DeviceInfoResponse(model=model, voice_assistant_feature_flags=self.features)
                )
            case api.ListEntitiesRequest():
                formats = [api.MediaPlayerSupportedFormat(**each) for each in self.formats]
                player = api.ListEntitiesMediaPlayerResponse(key=PLAYER, supported_formats=formats)
                if not self.hides_its_player:
                    self._send(player)
                self._send(api.ListEntitiesSwitchResponse(key=MUTE, name="Mute"))
                self._send(api.ListEntitiesDoneResponse())
            case api.SubscribeStatesRequest():
                self._send(api.SwitchStateResponse(key=MUTE, state=self.muted))
            case api.VoiceAssistantConfigurationRequest():
                most = 0 if self.held else 1
                self._send(
                    api.VoiceAssistantConfigurationResponse(
                        max_active_wake_words=most, active_wake_words=set(self.wake_words) - STOP
                    )
                )
            case api.VoiceAssistantSetConfiguration():
                self.wake_words = tuple(message.active_wake_words)
            case api.VoiceAssistantAnnounceRequest() if not self.held:
                self.wake_words = (*self.wake_words, *STOP)
                self.deadlocks += self.streaming and not self.linux
                if self._announcement and self.linux:
                    self._announcement.cancel()
                self._to_listen = message.start_conversation
                ahead = self._announcement if self.sounding else None
                self._announcement = asyncio.create_task(self._announce(message, ahead))
            case api.VoiceAssistantResponse(port=0, error=False):
                self.streaming = True
            case api.VoiceAssistantEventResponse(event_type=RunEvent.VOICE_ASSISTANT_RUN_END):
                self.streaming = False
                # Only linux-voice-assistant sends this, but any device might.
                self._send(api.VoiceAssistantAnnounceFinished())
            case api.MediaPlayerCommandRequest(command=MediaPlayerCommand.STOP, announcement=True):
                if not self.linux:
                    self._stop.set()

    async def _announce(self, request, ahead):
        if ahead:  # firmware queues announcements
            await asyncio.wait([ahead])
        self._stop.clear()
        if self.firewalled:
            await asyncio.sleep(2)
        else:
            await self._play(request.media_id)
        self._send(api.VoiceAssistantAnnounceFinished(success=True))
        if self._after_prompt is not None and request.start_conversation:
            self._mix(self._after_prompt)
            self._after_prompt = None
        if self._to_listen and self._announcement is asyncio.current_task():
            await asyncio.sleep(self.opens_after)
            self.runs += 1
            self._send(api.VoiceAssistantRequest(start=True))

    async def _play(self, url):
        async with aiohttp.ClientSession() as session, session.get(url) as response:
            file = soundfile.SoundFile(io.BytesIO(await response.read()))
        played = Played(url, file.read(dtype="float32"), file.samplerate, file.format)
        self.played.append(played)
        if self.linux:
            self._air = played.sound[:: played.rate // RATE].copy()
        self.sounding = True
        stopped = asyncio.create_task(self._stop.wait())
        try:
            await asyncio.wait([stopped], timeout=played.seconds - (0.8 if self.linux else 0))
        finally:
            stopped.cancel()
            self.sounding = False

    def _mix(self, sound):
        self._air = np.pad(self._air, (0, max(len(sound) - len(self._air), 0)))
        self._air[: len(sound)] += sound

    async def _microphone(self):
        hiss = np.random.default_rng(0)
        due = time.monotonic()
        while True:
            due += CHUNK / RATE
            await asyncio.sleep(due - time.monotonic())
            chunk, self._air = self._air[:CHUNK], self._air[CHUNK:]
            chunk = np.pad(chunk, (0, CHUNK - len(chunk))) + hiss.normal(0, 0.0005, CHUNK)
            if self.streaming and not self.stalled:
                data = (np.clip(chunk, -1, 1) * 32767).astype("<i2").tobytes()
                self._send(api.VoiceAssistantAudio(data=data))
