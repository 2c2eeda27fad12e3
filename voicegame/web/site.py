"""The pages and their files, and the checks that every request passes first."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from voicegame.web import game_pages, limits
from voicegame.web.connection_limit import ConnectionLimit
from voicegame.web.hub import Hub
from voicegame.web.sockets import Sockets

STATIC = Path(__file__).parent / "static"
FONT = Path(str(files("font_fredoka_one"))) / "files" / "FredokaOne-Regular.ttf"
PAGES = {"/": "stage.html", "/join": "phone.html", "/judge": "judge.html"}
# Stated here because Windows' registry may call a script plain text, which browsers refuse to run.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


@asynccontextmanager
async def serving(hub: Hub, listener: socket.socket) -> AsyncIterator[None]:
    sockets = Sockets(hub)
    app = web.Application(middlewares=[_guard(hub.views.addresses.phones)])
    app.router.add_get("/socket", sockets.serve)
    app.router.add_get("/display.ttf", _file(FONT))
    for route, name in PAGES.items():
        app.router.add_get(route, _file(STATIC / name))
    for path in STATIC.glob("*/*"):
        if path.suffix in TYPES:
            app.router.add_get(f"/{path.relative_to(STATIC).as_posix()}", _file(path))
    for route, path in game_pages.files().items():
        if path.suffix in TYPES:
            app.router.add_get(route, _file(path))
    app.router.add_get("/games.js", _served(game_pages.script, ".js"))
    app.router.add_get("/games.css", _served(game_pages.styles, ".css"))
    runner = web.AppRunner(app, access_log=None, keepalive_timeout=15, shutdown_timeout=0.5)
    await runner.setup()
    assert runner.server is not None
    limit = ConnectionLimit(runner.server)
    server = await asyncio.get_running_loop().create_server(limit.caller, sock=listener)
    try:
        yield
    finally:
        server.close()
        await sockets.close_all()
        await runner.cleanup()


def _file(path: Path) -> Handler:
    return _served(path.read_bytes, path.suffix)


def _served(read: Callable[[], bytes], suffix: str) -> Handler:
    async def serve(request: web.Request) -> web.StreamResponse:
        policy = {"Content-Security-Policy": POLICY.format(host=request.host)}
        return web.Response(
            body=read(),
            content_type=TYPES[suffix],
            charset="utf-8",
            headers=HEADERS | policy,
        )

    return serve


def _guard(phones: bool) -> Middleware:
    requests = limits.requests()
    machine = socket.gethostname().lower().partition(".")[0]
    names = {"localhost", machine, f"{machine}.local"} if phones else {"localhost"}

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not requests[request.remote or ""].take():
            refusal = web.Response(status=429, text="Too many requests. Wait a moment.")
            refusal.force_close()
            return refusal
        # Any other name may be a stranger's site that has been pointed at this machine.
        name, _, port = request.headers.get("Host", "").lower().partition(":")
        reached_at = request.get_extra_info("sockname", [None])[0]
        if name not in {*names, reached_at} or not (port.isdecimal() or not port):
            raise web.HTTPForbidden(text="Use the address that the game printed.")
        return await handler(request)

    return guard
