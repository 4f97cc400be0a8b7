"""What there is to study: a class's list, one's own, or built-in words.

A shelf is a chat and an id. The id is a list's, `en-animals` for a category, `en-easy` for a
level, or `en` for all of a language's built-in words.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from threading import Lock

from cachetools import LRUCache, cached

from engine.items import Item
from engine.study import Place
from engine.words.grades import LEVELS, Level
from engine.words.languages import LANGUAGES
from handlers.classes import times
from handlers.classes.people import MOST_CLASSES, class_ids
from handlers.lists import bans, choice, lists
from handlers.lists.lists import WORDS_KEPT, WordList
from handlers.work import secrecy
from runtime.context import ChatContext
from runtime.payload import field
from runtime.turn import Turn

SHELF = field(r"[\w-]{1,30}", str)


@dataclass(frozen=True)
class Shelf:
    chat_id: int
    id: str
    name: str
    words: Mapping[str, Item]
    """By their ids, less those that the chat has banned."""
    withholds: bool = False
    """Whether exercises are left off it, as an open test asks them."""

    def place(self, word_id: str) -> Place:
        return Place(self.chat_id, self.id, word_id)


def find(ctx: ChatContext, chat_id: int, shelf_id: str) -> Shelf | None:
    code, _, category = shelf_id.partition("-")
    if not (home := ctx.at(chat_id)):
        return None
    if found := lists.find(home, shelf_id):
        return _of_list(home, found)
    categories = LANGUAGES[code].categories if code in LANGUAGES else []
    if not categories or category not in ("", *categories, *LEVELS):
        return None
    name = _name(ctx, category) if category else ""
    return Shelf(home.chat.chat_id, shelf_id, name, _allowed(home, shelf_id))


def _of_list(home: ChatContext, found: WordList) -> Shelf:
    """Words may be revised for a test, but to study its exercises is to be handed its key."""
    items = shown = _allowed(home, found)
    if lists.has_exercises(home, found) and (secret := secrecy.from_class(home)):
        shown = {id: item for id, item in items.items() if not secret.has(item)}
    return Shelf(home.chat.chat_id, found.id, found.name, shown, len(shown) < len(items))


def _name(ctx: ChatContext, part: str) -> str:
    if level := LEVELS.get(part):
        return ctx.t.plain("study-level", level=choice.level_name(ctx, level))
    return ctx.t.plain(f"category-{part}")


@cached(
    LRUCache(2 * WORDS_KEPT, lambda words: len(words) + 1),
    lambda home, source: (source, home.t.language, *bans.of_class(home)),
    Lock(),
)
def _allowed(home: ChatContext, source: WordList | str) -> dict[str, Item]:
    """Every answer looks its next word up here."""
    clues = home.t.language
    words = _built_in(source, clues) if isinstance(source, str) else lists.items(home, source)
    return {word.id: word for word in filter(bans.allows(home), words)}


def _built_in(shelf_id: str, clues: str) -> Sequence[Item]:
    """The easiest first."""
    code, _, part = shelf_id.partition("-")
    language = LANGUAGES[code]
    if level := LEVELS.get(part):
        return language.pool(level, clues=clues)
    if part:
        return [word for level in Level for word in language.pool(level, part, clues)]
    names = [None, *language.categories]
    return [word for name in names for level in Level for word in language.pool(level, name)]


def topics(ctx: ChatContext) -> dict[str, str]:
    """Names by shelf id."""
    language = choice.word_language(ctx)
    return {f"{language.code}-{it}": _name(ctx, it) for it in (Level.EASY, *language.categories)}


def named(ctx: ChatContext, text: str) -> str | None:
    """The id of this chat's list, or of the category or level, that a command names."""
    chosen, language = choice.parse(ctx, text, choice.Choice()), choice.word_language(ctx)
    if not chosen:
        return None
    if chosen.category == choice.ANY:
        return chosen.level and f"{language.code}-{chosen.level}"
    is_built_in = chosen.category in language.categories
    return f"{language.code}-{chosen.category}" if is_built_in else chosen.category


def own_time(ctx: ChatContext, at: float | None = None) -> datetime:
    return times.local(ctx, at).astimezone(times.own_zone(ctx, ctx.chat.chat_id))


def classes_of(ctx: ChatContext) -> list[ChatContext]:
    """Where this private chat's person has played or taught. They may have left since."""
    found = sorted(ctx.db.scalars(class_ids(ctx.chat.chat_id)))
    return list(filter(None, map(ctx.at, found[:MOST_CLASSES])))


def is_theirs(ctx: ChatContext, chat_id: int) -> bool:
    """Whether this private chat's person may have a chat's words. Only in a turn can Telegram be
    asked whether they have left a class."""
    if chat_id < 0:
        return not isinstance(ctx, Turn) or ctx.is_member(chat_id)
    return chat_id == ctx.chat.chat_id
