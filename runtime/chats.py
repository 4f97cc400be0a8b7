"""What is known of each chat, and how it all follows a group that becomes a supergroup."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, bindparam, exists, select
from telegram.constants import ChatType

from runtime.store.locks import lock_chat
from runtime.store.tables import chats, metadata, outbox


@dataclass(frozen=True)
class Chat:
    chat_id: int
    kind: str
    title: str = ""
    language: str = ""
    """The Telegram language of its user; in a group, the first that was seen there."""
    choices: dict[str, Any] = field(default_factory=dict)
    focus: str = ""
    """The activity that typed text goes to, in a private chat."""
    spent_until: float = 0
    """How far ahead its message budget is used up."""
    moved_to: int | None = None
    shifted_at: float | None = None
    """When a tap last put other buttons under its finger."""
    shifted_by: int | None = None
    back_at: float | None = None
    """When it last heard that the bot had been away."""

    @property
    def private(self) -> bool:
        return self.kind == ChatType.PRIVATE


_READ = chats.select().where(chats.c.chat_id == bindparam("id"))
_CHANGE = chats.update().where(chats.c.chat_id == bindparam("id"))


def find(db: Connection, chat_id: int) -> Chat | None:
    """Locks the chat too. Call it before changing any row that is the chat's."""
    row = lock_chat(db, chat_id)
    chat = Chat(*row) if row else None
    return find(db, chat.moved_to) if chat and chat.moved_to else chat


def peek(db: Connection, chat_id: int) -> Chat | None:
    """`find` without the lock, for reading alone."""
    row = db.execute(_READ, {"id": chat_id}).first()
    chat = Chat(*row) if row else None
    return peek(db, chat.moved_to) if chat and chat.moved_to else chat


def lock_owners(db: Connection, table: Table, rows: ColumnElement[bool]) -> None:
    """Before a statement that changes the rows of many chats. SQLite has no such locks."""
    if db.dialect.name == "sqlite":
        return
    owners = select(table.c.chat_id).where(rows, table.c.chat_id.is_not(None)).distinct()
    for chat_id in db.scalars(owners.order_by(table.c.chat_id.desc())).all():
        lock_chat(db, chat_id)


def meet(db: Connection, seen: Chat) -> Chat:
    """The stored chat, brought up to date with what an update shows of it."""
    chat = find(db, seen.chat_id)
    if chat is None:
        db.execute(chats.insert(), asdict(seen))
        return seen
    language = (
        (seen.language or chat.language) if chat.private else (chat.language or seen.language)
    )
    title = seen.title or chat.title
    if (chat.title, chat.language) == (title, language):
        return chat
    return change(db, chat, title=title, language=language)


def change(db: Connection, chat: Chat, **values: Any) -> Chat:
    db.execute(_CHANGE, {"id": chat.chat_id, **values})
    return replace(chat, **values)


def move(db: Connection, old_id: int, new_id: int) -> Chat | None:
    """Telegram tells of an upgrade in three ways and in any order, so repeats do nothing."""
    old = find(db, old_id)
    if old is None or old.chat_id != old_id:
        return None
    new = meet(db, Chat(new_id, ChatType.SUPERGROUP, old.title))
    new = change(db, new, language=old.language or new.language, choices=old.choices | new.choices)
    change(db, old, moved_to=new_id, title="", choices={})
    # Message ids mean nothing in the new chat.
    db.execute(outbox.update().filter_by(chat_id=old_id).values(message_id=None, reply_to=None))
    for table in metadata.tables.values():
        if table is chats or "chat_id" not in table.c:
            continue
        # Where the new chat already has its own row, that one is newer and stays.
        key = ["topic", "activity"] if table is outbox else table.primary_key.columns.keys()
        twin = table.alias()
        same = [twin.c[name] == table.c[name] for name in key if name != "chat_id"]
        mine = table.c.chat_id == old_id
        db.execute(table.delete().where(mine, exists().where(twin.c.chat_id == new_id, *same)))
        db.execute(table.update().where(mine).values(chat_id=new_id))
    return new
