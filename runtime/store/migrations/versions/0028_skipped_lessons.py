"""A Morse lesson can be skipped, so a course names those that were passed. Speeds are kept."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0028"
down_revision = "0027"

courses = sa.table(
    "courses",
    sa.column("lesson", sa.Integer),
    sa.column("finished", sa.Boolean),
    sa.column("furthest", sa.Integer),
    sa.column("passed", sa.Text),
)


def upgrade() -> None:
    op.add_column("courses", sa.Column("passed", sa.Text, nullable=False, server_default="[]"))
    db = op.get_bind()
    standings = sa.select(courses.c.lesson, courses.c.finished, courses.c.furthest).distinct()
    for row in db.execute(standings).all():
        count = max(row.furthest, row.lesson + row.finished - 1)
        passed = json.dumps(list(range(1, count + 1)))
        db.execute(courses.update().filter_by(**row._asdict()).values(passed=passed))
    op.drop_column("courses", "furthest")
    op.create_table(
        "paces",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("wpm", sa.Integer, nullable=False),
        sa.Column("best", sa.Integer, nullable=False),
        sa.Column("weak", sa.Text, nullable=False),
    )
