"""Whether a name that someone asks for is a classmate's or a teacher's."""

import asyncio
from contextlib import suppress

from sqlalchemy import select, union
from telegram import Bot
from telegram.error import TelegramError

from engine.names import likeness
from handlers.classes.people import MOST_CLASSES, class_ids, members, players, teachers
from runtime.store.tables import seen
from runtime.turn import Turn


def is_taken(turn: Turn, name: str) -> bool:
    """One's own first name never is: namesakes are numbered instead."""
    me, look = turn.person.id, likeness(name)
    if look == likeness(turn.person.name):
        return False
    been_in = turn.db.scalars(select(seen.c.chat_id).filter_by(user_id=me)).all()
    classes = sorted({*been_in, *turn.db.scalars(class_ids(me))})[:MOST_CLASSES]
    there = (select(it.c.user_id).where(it.c.chat_id.in_(classes)) for it in (members, teachers))
    others = players.c.user_id.in_(union(*there)), players.c.user_id != me
    if look in map(likeness, turn.db.scalars(select(players.c.name).where(*others)).all()):
        return True
    # A teacher may never have used the bot.
    staff = turn.ask(
        "admin names", lambda bot: asyncio.gather(*(_admin_names(bot, it, me) for it in classes))
    )
    return any(look in map(likeness, names) for names in staff)


async def _admin_names(bot: Bot, chat_id: int, but: int) -> list[str]:
    with suppress(TelegramError):
        admins = [it.user for it in await bot.get_chat_administrators(chat_id, read_timeout=1)]
        return [name for it in admins if it.id != but for name in (it.first_name, it.full_name)]
    return []
