"""How many messages each person has lately asked for."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "askers",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("spent_until", sa.Double, nullable=False),
        sa.Column("warned", sa.Boolean, nullable=False),
    )
