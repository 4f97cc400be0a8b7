"""The teachers' word lists.

Each class, and a private chat too, holds its own copy of a list, under the same id. So every read
is bound to one chat, and a class keeps its words when their author stops teaching it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from secrets import token_hex
from threading import Lock

from cachetools import LRUCache, cached
from pydantic import TypeAdapter
from sqlalchemy import JSON, BigInteger, Column, Double, Index, Integer, Table, Text, select

from engine.exercise import Exercise
from engine.items import Item
from engine.questions import Asker
from engine.words.letters import name_key, normal
from engine.words.word import Word
from runtime.context import ChatContext
from runtime.payload import field
from runtime.store.tables import metadata, on_rows, put

MOST_LISTS = 40
"""For one class. With the categories, they must fit on one keyboard."""
LONGEST_NAME = 30
WORDS_KEPT = 20_000
LIST = field(r"list-\w+", str)
ITEMS = TypeAdapter(tuple[Item, ...])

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
    Column("language", Text, nullable=False, server_default=""),
    Column("clue_language", Text, nullable=False, server_default=""),
    Column("earlier", JSON),
    Index("word_lists_of_author", "user_id"),
)
_c = word_lists.c
_NEWEST_FIRST = select(
    _c.chat_id, _c.list_id, _c.user_id, _c.name, _c.size, _c.revision, _c.language, _c.clue_language
).order_by(_c.saved_at.desc(), _c.name)


@dataclass(frozen=True)
class WordList:
    chat_id: int
    id: str
    author: int
    name: str
    size: int = 0
    revision: str | None = None
    """Changes with the words, so that what is made from them can be kept."""
    language: str = ""
    """Empty for a list from before lists had one. Each of its words is English or Russian."""
    clue_language: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} · {self.size}"


def of_class(ctx: ChatContext) -> list[WordList]:
    return _with(ctx, chat_id=ctx.chat.chat_id)


def by_author(ctx: ChatContext, user_id: int) -> list[WordList]:
    """Every copy in every class, the newest first."""
    return _with(ctx, user_id=user_id)


def find(ctx: ChatContext, list_id: str) -> WordList | None:
    return next(iter(_with(ctx, chat_id=ctx.chat.chat_id, list_id=list_id)), None)


def _with(ctx: ChatContext, **same: object) -> list[WordList]:
    return [WordList(*row) for row in on_rows(ctx.db, _NEWEST_FIRST, **same).all()]


def named(ctx: ChatContext, name: str) -> WordList | None:
    return next((each for each in of_class(ctx) if name_key(each.name) == name_key(name)), None)


@cached(LRUCache(WORDS_KEPT, lambda words: len(words) + 1), lambda _, found: found, Lock())
def items(ctx: ChatContext, found: WordList) -> Sequence[Item]:
    """Kept in memory, as a whole class opens one list at the same moment."""
    stored = ctx.db.scalar(select(_c.words).filter_by(chat_id=found.chat_id, list_id=found.id))
    return ITEMS.validate_python([each | {"list_id": found.id} for each in stored or ()])


def words(ctx: ChatContext, found: WordList) -> Sequence[Word]:
    """Empty for a list of exercises."""
    return [each for each in items(ctx, found) if isinstance(each, Word)]


def has_exercises(ctx: ChatContext, found: WordList) -> bool:
    return any(isinstance(each, Exercise) for each in items(ctx, found)[:1])


@cached(LRUCache(WORDS_KEPT, lambda words: len(words) + 1), lambda _, *key: key, Lock())
def askable(ctx: ChatContext, found: WordList, kind: Asker) -> Sequence[Item]:
    return tuple(filter(kind.can_ask, items(ctx, found)))


def by_text(ctx: ChatContext) -> dict[str, Word]:
    """The words of all the class's lists. One with a clue counts, and then the newest list's."""
    every = [word for each in reversed(of_class(ctx)) for word in words(ctx, each)]
    return {normal(word.text): word for word in sorted(every, key=lambda it: bool(it.meaning))}


def save(ctx: ChatContext, found: WordList, entries: Sequence[Item]) -> WordList:
    """Gives the chat this list with these words. What it had under that id can be had back."""
    here = {"chat_id": ctx.chat.chat_id, "list_id": found.id}
    earlier = ctx.db.execute(select(_c.language, _c.clue_language, _c.words).filter_by(**here))
    found = replace(found, chat_id=ctx.chat.chat_id, size=len(entries), revision=token_hex(4))
    row = {name: value for name, value in vars(found).items() if name not in ("id", "author")}
    row |= {"user_id": found.author, "saved_at": ctx.now}
    row["earlier"] = next(map(tuple, earlier), None)
    row["words"] = ITEMS.dump_python(tuple(entries), exclude_defaults=True)
    put(ctx.db, word_lists, **row | here)
    _note_languages(ctx)
    return found


def before_change(ctx: ChatContext, found: WordList) -> tuple[WordList, Sequence[Item]] | None:
    stored = ctx.db.scalar(select(_c.earlier).filter_by(chat_id=found.chat_id, list_id=found.id))
    if not stored:
        return None
    language, clue_language, entries = stored
    earlier = replace(found, language=language, clue_language=clue_language)
    return earlier, ITEMS.validate_python(entries)


def _note_languages(ctx: ChatContext) -> None:
    """With the chat, as every name on a board is checked in them."""
    ctx.choose(list_languages=list(dict.fromkeys(it.language for it in of_class(ctx))))


def delete(ctx: ChatContext, list_id: str) -> None:
    ctx.db.execute(word_lists.delete().filter_by(chat_id=ctx.chat.chat_id, list_id=list_id))
    _note_languages(ctx)
