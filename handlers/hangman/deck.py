"""Deals words so that a chat meets each word of a pool before it meets any again."""

from collections.abc import Sequence

from sqlalchemy import BigInteger, Column, Double, Table, Text, bindparam, select

from engine.hangman.words import familiar_words, read_words_file
from runtime.desk import Desk
from runtime.store.tables import metadata

dealt = Table(
    "dealt",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("dealt_at", Double, nullable=False),
)


def pool(desk: Desk) -> Sequence[str]:
    file = desk.shared.settings.words_file
    return read_words_file(file).words if file else familiar_words()


def deal(desk: Desk, words: Sequence[str]) -> str:
    here = dealt.c.chat_id == desk.chat.chat_id
    met = desk.db.scalars(select(dealt.c.word).where(here).order_by(dealt.c.dealt_at)).all()
    seen = set(met)
    fresh = [word for word in words if word not in seen]
    if not fresh:
        desk.db.execute(
            dealt.delete().where(here, dealt.c.word == bindparam("old")),
            [{"old": word} for word in words],
        )
        latest = next(filter(set(words).__contains__, reversed(met)))
        fresh = [word for word in words if word != latest] or [latest]
    word = desk.rng.choice(fresh)
    desk.db.execute(dealt.insert().values(chat_id=desk.chat.chat_id, word=word, dealt_at=desk.now))
    return word
