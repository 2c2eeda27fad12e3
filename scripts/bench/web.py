"""How soon 12 phones and 20 viewers get each event, and whether unruly pages delay the clock.

    python scripts/bench/web.py [--seconds 40]

It starts a typed game on loopback and plays it twice: calmly, then beside pages that stall and
flood. The phones and viewers are sockets, so drawing is not timed. It takes about 90 seconds.
"""

import argparse
import asyncio
import multiprocessing
import os
import secrets
import socket
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
from aiohttp import ClientError, ClientSession

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.web.hosts import Links, running
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing

PLAYERS = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
VIEWERS, STALLERS, FLOODERS = 20, 5, 4
TOPICS = ("animals", "jobs", "cities", "food-and-drink") * 5
CLOCK = 1.0
TARGET_MS = 100
CLOCK_TARGET_MS = 50  # our own reading of "does not delay": a twentieth of this clock


class Answers:
    """Two right answers, then a card left to run out so that the clock can be timed."""

    def __init__(self) -> None:
        self._judge, self._used, self._count = Judge(), {}, 0
        for name in TOPICS:
            self._judge.warm_up(self._judge.topic(name))

    def to(self, card: dict) -> str | None:
        self._count += 1
        topic, letter = self._judge.topic(card["topic"]), card["letter"]
        answer = self._count % 3 and self._judge.example(topic, letter, self._used)
        if answer:
            self._used[self._judge.rule(topic, letter, Hearing(answer)).key] = "Someone"
        return answer or None


async def connect(session: ClientSession, links: Links, **hello: str):
    page = await session.ws_connect(f"{links.site}/socket", origin=links.site)
    await page.send_json({"type": "hello", "page": "stage"} | hello)
    return page


async def follow(page, arrivals: list, name: str = "", answers: Answers | None = None) -> None:
    box, card, replies = None, None, []

    async def reply() -> None:
        await asyncio.sleep(0.2)
        if answer := answers.to(card):
            await page.send_json({"type": "tap", "token": box, "text": answer})

    async for received in page:
        message = received.json()
        if message["type"] == "view":
            box = next((b["token"] for b in message["buttons"] if b["kind"] == "text"), None)
        elif message["type"] == "event":
            arrivals.append((time.time(), event := message["event"]))
            card = event if event["event"] == "card" else card
            if event["event"] == "listening" and card and card["player"] == name:
                replies.append(asyncio.create_task(reply()))


