"""The teachers' word lists.

Each class holds its own copy of a list, under the same id. So every read is bound to one class,
and a class keeps its words when their author stops teaching it.
"""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from threading import Lock

from cachetools import LRUCache, cached
from pydantic import TypeAdapter
from sqlalchemy import JSON, BigInteger, Column, Double, Index, Integer, Table, Text, select

from engine.words.letters import normal
from engine.words.word import Word
from runtime.desk import Desk
from runtime.payload import field
from runtime.store.tables import metadata, put

MOST_LISTS = 40
"""For one class. With the categories, they must fit on one keyboard."""
LONGEST_NAME = 30
WORDS_KEPT = 20_000
LIST = field(r"list-\w+", str)
_WORDS = TypeAdapter(tuple[Word, ...])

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

    @property
    def label(self) -> str:
        return f"{self.name} · {self.size}"


@dataclass(frozen=True)
class OnDeletion:
    """What a feature does when a class deletes a list. It gets the class and the list's id."""

    tidy: Callable[[Desk, str], None]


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


@cached(LRUCache(WORDS_KEPT, lambda words: len(words) + 1), lambda _, found: found, Lock())
def words(desk: Desk, found: WordList) -> Sequence[Word]:
    """Kept in memory, as a whole class opens one list at the same moment."""
    stored = desk.db.scalar(select(_c.words).filter_by(chat_id=found.chat_id, list_id=found.id))
    return _WORDS.validate_python([each | {"list_id": found.id} for each in stored or ()])


def with_clues(desk: Desk) -> dict[str, Word]:
    """The words that have a clue in the class's lists, by their text. The newest list's count."""
    every = (word for each in reversed(of_class(desk)) for word in words(desk, each))
    return {normal(word.text): word for word in every if word.meaning}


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
        words=_WORDS.dump_python(tuple(entries), exclude_defaults=True),
    )


def delete(desk: Desk, list_id: str) -> None:
    for each in desk.shared.parts.all(OnDeletion):
        each.tidy(desk, list_id)
    desk.db.execute(word_lists.delete().filter_by(chat_id=desk.chat.chat_id, list_id=list_id))
