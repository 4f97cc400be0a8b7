"""What each pupil remembers of each word, and how far they are with study that was set."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "memories",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("list_id", sa.Text, primary_key=True),
        sa.Column("word_id", sa.Text, primary_key=True),
        sa.Column("stability", sa.Double, nullable=False),
        sa.Column("difficulty", sa.Double, nullable=False),
        sa.Column("studied_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("learnt", sa.Boolean, nullable=False),
    )
    op.create_index("memories_of_list", "memories", ["chat_id", "list_id"])
    op.create_table(
        "study_homework",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("assignment_id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("word_id", sa.Text, primary_key=True),
        sa.Column("slips", sa.Integer, nullable=False),
        sa.Column("done", sa.Boolean, nullable=False),
        sa.Column("studied_at", sa.Double, nullable=False),
    )
