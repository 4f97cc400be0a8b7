"""Pupils' progress in learning Morse code."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "learners",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("sight", sa.Boolean, nullable=False),
        sa.Column("lesson", sa.Integer, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("recent", sa.Text, nullable=False),
        sa.Column("weak", sa.Text, nullable=False),
        sa.Column("tried", sa.Integer, nullable=False),
        sa.Column("correct", sa.Integer, nullable=False),
    )
