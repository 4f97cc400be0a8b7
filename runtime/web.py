"""The web server."""

import hmac
import os
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

from runtime.settings import StartupError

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


def static_file(folder: Path, name: str, headers: dict[str, str]) -> web.Response:
    files = {path.name: path for path in folder.iterdir() if path.suffix in STATIC_TYPES}
    if name not in files:
        raise web.HTTPNotFound(text="There is no such file.")
    kind = STATIC_TYPES[files[name].suffix]
    return web.Response(text=files[name].read_text("utf-8"), content_type=kind, headers=headers)


def has_secret(request: web.Request, header: str, secret: str) -> bool:
    given = request.headers.get(header, "").encode(errors="replace")
    return hmac.compare_digest(given, secret.encode())
