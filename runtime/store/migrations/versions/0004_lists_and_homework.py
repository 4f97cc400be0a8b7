"""Teachers' word lists, banned words, and pupils' homework."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "word_lists",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("list_id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("saved_at", sa.Double, nullable=False),
        sa.Column("words", sa.JSON, nullable=False),
    )
    op.create_index("word_lists_of_author", "word_lists", ["user_id"])
    op.create_table(
        "bans",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("word_id", sa.Text, primary_key=True),
        sa.Column("word", sa.Text, nullable=False),
    )
    op.create_table(
        "homework",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("list_id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("guessed", sa.Text, nullable=False),
        sa.Column("won", sa.Boolean),
    )
