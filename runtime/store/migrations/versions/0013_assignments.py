"""Assignments, and how far each pupil is with each. A list that was homework becomes one."""

from collections import defaultdict

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

LINK_SECONDS = 8 * 7 * 24 * 3600


def upgrade() -> None:
    assignments = op.create_table(
        "assignments",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("topic", sa.BigInteger, nullable=False),
        sa.Column("task", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("teacher", sa.BigInteger, nullable=False),
        sa.Column("opened_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("closed_at", sa.Double),
        sa.Column("call_at", sa.Double),
        sa.Column("reminded", sa.Boolean, nullable=False),
        sa.Column("summed_up", sa.Boolean, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("items", sa.JSON, nullable=False),
    )
    work = op.create_table(
        "assignment_work",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("assignment_id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("points", sa.Double, nullable=False),
        sa.Column("begun_at", sa.Double),
        sa.Column("done_at", sa.Double),
        sa.Column("called_at", sa.Double),
    )
    op.create_index("assignment_work_of_pupil", "assignment_work", ["user_id"])
    op.execute("ALTER TABLE homework RENAME COLUMN list_id TO assignment_id")
    op.add_column("results", sa.Column("answer", sa.Text, nullable=False, server_default=""))
    op.create_index("results_of_game", "results", ["game", "user_id"])
    _adopt_homework(assignments, work)


def _adopt_homework(assignments: sa.Table, work: sa.Table) -> None:
    """Its id is its list's, which is what its links and its rows of progress already hold."""
    db = op.get_bind()
    op.execute(
        "UPDATE results SET game = coalesce((SELECT min(assignment_id) FROM homework h"
        " WHERE h.chat_id = results.chat_id AND h.user_id = results.user_id"
        " AND h.word_id = results.word_id), '') WHERE activity = 'homework'"
    )
    played = sa.text(
        "SELECT chat_id, user_id, word_id, misses, ended_at FROM results WHERE game <> ''"
    )
    results = {tuple(row[:3]): row for row in db.execute(played)}
    tries = defaultdict(lambda: defaultdict(list))  # type: ignore[var-annotated]
    for row in db.execute(sa.text("SELECT * FROM homework")):
        tries[row.chat_id, row.assignment_id][row.user_id].append(row)
    posted = {
        (row.chat_id, "-".join(row.payload.split("-")[1:3])): row
        for row in db.execute(sa.text("SELECT * FROM links ORDER BY expires_at"))
        if row.payload.startswith("homework-")
    }
    for found in db.execute(sa.text("SELECT * FROM word_lists").columns(words=sa.JSON)).all():
        key = found.chat_id, found.list_id
        if key not in tries and key not in posted:
            continue
        link, items = posted.get(key), [word["id"] for word in found.words]
        opened_at = link.expires_at - LINK_SECONDS if link else found.saved_at
        db.execute(
            assignments.insert().values(
                chat_id=found.chat_id,
                id=found.list_id,
                topic=link.topic if link else 0,
                task="hangman",
                subject=found.list_id,
                title=found.name,
                teacher=found.user_id,
                opened_at=opened_at,
                closed_at=None if link else opened_at,
                reminded=False,
                summed_up=False,
                rules={},
                items=items,
            )
        )
        for user_id, rows in tries[key].items():
            ended = [row for row in rows if row.won is not None and row.word_id in items]
            theirs = [results.get((found.chat_id, user_id, row.word_id)) for row in ended]
            last = max((each.ended_at for each in theirs if each), default=opened_at)
            won = (each for row, each in zip(ended, theirs, strict=True) if row.won)
            db.execute(
                work.insert().values(
                    chat_id=found.chat_id,
                    assignment_id=found.list_id,
                    user_id=user_id,
                    done=len(ended),
                    total=len(items),
                    points=sum(1 - (each.misses if each else 0) / 10 for each in won),
                    begun_at=opened_at,
                    done_at=last if len(ended) == len(items) else None,
                )
            )
