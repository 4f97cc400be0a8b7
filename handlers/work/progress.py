"""How far each pupil has got with each word of a list that is Hangman homework."""

from dataclasses import dataclass

from sqlalchemy import BigInteger, Boolean, Column, Index, Table, Text

from engine.questions import Question
from runtime.context import ChatContext
from runtime.store.tables import metadata, put

homework = Table(
    "homework",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("assignment_id", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("word_id", Text, primary_key=True),
    Column("progress", Text, nullable=False),
    Column("won", Boolean),
    Index("homework_of_pupil", "user_id"),
)


@dataclass(frozen=True)
class Attempt:
    progress: str
    won: bool | None
    """None while the word is being played."""


def attempts(group: ChatContext, assignment_id: str, user_id: int) -> dict[str, Attempt]:
    own = homework.select().filter_by(
        chat_id=group.chat.chat_id, assignment_id=assignment_id, user_id=user_id
    )
    return {row.word_id: Attempt(row.progress, row.won) for row in group.db.execute(own)}


def note(group: ChatContext, assignment_id: str, user_id: int, question: Question) -> None:
    put(
        group.db,
        homework,
        chat_id=group.chat.chat_id,
        assignment_id=assignment_id,
        user_id=user_id,
        word_id=question.item.id,
        progress=question.progress,
        won=question.result.right if question.finished else None,
    )
