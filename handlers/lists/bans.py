"""The words that a class has banned."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from hashlib import sha256

from sqlalchemy import BigInteger, Column, Table, Text, bindparam

from engine.items import Item
from engine.words.languages import LANGUAGES
from engine.words.letters import keys_for, normal
from engine.words.spelling import spelling_of
from engine.words.word import Word
from handlers.lists.lists import WORDS_KEPT
from runtime.context import ChatContext
from runtime.store.tables import metadata, put

MOST_BANS = 200
"""Far fewer than any language's familiar words, so there is always one left to deal."""
_LETTERS = LANGUAGES["en"].alphabet + LANGUAGES["ru"].alphabet
"""Stored ids depend on it."""

bans = Table(
    "bans",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("word_id", Text, primary_key=True),
    Column("word", Text, nullable=False),
)
_BANNED = bans.select().where(bans.c.chat_id == bindparam("chat")).order_by(bans.c.word)


def word_id(text: str) -> str:
    """Short enough for a button, and the same for spellings that the same keys open."""
    return sha256(keys_for(normal(text), _LETTERS).encode()).hexdigest()[:16]


def ids_of(word: Word) -> set[str]:
    return set(_spellings(word))


@lru_cache(WORDS_KEPT)
def _spellings(word: Word) -> Mapping[str, str]:
    """By their ids. Banning *casa* bans *la casa*."""
    spelling = spelling_of(word.language)
    texts = set(word.spellings)
    texts |= {spelling.without_article(spelling.fold(text)) for text in texts}
    return {word_id(text): text for text in texts}


def of_class(ctx: ChatContext) -> dict[str, str]:
    """The words by their ids, in alphabetical order."""
    return {
        row.word_id: row.word for row in ctx.db.execute(_BANNED, {"chat": ctx.chat.chat_id}).all()
    }


def allows(ctx: ChatContext) -> Callable[[Item], bool]:
    """A test of whether the class may be given a word."""
    banned = of_class(ctx)

    def is_allowed(word: Item) -> bool:
        if not isinstance(word, Word):
            return True  # A ban is on a word, not on every question that it answers.
        # An id does not tell ano from año, but the word's own keyboard does.
        spelling = spelling_of(word.language)
        same = ((text, banned[id]) for id, text in _spellings(word).items() if id in banned)
        keyed = ({keys_for(spelling.fold(it), spelling.alphabet) for it in pair} for pair in same)
        return all(len(keys) > 1 for keys in keyed)

    return is_allowed if banned else lambda _: True


def add(ctx: ChatContext, text: str) -> None:
    put(ctx.db, bans, chat_id=ctx.chat.chat_id, word_id=word_id(text), word=text)


def lift(ctx: ChatContext, banned_id: str) -> None:
    ctx.db.execute(bans.delete().filter_by(chat_id=ctx.chat.chat_id, word_id=banned_id))
