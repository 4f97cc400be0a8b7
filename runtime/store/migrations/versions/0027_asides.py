"""A waiting message may be for one person in a group."""

import sqlalchemy as sa
from alembic import op

revision = "0027"
down_revision = "0026"


def upgrade() -> None:
    op.add_column("outbox", sa.Column("aside", sa.Text))
