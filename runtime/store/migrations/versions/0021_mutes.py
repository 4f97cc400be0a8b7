"""A mute holds a keyed hash in place of the pupil's id, and when it was set."""

import hmac
import secrets
import time

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"

chats = sa.table("chats", sa.column("chat_id", sa.BigInteger), sa.column("choices", sa.JSON))


def upgrade() -> None:
    db = op.get_bind()
    for chat_id, choices in db.execute(chats.select().where(chats.c.chat_id < 0)).all():
        if "muted" in choices:
            choices["mutes"] = {_fingerprint(each): time.time() for each in choices.pop("muted")}
            db.execute(chats.update().where(chats.c.chat_id == chat_id).values(choices=choices))


def _fingerprint(user_id: int) -> str:
    key = secrets.token_hex(8)
    return f"{key}:{hmac.digest(key.encode(), str(user_id).encode(), 'sha256').hex()}"
