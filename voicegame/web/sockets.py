"""A page's WebSocket, from its hello to its goodbye."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from voicegame.web import limits
from voicegame.web.client import Client
from voicegame.web.hub import Hub
from voicegame.web.messages import REQUEST, Goodbye, Hello, TurnedAway
from voicegame.web.presence import PING_EVERY
from voicegame.web.seats import fingerprint
from voicegame.web.shown import Rank

SECONDS_TO_SAY_GOODBYE = 1
HEARTBEAT = 20


class Sockets:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._open: set[web.WebSocketResponse] = set()
        self._opened = limits.sockets_opened()
        self._wrong_codes = limits.wrong_codes()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        address, transport = request.remote or "", request.transport
        if request.headers.get("Origin") != f"http://{request.host}":
            raise web.HTTPForbidden(text="Only the game's own pages may connect.")
        if transport is None or not self._opened[address].take():
            raise web.HTTPTooManyRequests(text="Too many connections. Wait a moment.")
        socket = web.WebSocketResponse(
            max_msg_size=limits.LONGEST_MESSAGE, compress=False, heartbeat=HEARTBEAT, autoping=False
        )
        try:
            await socket.prepare(request)
        except ConnectionError:  # a phone gave up on this try while its Wi-Fi was silent
            return web.Response()
        self._open.add(socket)
        try:
            async with asyncio.timeout(limits.SECONDS_TO_SAY_HELLO):
                hello = Hello.model_validate_json(await socket.receive_str())
            await self._converse(socket, self._admit(hello, address, transport.abort))
        except (ValidationError, TypeError, TimeoutError):  # TypeError: not a text message
            await _close(socket, Goodbye.NOT_UNDERSTOOD)
        except TurnedAway as refusal:
            await _close(socket, refusal.why)
        except ConnectionError:
            pass
        finally:
            self._open.discard(socket)
        return socket

    async def close_all(self) -> None:
        """Let the last scene reach the pages first: it is the one that stays on the TV."""
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_SAY_GOODBYE):
                await asyncio.gather(*(client.outbox.join() for client in self._hub.clients))
        await asyncio.gather(*(_close(socket, Goodbye.HOST_STOPPED) for socket in self._open))

    def _admit(self, hello: Hello, address: str, hang_up: Callable[[], None]) -> Client:
        if hello.page == "phone" and not hello.phone:
            raise TurnedAway(Goodbye.NOT_UNDERSTOOD)
        phone = fingerprint(hello.phone) if hello.page == "phone" else ""
        rank = self._rank(hello, phone, address)
        if sum(other.rank == rank for other in self._hub.clients) >= limits.MOST_PAGES[rank]:
            raise TurnedAway(Goodbye.FULL)
        return Client(hello.page, rank, phone, hang_up)

    def _rank(self, hello: Hello, phone: str, address: str) -> Rank:
        keys = self._hub.views.addresses.keys
        # These two keys are too long to guess, so a guesser nearby never locks their owners out.
        if hello.page != "phone" and keys.admits_judge(hello.key):
            return "judge"
        if self._hub.views.seats.name_of(phone) is not None:
            return "player"
        if hello.page == "stage" and not hello.key:
            return "viewer"
        if not self._wrong_codes[address].has_some():
            raise TurnedAway(Goodbye.TOO_MANY_GUESSES)
        if hello.page != "judge" and keys.admits_player(hello.key):
            return "player"
        if hello.key:
            self._wrong_codes[address].take()
        raise TurnedAway(Goodbye.WRONG_KEY)

    async def _converse(self, socket: web.WebSocketResponse, client: Client) -> None:
        allowance = limits.messages()
        writer = asyncio.create_task(_write(socket, client))
        pinger = asyncio.create_task(_ping(socket, client))
        try:
            self._hub.add(client)
            async for received in socket:
                # Pings are answered here, so that they count against the allowance too.
                if not allowance.take():
                    raise TurnedAway(Goodbye.TOO_FAST)
                self._hub.views.seats.heard_from(client.phone)
                if received.type is WSMsgType.TEXT:
                    await self._hub.handle(client, REQUEST.validate_json(received.data))
                elif received.type is WSMsgType.PING:
                    await socket.pong(received.data)
                elif received.type is not WSMsgType.PONG:
                    raise TurnedAway(Goodbye.NOT_UNDERSTOOD)
        finally:
            self._hub.clients.discard(client)
            writer.cancel()
            pinger.cancel()


async def _ping(socket: web.WebSocketResponse, client: Client) -> None:
    """A browser answers these by itself, however busy the page is."""
    with suppress(ConnectionError):
        while client.phone:
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_EVERY):
                    await client.roll_call.wait()
            client.roll_call.clear()
            await socket.ping()


async def _write(socket: web.WebSocketResponse, client: Client) -> None:
    try:
        while True:
            text = await client.outbox.get()
            async with asyncio.timeout(limits.SECONDS_TO_TAKE_A_MESSAGE):
                await socket.send_str(text)
            client.outbox.task_done()
    except (TimeoutError, ConnectionError):
        client.hang_up()


async def _close(socket: web.WebSocketResponse, why: Goodbye) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(SECONDS_TO_SAY_GOODBYE):
            await socket.close(code=why)
