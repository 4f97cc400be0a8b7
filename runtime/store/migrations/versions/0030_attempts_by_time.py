"""A player's recent attempts are found, and all of them counted, without reading their rows."""

from alembic import op

revision = "0030"
down_revision = "0029"


def upgrade() -> None:
    op.drop_index("attempts_of_player", "attempts")
    op.create_index(
        "attempts_of_player", "attempts", ["user_id", "ended_at", "public", "won", "activity"]
    )
