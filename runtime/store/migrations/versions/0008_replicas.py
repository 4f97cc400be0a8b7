"""Which replica is sending to each chat."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "leases",
        sa.Column("chat_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("replica", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
