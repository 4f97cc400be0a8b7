"""Each chat's wins by the week, and the names that people show by there."""

from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op
from tzlocal import get_localzone

revision = "0026"
down_revision = "0025"


def upgrade() -> None:
    op.create_table(
        "shown_names",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("shown", sa.Text, nullable=False),
        sa.Column("given_up_at", sa.Double),
    )
    op.create_index("shown_names_of_player", "shown_names", ["user_id"])
    wins = op.create_table(
        "wins",
        sa.Column("chat_id", sa.BigInteger, primary_key=True),
        sa.Column("week", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("words", sa.Integer, nullable=False),
    )
    op.create_index("wins_of_player", "wins", ["user_id"])
    op.create_index("wins_to_add_up", "wins", ["chat_id", "user_id", "words"])
    rows = [
        {"chat_id": chat_id, "week": week, "user_id": user_id, "words": words}
        for (chat_id, week, user_id), words in _earlier_wins(op.get_bind()).items()
    ]
    op.bulk_insert(wins, rows)


def _earlier_wins(db: sa.Connection) -> Counter[tuple[int, int, int]]:
    """Who found which letters was not stored, so a shared round counts for all who won it."""
    chats = sa.text("SELECT chat_id, choices FROM chats WHERE chat_id < 0").columns(choices=sa.JSON)
    choices = {row.chat_id: row.choices for row in db.execute(chats)}
    won = sa.text(
        "SELECT chat_id, user_id, ended_at FROM attempts WHERE chat_id < 0 AND user_id > 0"
        " AND won AND activity IN ('round', 'race', 'class_duel')"
    )
    counts = Counter[tuple[int, int, int]]()
    for chat_id, user_id, ended_at in db.execute(won):
        own = choices.get(chat_id, {})
        zone = choices.get(own.get("channel"), own).get("zone")
        day = datetime.fromtimestamp(ended_at, ZoneInfo(zone) if zone else get_localzone())
        counts[chat_id, day.toordinal() - day.weekday(), user_id] += 1
    return counts
