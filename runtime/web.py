"""The web server."""

import asyncio
import hmac
import logging
import os
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from aiohttp import web
from yarl import URL

from runtime.settings import StartupError

log = logging.getLogger(__name__)

SHARED_STATIC = Path(__file__).with_name("static")
# Not left to `mimetypes`: on Windows it can call a script plain text, which no browser runs.
STATIC_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


@asynccontextmanager
async def listen(
    routes: Iterable[web.AbstractRouteDef], host: str, port: int
) -> AsyncIterator[int]:
    """Serves the routes and gives the port, which is any free one if `port` is 0."""
    app = web.Application()
    app.add_routes(routes)
    # No access log: addresses may hold the token.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.25)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=1024).start()
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
            advice = "Stop what is using it, or set another PORT."
            raise StartupError(f"Cannot listen on {host}:{port} ({cause}). {advice}") from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


class Site:
    """The bot's web server, which listens only from when something needs it."""

    def __init__(self, routes: Callable[[], Iterable[web.RouteDef]], host: str, port: int) -> None:
        self._routes, self._host, self._wanted_port = routes, host, port
        self._opening, self._stack = asyncio.Lock(), AsyncExitStack()
        self.port: int | None = None

    async def open(self) -> None:
        async with self._opening:
            if self.port is None:
                server = listen(self._routes(), self._host, self._wanted_port)
                self.port = await self._stack.enter_async_context(server)

    async def open_here(self) -> str | None:
        """Its address for a browser on this machine; None if it cannot listen."""
        try:
            await self.open()
        except StartupError as error:
            log.warning("%s", str(error))
            return None
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self._host, self._host)
        return str(URL.build(scheme="http", host=host, port=self.port))

    async def close(self) -> None:
        await self._stack.aclose()


def static_file(folder: Path, name: str, headers: dict[str, str]) -> web.Response:
    """A file of one page's `folder`, or one of those that all pages share."""
    paths = [*SHARED_STATIC.iterdir(), *folder.iterdir()]
    files = {path.name: path for path in paths if path.suffix in STATIC_TYPES}
    if name not in files:
        raise web.HTTPNotFound(text="There is no such file.")
    kind = STATIC_TYPES[files[name].suffix]
    return web.Response(text=files[name].read_text("utf-8"), content_type=kind, headers=headers)


def has_secret(request: web.Request, header: str, secret: str) -> bool:
    given = request.headers.get(header, "").encode(errors="replace")
    return hmac.compare_digest(given, secret.encode())
