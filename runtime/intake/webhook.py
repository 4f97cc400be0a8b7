"""Receives updates by webhook. The library's own answers 200 before an update is stored."""

import asyncio
import hashlib
import hmac
from typing import NoReturn

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest, TelegramError
from yarl import URL

from runtime.client import call
from runtime.clock import Clock
from runtime.intake.inbox import KINDS, LARGEST_BACKLOG, Inbox
from runtime.intake.outages import Outages
from runtime.settings import Settings, StartupError
from runtime.web import has_secret

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
LARGEST_BODY = 1024 * 1024
STORING_SECONDS = 8
ASK_EVERY = 2
RETRY_SECONDS = 120
"""After a delivery has failed, Telegram tries again within this time."""
IN_FLIGHT = 40
"""Telegram makes this many deliveries at once, so no more than these pending is no backlog."""


def _secret(settings: Settings) -> str:
    """With none set, every replica makes the same one from the token."""
    made = hmac.digest(settings.bot_token.encode(), b"webhook", hashlib.sha256).hex()
    return settings.webhook_secret or made


def webhook_route(settings: Settings, inbox: Inbox) -> web.RouteDef:
    secret = _secret(settings)

    async def receive(request: web.Request) -> web.Response:
        if not has_secret(request, SECRET_HEADER, secret):
            raise web.HTTPForbidden
        try:
            body = await request.clone(client_max_size=LARGEST_BODY).json()
            if not isinstance(body["update_id"], int):
                raise TypeError
        except (LookupError, TypeError, ValueError, RecursionError):
            raise web.HTTPBadRequest(text="This is no update.") from None
        # Telegram sends again whatever is not answered with 200.
        if inbox.backlog > LARGEST_BACKLOG:
            raise web.HTTPServiceUnavailable
        try:
            async with asyncio.timeout(STORING_SECONDS):
                await inbox.accept([body])
        except TimeoutError:
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    return web.post(URL(settings.webhook_url).path, receive)


async def register(bot: Bot, settings: Settings, clock: Clock) -> None:
    # Replicas that start together may be asked to take turns.
    for pause in (1, 2, 4, 0):
        try:
            await bot.set_webhook(
                settings.webhook_url, allowed_updates=KINDS, secret_token=_secret(settings)
            )
        except BadRequest as error:
            raise StartupError(f"Telegram refuses WEBHOOK_URL ({error.message}).") from None
        except TelegramError:
            await clock.sleep(pause)
        else:
            return
    raise StartupError("The webhook cannot be registered. Check the network and BOT_API_URL.")


async def watch_pending(bot: Bot, outages: Outages, clock: Clock) -> NoReturn:
    """A webhook that nothing reaches looks like a quiet one, so only Telegram can tell."""
    failed_at, stored, flowed = clock.now(), outages.stored, False
    while True:
        try:
            info = await call(bot, "getWebhookInfo", {}, 4)
        except TelegramError:
            failed_at = clock.now()
            outages.fall_behind()
        else:
            pending = info["pending_update_count"]
            failed_at = max(min(failed_at, clock.now()), info.get("last_error_date", 0))
            troubled = clock.now() - failed_at < RETRY_SECONDS
            # While deliveries get through, one update that always fails must not stop all races.
            stuck = troubled and pending and not flowed
            if stuck or (pending > IN_FLIGHT and (troubled or outages.behind)):
                outages.fall_behind()
            else:
                outages.catch_up()
        stored, flowed = outages.stored, outages.stored > stored
        await clock.sleep(ASK_EVERY)
