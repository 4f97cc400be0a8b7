"""Who has been seen in each class. It decides who is a member when Telegram will not say."""

from sqlalchemy import Connection, bindparam
from telegram import Update
from telegram.constants import ChatType
from telegram.ext import filters

from runtime import chats
from runtime.store.tables import seen

_ONE = (seen.c.chat_id == bindparam("chat")) & (seen.c.user_id == bindparam("user"))
_FIND = seen.select().where(_ONE)


def was_seen(db: Connection, chat_id: int, user_id: int) -> bool:
    return db.execute(_FIND, {"chat": chat_id, "user": user_id}).first() is not None


def note(db: Connection, chat_id: int, user_id: int) -> None:
    # Finding the chat locks it, and follows a group that has become a supergroup.
    is_new = not was_seen(db, chat_id, user_id)
    if is_new and (chat := chats.find(db, chat_id)) and not was_seen(db, chat.chat_id, user_id):
        db.execute(seen.insert(), {"chat_id": chat.chat_id, "user_id": user_id})


def drop(db: Connection, chat_id: int, user_id: int) -> None:
    db.execute(seen.delete().where(_ONE), {"chat": chat_id, "user": user_id})


def observe(db: Connection, update: Update) -> None:
    """A tap or a message in a class shows that someone is there. A link does not: it travels."""
    chat, user, message = update.effective_chat, update.effective_user, update.message
    if not (chat and user) or chat.type == ChatType.PRIVATE:
        return
    if message and message.left_chat_member:
        drop(db, chat.id, message.left_chat_member.id)
    elif update.callback_query or (
        message and not message.sender_chat and not filters.StatusUpdate.ALL.check_update(update)
    ):
        note(db, chat.id, user.id)
