"""The Bot API calls that put a screen in a chat."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from typing import Any

from cachetools import LRUCache
from telegram import Bot, InputFile
from telegram.constants import ParseMode
from telegram.error import BadRequest

from runtime import workers
from runtime.catalogue import Translator
from runtime.client import call
from runtime.context import Shared
from runtime.outbox.answers import under_way
from runtime.outbox.asides import Aside
from runtime.outbox.gate import Gate
from runtime.screen import Media, MediaMaker, Screen, lines

log = logging.getLogger(__name__)

GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
NO_RIGHTS = ("not enough rights", "_forbidden", "restricted receiving")
FILE_IDS_KEPT = 2000
DOWNLOADS_AT_ONCE = 6
HELD_SECONDS = 20
"""Under flood control Telegram may hold a message and then post it. Giving up would double it."""


class NoFile(Exception):
    """A screen's file cannot be made, or the chat allows it in no form. Holds a message id."""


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
    rings: bool
    needs_file: bool
    """Whether its text is of no use alone."""
    t: Translator
    aside: Aside | None
    receiver: int | None
    """Who sees it, if it is an aside."""


def says(error: BadRequest, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


class Calls:
    def __init__(self, bot: Bot, shared: Shared, gate: Gate | None) -> None:
        self._bot, self._shared, self._gate = bot, shared, gate
        self._makers = {each.name: each for each in shared.parts.all(MediaMaker)}
        self._file_ids = LRUCache[tuple[str, str], str](FILE_IDS_KEPT)

    async def deliver(self, delivery: Delivery) -> Shown:
        """A picture or sound that the chat forbids goes as a file, and a file as text alone."""
        try:
            return await self._deliver_allowed(delivery)
        except NoFile as error:
            if delivery.needs_file:
                raise
            text = lines([delivery.screen.text, delivery.t(str(error))])
        screen = Screen(text, delivery.screen.keyboard)
        return await self._deliver_allowed(replace(delivery, screen=screen))

    async def _deliver_allowed(self, delivery: Delivery) -> Shown:
        screen, media = delivery.screen, delivery.screen.media
        try:
            return await self._deliver(delivery)
        except BadRequest as error:
            if delivery.edit and says(error, "message is not modified"):
                return Shown(delivery.edit.message_id, media.key if media else None)
            if delivery.aside and says(error, "message is not modified"):
                return Shown(0, None)
            # It is a voice note. The sender deletes it once the new message is there.
            if delivery.edit and says(error, "message media can't be edited"):
                return await self._deliver_allowed(replace(delivery, edit=None))
            if media and media.at_telegram and says(error, "file", "photo_", "image_"):
                raise NoFile("file-gone") from None
            if not media or not says(error, *NO_RIGHTS):
                raise
        if media.kind == "document" or media.at_telegram:
            raise NoFile("no-files-here")
        screen = replace(screen, media=replace(media, kind="document"))
        return await self._deliver_allowed(replace(delivery, screen=screen))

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

        if delivery.aside and (replaced := delivery.aside.replaces):
            method = "editEphemeralMessageText"
            fields |= {"receiver_user_id": delivery.receiver, "ephemeral_message_id": replaced}
        elif not edit:
            method = f"send{media.kind.title()}" if media else "sendMessage"
            fields |= _placing(delivery)
            if media:
                fields[media.kind] = await self._file(delivery, media)
            if media and media.kind == "document":
                # Or Telegram would see a voice note in it, and refuse it again.
                fields["disable_content_type_detection"] = True
        elif not media or edit.media == key:
            method = "editMessageCaption" if media else "editMessageText"
        else:
            method, file = "editMessageMedia", await self._file(delivery, media)
            fields = {"media": fields | {"type": media.kind, "media": file}}
            if isinstance(file, InputFile):
                fields["media"]["media"], fields["upload"] = "attach://upload", file

        fields |= {"chat_id": delivery.chat_id, "message_id": edit and edit.message_id}
        if any(screen.keyboard):
            fields["reply_markup"] = {"inline_keyboard": list(filter(None, screen.keyboard))}
        # An edit does no harm twice, so it is given up sooner.
        patience = None if edit else HELD_SECONDS
        async with self._gate.call() if self._gate else nullcontext():
            if media:
                message = await self._bot.do_api_request(method, fields, read_timeout=patience)
            else:
                message = await call(self._bot, method, fields, patience)
        if media:
            self._remember(media, message)
        if delivery.aside:
            return Shown(0, None)
        return Shown(edit.message_id if edit else message["message_id"], key)

    async def _file(self, delivery: Delivery, media: Media) -> str | InputFile:
        if media.at_telegram:
            return media.content
        if file_id := self._file_ids.get((media.kind, media.key)):
            return file_id
        if not media.maker:
            return InputFile(media.content.encode(), media.filename)
        try:
            making = self._make(media)
            content = await under_way(self._bot, delivery.chat_id, delivery.topic, making)
        except Exception:
            log.exception("Chat %s: a file cannot be made.", delivery.chat_id)
            raise NoFile("file-failed") from None
        return InputFile(content, media.filename)

    async def _make(self, media: Media) -> bytes:
        maker = self._makers[media.maker]
        if maker.files:
            files = await self._download(maker.files(media.content))
            return await workers.compute(maker.make, media.content, files, slow=True)
        if not maker.reads_database:
            return await workers.compute(maker.make, media.content)
        address = self._shared.settings.database_url
        return await workers.compute(maker.make, media.content, address, slow=True)

    async def _download(self, file_ids: Iterable[str]) -> dict[str, bytes]:
        waiting, files = iter(file_ids), dict[str, bytes]()

        async def fetch() -> None:
            for file_id in waiting:
                with suppress(BadRequest):
                    found = await self._bot.get_file(file_id)
                    files[file_id] = bytes(await found.download_as_bytearray())

        async with asyncio.TaskGroup() as fetching:
            for _ in range(DOWNLOADS_AT_ONCE):
                fetching.create_task(fetch())
        return files

    def _remember(self, media: Media, message: dict[str, Any]) -> None:
        if sent := message.get(media.kind):
            largest = sent[-1] if media.kind == "photo" else sent
            self._file_ids[media.kind, media.key] = largest["file_id"]


def _placing(delivery: Delivery) -> dict[str, Any]:
    reply = {"message_id": delivery.reply_to, "allow_sending_without_reply": True}
    placing: dict[str, Any] = {
        "message_thread_id": delivery.topic or None,
        "reply_parameters": reply if delivery.reply_to else None,
        "disable_notification": not delivery.rings,
    }
    if aside := delivery.aside:
        tap = {"callback_query_id": aside.query_id} if aside.query_id else {}
        placing["ephemeral_message_parameters"] = {"receiver_user_id": delivery.receiver, **tap}
        if aside.answers:
            placing["reply_parameters"] = {"ephemeral_message_id": aside.answers}
    return placing
