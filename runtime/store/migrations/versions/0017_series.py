"""A racer's team, and points in the series that is being played."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("racers", sa.Column("series_points", sa.Integer))
    op.add_column("racers", sa.Column("team", sa.Integer))
