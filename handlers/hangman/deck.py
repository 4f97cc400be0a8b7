"""Deals words so that a chat meets each word of a pool before it meets any again."""

from collections.abc import Sequence

from sqlalchemy import BigInteger, Column, Double, Table, Text, bindparam, select

from engine.hangman.words import Word
from runtime.desk import Desk
from runtime.store.tables import metadata

dealt = Table(
    "dealt",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("dealt_at", Double, nullable=False),
)


def deal(desk: Desk, words: Sequence[Word]) -> Word:
    here = dealt.c.chat_id == desk.chat.chat_id
    met = desk.db.scalars(select(dealt.c.word).where(here).order_by(dealt.c.dealt_at)).all()
    seen = set(met)
    fresh = [word for word in words if word.text not in seen]
    if not fresh:
        texts = {word.text for word in words}
        forget = dealt.delete().where(here, dealt.c.word == bindparam("old"))
        desk.db.execute(forget, [{"old": text} for text in texts])
        latest = next(text for text in reversed(met) if text in texts)
        fresh = [word for word in words if word.text != latest] or list(words)
    word = desk.rng.choice(fresh)
    row = {"chat_id": desk.chat.chat_id, "word": word.text, "dealt_at": desk.now}
    desk.db.execute(dealt.insert(), row)
    return word
