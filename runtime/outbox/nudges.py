"""Tells an activity in other chats that something which its board shows has changed.

A nudge is a new row in the outbox, with no screen. Adding one takes no lock, so a class can nudge
300 private chats at the cost of one statement. Each chat takes its own when its turn to send comes.
"""

from collections.abc import Collection, Sequence

from runtime.activity import notify
from runtime.context import ChatContext
from runtime.store.tables import AnyRow, outbox


def send(ctx: ChatContext, activity: str, chat_ids: Collection[int]) -> None:
    if chat_ids:
        row = {"topic": 0, "awaited_by": activity, "owed_since": ctx.now}
        ctx.db.execute(outbox.insert(), [row | {"chat_id": each} for each in chat_ids])
        ctx.touched.update(chat_ids)


def among(owed: Sequence[AnyRow]) -> list[AnyRow]:
    return [row for row in owed if not (row.activity or row.screen)]


def take(ctx: ChatContext, nudges: Sequence[AnyRow]) -> None:
    """However many have gathered, the activity hears of them once."""
    ctx.db.execute(outbox.delete().where(outbox.c.id.in_([row.id for row in nudges])))
    for activity in {row.awaited_by for row in nudges}:
        notify(ctx, activity, "nudged")
