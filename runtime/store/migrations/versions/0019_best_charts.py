"""Beside a pupil's draft: the chart that passed, what an undo needs, failed runs and hints."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    for name in ("best", "best_text", "typed", "shelved"):
        op.add_column("seeker_work", sa.Column(name, sa.Text))
    for name in ("failures", "hints"):
        op.add_column(
            "seeker_work", sa.Column(name, sa.Integer, nullable=False, server_default="0")
        )
    op.add_column("seeker_work", sa.Column("reasons", sa.Text, nullable=False, server_default="{}"))
