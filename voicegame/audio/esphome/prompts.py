"""A web server with one page: the sound that the smart speaker is to play next."""

import io
import secrets
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import soundfile
import soxr
from aiohttp import web

from voicegame.audio.sound import PLAYING_RATE, Samples

MEDIA_TYPES = {"flac": "audio/flac", "wav": "audio/wav", "mp3": "audio/mpeg"}


@dataclass(frozen=True)
class SoundFormat:
    """What a device says that it can play. The defaults suit one that does not say."""

    kind: str = "flac"
    rate: int = 48_000
    channels: int = 1

    def encode(self, sound: Samples) -> bytes:
        resampled = np.clip(soxr.resample(sound, PLAYING_RATE, self.rate), -1, 1)
        file = io.BytesIO()
        frames = np.repeat(resampled[:, None], self.channels, axis=1)
        soundfile.write(file, frames, self.rate, format=self.kind)
        return file.getvalue()


@dataclass
class Prompt:
    url: str
    body: bytes
    seconds: float
    fetched_at: float | None = None


class PromptServer:
    def __init__(self, sound_format: SoundFormat) -> None:
        self.origin = ""
        self._format = sound_format
        self._on_offer: dict[str, Prompt] = {}
        self._runner = web.ServerRunner(
            web.Server(self._answer, access_log=None), shutdown_timeout=0.1
        )

    async def start(self, device_ip: str) -> None:
        """Listen only on the address by which this machine reaches the device."""
        family, _, _, _, device = socket.getaddrinfo(device_ip, 9, type=socket.SOCK_DGRAM)[0]
        with socket.socket(family, socket.SOCK_DGRAM) as route:
            route.connect(device)  # picks a route, and sends nothing
            here, _, *scope = route.getsockname()
        listening = socket.create_server((here, 0, *scope), family=family)
        host = f"[{here}]" if family == socket.AF_INET6 else here
        self.origin = f"http://{host}:{listening.getsockname()[1]}"
        await self._runner.setup()
        await web.SockSite(self._runner, listening).start()

    async def stop(self) -> None:
        await self._runner.cleanup()

    @contextmanager
    def offering(self, sound: Samples) -> Iterator[Prompt]:
        path = f"/{secrets.token_urlsafe(24)}.{self._format.kind}"
        seconds = len(sound) / PLAYING_RATE
        self._on_offer[path] = Prompt(self.origin + path, self._format.encode(sound), seconds)
        try:
            yield self._on_offer[path]
        finally:
            del self._on_offer[path]

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        prompt = self._on_offer.get(request.path)
        if prompt is None or request.method != "GET":
            return web.Response(status=404)
        prompt.fetched_at = prompt.fetched_at or time.monotonic()
        return web.Response(body=prompt.body, content_type=MEDIA_TYPES[self._format.kind])
