"""The teachers' word lists.

Each class holds its own copy of a list, under the same id. So every read is bound to one class,
and a class keeps its words when their author stops teaching it.
"""

import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import JSON, BigInteger, Column, Double, Index, Integer, Table, Text, select

from engine.words.letters import normal
from engine.words.word import Word
from runtime.desk import Desk
from runtime.store.tables import metadata, put

MOST_LISTS = 40
"""For one class. With the categories, they must fit on one keyboard."""
LONGEST_NAME = 30

word_lists = Table(
    "word_lists",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("list_id", Text, primary_key=True),
    Column("user_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("words", JSON, nullable=False),
    Column("revision", Text),
    Index("word_lists_of_author", "user_id"),
)
_c = word_lists.c
_NEWEST_FIRST = select(_c.chat_id, _c.list_id, _c.user_id, _c.name, _c.size, _c.revision).order_by(
    _c.saved_at.desc(), _c.name
)


@dataclass(frozen=True)
class WordList:
    chat_id: int
    id: str
    author: int
    name: str
    size: int
    revision: str | None
    """Changes with the words, so that what is made from them can be kept."""


class ListWords(list[Word]):
    """A pool that knows its list, so that the list is dealt apart from others with its words."""

    def __init__(self, list_id: str, words: Iterable[Word]) -> None:
        super().__init__(words)
        self.list_id = list_id


def name_key(name: str) -> list[str]:
    """Names are the same whatever their case and punctuation, and with е for ё. Digits count."""
    return re.findall(r"\d+|[^\W\d_]+", normal(name).replace("ё", "е"))


def of_class(desk: Desk) -> list[WordList]:
    found = desk.db.execute(_NEWEST_FIRST.filter_by(chat_id=desk.chat.chat_id))
    return [WordList(*row) for row in found]


def by_author(desk: Desk, user_id: int) -> list[WordList]:
    """Every copy in every class, the newest first."""
    return [WordList(*row) for row in desk.db.execute(_NEWEST_FIRST.filter_by(user_id=user_id))]


def find(desk: Desk, list_id: str) -> WordList | None:
    return next((each for each in of_class(desk) if each.id == list_id), None)


def named(desk: Desk, name: str) -> WordList | None:
    return next((each for each in of_class(desk) if name_key(each.name) == name_key(name)), None)


def words(desk: Desk, found: WordList) -> ListWords:
    pairs = desk.db.scalar(select(_c.words).filter_by(chat_id=found.chat_id, list_id=found.id))
    return ListWords(found.id, (Word(*pair) for pair in pairs or ()))


def clues(desk: Desk) -> dict[str, str]:
    """The clue of each word that has one in the class's lists. The newest list's counts."""
    every = (word for each in reversed(of_class(desk)) for word in words(desk, each))
    return {word.text: word.meaning for word in every if word.meaning}


def save(desk: Desk, list_id: str, author: int, name: str, entries: Sequence[Word]) -> None:
    put(
        desk.db,
        word_lists,
        chat_id=desk.chat.chat_id,
        list_id=list_id,
        user_id=author,
        name=name,
        size=len(entries),
        saved_at=desk.now,
        revision=secrets.token_hex(8),
        words=[(word.text, word.meaning) for word in entries],
    )


def delete(desk: Desk, list_id: str) -> None:
    desk.db.execute(word_lists.delete().filter_by(chat_id=desk.chat.chat_id, list_id=list_id))
