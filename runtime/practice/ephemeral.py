"""Ephemeral messages, which one person in a group sees. The wording of the refusals is ours."""

from runtime.practice.errors import BadRequest
from runtime.practice.messenger import Messenger
from runtime.practice.model import Chat, Json, Message

GROUPS = ("group", "supergroup")
REPLY_SECONDS = 15


def is_for_bot_alone(world: Messenger, message: Message) -> bool:
    """Whether someone's message is a command declared `is_ephemeral`, or answers such a message."""
    if message.chat.kind not in GROUPS or not message.sender:
        return False
    if message.reply_to and message.reply_to.only_for:
        return True
    first_word = message.text.partition(" ")[0].removesuffix(f"@{world.bot.username}")
    menu = world.menu(message.sender, message.chat)
    return any(it.get("is_ephemeral") and first_word == f"/{it['command']}" for it in menu)


def receiver(world: Messenger, chat: Chat, params: Json, reply_to: Message | None) -> int | None:
    """Who alone is to see a message that the bot sends, if it may send one now."""
    wanted, answered = params.get("ephemeral_message_parameters"), reply_to and reply_to.only_for
    if wanted is None:
        if answered:
            raise BadRequest("a reply to an ephemeral message must be ephemeral")
        return None
    person: int | None = wanted.get("receiver_user_id")
    if chat.kind not in GROUPS:
        raise BadRequest("ephemeral messages can be sent only to groups")
    if person not in chat.members or answered not in (None, person):
        raise BadRequest("the receiver of the ephemeral message is invalid")
    if reply_to and answered and world.now() - reply_to.date > REPLY_SECONDS:
        raise BadRequest("the ephemeral message is too old to be replied to")
    if query_id := wanted.get("callback_query_id"):
        tap = world.recent_taps.get(query_id)
        if not tap or (tap.person_id, tap.chat_id) != (person, chat.id):
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
    elif not (chat.bot_admin or (reply_to and answered and not reply_to.from_bot)):
        raise BadRequest("not enough rights to send ephemeral messages to the chat")
    return person


def editable(chat: Chat, params: Json) -> Message:
    message = chat.find(params.get("ephemeral_message_id", 0))
    if not (message and message.from_bot and message.only_for == params.get("receiver_user_id", 0)):
        raise BadRequest("message to edit not found")
    return message
