"""Diamond Seeker: pupils' charts and teachers' maps."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "seeker_work",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("map", sa.Text, primary_key=True),
        sa.Column("chart", sa.Text, nullable=False),
        sa.Column("text", sa.Text),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("checked", sa.Boolean),
        sa.Column("star", sa.Boolean, nullable=False),
    )
    op.create_table(
        "seeker_maps",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("chat_id", sa.BigInteger),
        sa.Column("topic", sa.BigInteger, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("shared_at", sa.Double),
    )
    op.create_index("seeker_maps_author", "seeker_maps", ["user_id"])
