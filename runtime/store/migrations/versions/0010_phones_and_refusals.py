"""Double taps, outages, what rings a phone, whom a refusal concerns, and the live replicas."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("chats", sa.Column("shifted_at", sa.Double))
    op.add_column("chats", sa.Column("shifted_by", sa.BigInteger))
    op.add_column("chats", sa.Column("back_at", sa.Double))
    op.add_column("outbox", sa.Column("rings", sa.Boolean))
    op.add_column("outbox", sa.Column("asker", sa.BigInteger))
    op.add_column("outbox", sa.Column("awaited_by", sa.Text))
    op.add_column("word_lists", sa.Column("revision", sa.Text))
    op.create_table(
        "replicas",
        sa.Column("replica", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
