"""Telegram's rules for people's messages: who may write, how much, and which the bot sees."""

from telegram.constants import MessageLimit

from runtime.practice.errors import Refused
from runtime.practice.markup import tidy
from runtime.practice.model import Attachment, Chat, Json, Message, Person


def check_may_write(person: Person, chat: Chat, topic: int | None, anonymous: bool) -> None:
    admin = person.id in chat.admins
    if person.id not in chat.members:
        raise Refused(f"{person.name} is not in this chat.")
    if chat.migrated_to:
        raise Refused("This group has become a supergroup.")
    if chat.kind == "private" and chat.bot_removed:
        raise Refused("Unblock the bot to write to it.")
    if chat.kind == "channel" and not admin:
        raise Refused("Only administrators can post in a channel.")
    if anonymous and not admin:
        raise Refused("Only administrators can write anonymously.")
    if topic is not None and topic not in chat.topics:
        raise Refused("There is no such topic.")
    if topic in chat.closed_topics and not admin:
        raise Refused("This topic is closed.")


def typed(text: str, attachment: Attachment | None) -> tuple[str, list[Json]]:
    limit = MessageLimit.CAPTION_LENGTH if attachment else MessageLimit.MAX_TEXT_LENGTH
    if len(text.strip()) > limit:
        raise Refused(f"A message can hold at most {limit:,} characters.")
    if not text.strip() and not attachment:
        raise Refused("The message is empty.")
    return tidy(text, [])


def bot_sees(bot: Person, message: Message) -> bool:
    """Privacy mode: in a group, a bot that is no administrator gets only what is for it."""
    chat = message.chat
    if chat.bot_removed or message.from_bot:
        return False
    if chat.kind == "private" or chat.bot_admin or message.service or message.via_bot:
        return True
    if message.reply_to and message.reply_to.from_bot:
        return True
    first = message.entities[0] if message.entities else {}
    if (first.get("type"), first.get("offset")) != ("bot_command", 0):
        return False
    addressee = message.text[: first["length"]].partition("@")[2]
    if addressee:
        return addressee.lower() == bot.username
    return not chat.other_bot_posted_last
