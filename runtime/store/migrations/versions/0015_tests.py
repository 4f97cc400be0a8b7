"""Pupils' answers in tests."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "test_answers",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("assignment_id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("word_id", sa.Text, primary_key=True),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("word", sa.Text, nullable=False),
        sa.Column("typed", sa.Text),
        sa.Column("verdict", sa.Text, nullable=False),
        sa.Column("ruling", sa.Boolean),
        sa.Column("given_at", sa.Double, nullable=False),
    )
    op.create_index("test_answers_of_pupil", "test_answers", ["user_id"])
