"""The Bot API calls that put a screen in a chat."""

from collections import OrderedDict
from dataclasses import dataclass, replace
from typing import Any

from telegram import Bot, InputFile
from telegram.constants import ParseMode
from telegram.error import BadRequest

from runtime import workers
from runtime.desk import Shared
from runtime.screen import Media, Screen, lines

GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
NO_RIGHTS = ("not enough rights", "voice_messages_forbidden")
FILE_IDS_KEPT = 2000


@dataclass(frozen=True)
class Shown:
    """A message of ours, and the `Media.key` of its file if it has one."""

    message_id: int
    media: str | None


@dataclass(frozen=True)
class Delivery:
    chat_id: int
    topic: int
    screen: Screen
    edit: Shown | None
    reply_to: int | None
    no_files: str
    """What is said in place of a file that the chat does not allow."""


def says(error: BadRequest, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


class Calls:
    def __init__(self, bot: Bot, shared: Shared) -> None:
        self._bot, self._makers = bot, shared.makers
        self._file_ids: OrderedDict[tuple[str, str], str] = OrderedDict()

    async def deliver(self, delivery: Delivery) -> Shown:
        """A picture or sound that the chat forbids goes as a file, and a file as text alone."""
        screen, media = delivery.screen, delivery.screen.media
        try:
            return await self._deliver(delivery)
        except BadRequest as error:
            if delivery.edit and says(error, "message is not modified"):
                return Shown(delivery.edit.message_id, media.key if media else None)
            if not media or not says(error, *NO_RIGHTS):
                raise
        if media.kind == "document":
            screen = replace(screen, text=lines([screen.text, delivery.no_files]), media=None)
        else:
            screen = replace(screen, media=replace(media, kind="document"))
        return await self.deliver(replace(delivery, screen=screen))

    async def _deliver(self, delivery: Delivery) -> Shown:
        screen, media, edit = delivery.screen, delivery.screen.media, delivery.edit
        key = media.key if media else None
        # An edit cannot take a file away, nor put a voice note in.
        if edit and edit.media != key and (not media or media.kind == "voice"):
            edit = None
        fields: dict[str, Any] = {"parse_mode": ParseMode.HTML}
        if media:
            fields["caption"] = screen.html
        else:
            fields |= {"text": screen.html, "link_preview_options": {"is_disabled": True}}

        if not edit:
            method = f"send{media.kind.title()}" if media else "sendMessage"
            fields |= _placing(delivery) | ({media.kind: await self._file(media)} if media else {})
        elif not media or edit.media == key:
            method = "editMessageCaption" if media else "editMessageText"
        else:
            method, file = "editMessageMedia", await self._file(media)
            fields = {"media": fields | {"type": media.kind, "media": file}}
            if isinstance(file, InputFile):
                fields["media"]["media"], fields["upload"] = "attach://upload", file

        fields |= {"chat_id": delivery.chat_id, "message_id": edit and edit.message_id}
        if screen.keyboard:
            fields["reply_markup"] = {"inline_keyboard": screen.keyboard}
        message = await self._bot.do_api_request(method, fields)
        if media:
            self._remember(media, message)
        return Shown(edit.message_id if edit else message["message_id"], key)

    async def _file(self, media: Media) -> str | InputFile:
        if file_id := self._file_ids.get((media.kind, media.key)):
            return file_id
        if not media.maker:
            return InputFile(media.content.encode(), media.filename)
        content = await workers.compute(self._makers[media.maker], media.content)
        return InputFile(content, media.filename)

    def _remember(self, media: Media, message: dict[str, Any]) -> None:
        if sent := message.get(media.kind):
            largest = sent[-1] if media.kind == "photo" else sent
            self._file_ids[media.kind, media.key] = largest["file_id"]
            if len(self._file_ids) > FILE_IDS_KEPT:
                self._file_ids.popitem(last=False)


def _placing(delivery: Delivery) -> dict[str, Any]:
    reply = {"message_id": delivery.reply_to, "allow_sending_without_reply": True}
    return {
        "message_thread_id": delivery.topic or None,
        "reply_parameters": reply if delivery.reply_to else None,
    }
