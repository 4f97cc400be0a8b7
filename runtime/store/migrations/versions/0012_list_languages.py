"""A list has languages and a version to go back to, and a teacher has classes."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    for name in ("language", "clue_language"):
        op.add_column("word_lists", sa.Column(name, sa.Text, nullable=False, server_default=""))
    op.add_column("word_lists", sa.Column("earlier", sa.JSON))
    op.create_table(
        "teachers",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
    )
    op.execute(
        "INSERT INTO teachers SELECT DISTINCT user_id, chat_id FROM word_lists WHERE user_id > 0"
    )
