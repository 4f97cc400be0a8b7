"""The Bot API calls that put a screen in a chat."""

from dataclasses import dataclass
from typing import Any

from telegram import Bot, InputFile
from telegram.constants import ParseMode
from telegram.error import BadRequest

from runtime.screen import Screen

GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
NO_RIGHTS = ("not enough rights", "voice_messages_forbidden")


@dataclass(frozen=True)
class Delivery:
    chat_id: int
    topic: int
    screen: Screen
    edit: int | None
    """The message to edit; None to post a new one."""
    reply_to: int | None


def says(error: BadRequest, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


async def deliver(bot: Bot, delivery: Delivery) -> int:
    """Returns the id of the message that now shows the screen."""
    screen = delivery.screen
    fields: dict[str, Any] = {"chat_id": delivery.chat_id, "parse_mode": ParseMode.HTML}
    if screen.keyboard:
        fields["reply_markup"] = {"inline_keyboard": screen.keyboard}
    text = {"text": screen.html, "link_preview_options": {"is_disabled": True}}
    if delivery.edit:
        try:
            await bot.do_api_request(
                "editMessageText", fields | text | {"message_id": delivery.edit}
            )
        except BadRequest as error:
            if not says(error, "message is not modified"):
                raise
        return delivery.edit

    fields["message_thread_id"] = delivery.topic or None
    if delivery.reply_to:
        fields["reply_parameters"] = {
            "message_id": delivery.reply_to,
            "allow_sending_without_reply": True,
        }
    if media := screen.media:
        file = InputFile(media.content.encode(), media.filename)
        message = await bot.do_api_request(
            "sendDocument", fields | {"document": file, "caption": screen.html}
        )
    else:
        message = await bot.do_api_request("sendMessage", fields | text)
    return int(message["message_id"])
