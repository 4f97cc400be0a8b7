"""The register keeps no trace of erasures, and nobody waits for a name."""

from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    # A line with no name was only the date of an erasure.
    op.execute("DELETE FROM register WHERE name = '' AND user_id IS NULL")
    # Whoever waited for the teacher's word can now pick that name.
    op.execute("DELETE FROM newcomers WHERE wants <> ''")
    for column in ("erased_at", "doubted"):
        op.drop_column("register", column)
    for column in ("wants", "doubted"):
        op.drop_column("newcomers", column)
