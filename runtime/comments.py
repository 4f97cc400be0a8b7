"""A channel and the group of its comments are one class, with one set of choices.

They are stored with the channel, and the group's own row names it as `channel`. The group locks the
channel to change them, and the channel never locks the group.
"""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, bindparam, select

from runtime import chats
from runtime.chats import Chat
from runtime.store import tables

OWN = {"channel", "menu", "list_languages"}
"""These describe one chat, and are no choice of the class."""

_CHOICES = select(tables.chats.c.choices).where(tables.chats.c.chat_id == bindparam("id"))


def channel_of(chat: Chat) -> int | None:
    return chat.choices.get("channel")


def with_class_choices(db: Connection, chat: Chat) -> Chat:
    channel = channel_of(chat)
    found = db.scalar(_CHOICES, {"id": channel}) if channel else None
    return chat if found is None else replace(chat, choices=_own(chat.choices) | _shared(found))


def choose(db: Connection, chat: Chat, choices: dict[str, Any]) -> Chat:
    """Stores each choice with the chat that it belongs to."""
    changed, channel_id = chat.choices | choices, channel_of(chat)
    if not (channel := chats.find(db, channel_id) if channel_id else None):
        return chats.change(db, chat, choices=changed)
    chats.change(db, channel, choices=channel.choices | _shared(choices))
    return with_class_choices(db, chats.change(db, chat, choices=_own(changed)))


def link(db: Connection, group: Chat, channel: Chat | None) -> Chat:
    """Where both have chosen, the channel's choice holds. Parted, each keeps what they shared."""
    if not channel:
        return chats.change(db, group, choices=group.choices | {"channel": None})
    chats.change(db, channel, choices=_shared(group.choices) | channel.choices)
    own = _own(group.choices) | {"channel": channel.chat_id}
    return with_class_choices(db, chats.change(db, group, choices=own))


def _own(choices: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in choices.items() if name in OWN}


def _shared(choices: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in choices.items() if name not in OWN}