def stall(links: Links) -> socket.socket:
    """A viewer that says hello and never reads, as a frozen tab does."""
    page = socket.socket()
    page.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    page.connect(("127.0.0.1", links.port))
    page.sendall(
        f"GET /socket HTTP/1.1\r\nHost: 127.0.0.1:{links.port}\r\nOrigin: {links.site}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    assert b" 101 " in page.recv(1024)
    hello = b'{"type": "hello", "page": "stage"}'
    page.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
    return page


def flood(links: Links, tries) -> None:
    """Pages stuck in a loop: they tap and reload flat out, and come back when turned away."""

    async def tap(session: ClientSession) -> None:
        page = await connect(session, links)
        for _ in range(1000):
            await page.send_json({"type": "tap", "token": "x" * 1000})
            tries.value += 1
        await page.close()

    async def reload(session: ClientSession) -> None:
        async with session.get(links.site) as response:
            await response.read()

    async def repeat(session: ClientSession, action) -> None:
        while True:
            tries.value += 1
            with suppress(ClientError, ConnectionError):
                await action(session)

    async def run() -> None:
        async with ClientSession() as session:
            await asyncio.gather(*(repeat(session, act) for act in (tap, reload) * (FLOODERS // 2)))

    asyncio.run(run())


async def play(links: Links, answers: Answers, seconds: float, tries) -> tuple[list, float, float]:
    """What reached each page and when, and the times between which to count."""
    arrivals = [[] for _ in range(len(PLAYERS) + VIEWERS)]
    unruly = tries is not None
    async with ClientSession() as session:
        tasks = []
        for name, log in zip(PLAYERS + [""] * VIEWERS, arrivals, strict=True):
            as_phone = {"page": "phone", "key": links.code, "phone": secrets.token_hex(16)}
            page = await connect(session, links, **(as_phone if name else {}))
            if name:
                await page.send_json({"type": "sit", "name": name})
            tasks.append(asyncio.create_task(follow(page, log, name, answers)))
        await asyncio.sleep(0.5)  # a page gets no event until its hello has been read
        flooder = multiprocessing.get_context("spawn").Process(target=flood, args=(links, tries))
        stalled = [stall(links) for _ in range(STALLERS if unruly else 0)]
        try:
            if unruly:
                flooder.start()
                while not tries.value:
                    await asyncio.sleep(0.01)
            start = time.time()
            await asyncio.sleep(seconds)
            end = time.time()
            await asyncio.sleep(2)
        finally:
            if flooder.is_alive():
                flooder.kill()
            for page in stalled:
                page.close()
            for task in tasks:
                task.cancel()
    return arrivals, start, end


def delays(events: list[dict], arrivals: list, start: float, end: float) -> list[float]:
    """From the time in `--events` to each page. One that never arrived counts as endless."""
    times = [event.pop("t") for event in events]
    found = []
    for log in arrivals:
        got = [{name: event[name] for name in event if event[name] is not None} for _, event in log]
        first = next((n for n in range(len(events)) if events[n : n + len(got)] == got), None)
        reached = {} if first is None else {first + n: at for n, (at, _) in enumerate(log)}
        found += [reached.get(n, np.inf) - t for n, t in enumerate(times) if start <= t <= end]
    return found


def overruns(events: list[dict], start: float, end: float) -> list[float]:
    late, began = [], 0.0
    for event in events:
        if event["event"] == "listening":
            began = event["t"]
        elif event.get("reason") == "timeout" and start <= began <= end:
            late.append(event["t"] - began - CLOCK)
    return late


def measure(title: str, seconds: float, tries=None) -> bool:
    answers = Answers()
    table = ("--players", ",".join(PLAYERS), "--topics", ",".join(TOPICS), "--seconds", str(CLOCK))
    with tempfile.TemporaryDirectory() as name:
        os.environ["VOICEGAME_HOME"] = name
        command = ("play", "chattabox", *table, "--seed", "1", "--no-wait", "--web", "--port", "0")
        with running(Path(name), *command) as game:
            arrivals, start, end = asyncio.run(play(game.links, answers, seconds, tries))
            events = game.events()
    late = 1000 * np.array(overruns(events, start, end))
    ms = 1000 * np.array(delays(events, arrivals, start, end))
    median, p95 = np.percentile(ms, (50, 95), method="higher")
    print(f"{title}{f' ({tries.value} unruly messages and requests)' if tries is not None else ''}")
    print(
        f"  {len(ms)} deliveries, {np.isinf(ms).sum()} lost: median {median:.1f} ms, "
        f"95th percentile {p95:.1f} ms (target {TARGET_MS}), worst {ms.max():.1f} ms"
    )
    print(
        f"  {len(late)} clocks of {CLOCK:g} s ended late by: median {np.median(late):.1f} ms, "
        f"worst {late.max():.1f} ms (target {CLOCK_TARGET_MS})"
    )
    return p95 <= TARGET_MS and np.isfinite(ms).all() and late.max() <= CLOCK_TARGET_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=float, default=40, help="for each of the two games")
    seconds = parser.parse_args().seconds
    tries = multiprocessing.get_context("spawn").RawValue("q")
    calm = measure(f"{len(PLAYERS)} phones and {VIEWERS} viewers", seconds)
    unruly = measure(f"With {STALLERS} stalled and {FLOODERS} flooding pages", seconds, tries)
    sys.exit(0 if calm and unruly else "A target was missed.")


if __name__ == "__main__":
    main()
