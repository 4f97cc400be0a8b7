"""The maps that can be played: the built-in ones, by number, and teachers' own, by a secret key."""

import secrets
from dataclasses import dataclass, replace
from functools import cached_property

from sqlalchemy import BigInteger, Column, Double, Index, Integer, Table, Text

from engine.seeker.chart import Chart
from engine.seeker.dungeon import Dungeon
from engine.seeker.mapfile import MAP_COUNT, built_in, read_map
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.store.tables import AnyRow, metadata

NUMBERS = tuple(str(number) for number in range(1, MAP_COUNT + 1))
OWN_KEY = r"m[0-9a-f]{16}"
KEY = rf"\d{{1,3}}|{OWN_KEY}"

own_maps = Table(
    "seeker_maps",
    metadata,
    Column("key", Text, primary_key=True),
    Column("user_id", BigInteger, nullable=False),
    Column("chat_id", BigInteger),
    Column("topic", BigInteger, nullable=False),
    Column("text", Text, nullable=False),
    Column("shared_at", Double),
    Column("revision", Integer, nullable=False, server_default="0"),
    Column("replaces", Text),
    Index("seeker_maps_author", "user_id"),
    Index("seeker_maps_class", "chat_id"),
)


@dataclass(frozen=True)
class Map:
    key: str
    text: str
    author: int | None = None
    """None for a built-in map, whose key is its number."""
    chat_id: int | None = None
    """The class that it was made for, if any."""
    topic: int = 0
    shared: bool = False
    revision: int = 0
    """How many times it has been changed in the drawing page."""
    replaces: str | None = None
    """For a draft, the key of the shared map that it is a change to."""

    @cached_property
    def dungeon(self) -> Dungeon:
        return read_map(self.text)

    def title(self, t: Translator) -> str:
        if self.author:
            return self.dungeon.title or t.plain("map-untitled")
        return f"{self.key}. {t.plain(f'seeker-map-{self.key}-title')}"

    def hint(self, t: Translator, *, drawing: bool = False) -> str:
        if self.author:
            return self.dungeon.hint
        return t(f"seeker-map-{self.key}-hint", drawing=int(drawing))

    def meets_par(self, chart: Chart) -> bool:
        return self.dungeon.par is not None and chart.size <= self.dungeon.par


def find(ctx: ChatContext, key: str) -> Map | None:
    if key in NUMBERS:
        return Map(key, built_in(int(key)))
    row = ctx.db.execute(own_maps.select().filter_by(key=key)).first()
    return _map(row) if row else None


def shared(ctx: ChatContext, **whose: int) -> list[Map]:
    """The shared maps of a `user_id` or a `chat_id`, the oldest first."""
    query = own_maps.select().filter_by(**whose).where(own_maps.c.shared_at.is_not(None))
    return [_map(row) for row in ctx.db.execute(query.order_by(own_maps.c.shared_at))]


def unshared(ctx: ChatContext, author: int) -> list[Map]:
    query = own_maps.select().filter_by(user_id=author, shared_at=None)
    return [_map(row) for row in ctx.db.execute(query)]


def add(ctx: ChatContext, author: int, text: str, chat_id: int | None, topic: int) -> Map:
    key = f"m{secrets.token_hex(8)}"
    row = {"key": key, "user_id": author, "chat_id": chat_id, "topic": topic, "text": text}
    ctx.db.execute(own_maps.insert(), row)
    return Map(key, text, author, chat_id, topic)


def replacement(ctx: ChatContext, made: Map) -> Map | None:
    query = own_maps.select().filter_by(user_id=made.author, replaces=made.key)
    row = ctx.db.execute(query).first()
    return _map(row) if row else None


def add_replacement(ctx: ChatContext, made: Map, text: str) -> Map:
    assert made.author
    added = add(ctx, made.author, text, made.chat_id, made.topic)
    draft = replace(added, revision=made.revision, replaces=made.key)
    rewrite(ctx, draft)
    return draft


def rewrite(ctx: ChatContext, made: Map) -> None:
    row = {"text": made.text, "revision": made.revision, "replaces": made.replaces}
    ctx.db.execute(own_maps.update().filter_by(key=made.key).values(row))


def share(ctx: ChatContext, key: str) -> None:
    ctx.db.execute(own_maps.update().filter_by(key=key, shared_at=None).values(shared_at=ctx.now))


def delete(ctx: ChatContext, key: str) -> None:
    ctx.db.execute(own_maps.delete().filter_by(key=key))


def _map(row: AnyRow) -> Map:
    whose = (row.user_id, row.chat_id, row.topic)
    return Map(row.key, row.text, *whose, row.shared_at is not None, row.revision, row.replaces)


def neighbour(key: str, way: int) -> str | None:
    """The built-in map before (-1) or after (1), round the ends. A teacher's map has none."""
    return NUMBERS[(NUMBERS.index(key) + way) % len(NUMBERS)] if key in NUMBERS else None
