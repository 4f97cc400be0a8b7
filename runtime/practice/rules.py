"""Telegram's rules for people's messages: who may write, how much, and which the bot sees."""

from telegram.constants import MessageLimit, PollLimit

from runtime.practice.errors import Refused
from runtime.practice.markup import parse_typed, tidy
from runtime.practice.model import Attachment, Json, Message, Person, Poll


def check_may_write(person: Person, message: Message) -> None:
    chat, topic, channel = message.chat, message.topic, message.as_chat
    admin = person.id in chat.admins
    post = message.root.original  # a channel's subscribers comment without joining its group
    if person.id not in chat.members and not (post and person.id in post.chat.members):
        raise Refused(f"{person.name} is not in this chat.")
    if chat.migrated_to:
        raise Refused("This group has become a supergroup.")
    if chat.kind == "private" and chat.bot_removed:
        raise Refused("Unblock the bot to write to it.")
    if chat.kind == "channel" and not admin:
        raise Refused("Only administrators can post in a channel.")
    if chat.read_only and not admin:
        raise Refused("Only administrators can write in this group.")
    if channel and (channel.kind != "channel" or person.id not in channel.admins):
        raise Refused("You can write only as a channel of your own.")
    if not (message.sender or channel or admin):
        raise Refused("Only administrators can write anonymously.")
    if topic is not None and topic not in chat.topics:
        raise Refused("There is no such topic.")
    if topic in chat.closed_topics and not admin:
        raise Refused("This topic is closed.")


def typed(text: str, attachment: Attachment | None) -> tuple[str, list[Json]]:
    limit = MessageLimit.CAPTION_LENGTH if attachment else MessageLimit.MAX_TEXT_LENGTH
    if len(text.strip()) > limit:
        raise Refused(f"A message can hold at most {limit:,} characters.")
    text, entities = tidy(*parse_typed(text))
    if not text and not attachment:
        raise Refused("The message is empty.")
    return text, entities


def check_poll(poll: Poll) -> None:
    if not 0 < len(poll.question) <= PollLimit.MAX_QUESTION_LENGTH:
        raise Refused("A poll's question holds 1 to 300 characters.")
    if not 0 < len(poll.options) <= PollLimit.MAX_OPTION_NUMBER:
        raise Refused("A poll has up to 12 options.")
    if not all(0 < len(each) <= PollLimit.MAX_OPTION_LENGTH for each in poll.options):
        raise Refused("An option holds 1 to 100 characters.")
    if len(poll.explanation) > PollLimit.MAX_EXPLANATION_LENGTH:
        raise Refused("An explanation holds at most 200 characters.")


def bot_sees(bot: Person, message: Message) -> bool:
    """Privacy mode: in a group, a bot that is no administrator gets only what is for it."""
    chat = message.chat
    if chat.bot_removed or message.from_bot:
        return False
    if chat.kind == "private" or chat.bot_admin or message.service or message.via_bot:
        return True
    if message.only_for or (message.reply_to and message.reply_to.from_bot):
        return True
    first = message.entities[0] if message.entities else {}
    if (first.get("type"), first.get("offset")) != ("bot_command", 0):
        return False
    addressee = message.text[: first["length"]].partition("@")[2]
    if addressee:
        return addressee.lower() == bot.username
    return not chat.other_bot_posted_last
