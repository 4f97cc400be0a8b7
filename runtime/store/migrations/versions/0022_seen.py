"""Who has been seen in each class, and which members are known to be pupils."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.create_table(
        "seen",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
    )
    # Nothing says how these came in, and nearly all are pupils with work under way. Their teacher
    # sees each of them in the register, and can remove any.
    op.execute(
        "INSERT INTO seen SELECT chat_id, user_id FROM members"
        " UNION SELECT chat_id, user_id FROM teachers"
    )
    op.add_column(
        "members", sa.Column("is_pupil", sa.Boolean, nullable=False, server_default=sa.false())
    )
