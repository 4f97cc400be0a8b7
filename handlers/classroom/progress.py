"""How far each pupil has got with each list that was set as homework."""

from dataclasses import dataclass

from sqlalchemy import BigInteger, Boolean, Column, Index, Table, Text

from engine.hangman.round import Ending, Round
from runtime.desk import Desk
from runtime.store.tables import metadata, put

homework = Table(
    "homework",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("list_id", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("guessed", Text, nullable=False),
    Column("won", Boolean),
    Index("homework_of_pupil", "user_id"),
)


@dataclass(frozen=True)
class Attempt:
    guessed: str
    won: bool | None
    """None while the word is being played."""


def attempts(group: Desk, list_id: str, user_id: int) -> dict[str, Attempt]:
    own = homework.select().filter_by(chat_id=group.chat.chat_id, list_id=list_id, user_id=user_id)
    return {row.word: Attempt(row.guessed, row.won) for row in group.db.execute(own)}


def note(group: Desk, list_id: str, user_id: int, round: Round) -> None:
    put(
        group.db,
        homework,
        chat_id=group.chat.chat_id,
        list_id=list_id,
        user_id=user_id,
        word=round.secret,
        guessed=round.guessed,
        won=round.ending is Ending.WON if round.ending else None,
    )


def forget(group: Desk, list_id: str) -> None:
    group.db.execute(homework.delete().filter_by(chat_id=group.chat.chat_id, list_id=list_id))
