"""A screen's link, and what it shows now. It only reads, so any replica can answer."""

from sqlalchemy import Connection, exists, select

from handlers.lesson.scenes import OnScreen, Scene
from runtime import links
from runtime.chats import Chat
from runtime.context import ChatContext, Shared
from runtime.store.tables import chats, sessions
from runtime.store.tables import links as stored

HOURS = 12
PREFIX = "screen-"
RUNNING_STAYS, ENDED_STAYS = 45 * 60, 10 * 60
"""Seconds after a game's last move, and then the screen invites the class again."""

_IS_A_SCREEN = stored.c.payload.startswith(PREFIX)


def new_token(group: ChatContext) -> str:
    return links.make(group, "screen", HOURS * 3600).removeprefix(PREFIX)


def withdraw(group: ChatContext) -> None:
    group.db.execute(stored.delete().where(_IS_A_SCREEN, stored.c.chat_id == group.chat.chat_id))


def any_is_live(db: Connection, now: float) -> bool:
    return bool(db.scalar(select(exists().where(_IS_A_SCREEN, stored.c.expires_at > now))))


def class_of(shared: Shared, db: Connection, token: str) -> ChatContext | None:
    """Not by `links.origin`, which locks the chat."""
    live = (
        select(stored.c.topic, chats)
        .join_from(stored, chats, stored.c.chat_id == chats.c.chat_id)
        .where(stored.c.payload == PREFIX + token, stored.c.expires_at > shared.clock.now())
    )
    row = db.execute(live).first()
    return ChatContext(shared, db, Chat(*row[1:]), row.topic) if row else None


def scene_of(group: ChatContext) -> Scene:
    """A link that was made in a topic follows that topic, and any other the whole class."""
    shown = {each.activity.name: each for each in group.shared.parts.all(OnScreen)}
    lately = select(sessions.c.topic, sessions.c.activity, sessions.c.saved_at).where(
        sessions.c.chat_id == group.chat.chat_id,
        sessions.c.activity.in_(shown),
        sessions.c.saved_at > group.now - RUNNING_STAYS,
    )
    if group.topic:
        lately = lately.where(sessions.c.topic == group.topic)
    games = []
    for topic, name, saved_at in group.db.execute(lately).all():
        part, ctx = shown[name], ChatContext(group.shared, group.db, group.chat, topic)
        state = ctx.load(part.activity)
        if state and (part.activity.running(state) or saved_at > group.now - ENDED_STAYS):
            # By topic among those that hold it, or two races would swap at every tick.
            rank = (0, topic) if part.holds(state) else (1, -saved_at)
            games.append((rank, part, ctx, state))
    scenes = (part.scene(ctx, state) for _, part, ctx, state in sorted(games, key=lambda it: it[0]))
    return next(filter(None, scenes), Scene("lobby", title=group.chat.title))
