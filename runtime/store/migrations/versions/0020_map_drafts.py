"""A teacher's map counts its changes, and a shared one is changed by way of a draft."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column(
        "seeker_maps", sa.Column("revision", sa.Integer, nullable=False, server_default="0")
    )
    op.add_column("seeker_maps", sa.Column("replaces", sa.Text))
