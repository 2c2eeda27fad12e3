"""The device's end of ESPHome's native API: framing, in the clear or under Noise."""

import base64
import struct

from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from cryptography.exceptions import InvalidTag
from noise.connection import NoiseConnection

NUMBER_OF = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}


class Refused(Exception):
    pass


def varint(number):
    out = bytearray()
    while number > 0x7F:
        out.append(number & 0x7F | 0x80)
        number >>= 7
    return bytes([*out, number])


class PlainWire:
    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer

    async def greet(self):
        pass

    async def receive(self):
        if await self.reader.readexactly(1) != b"\0":
            self.writer.write(b"\0Bad indicator byte")
            raise Refused
        size, number = await self._varint(), await self._varint()
        return MESSAGE_TYPE_TO_PROTO[number].FromString(await self.reader.readexactly(size))

    def send(self, message):
        body = message.SerializeToString()
        self.writer.write(b"\0" + varint(len(body)) + varint(NUMBER_OF[type(message)]) + body)

    async def _varint(self):
        number = shift = 0
        while True:
            [byte] = await self.reader.readexactly(1)
            number |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return number


class NoiseWire:
    def __init__(self, reader, writer, key):
        self.reader, self.writer = reader, writer
        self.noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
        self.noise.set_as_responder()
        self.noise.set_psks(base64.b64decode(key))
        self.noise.set_prologue(b"NoiseAPIInit\0\0")
        self.noise.start_handshake()

    async def greet(self):
        await self._read()
        self._write(b"\x01kitchen\0")
        try:
            self.noise.read_message((await self._read())[1:])
        except InvalidTag:
            self._write(b"\x01Handshake MAC failure")
            raise Refused from None
        self._write(b"\0" + self.noise.write_message())

    async def receive(self):
        clear = self.noise.decrypt(await self._read())
        return MESSAGE_TYPE_TO_PROTO[int.from_bytes(clear[:2])].FromString(clear[4:])

    def send(self, message):
        body = message.SerializeToString()
        head = struct.pack(">HH", NUMBER_OF[type(message)], len(body))
        self._write(self.noise.encrypt(head + body))

    async def _read(self):
        marker, size = struct.unpack(">BH", await self.reader.readexactly(3))
        if marker != 1:
            self._write(b"\x01Bad indicator byte")
            raise Refused
        return await self.reader.readexactly(size)

    def _write(self, frame):
        self.writer.write(struct.pack(">BH", 1, len(frame)) + frame)
