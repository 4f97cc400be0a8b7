"""Chats, sessions, the inbox, the outbox and dealt words."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "chats",
        sa.Column("chat_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("choices", sa.JSON, nullable=False),
        sa.Column("focus", sa.Text, nullable=False),
        sa.Column("spent_until", sa.Double, nullable=False),
        sa.Column("moved_to", sa.BigInteger),
    )
    op.create_table(
        "sessions",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("topic", sa.BigInteger, primary_key=True),
        sa.Column("activity", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("saved_at", sa.Double, nullable=False),
    )
    op.create_table(
        "inbox",
        sa.Column("id", serial, primary_key=True),
        sa.Column("key", sa.Text, nullable=False, unique=True),
        sa.Column("lane", sa.BigInteger, nullable=False),
        sa.Column("body", sa.Text),
        sa.Column("received_at", sa.Double, nullable=False),
    )
    waiting = sa.text("body IS NOT NULL")
    op.create_index(
        "inbox_waiting", "inbox", ["lane", "id"], sqlite_where=waiting, postgresql_where=waiting
    )
    op.create_table(
        "outbox",
        sa.Column("id", serial, primary_key=True),
        sa.Column("chat_id", sa.BigInteger, nullable=False),
        sa.Column("topic", sa.BigInteger, nullable=False),
        sa.Column("activity", sa.Text),
        sa.Column("screen", sa.Text),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("reply_to", sa.BigInteger),
        sa.Column("changes", sa.Integer, nullable=False),
        sa.Column("owed_since", sa.Double, nullable=False),
        sa.Column("buried", sa.Boolean, nullable=False),
        sa.Column("repost", sa.Boolean, nullable=False),
        sa.UniqueConstraint("chat_id", "topic", "activity"),
        sqlite_autoincrement=True,
    )
    owed = sa.text("changes > 0")
    op.create_index("outbox_owed", "outbox", ["chat_id"], sqlite_where=owed, postgresql_where=owed)
    op.create_table(
        "dealt",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("dealt_at", sa.Double, nullable=False),
    )
