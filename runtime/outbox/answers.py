"""The calls that cost no budget and are soon out of date, and so are neither paced nor stored."""

import asyncio
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from typing import TypeVar

from telegram import Bot, InlineQueryResult
from telegram.constants import CallbackQueryLimit, ChatAction
from telegram.error import BadRequest, Forbidden, TelegramError

from runtime.client import call
from runtime.clock import Clock
from runtime.screen import clip

T = TypeVar("T")
QUICK_SECONDS = 0.8
ACTION_SECONDS = 4
"""Telegram shows "typing…" for five."""


async def toast(bot: Bot, clock: Clock, query_id: str, text: str, pop_up: bool, url: str) -> None:
    text = clip(text, CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH)
    fields = {"callback_query_id": query_id, "text": text or None, "show_alert": pop_up or None}
    fields["url"] = url or None
    for pause in (0.2, 1, 3, 0):
        try:
            await call(bot, "answerCallbackQuery", fields, 4)
        except (BadRequest, Forbidden):
            return
        except TelegramError:
            await clock.sleep(pause)
        else:
            return


async def offer(bot: Bot, query_id: str, results: Sequence[InlineQueryResult]) -> None:
    """The next key press asks again, so a failure is not retried."""
    with suppress(TelegramError):
        await bot.answer_inline_query(query_id, results, is_personal=True)


async def delete(bot: Bot, chat_id: int, message_id: int) -> None:
    """Deleting is only tidiness, and may fail."""
    with suppress(TelegramError):
        await bot.delete_message(chat_id, message_id)


async def under_way(bot: Bot, chat_id: int, topic: int, work: Awaitable[T]) -> T:
    """The result of `work`. If that is not quick, the chat sees that the bot is at it."""

    async def show() -> None:
        await asyncio.sleep(QUICK_SECONDS)
        with suppress(TelegramError):
            while await bot.send_chat_action(chat_id, ChatAction.TYPING, topic or None):
                await asyncio.sleep(ACTION_SECONDS)

    showing = asyncio.create_task(show())
    try:
        return await work
    finally:
        showing.cancel()
