"""Deadlines, boards with pictures, and racers."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("sessions", sa.Column("due_at", sa.Double))
    set_ = sa.text("due_at IS NOT NULL")
    op.create_index(
        "sessions_due", "sessions", ["due_at"], sqlite_where=set_, postgresql_where=set_
    )
    op.add_column("outbox", sa.Column("media", sa.Text))
    op.create_table(
        "racers",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("topic", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("race_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("guessed", sa.Text, nullable=False),
        sa.Column("finished_at", sa.Double),
        sa.Column("points", sa.Integer, nullable=False),
    )
