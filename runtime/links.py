"""Deep links that lead from a chat into someone's private chat with the bot.

A link says where it came from and nothing more: rights are checked when it is used.
"""

import secrets
from urllib.parse import quote

from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.payload import field
from runtime.screen import Button, button
from runtime.store.tables import links

ENTER = "enter" / field(r"[A-Za-z0-9_-]{1,58}", str)
"""A button that opens a link. Unlike the link, it shows that whoever tapped it is in the chat."""
POST_DAYS = 400
"""How long a post in a class leads to what it announces: a school year and its holidays."""
RIGHTS = {
    "group": ("manage_chat", "manage_topics", "invite_users"),
    "channel": ("manage_chat", "post_messages", "invite_users"),
}
"""Only an administrator is sure to learn who is in a class, and can post wherever a teacher can.
The right to invite is for the projector's QR code."""


def url(ctx: ChatContext, payload: str) -> str:
    return f"https://t.me/{ctx.shared.username}?start={payload}"


def add_url(ctx: ChatContext, kind: str) -> str:
    """Adds the bot to a group or a channel, with the rights that it needs there."""
    return f"https://t.me/{ctx.shared.username}?start{kind}&admin={'+'.join(RIGHTS[kind])}"


def share_url(address: str, text: str) -> str:
    """Opens Telegram's list of chats to send a message to."""
    return f"https://t.me/share/url?url={quote(address, '')}&text={quote(text, '')}"


def make(ctx: ChatContext, purpose: str, lasts: float = DAY) -> str:
    """A payload that cannot be guessed, of the form `purpose-token`."""
    payload = f"{purpose}-{secrets.token_hex(10)}"
    row = {"chat_id": ctx.chat.chat_id, "topic": ctx.topic, "expires_at": ctx.now + lasts}
    ctx.db.execute(links.insert(), row | {"payload": payload})
    return payload


def post_button(group: ChatContext, label: str, purpose: str) -> Button:
    """For a post in a class: leads its pupils to a new link."""
    return button(label, ENTER(make(group, purpose, POST_DAYS * DAY)))


def origin(ctx: ChatContext, payload: str) -> ChatContext | None:
    """Where the link was made; None if it has expired or never was."""
    live = links.select().where(links.c.payload == payload, links.c.expires_at > ctx.now)
    row = ctx.db.execute(live).first()
    return ctx.at(row.chat_id, row.topic) if row else None
