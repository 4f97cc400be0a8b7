"""Fetches updates by long polling.

The library's own poller confirms a batch before it is handled, so a crash loses moves.
"""

import logging
from typing import NoReturn

from telegram import Bot
from telegram.error import Conflict, InvalidToken, TelegramError

from runtime.client import TIMEOUT, WRONG_TOKEN, call
from runtime.clock import Clock
from runtime.intake.inbox import KINDS, LARGEST_BACKLOG, Inbox
from runtime.jobs import pauses
from runtime.settings import StartupError

log = logging.getLogger(__name__)

POLL_SECONDS = 25
BATCH = 100
NEWCOMER_SECONDS = 30
SECOND_POLLER = "Another program is polling with this BOT_TOKEN. Stop it, or use another token."
WEBHOOK_SET = "This bot has a webhook. Set WEBHOOK_URL, or run `chalkbot setup` to remove it."


async def poll(bot: Bot, inbox: Inbox, clock: Clock) -> NoReturn:
    started, pause, trouble = clock.steady(), pauses(), ""
    request: dict[str, object] = {"limit": BATCH, "allowed_updates": KINDS}
    while True:
        inbox.connected = not trouble
        # Deadlines wait to hear whether Telegram holds anything, so it must answer at once.
        was_behind = inbox.outages.behind
        request["timeout"] = 0 if was_behind else POLL_SECONDS
        try:
            bodies = await call(bot, "getUpdates", request, POLL_SECONDS + TIMEOUT)
        except InvalidToken:
            raise StartupError(WRONG_TOKEN) from None
        except TelegramError as error:
            line = "Telegram cannot be reached. Check the network; the bot keeps trying."
            if isinstance(error, Conflict):
                line = WEBHOOK_SET if "webhook" in error.message.lower() else SECOND_POLLER
                # Of two bots, the one that has been serving classes stays.
                if clock.steady() - started < NEWCOMER_SECONDS:
                    raise StartupError(line) from None
            if line != trouble:
                log.warning(trouble := line)
            inbox.outages.fall_behind()
            await clock.sleep(next(pause))
            continue
        if trouble:
            log.info("Updates are arriving again.")
            pause, trouble = pauses(), ""
        # An offset confirms all before it. It is dropped once used, as ids may start afresh.
        request.pop("offset", None)
        if bodies:
            await inbox.accept(bodies)
            request["offset"] = bodies[-1]["update_id"] + 1
        if len(bodies) < BATCH and (was_behind or not inbox.outages.behind):
            inbox.outages.catch_up()
        while inbox.backlog > LARGEST_BACKLOG:
            inbox.outages.fall_behind()
            await clock.sleep(0.1)
