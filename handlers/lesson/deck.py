"""Deals words so that a chat meets each word of a pool before it meets any again."""

from collections.abc import Container, Iterable, Sequence
from itertools import filterfalse
from threading import Lock
from typing import TypeVar

from cachetools import LRUCache, cached
from sqlalchemy import BigInteger, Column, Double, Table, Text, bindparam, select

from engine.items import Item
from engine.questions import Asker, Question
from engine.words.word import Word
from handlers.lists import bans
from handlers.lists.choice import word_language
from handlers.work import secrecy
from handlers.work.secrecy import Secret
from runtime.context import IDLE_SECONDS, ChatContext
from runtime.expiry import Expiry
from runtime.feature import Feature
from runtime.store.tables import metadata

POOLS_KEPT = 8
Dealt = TypeVar("Dealt", bound=Item)

dealt = Table(
    "dealt",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("dealt_at", Double, nullable=False),
)
_HERE = dealt.c.chat_id == bindparam("chat")
_MET = (
    select(dealt.c.word)
    .where(_HERE, dealt.c.word.startswith(bindparam("prefix")))
    .order_by(dealt.c.dealt_at)
)
_NOTE = dealt.insert()


def deal(
    ctx: ChatContext,
    words: Sequence[Dealt],
    kind: Asker = Question,
    secret: Secret | None = None,
    spent: Container[str] = (),
) -> Dealt | Word:
    """Never a banned, secret or `spent` word: if all `words` are, a familiar one of the language.

    Unless `secret` is given, the game is taken to be a pupil's.
    """
    hidden = secrecy.from_game(ctx, ctx.person_id or 0) if secret is None else secret
    unbanned = bans.allows(ctx)

    def allows(word: Item) -> bool:
        is_free = word.text not in spent and not hidden.has(word)
        return is_free and unbanned(word) and kind.can_ask(word)

    pool: Sequence[Dealt | Word] = words if any(map(allows, words)) else word_language(ctx).pool()
    cards: dict[str, Dealt | Word]
    _, prefix, cards = _cards(pool)
    here = {"chat": ctx.chat.chat_id}
    met = [
        card for (card,) in ctx.db.execute(_MET, here | {"prefix": prefix}).all() if card in cards
    ]

    def draw(but: Iterable[str]) -> str | None:
        left = list(filterfalse(set(but).__contains__, cards))
        while left:
            card = left.pop(ctx.rng.randrange(len(left)))
            if allows(cards[card]):
                return card
        return None

    card = draw(but=met)
    if not card:
        again = dealt.delete().where(_HERE, dealt.c.word == bindparam("old"))
        ctx.db.execute(again, [here | {"old": each} for each in met])
        card = draw(but=met[-1:]) or met[-1]
    ctx.db.execute(_NOTE, {"chat_id": ctx.chat.chat_id, "word": card, "dealt_at": ctx.now})
    return cards[card]


@cached(LRUCache(POOLS_KEPT), id, Lock())
def _cards(words: Sequence[Dealt]) -> tuple[object, str, dict[str, Dealt]]:
    """Kept with the pool itself, so that no other can get its id. A list is dealt apart from
    others that have its words, by a prefix."""
    lists = {word.list_id for word in words}
    prefix = f"{words[0].list_id}/" if len(lists) == 1 and words[0].list_id else ""
    return words, prefix, {prefix + (word.id if prefix else word.text): word for word in words}


def forget_list(ctx: ChatContext, list_id: str) -> None:
    of_list = dealt.c.word.startswith(f"{list_id}/")
    ctx.db.execute(dealt.delete().where(dealt.c.chat_id == ctx.chat.chat_id, of_list))


feature = Feature(
    Expiry(dealt, lambda now: dealt.c.dealt_at < now - IDLE_SECONDS),
)
