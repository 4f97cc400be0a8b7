"""A class's year has terms, and a teacher can give, change or excuse a mark by hand."""

import sqlalchemy as sa
from alembic import op

revision = "0029"
down_revision = "0028"


def upgrade() -> None:
    op.add_column("assignments", sa.Column("term", sa.Integer, nullable=False, server_default="1"))
    op.create_index("assignments_of_term", "assignments", ["chat_id", "term"])
    op.create_index("assignments_by_closing", "assignments", ["chat_id", "closed_at"])
    op.create_table(
        "terms",
        sa.Column("chat_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("began_at", sa.Double, nullable=False),
    )
    op.create_table(
        "hand_marks",
        sa.Column("chat_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("assignment_id", sa.Text, primary_key=True),
        sa.Column("line_id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("points", sa.Double),
        sa.Column("total", sa.Double, nullable=False),
    )
    op.create_index("hand_marks_of_pupil", "hand_marks", ["user_id"])
