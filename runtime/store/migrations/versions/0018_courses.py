"""A learner's progress moves to a row for each alphabet, and remembers the furthest lesson."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

MOVED = ("lesson", "finished", "recent", "weak", "tried", "correct")


def upgrade() -> None:
    op.create_table(
        "courses",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("alphabet", sa.Text, primary_key=True),
        sa.Column("lesson", sa.Integer, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("recent", sa.Text, nullable=False),
        sa.Column("weak", sa.Text, nullable=False),
        sa.Column("tried", sa.Integer, nullable=False),
        sa.Column("correct", sa.Integer, nullable=False),
        sa.Column("furthest", sa.Integer, nullable=False),
    )
    moved = ", ".join(MOVED)
    op.execute(
        f"INSERT INTO courses (user_id, alphabet, furthest, {moved}) "
        f"SELECT user_id, 'latin', 0, {moved} FROM learners"
    )
    for column in MOVED:
        op.drop_column("learners", column)
    op.add_column(
        "learners", sa.Column("alphabet", sa.Text, nullable=False, server_default="latin")
    )
