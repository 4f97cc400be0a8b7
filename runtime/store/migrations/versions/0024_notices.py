"""Notices that a class owes its people, and receipts. Calls under way become notices."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"

COLUMNS = "INSERT INTO notices (chat_id, assignment_id, user_id, kind, due_at, in_outbox)"


def upgrade() -> None:
    op.create_table(
        "notices",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("assignment_id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("due_at", sa.Double),
        sa.Column("in_outbox", sa.Boolean, nullable=False),
    )
    op.create_index("notices_of_person", "notices", ["user_id"])
    op.add_column("outbox", sa.Column("receipt", sa.Text))
    op.execute(
        f"{COLUMNS} SELECT a.chat_id, a.id, m.user_id, 'reminder', a.call_at, false"
        " FROM assignments a JOIN members m ON m.chat_id = a.chat_id"
        " LEFT JOIN assignment_work w"
        "  ON (w.chat_id, w.assignment_id, w.user_id) = (a.chat_id, a.id, m.user_id)"
        " WHERE coalesce(w.called_at, 0) < a.call_at AND NOT EXISTS"
        "  (SELECT 1 FROM teachers t WHERE (t.chat_id, t.user_id) = (m.chat_id, m.user_id))"
    )
    op.execute("ALTER TABLE assignments DROP COLUMN call_at")
    db = op.get_bind()
    tests = sa.text("SELECT chat_id, id, rules FROM assignments").columns(rules=sa.JSON)
    owed = sa.text(
        f"{COLUMNS} SELECT chat_id, assignment_id, user_id, 'marks', done_at, false"
        " FROM assignment_work WHERE chat_id = :chat AND assignment_id = :id"
        " AND done_at IS NOT NULL AND called_at IS NULL"
    )
    for test in db.execute(tests).all():
        if test.rules.get("released"):
            db.execute(owed, {"chat": test.chat_id, "id": test.id})
    # Marks had an alarm of their own. When the one alarm rings, it works out all that is due.
    op.execute(
        "DELETE FROM sessions WHERE activity = 'alarm'"
        " AND chat_id IN (SELECT chat_id FROM sessions WHERE activity = 'test_marks')"
    )
    op.execute("UPDATE sessions SET activity = 'alarm', due_at = 0 WHERE activity = 'test_marks'")
