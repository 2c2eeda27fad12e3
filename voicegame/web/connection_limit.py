"""Counts connections before aiohttp sees them, since it sets no limit of its own."""

import asyncio
import ipaddress
from collections import Counter

from aiohttp import web

from voicegame.web import limits


class ConnectionLimit:
    def __init__(self, server: web.Server) -> None:
        self.server = server
        self.connected: Counter[str] = Counter()

    def caller(self) -> asyncio.Protocol:
        return _Caller(self)

    def admits(self, address: str) -> bool:
        device = ipaddress.ip_address(address)
        if device.is_global or self.connected.total() >= limits.MOST_CONNECTIONS:
            return False
        return (
            device.is_loopback or self.connected[address] < limits.MOST_CONNECTIONS_FROM_ONE_DEVICE
        )


class _Caller(asyncio.Protocol):
    """Stands in front of aiohttp's protocol for one connection."""

    def __init__(self, limit: ConnectionLimit) -> None:
        self._limit = limit
        self._address = ""
        self._http = asyncio.Protocol()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        peer = transport.get_extra_info("peername")
        if not peer or not self._limit.admits(peer[0]):
            transport.close()
            return
        self._address = peer[0]
        self._limit.connected[self._address] += 1
        self._http = self._limit.server()
        self._http.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._limit.connected -= Counter([self._address])
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
