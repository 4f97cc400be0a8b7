"""Which words a game is played on: a level and a category in the chat's language, or a list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import overload

from engine.items import Item
from engine.questions import Asker, Use
from engine.questions.hangman import Hangman
from engine.words.grades import LEVELS, Grade, Level, level_of
from engine.words.languages import ENGLISH, LANGUAGES, Language
from engine.words.letters import name_key
from engine.words.word import Word
from engine.words.words_file import read_words_file
from handlers.chat.options import WORD_LANGUAGE
from handlers.lists import bans, lists
from handlers.locales import CATALOGUE
from runtime.context import ChatContext
from runtime.payload import field

ANY = "any"
_AS_LATIN = str.maketrans("абв", "abb")  # A1 and B1, typed on a Cyrillic keyboard


@dataclass(frozen=True)
class Choice:
    level: Level | Grade | None = None
    category: str = ANY

    @classmethod
    def read(cls, data: str) -> "Choice":
        level, category = data.split(":")
        return cls(LEVELS.get(level), category)

    def __str__(self) -> str:
        return f"{self.level or ANY}:{self.category}"


CHOICE = field(rf"(?:{'|'.join([*LEVELS, ANY])}):[\w-]+", Choice.read)


def remembered(ctx: ChatContext) -> Choice:
    level = ctx.chat.choices.get("level")
    return Choice(level_named(level) if level else None, ctx.chat.choices.get("category", ANY))


def remember(ctx: ChatContext, choice: Choice) -> None:
    ctx.choose(level=choice.level, category=choice.category)


def word_language(ctx: ChatContext) -> Language:
    code = WORD_LANGUAGE.of(ctx.chat) or ctx.t.language
    return LANGUAGES[code] if code in WORD_LANGUAGE.values else ENGLISH


def categories(ctx: ChatContext) -> dict[str, str]:
    """The class's lists, then the built-in ones: names by the ids that buttons and choices use."""
    built_in = {name: ctx.t.plain(f"category-{name}") for name in word_language(ctx).categories}
    return {each.id: each.name for each in lists.of_class(ctx)} | built_in


def level_name(ctx: ChatContext, level: Level | Grade) -> str:
    if isinstance(level, Grade) and word_language(ctx).grades:
        return level.name
    return ctx.t.plain(f"level-{level_of(level)}")


def label(ctx: ChatContext, choice: Choice, kind: Asker = Hangman) -> str:
    level = choice.level and level_name(ctx, choice.level)
    if not _category_words(ctx, choice, kind):
        return level or ""
    name = categories(ctx)[choice.category]
    return f"{level} · {name}" if level and not lists.find(ctx, choice.category) else name


@overload
def pool(ctx: ChatContext, choice: Choice) -> Sequence[Word]: ...
@overload
def pool(ctx: ChatContext, choice: Choice, kind: Asker) -> Sequence[Item]: ...
def pool(ctx: ChatContext, choice: Choice, kind: Asker = Hangman) -> Sequence[Item]:
    """A list or category that is gone, or banned to the last word, gives way to the level's."""
    language, file = word_language(ctx), ctx.shared.settings.words_file
    if words := _category_words(ctx, choice, kind):
        return words
    if file and language is ENGLISH:
        return read_words_file(file).words
    return language.pool(choice.level, clues=_clues(ctx, kind))


def _clues(ctx: ChatContext, kind: Asker) -> str:
    """Hangman's hint is a definition. A quiz asks by a translation, where there is one."""
    return "" if Use.RACE in kind.uses else ctx.t.language


def about_translations(ctx: ChatContext) -> str | None:
    """For whoever chooses words to study or quiz: who wrote the clues, or how to get them."""
    if ctx.t.language in word_language(ctx).spelling.translations:
        return ctx.t("translations-on")
    return ctx.t("translations-off") if ctx.t.language in ENGLISH.spelling.translations else None


def _category_words(ctx: ChatContext, choice: Choice, kind: Asker) -> Sequence[Item]:
    language = word_language(ctx)
    words: Sequence[Item]
    if choice.category in language.categories:
        words = language.pool(choice.level, choice.category, _clues(ctx, kind))
    elif choice.category != ANY and (found := lists.find(ctx, choice.category)):
        words = lists.askable(ctx, found, kind)
    else:
        return ()
    return words if any(map(bans.allows(ctx), words)) else ()


def level_named(text: str) -> Level | Grade | None:
    named = (level for level in Level if _is_named(text, "level", level))
    return LEVELS.get(text.lower().translate(_AS_LATIN)) or next(named, None)


def parse(ctx: ChatContext, text: str, start: Choice) -> Choice | None:
    """`start`, changed by a command's arguments in either order; None if one is unknown."""
    if not text:
        return start
    level, rest = _split_level(text)
    # A list's name may begin or end with a level's: "Hard words".
    if found := lists.named(ctx, text) or lists.named(ctx, rest):
        return replace(start, category=found.id)
    choice = replace(start, level=level or start.level)
    if not rest:
        # A list has no levels, so asking for a level leaves it.
        return replace(choice, category=ANY) if lists.find(ctx, start.category) else choice
    category = _category_named(rest, word_language(ctx).categories)
    return replace(choice, category=category) if category else None


def names_a_list(ctx: ChatContext, text: str) -> bool:
    return bool(text and (lists.named(ctx, text) or lists.named(ctx, _split_level(text)[1])))


def is_built_in(text: str) -> bool:
    """Whether a command's arguments mean a level or a category, in any language.

    A grade does not count: a class may call its list "B1", and the list then comes first.
    """
    level, rest = _split_level(text)
    if isinstance(level, Grade):
        return False
    return not rest or any(_category_named(rest, each.categories) for each in LANGUAGES.values())


def _split_level(text: str) -> tuple[Level | Grade | None, str]:
    words = text.split()
    for at in (0, -1):
        if words and (level := level_named(words[at])):
            del words[at]
            return level, " ".join(words)
    return None, text


def _category_named(text: str, names: Sequence[str]) -> str | None:
    return next((name for name in (ANY, *names) if _is_named(text, "category", name)), None)


def _is_named(text: str, kind: str, name: str) -> bool:
    """Names of every interface language count."""
    names = [name, *(t.plain(f"{kind}-{name}") for t in CATALOGUE.languages.values())]
    return name_key(text) in map(name_key, names)
