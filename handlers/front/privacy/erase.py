"""Deletes a person or a class from the database. A person's id is that of their private chat."""

from sqlalchemy import select

from handlers.classes.people import Forgetting
from runtime import chats
from runtime.activity import Activity
from runtime.context import DAMAGED
from runtime.outbox.boards import leave_out
from runtime.store import tables
from runtime.store.tables import leases, metadata, outbox, sessions
from runtime.turn import Turn


def erase(turn: Turn) -> None:
    """Leaves the chat a bare row, and its outbox, which the caller still needs."""
    db, who = turn.db, turn.chat.chat_id
    _lock_other_chats(turn)
    # Other chats may still know a supergroup by the id that it had as a group.
    former = tables.chats.delete().filter_by(moved_to=who).returning(tables.chats.c.chat_id)
    for each in (who, *db.scalars(former).all()):
        _leave_sessions(turn, each)
        leave_out(db, each)
    for part in turn.shared.parts.all(Forgetting):
        part.erase(turn, who)
    for table in metadata.tables.values():
        # A lease is a sender's lock, and goes once the confirmation is sent.
        if table not in (tables.chats, outbox, leases):
            for column in {"chat_id", "user_id"}.intersection(table.c.keys()):
                db.execute(table.delete().where(table.c[column] == who))
    db.execute(outbox.update().filter_by(asker=who).values(asker=None))
    db.execute(tables.chats.update().filter_by(shifted_by=who).values(shifted_by=None))
    bare = {"title": "", "language": "", "focus": "", "shifted_by": None}
    turn.chat = chats.change(db, turn.chat, choices={}, **bare)


def _lock_other_chats(turn: Turn) -> None:
    """Those whose rows name this one, as they are changed without a context."""
    db, who, chat = turn.db, turn.chat.chat_id, tables.chats.c
    for table in metadata.tables.values():
        if "chat_id" in table.c and "user_id" in table.c:
            chats.lock_owners(db, table, table.c.user_id == who)
    chats.lock_owners(db, outbox, (outbox.c.asker == who) | outbox.c.names.contains(f" {who} "))
    chats.lock_owners(db, tables.chats, (chat.shifted_by == who) | (chat.moved_to == who))


def _leave_sessions(turn: Turn, who: int) -> None:
    """Has the activities of other chats take the id out of their states."""
    activities = {each.name: each for each in turn.shared.parts.all(Activity) if each.forget}
    holding = select(*sessions.primary_key).where(
        sessions.c.activity.in_(activities) | sessions.c.activity.startswith(DAMAGED),
        sessions.c.chat_id != turn.chat.chat_id,
        sessions.c.state.contains(str(who)),
    )
    found = turn.db.execute(holding.order_by(sessions.c.chat_id)).all()
    for row in found:
        ctx, activity = turn.at(row.chat_id, row.topic), activities.get(row.activity)
        if ctx and activity and activity.forget and (state := ctx.load(activity)):
            activity.forget(ctx, state, who)
        elif ctx:
            # It cannot be read, and was set aside earlier or just now.
            ctx.drop(DAMAGED + row.activity.removeprefix(DAMAGED))
