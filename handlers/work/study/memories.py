"""What a pupil remembers, and which words are due. A context here is the pupil's private chat.

Only study that was set writes attempts, so practice never shows in a report or a score.
"""

from collections.abc import Iterator
from dataclasses import fields
from functools import cache, partial
from itertools import islice

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Table, Text, func, select

from engine.study import Climb, Memory, Place, ladder, remember
from handlers.work import secrecy
from handlers.work.attempts import attempt
from handlers.work.study import shelves
from handlers.work.study.shelves import Shelf
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.expiry import Expiry
from runtime.store.tables import metadata, put

KEPT_DAYS = 400
GAMES = ("race", "homework", "test")
"""Whose misses come back. A test's are not public until its marks are released."""
MISSES_DAYS = 30
MOST_DUE = 99

memories = Table(
    "memories",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("chat_id", BigInteger, primary_key=True),
    Column("list_id", Text, primary_key=True),
    Column("word_id", Text, primary_key=True),
    Column("stability", Double, nullable=False),
    Column("difficulty", Double, nullable=False),
    Column("studied_at", Double, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("learnt", Boolean, nullable=False),
    Index("memories_of_list", "chat_id", "list_id"),
)
_c = memories.c
EXPIRY = Expiry(memories, lambda now: _c.studied_at < now - KEPT_DAYS * DAY)
_MEMORY = [_c[each.name] for each in fields(Memory)]


def note(ctx: ChatContext, climb: Climb) -> None:
    key = {"user_id": ctx.chat.chat_id, **vars(climb.place)}
    before = next((Memory(*row) for row in ctx.db.execute(select(*_MEMORY).filter_by(**key))), None)
    put(ctx.db, memories, **key, **vars(remember(before, climb, shelves.own_time(ctx))))


def last_studied(ctx: ChatContext) -> float:
    return ctx.db.scalar(select(func.max(_c.studied_at)).filter_by(user_id=ctx.chat.chat_id)) or 0


def forget_list(group: ChatContext, list_id: str) -> None:
    group.db.execute(memories.delete().filter_by(chat_id=group.chat.chat_id, list_id=list_id))


def _known(ctx: ChatContext, **only: object) -> dict[Place, Memory]:
    """The soonest due first."""
    found = select(_c.chat_id, _c.list_id, _c.word_id, *_MEMORY).order_by(_c.due_at, _c.word_id)
    rows = ctx.db.execute(found.filter_by(user_id=ctx.chat.chat_id, **only))
    return {Place(*row[:3]): Memory(*row[3:]) for row in rows}


def _wanting(ctx: ChatContext, known: dict[Place, Memory]) -> dict[Place, bool]:
    """The words that are due, and whether each was missed in a game since it was last studied."""
    which = attempt.chat_id, attempt.list_id, attempt.language, attempt.item_id
    misses = ctx.db.execute(
        select(*which, func.max(attempt.ended_at))
        .where(
            attempt.user_id == ctx.chat.chat_id,
            attempt.activity.in_(GAMES),
            ~attempt.won,
            attempt.public,
        )
        .where(attempt.ended_at > ctx.now - MISSES_DAYS * DAY)
        .group_by(*which)
        .order_by(func.max(attempt.id).desc())
    )
    wanting = {}
    for chat_id, list_id, language, word_id, missed_at in misses:
        place = Place(chat_id, list_id or language, word_id)
        if place not in known or known[place].studied_at < missed_at:
            wanting[place] = True
    now = shelves.own_time(ctx)
    for place, memory in known.items():
        if memory.is_due(now):
            wanting.setdefault(place, False)
    return wanting


def _climb(shelf: Shelf, word_id: str, memory: Memory | None, missed: bool = False) -> Climb:
    known = bool(memory and memory.learnt and not missed)
    return Climb(shelf.place(word_id), ladder(shelf.words[word_id], known), lapsed=missed)


def _due(ctx: ChatContext) -> Iterator[Climb]:
    """On every shelf that may be shown."""
    known, find = _known(ctx), cache(partial(shelves.find, ctx))
    secret = secrecy.from_pupil(ctx, ctx.chat.chat_id)
    for place, missed in _wanting(ctx, known).items():
        shelf = find(place.chat_id, place.list_id)
        if shelf and place.word_id in shelf.words and not secret.has(shelf.words[place.word_id]):
            yield _climb(shelf, place.word_id, known.get(place), missed)


def due_now(ctx: ChatContext) -> list[Climb]:
    """The first of them, less those of classes that the pupil has left."""
    is_theirs = cache(partial(shelves.is_theirs, ctx))
    return list(islice((it for it in _due(ctx) if is_theirs(it.place.chat_id)), MOST_DUE))


def next_on(ctx: ChatContext, shelf: Shelf) -> Iterator[Climb]:
    """What is due and then what is new. When nothing is either, what will be due soonest."""
    known = _known(ctx, chat_id=shelf.chat_id, list_id=shelf.id)
    here = {it.word_id: memory for it, memory in known.items() if it.word_id in shelf.words}
    wanting = {
        place.word_id: missed
        for place, missed in _wanting(ctx, known).items()
        if place == shelf.place(place.word_id) and place.word_id in shelf.words
    }
    new = [word_id for word_id in shelf.words if word_id not in here and word_id not in wanting]
    for word_id in [*wanting, *new] or here:
        yield _climb(shelf, word_id, here.get(word_id), wanting.get(word_id, False))


def learnt_on(ctx: ChatContext, shelf: Shelf) -> int:
    here = {"user_id": ctx.chat.chat_id, "chat_id": shelf.chat_id, "list_id": shelf.id}
    learnt = ctx.db.scalars(select(_c.word_id).filter_by(**here, learnt=True))
    return sum(word_id in shelf.words for word_id in learnt)
