"""`chalkbot check`: what works, and what to do about the rest.

It only looks. It asks for no updates and writes nothing, so a running bot does not notice.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Literal

import aiohttp
import click
from telegram import User, WebhookInfo
from telegram.error import TelegramError
from yarl import URL

from runtime.client import TIMEOUT, open_session, signed_in
from runtime.logs import hide_tokens
from runtime.settings import NO_TOKEN, Settings, StartupError
from runtime.store.condition import describe

CLOCK_SECONDS = 10
"""Further off, an answer given in time may count as late, and a private reply goes to everyone."""
RECENT_SECONDS = 600
PATIENCE = aiohttp.ClientTimeout(TIMEOUT)


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "note", "FIX"]
    subject: str
    text: str

    def __str__(self) -> str:
        return hide_tokens(f"{self.verdict:<5}{self.subject}: {self.text}")


async def report(settings: Settings) -> bool:
    """Prints each finding as it is made, and returns whether nothing needs mending."""
    verdicts = set()
    async for finding in _findings(settings):
        click.secho(str(finding), fg="red" if finding.verdict == "FIX" else None)
        verdicts.add(finding.verdict)
    return "FIX" not in verdicts


async def _findings(settings: Settings) -> AsyncIterator[Finding]:
    async for finding in _at_telegram(settings):
        yield finding
    try:
        yield Finding("ok", "Database", await asyncio.to_thread(describe, settings.database_url))
    except StartupError as error:
        yield Finding("FIX", "Database", str(error))
    yield await _clock(URL(settings.bot_api_url))
    yield await _public_address(settings.public_url)


async def _at_telegram(settings: Settings) -> AsyncIterator[Finding]:
    try:
        if not settings.bot_token:
            raise StartupError(NO_TOKEN)
        async with signed_in(settings) as bot:
            yield _identity(bot.bot)
            try:
                yield _webhook(await bot.get_webhook_info(), settings.webhook_url)
            except TelegramError:
                yield Finding("FIX", "Webhook", "Telegram did not answer. Check again.")
            yield _inline_mode(bot.bot)
    except StartupError as error:
        yield Finding("FIX", "Token", str(error))
        for subject in ("Webhook", "Inline mode"):
            yield Finding("note", subject, "Not checked until the token works.")


def _identity(me: User) -> Finding:
    name = f"The bot is {me.first_name}, https://t.me/{me.username}"
    if me.can_join_groups is False:
        advice = "Send /setjoingroups to @BotFather, and choose Enable."
        return Finding("FIX", "Token", f"{name} but no group can add it. {advice}")
    return Finding("ok", "Token", name)


def _inline_mode(me: User) -> Finding:
    if me.supports_inline_queries:
        return Finding("ok", "Inline mode", "On.")
    advice = "To write Morse in any chat, send /setinline to @BotFather."
    return Finding("note", "Inline mode", f"Off. {advice}")


def _webhook(info: WebhookInfo, wanted: str) -> Finding:
    # Only the host is named: the rest of a webhook's address is often a secret.
    host = URL(info.url or "").host
    if not wanted and not info.url:
        return Finding("ok", "Webhook", "None is left over.")
    if not wanted:
        advice = "If that is your Chalkbot, set WEBHOOK_URL. If not, `chalkbot setup` removes it."
        return Finding("FIX", "Webhook", f"The bot's messages go to {host}. {advice}")
    if not wanted.startswith("https://"):
        return Finding("note", "Webhook", "Telegram takes only HTTPS. Your own server may differ.")
    if info.url != wanted:
        return Finding("note", "Webhook", "WEBHOOK_URL will be registered when the bot starts.")
    failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
    if info.pending_update_count and time.time() - failed_at < RECENT_SECONDS:
        trouble = f"Telegram cannot deliver to {host} ({info.last_error_message})."
        return Finding("FIX", "Webhook", f"{trouble} Start the bot, and check your proxy.")
    return Finding("ok", "Webhook", f"Messages go to {host}.")


async def _clock(server: URL) -> Finding:
    try:
        async with open_session(server) as session:
            asked = time.time()
            async with session.head(server, timeout=PATIENCE) as answer:
                theirs = parsedate_to_datetime(answer.headers.get("Date", "")).timestamp()
    except (aiohttp.ClientError, TimeoutError, ValueError):
        return Finding("note", "Clock", "Not checked: the server did not tell its time.")
    # The server read its clock at some moment of the request.
    ahead, behind = asked - theirs, theirs - time.time()
    if max(ahead, behind) <= CLOCK_SECONDS:
        return Finding("ok", "Clock", "It agrees with the server's.")
    off = f"{ahead:.0f} seconds ahead of" if ahead > 0 else f"{behind:.0f} seconds behind"
    advice = "Have this computer set its time automatically."
    return Finding("FIX", "Clock", f"It is {off} the server's. {advice}")


async def _public_address(address: str) -> Finding:
    subject = "Public address"
    if not address:
        uses = "Only the flowchart editor and a projector on another computer need PUBLIC_URL."
        return Finding("note", subject, f"None. {uses}")
    advice = "Start the bot, and check that your proxy passes requests to HOST:PORT."
    try:
        health = URL(address) / "healthz"
        async with open_session(health) as session, session.get(health, timeout=PATIENCE) as answer:
            parts = await answer.json(content_type=None)
            is_chalkbot = isinstance(parts, dict) and {"database", "intake"} <= parts.keys()
    except aiohttp.ClientSSLError:
        return Finding("FIX", subject, f"{address} has no valid certificate. Give your proxy one.")
    except (aiohttp.ClientError, TimeoutError):
        return Finding("FIX", subject, f"{address} does not answer. {advice}")
    except ValueError:
        is_chalkbot = False
    if not is_chalkbot:
        return Finding("FIX", subject, f"{address} does not lead to Chalkbot. {advice}")
    if not answer.ok:
        return Finding("FIX", subject, f"The bot at {address} reports trouble. See its log.")
    return Finding("ok", subject, f"Chalkbot answers at {address}")
