"""What the bot may do in a chat, and the words in which Telegram refuses the rest."""

from runtime.practice.errors import BadRequest
from runtime.practice.model import Chat, Message

SEEN_FOR = 24 * 60 * 60
DELETABLE_FOR = 48 * 60 * 60
MEDIA_RIGHTS = {
    "text": "text messages",
    "photo": "photos",
    "voice": "voice notes",
    "audio": "music",
    "document": "documents",
    "animation": "animations",
}


def check_may_send(chat: Chat, kind: str) -> None:
    refusal = f"not enough rights to send {MEDIA_RIGHTS[kind]} to the chat"
    if chat.read_only and not chat.bot_admin:
        raise BadRequest(refusal)
    if kind in chat.forbidden:
        if kind == "voice":
            usual = "VOICE_MESSAGES_FORBIDDEN" if chat.kind == "private" else refusal
            refusal = chat.voice_refusal or usual
        raise BadRequest(refusal)


def check_topic(chat: Chat, topic: int | None) -> None:
    if topic is not None and topic not in chat.topics:
        raise BadRequest("message thread not found")
    if topic in chat.closed_topics and not chat.bot_may("manage_topics"):
        raise BadRequest("TOPIC_CLOSED")


def check_may_delete(message: Message, now: float) -> None:
    chat = message.chat
    allowed = message.from_bot or chat.kind == "private" or chat.bot_may("delete_messages")
    if not allowed or now - message.date > DELETABLE_FOR:
        raise BadRequest("message can't be deleted")


def check_may_look_up(chat: Chat, user_id: int, now: float) -> None:
    if chat.bot_admin or chat.kind == "private":
        return
    if chat.members_hidden:
        raise BadRequest("CHAT_ADMIN_REQUIRED")
    if user_id not in chat.seen or now - chat.seen[user_id] > SEEN_FOR:
        raise BadRequest("PARTICIPANT_ID_INVALID")
