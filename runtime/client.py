"""The connection to the Bot API: python-telegram-bot's `Bot` over aiohttp.

aiohttp costs a fraction of the CPU of the library's own client when many calls are in flight.
"""

import asyncio
import json
import os
import ssl
import urllib.request
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import certifi
from telegram import Bot
from telegram.error import EndPointNotFound, InvalidToken, NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from runtime.metrics import TELEGRAM_ERRORS
from runtime.settings import Settings, StartupError

TIMEOUT = 8.0
FILE_TIMEOUT = 60.0
WRONG_TOKEN = "Telegram does not accept BOT_TOKEN. Copy it again from @BotFather."
UNREACHABLE = "The Bot API server cannot be reached. Check the network and BOT_API_URL."
_COMPACT = json.JSONEncoder(check_circular=False, separators=(",", ":"))


def make_bot(settings: Settings) -> Bot:
    # Busy paths skip the typed methods, which would build 26 button objects for each board.
    warnings.filterwarnings("ignore", r"Please use 'Bot\.")
    os.environ["PTB_TIMEDELTA"] = "1"  # the library's switch for `retry_after` as a timedelta
    root = settings.bot_api_url.rstrip("/")
    request = AiohttpRequest(URL(root))
    return Bot(
        settings.bot_token,
        base_url=f"{root}/bot",
        base_file_url=f"{root}/file/bot",
        request=request,
        get_updates_request=request,
    )


@asynccontextmanager
async def signed_in(
    settings: Settings, sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
) -> AsyncIterator[Bot]:
    """A bot whose token the server has accepted."""
    bot = make_bot(settings)
    try:
        for pause in (0.25, 0.5, 0):
            try:
                await bot.initialize()
                break
            except InvalidToken:
                raise StartupError(WRONG_TOKEN) from None
            except TelegramError:
                await sleep(pause)
        else:
            raise StartupError(UNREACHABLE)
        yield bot
    finally:
        await bot.request.shutdown()


async def call(bot: Bot, method: str, fields: dict[str, Any], seconds: float | None = None) -> Any:
    """Calls a method with plain values, and returns its result as plain values."""
    try:
        return await bot.do_api_request(method, fields, read_timeout=seconds)
    except EndPointNotFound:
        # The library reports a revoked token so. Every method that we call exists.
        raise InvalidToken from None


def open_session(root: URL) -> aiohttp.ClientSession:
    """For requests to one server, through the system's proxy if it has one."""
    trust: ssl.SSLContext | bool = True
    if root.scheme == "https":
        trust = ssl.create_default_context()
        trust.load_verify_locations(certifi.where())
    # No limit, or calls that hang in one chat would use up the connections of all.
    connector = aiohttp.TCPConnector(limit=0, ssl=trust)
    return aiohttp.ClientSession(
        connector=connector,
        json_serialize=_COMPACT.encode,
        cookie_jar=aiohttp.DummyCookieJar(),
        proxy=_proxy(root),
    )


def _proxy(root: URL) -> str | None:
    host = root.host or ""
    if host in ("127.0.0.1", "::1", "localhost") or urllib.request.proxy_bypass(host):
        return None
    return urllib.request.getproxies().get(root.scheme)


class AiohttpRequest(BaseRequest):
    def __init__(self, root: URL) -> None:
        self._root = root
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        self._session = self._session or open_session(self._root)

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session
        body: dict[str, Any] = {}
        seconds = FILE_TIMEOUT
        if request_data and request_data.contains_files:
            body["data"] = form = aiohttp.FormData(request_data.json_parameters, quote_fields=False)
            for name, (filename, content, mime) in request_data.multipart_data.items():
                form.add_field(name, content, filename=filename, content_type=mime)
        elif request_data:
            body["json"] = request_data.parameters
            seconds = read_timeout if isinstance(read_timeout, int | float) else TIMEOUT
        timeout = aiohttp.ClientTimeout(seconds)
        # aiohttp's own errors may quote the address, and the token is part of it.
        try:
            async with self._session.request(method, url, timeout=timeout, **body) as response:
                if not response.ok:
                    TELEGRAM_ERRORS.labels(response.status).inc()
                return response.status, await response.read()
        except TimeoutError:
            TELEGRAM_ERRORS.labels("timeout").inc()
            raise TimedOut from None
        except aiohttp.ClientError as error:
            TELEGRAM_ERRORS.labels("network").inc()
            raise NetworkError(type(error).__name__) from None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        # A 502 is a web page. The library would log it whole, with a traceback.
        try:
            return dict(json.loads(payload))
        except (TypeError, ValueError):
            raise NetworkError("The answer is not from the Bot API") from None
