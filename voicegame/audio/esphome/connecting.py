"""Reaching a smart speaker, and saying plainly why it cannot be used."""

import asyncio
import base64
import binascii
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import aioesphomeapi as esphome
from aioesphomeapi import VoiceAssistantFeature as Feature
from aioesphomeapi import core as errors
from aioesphomeapi.client import APIClient

from voicegame.audio.esphome.prompts import MEDIA_TYPES, SoundFormat
from voicegame.problem import Problem

USUAL_PORT = 6053
CONNECT_SECONDS = 8
PING_SECONDS = 2  # the library gives up on a silent device after four and a half of these

NEEDS = {
    Feature.VOICE_ASSISTANT: "has no voice assistant. Choose a device with a microphone.",
    Feature.API_AUDIO: "cannot send its microphone's sound. Update its firmware.",
    Feature.ANNOUNCE: "cannot play announcements. Give it firmware that has a media player.",
    Feature.START_CONVERSATION: "cannot start a conversation. Update its firmware.",
}

# Its warnings would reach the terminal beside our own account of the same trouble.
logging.getLogger("aioesphomeapi").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    key: str | None = field(repr=False)

    @classmethod
    def read(cls, text: str, key: str | None) -> "Address":
        text = text.strip()
        try:
            parts = urlsplit(f"//{text}")
            host, port = parts.hostname, parts.port
            if not host or port == 0 or parts.netloc != text or " " in text or "@" in text:
                raise ValueError
            if not text.isprintable():
                raise ValueError
            host.encode("idna")
        except ValueError:
            raise Problem(
                "Give the speaker as HOST or HOST:PORT, as in --speaker 192.168.1.40."
            ) from None
        key = (key or "").strip().strip("\"'")  # as pasted from a YAML file
        if key and not _is_a_key(key):
            raise Problem("A speaker's key has 44 characters and ends in =. Copy all of it.")
        return cls(host, port or USUAL_PORT, key or None)


def _is_a_key(text: str) -> bool:
    try:
        return len(base64.b64decode(text.encode(), validate=True)) == 32
    except binascii.Error:
        return False


@dataclass(frozen=True)
class Connection:
    client: APIClient
    name: str  # as the subject of a sentence
    model: str
    player: esphome.MediaPlayerInfo | None
    mute_switch: esphome.SwitchInfo | None

    @property
    def sound_format(self) -> SoundFormat:
        offered = self.player.supported_formats if self.player else []
        usable = [each for each in offered if each.format in MEDIA_TYPES]
        if not usable:
            return SoundFormat()
        announcing = esphome.MediaPlayerFormatPurpose.ANNOUNCEMENT
        best = max(usable, key=lambda each: each.purpose == announcing)
        # A zero means that the device does not mind.
        return SoundFormat(
            best.format, best.sample_rate or SoundFormat.rate, best.num_channels or 1
        )


async def connect(address: Address, on_drop: Callable[[], Awaitable[None]]) -> Connection:
    async def on_stop(expected: bool) -> None:
        await on_drop()

    client = APIClient(
        address.host,
        address.port,
        None,
        client_info="voicegame",
        keepalive=PING_SECONDS,
        noise_psk=address.key,
    )
    name = f"The speaker at {address.host}"
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            await client.connect(on_stop, login=True)
            info = await client.device_info()
            entities, _ = await client.list_entities_services()
    except (errors.APIConnectionError, TimeoutError) as error:
        await client.disconnect(force=True)
        raise Problem(f"{name} {_explain(error, address)}") from None
    features = info.voice_assistant_feature_flags_compat(client.api_version or esphome.APIVersion())
    for feature, complaint in NEEDS.items():
        if not features & feature:
            await client.disconnect(force=True)
            raise Problem(f"{name} {complaint}")
    players = (each for each in entities if isinstance(each, esphome.MediaPlayerInfo))
    switches = (each for each in entities if isinstance(each, esphome.SwitchInfo))
    mutes = (each for each in switches if each.name.casefold() == "mute")
    return Connection(client, name, info.model, next(players, None), next(mutes, None))


def _explain(error: Exception, address: Address) -> str:
    match error:
        case errors.RequiresEncryptionAPIError():
            return "needs its encryption key. Give it with --speaker-key or VOICEGAME_SPEAKER_KEY."
        case errors.InvalidEncryptionKeyAPIError():
            return "has another encryption key. Copy the one under api: in its configuration."
        case errors.EncryptionPlaintextAPIError() | errors.EncryptionHelloAPIError():
            return "uses no encryption key. Leave out --speaker-key and VOICEGAME_SPEAKER_KEY."
        case errors.InvalidAuthAPIError():
            return "asks for a password. Give it an encryption key instead."
        case errors.ProtocolAPIError():
            return f"is no ESPHome device, on port {address.port} at least. Check the address."
    # linux-voice-assistant meets an encrypted greeting with silence.
    or_key = ", and that it uses a key" if address.key else ""
    return f"does not answer on port {address.port}. Check that it is on, on this network{or_key}."
