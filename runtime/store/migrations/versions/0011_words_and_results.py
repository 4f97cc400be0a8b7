"""Words get an id and a language, results say what was asked, and the class duel has one name."""

import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("outbox", sa.Column("names", sa.Text))
    for table in ("racers", "homework"):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN guessed TO progress")
    op.execute("ALTER TABLE homework RENAME COLUMN word TO word_id")
    for table in ("sessions", "outbox"):
        op.execute(f"UPDATE {table} SET activity = 'class_duel' WHERE activity = 'contest'")

    added = {"kind": "hangman", "language": "en", "word_id": "", "list_id": "", "game": ""}
    for name, default in added.items():
        op.add_column("results", sa.Column(name, sa.Text, nullable=False, server_default=default))
    op.execute("UPDATE results SET word_id = word")
    op.execute("UPDATE results SET activity = 'class_duel' WHERE activity = 'duel' AND chat_id < 0")
    db = op.get_bind()
    # A word had either Latin or Russian letters.
    has = "word GLOB '*[а-яё]*'" if db.dialect.name == "sqlite" else "word ~ '[а-яё]'"
    op.execute(f"UPDATE results SET language = 'ru' WHERE {has}")

    key = sa.column("chat_id", sa.BigInteger), sa.column("list_id", sa.Text)
    lists = sa.table("word_lists", *key, sa.column("words", sa.JSON))
    for chat_id, list_id in db.execute(sa.select(*key)).all():
        here = (lists.c.chat_id == chat_id) & (lists.c.list_id == list_id)
        words = [_word(*pair) for pair in db.scalar(sa.select(lists.c.words).where(here)) or ()]
        db.execute(lists.update().where(here).values(words=words))


def _word(text: str, meaning: str) -> dict[str, str]:
    key = " ".join(unicodedata.normalize("NFC", text.lower()).split())
    language = "ru" if any("а" <= letter <= "ё" for letter in key) else "en"
    return {"text": text, "meaning": meaning, "language": language, "id": key}
