"""The Bot API methods that answer at once. Each checks everything before it changes anything."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from telegram.constants import CallbackQueryLimit, ChatAction, FileSizeLimit

from runtime.practice import ephemeral, menus, rights, wire
from runtime.practice.content import read_caption, read_file, read_keyboard, read_text
from runtime.practice.errors import ApiError, BadRequest
from runtime.practice.inline import read_articles, read_results_button
from runtime.practice.limits import FloodControl
from runtime.practice.model import Attachment, Chat, Json, Message
from runtime.practice.updates import INLINE_QUERY_KEPT
from runtime.practice.world import World

ACTION_SHOWN = 5
REPLACEABLE_MEDIA = ("photo", "document", "animation", "audio")
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
NOT_STARTED = "Forbidden: bot can't initiate conversation with a user"
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly "
    "the same as a current content and reply markup of the message"
)


class Methods:
    def __init__(self, world: World) -> None:
        self._world = world
        self._flood = FloodControl()
        self.by_name: dict[str, Callable[[Json], object]] = {
            "answerCallbackQuery": self.answer_callback_query,
            "answerInlineQuery": self.answer_inline_query,
            "deleteMessage": self.delete_message,
            "deleteMyCommands": self.delete_my_commands,
            "deleteWebhook": self.delete_webhook,
            "setWebhook": self.set_webhook,
            "editEphemeralMessageText": self.edit_ephemeral_message_text,
            "editMessageCaption": self.edit_message_caption,
            "editMessageMedia": self.edit_message_media,
            "editMessageReplyMarkup": self.edit_message_reply_markup,
            "editMessageText": self.edit_message_text,
            "exportChatInviteLink": self.export_chat_invite_link,
            "getChat": lambda params: wire.full_chat(self._chat(params)),
            "getChatAdministrators": self.get_chat_administrators,
            "getChatMember": self.get_chat_member,
            "getFile": self.get_file,
            "getMe": self.get_me,
            "getWebhookInfo": self.get_webhook_info,
            "sendAnimation": partial(self.send_media, "animation"),
            "sendChatAction": self.send_chat_action,
            "sendDocument": partial(self.send_media, "document"),
            "sendMessage": self.send_message,
            "sendPhoto": partial(self.send_media, "photo"),
            "sendVoice": partial(self.send_media, "voice"),
            "setMyCommands": self.set_my_commands,
            "setMyDefaultAdministratorRights": self.set_default_rights,
        }

    def get_me(self, params: Json) -> Json:
        return wire.user(self._world.bot) | self._world.abilities

    def set_webhook(self, params: Json) -> bool:
        """Only noted: a test posts the updates itself, to whichever replica it likes."""
        if not params.get("url", "").startswith("https://"):
            raise BadRequest("bad webhook: An HTTPS URL must be provided for webhook")
        self._world.updates.webhook = params
        return True

    def get_webhook_info(self, params: Json) -> Json:
        updates = self._world.updates
        url = (updates.webhook or {}).get("url", "")
        pending = updates.undelivered if url else len(updates)
        info = {"url": url, "has_custom_certificate": False, "pending_update_count": pending}
        return info | updates.last_error

    def delete_webhook(self, params: Json) -> bool:
        self._world.updates.webhook = None
        if params.get("drop_pending_updates"):
            self._world.updates.clear()
        return True

    def set_my_commands(self, params: Json) -> bool:
        self._world.set_menu(self._menu_key(params), menus.read_commands(params))
        return True

    def delete_my_commands(self, params: Json) -> bool:
        self._world.set_menu(self._menu_key(params), [])
        return True

    def set_default_rights(self, params: Json) -> bool:
        self._world.default_rights[params.get("for_channels", False)] = params.get("rights", {})
        return True

    def send_chat_action(self, params: Json) -> bool:
        chat = self._writable_chat(params)
        if params.get("action") not in tuple(ChatAction):
            raise BadRequest("wrong parameter action in request")
        if chat.kind == "channel":
            raise BadRequest("chat actions can't be sent to channel chats")
        rights.check_may_send(chat, "text")
        rights.check_topic(chat, _topic(params, chat, None))
        chat.typing_until = self._world.now() + ACTION_SHOWN
        self._world.changed(chat)
        return True

    def send_message(self, params: Json) -> Json:
        return self._send(self._writable_chat(params), params, *read_text(params))

    def send_media(self, kind: str, params: Json) -> Json:
        chat = self._writable_chat(params)
        attachment = read_file(params.get(kind), kind, params, self._world.files)
        detects = kind == "document" and not params.get("disable_content_type_detection")
        if detects and attachment.data.startswith(b"OggS"):  # Telegram takes it for a voice note
            attachment = replace(attachment, kind="voice")
        return self._send(chat, params, *read_caption(params), attachment)

    def edit_message_text(self, params: Json) -> Json:
        message = self._editable(params)
        if message.attachment:
            raise BadRequest("there is no text in the message to edit")
        return self._edit(message, params, *read_text(params))

    def edit_ephemeral_message_text(self, params: Json) -> bool:
        message = ephemeral.editable(self._writable_chat(params), params)
        self._edit(message, params, *read_text(params))
        return True

    def edit_message_caption(self, params: Json) -> Json:
        message = self._editable(params)
        if not message.attachment:
            raise BadRequest("there is no caption in the message to edit")
        return self._edit(message, params, *read_caption(params))

    def edit_message_media(self, params: Json) -> Json:
        message = self._editable(params)
        if message.attachment and message.attachment.kind not in REPLACEABLE_MEDIA:
            raise BadRequest("message media can't be edited")
        media = params.get("media", {})
        if media.get("type") not in REPLACEABLE_MEDIA:
            raise BadRequest("can't parse InputMedia: type is unsupported")
        rights.check_may_send(message.chat, media["type"])
        attachment = read_file(media.get("media"), media["type"], params | media, self._world.files)
        return self._edit(message, params, *read_caption(media), attachment)

    def edit_message_reply_markup(self, params: Json) -> Json:
        message = self._editable(params)
        return self._edit(message, params, message.text, message.entities)

    def delete_message(self, params: Json) -> bool:
        chat = self._chat(params)
        message = chat.find_public(params.get("message_id", 0))
        if message is None:
            raise BadRequest("message to delete not found")
        rights.check_may_delete(message, self._world.now())
        self._world.delete(message)
        return True

    def answer_callback_query(self, params: Json) -> bool:
        world = self._world
        tap = world.open_taps.get(params.get("callback_query_id", ""))
        if tap is None:
            raise BadRequest(TOO_OLD)
        toast, url = params.get("text", ""), params.get("url") or None
        if len(toast) > CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH:
            raise BadRequest("MESSAGE_TOO_LONG")
        if url and not world.link_payload(url):
            raise BadRequest("URL_INVALID")
        world.open_taps.pop(tap.id, None)
        tap.toast, tap.url, tap.alert = toast, url, params.get("show_alert", False)
        tap.answered_at = world.now()
        tap.answered.set()
        return True

    def answer_inline_query(self, params: Json) -> bool:
        query = self._world.inline_queries.get(params.get("inline_query_id", ""))
        if query is None or query.answered.is_set():
            raise BadRequest(TOO_OLD)
        if self._world.now() - query.made_at > INLINE_QUERY_KEPT:
            raise BadRequest(TOO_OLD)
        query.articles, query.button = read_articles(params), read_results_button(params)
        query.results = params["results"]
        query.answered.set()
        return True

    def get_file(self, params: Json) -> Json:
        attachment = self._world.files.get(params.get("file_id", ""))
        if attachment is None:
            raise BadRequest("invalid file_id")
        if len(attachment.data) > FileSizeLimit.FILESIZE_DOWNLOAD:
            raise BadRequest("file is too big")
        return wire.file(attachment) | {"file_path": attachment.file_id}

    def export_chat_invite_link(self, params: Json) -> str:
        """Each call revokes the link before."""
        chat = self._chat(params)
        if not chat.bot_may("invite_users"):
            raise BadRequest("not enough rights to manage chat invite link")
        chat.invite_link = f"https://t.me/+{secrets.token_urlsafe(12)}"
        return chat.invite_link

    def get_chat_administrators(self, params: Json) -> list[Json]:
        chat = self._chat(params)
        if chat.kind == "private":
            raise BadRequest("there are no administrators in the private chat")
        admins = [self._world.people[each] for each in sorted(chat.admins - chat.anonymous)]
        if chat.bot_admin:
            admins.append(self._world.bot)
        return [wire.member(chat, person) for person in admins]

    def get_chat_member(self, params: Json) -> Json:
        chat, world, user_id = self._chat(params), self._world, params.get("user_id", 0)
        person = world.bot if user_id == world.bot.id else world.people.get(user_id)
        if person is None:
            raise BadRequest("user not found")
        if not person.is_bot:
            rights.check_may_look_up(chat, person.id, world.now())
        return wire.member(chat, person)

    def _menu_key(self, params: Json) -> tuple[str, str]:
        scope = params.get("scope", {})
        kind = scope.get("type", "default")
        chat = self._chat(scope) if kind in menus.CHAT_SCOPES else None
        return menus.menu_key(kind, chat, params.get("language_code", ""))

    def _chat(self, params: Json) -> Chat:
        if "chat_id" not in params:
            raise BadRequest("chat_id is empty")
        world, chat_id = self._world, params["chat_id"]
        person = world.people.get(chat_id)
        if person and not person.opened_bot:
            raise ApiError(403, NOT_STARTED)
        chat = world.chats.get(chat_id)
        if chat is None:
            raise BadRequest("chat not found")
        if chat.migrated_to:
            raise BadRequest(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to
            )
        if chat.bot_removed:
            how = "blocked by the user" if person else f"kicked from the {chat.kind} chat"
            raise ApiError(403, f"Forbidden: bot was {how}")
        return chat

    def _writable_chat(self, params: Json) -> Chat:
        chat = self._chat(params)
        if chat.kind == "private" and not chat.last_message_id:
            raise ApiError(403, NOT_STARTED)
        if chat.kind == "channel" and not chat.bot_may("post_messages"):
            raise BadRequest("need administrator rights in the channel chat")
        return chat

    def _editable(self, params: Json) -> Message:
        message = self._writable_chat(params).find_public(params.get("message_id", 0))
        if message is None:
            raise BadRequest("message to edit not found")
        if not message.from_bot:
            raise BadRequest("message can't be edited")
        return message

    def _send(
        self,
        chat: Chat,
        params: Json,
        text: str,
        entities: list[Json],
        attachment: Attachment | None = None,
    ) -> Json:
        rights.check_may_send(chat, attachment.kind if attachment else "text")
        keyboard = read_keyboard(params, chat)
        reply_to = _reply_target(params, chat)
        topic = _topic(params, chat, reply_to)
        rights.check_topic(chat, topic)
        only_for = ephemeral.receiver(self._world, chat, params, reply_to)
        self._spend(chat)
        bot = self._world.bot
        message = Message(chat, bot, text, entities, keyboard, attachment, reply_to, topic)
        message.silent = params.get("disable_notification", False)
        message.only_for, chat.typing_until = only_for, 0
        chat.other_bot_posted_last &= bool(only_for)
        self._world.post(message)
        return wire.message(message)

    def _edit(
        self,
        message: Message,
        params: Json,
        text: str,
        entities: list[Json],
        attachment: Attachment | None = None,
    ) -> Json:
        """As in Telegram, an edit that brings no keyboard removes the old one."""
        new = text, entities, read_keyboard(params, message.chat), attachment or message.attachment
        if new == (message.text, message.entities, message.keyboard, message.attachment):
            raise BadRequest(NOT_MODIFIED)
        self._spend(message.chat)
        message.text, message.entities, message.keyboard, message.attachment = new
        message.edited_at = self._world.now()
        if attachment:
            self._world.files[attachment.file_id] = attachment
        self._world.changed(message.chat)
        return wire.message(message)

    def _spend(self, chat: Chat) -> None:
        if self._world.flood_limits:
            self._flood.spend(chat, self._world.now())


def _topic(params: Json, chat: Chat, reply_to: Message | None) -> int | None:
    if not chat.forum:  # elsewhere, only a reply joins a thread
        return None
    return params.get("message_thread_id") or (reply_to.topic if reply_to else None)


def _reply_target(params: Json, chat: Chat) -> Message | None:
    reply = params.get("reply_parameters")
    if not reply:
        return None
    if ephemeral_id := reply.get("ephemeral_message_id"):
        target = chat.find(ephemeral_id)
        if not (target and target.only_for):
            raise BadRequest("message to be replied not found")
        return target
    message_id = reply.get("message_id")
    target = chat.find_public(message_id) if isinstance(message_id, int) else None
    if target is None and not reply.get("allow_sending_without_reply"):
        raise BadRequest("message to be replied not found")
    return target
