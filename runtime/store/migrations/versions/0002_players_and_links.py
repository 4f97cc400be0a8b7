"""Links, players, their results and their best scores."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "links",
        sa.Column("payload", sa.Text, primary_key=True),
        sa.Column("chat_id", sa.BigInteger, nullable=False),
        sa.Column("topic", sa.BigInteger, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "players",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("chosen", sa.Boolean, nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
    )
    op.create_table(
        "results",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("chat_id", sa.BigInteger, nullable=False),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("activity", sa.Text, nullable=False),
        sa.Column("word", sa.Text, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("misses", sa.Integer, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
    )
    op.create_index("results_of_player", "results", ["user_id", "id"])
    op.create_index("results_of_chat", "results", ["chat_id"])
    op.create_table(
        "best_scores",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("level", sa.Text, primary_key=True),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("scored_at", sa.Double, nullable=False),
    )
    op.create_index(
        "best_scores_ranked",
        "best_scores",
        ["level", sa.text("score DESC"), "scored_at", "user_id"],
    )
