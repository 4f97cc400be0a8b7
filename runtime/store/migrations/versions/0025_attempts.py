"""One table of attempts in place of four, and each assignment's own copy of its items.

Marks are not worked out again here: they stay as they were given.
"""

import json
import unicodedata
from collections import defaultdict
from secrets import token_hex
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"

Json = dict[str, Any]
COLUMNS = (
    "INSERT INTO attempts (chat_id, user_id, activity, game, kind, list_id, item_id, text,"
    " language, given, slips, progress, verdict, ruling, banned, won, public, ended_at)"
)


def upgrade() -> None:
    op.create_table(
        "attempts",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("chat_id", "user_id")),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("activity", "game", "kind", "list_id", "item_id", "text", "language")
        ),
        sa.Column("given", sa.Text),
        sa.Column("slips", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("progress", "verdict")),
        sa.Column("ruling", sa.Boolean),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("banned", "won", "public")),
        sa.Column("ended_at", sa.Double, nullable=False),
    )
    op.create_index("attempts_of_game", "attempts", ["game", "user_id"])
    op.create_index("attempts_of_player", "attempts", ["user_id", "id"])
    op.create_index("attempts_of_chat", "attempts", ["chat_id", "ended_at"])
    op.add_column("assignments", sa.Column("revision", sa.Text, nullable=False, server_default=""))
    _gather_attempts()
    for table in ("results", "homework", "study_homework", "test_answers"):
        op.drop_table(table)
    _copy_items(op.get_bind())
    _name_classes_of_sittings(op.get_bind())


def _gather_attempts() -> None:
    # Papers expired before their results did. Then a mark that stands is kept as the verdict.
    op.execute(
        f"{COLUMNS} SELECT r.chat_id, r.user_id, replace(r.activity, '_pending', ''), r.game,"
        " r.kind, r.list_id, r.word_id, coalesce(p.word, r.word), r.language,"
        " CASE WHEN p.word IS NULL THEN r.answer ELSE p.typed END, r.misses, '',"
        " coalesce(p.verdict, CASE WHEN r.won THEN 'right' ELSE 'wrong' END), p.ruling,"
        " false, r.won, r.activity <> 'test_pending', r.ended_at"
        " FROM results r LEFT JOIN test_answers p ON"
        " (p.chat_id, p.assignment_id, p.user_id, p.word_id)"
        " = (r.chat_id, r.game, r.user_id, r.word_id) ORDER BY r.id"
    )
    # What had no result: words that were begun, and some of format 0009's homework.
    rest = (
        " x JOIN assignments a ON (a.chat_id, a.id) = (x.chat_id, x.assignment_id)"
        " WHERE NOT EXISTS (SELECT 1 FROM results r WHERE (r.game, r.user_id, r.word_id)"
        " = (x.assignment_id, x.user_id, x.word_id) AND r.chat_id = x.chat_id)"
    )
    op.execute(
        f"{COLUMNS} SELECT x.chat_id, x.user_id, 'homework', a.id, 'hangman', a.subject, x.word_id,"
        " x.word_id, 'en', '', 0, x.progress,"
        " CASE WHEN x.won IS NULL THEN 'open' WHEN x.won THEN 'right' ELSE 'wrong' END, NULL,"
        f" false, coalesce(x.won, false), false, a.opened_at FROM homework{rest}"
    )
    op.execute(
        f"{COLUMNS} SELECT x.chat_id, x.user_id, 'study', a.id, 'study', a.subject, x.word_id,"
        " x.word_id, 'en', '', x.slips, '', CASE WHEN x.done THEN 'right' ELSE 'open' END, NULL,"
        f" false, x.done, x.done, x.studied_at FROM study_homework{rest}"
    )


def _copy_items(db: sa.Connection) -> None:
    """From the list as it is, or else as it was before its last change, or else from answers."""
    listed = defaultdict[tuple[int, str], dict[str, Json]](dict)
    stored = sa.text("SELECT chat_id, list_id, words, earlier FROM word_lists")
    for row in db.execute(stored.columns(words=sa.JSON, earlier=sa.JSON)):
        words = [*(row.earlier[2] if row.earlier else ()), *row.words]
        listed[row.chat_id, row.list_id] = {_id(word): word for word in words}
    _restore_spellings(db, listed)
    table = sa.table(
        "assignments",
        *map(sa.column, ("chat_id", "id", "subject", "revision")),
        sa.column("items", sa.JSON),
    )
    tried = sa.text(
        "SELECT item_id, text, language FROM attempts WHERE game = :id AND chat_id = :chat"
        " ORDER BY public, id"
    )
    for row in db.execute(sa.select(table)).all():
        items = []
        if row.subject.startswith("list-"):
            answers = db.execute(tried, {"id": row.id, "chat": row.chat_id})
            known = {it.item_id: {"text": it.text, "language": it.language} for it in answers}
            ids = dict.fromkeys([*row._mapping["items"], *known])
            known |= listed[row.chat_id, row.subject]
            items = [
                known.get(id, {"text": id.partition("#")[0]}) | {"id": id, "list_id": row.subject}
                for id in ids
            ]
        this = table.update().filter_by(chat_id=row.chat_id, id=row.id)
        db.execute(this.values(items=items, revision=token_hex(4)))


def _id(word: Json) -> str:
    text: str = word["text"]
    return word.get("id") or " ".join(unicodedata.normalize("NFC", text.lower()).split())


def _restore_spellings(db: sa.Connection, listed: dict[tuple[int, str], dict[str, Json]]) -> None:
    """Results held their words in small letters."""
    tried = sa.text("SELECT id, chat_id, list_id, item_id FROM attempts WHERE list_id <> ''")
    found = [
        {"id": row.id, "text": word["text"], "language": word.get("language", "en")}
        for row in db.execute(tried).all()
        if (word := listed[row.chat_id, row.list_id].get(row.item_id))
    ]
    if found:
        respell = "UPDATE attempts SET text = :text, language = :language WHERE id = :id"
        db.execute(sa.text(respell), found)


def _name_classes_of_sittings(db: sa.Connection) -> None:
    """Homework of format 0009 knew its class only by the link that it was opened with."""
    links = {row.payload: row.chat_id for row in db.execute(sa.text("SELECT * FROM links"))}
    save = sa.text("UPDATE sessions SET state = :state WHERE chat_id = :chat AND activity = :name")
    stored = sa.text("SELECT chat_id, state FROM sessions WHERE activity = 'homework'")
    for chat_id, text in db.execute(stored).all():
        try:
            state = json.loads(text)
            state["chat_id"] = state.get("chat_id") or links.get(state.get("link"), 0)
        except (ValueError, AttributeError):
            continue  # A damaged state is set aside when its chat loads it.
        db.execute(save, {"state": json.dumps(state), "chat": chat_id, "name": "homework"})
