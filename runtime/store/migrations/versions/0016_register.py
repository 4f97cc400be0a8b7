"""The names in a teacher's register, and the pupils who have found none there yet."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "register",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("added_at", sa.Double, nullable=False),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("erased_at", sa.Double),
        sa.Column("doubted", sa.Boolean, nullable=False),
    )
    op.create_index("register_of_pupil", "register", ["user_id"])
    op.create_table(
        "newcomers",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("wants", sa.Text, nullable=False),
        sa.Column("came_at", sa.Double, nullable=False),
        sa.Column("doubted", sa.Boolean, nullable=False),
    )
