"""Which words a game is played on: a level and a category, in the chat's word language."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.hangman.letters import keys_for, normal
from engine.hangman.words import ENGLISH, LANGUAGES, Language, Level, Word, read_words_file
from handlers.locales import CATALOGUE
from handlers.options import WORD_LANGUAGE
from runtime.desk import Desk

ANY = "any"


@dataclass(frozen=True)
class Choice:
    level: Level | None = None
    category: str = ANY

    @classmethod
    def from_button(cls, level: str, category: str) -> "Choice":
        return cls(level_named(level), category)

    @property
    def data(self) -> str:
        return f"{self.level or ANY}:{self.category}"


def remembered(desk: Desk) -> Choice:
    choices = desk.chat.choices
    return Choice(level_named(choices.get("level") or ""), choices.get("category", ANY))


def remember(desk: Desk, choice: Choice) -> None:
    desk.choose(level=choice.level, category=choice.category)


def word_language(desk: Desk) -> Language:
    return LANGUAGES.get(WORD_LANGUAGE.of(desk.chat) or desk.t.language, ENGLISH)


def categories(desk: Desk) -> dict[str, str]:
    """Their names, by the ids that buttons and stored choices use."""
    return {name: desk.t.plain(f"category-{name}") for name in word_language(desk).categories}


def label(desk: Desk, choice: Choice) -> str:
    level = choice.level and desk.t.plain(f"level-{choice.level}")
    return " · ".join(filter(None, [level, categories(desk).get(choice.category)]))


def pool(desk: Desk, choice: Choice) -> Sequence[Word]:
    language, file = word_language(desk), desk.shared.settings.words_file
    if choice.category in language.categories:
        return language.pool(choice.level, choice.category)
    return (
        read_words_file(file).words if file and language is ENGLISH else language.pool(choice.level)
    )


def level_named(text: str) -> Level | None:
    return next((level for level in Level if _is_named(text, "level", level)), None)


def parse(desk: Desk, text: str, start: Choice) -> Choice | None:
    """`start`, changed by a command's arguments in either order; None if one is unknown."""
    words = text.split()
    choice = start
    for at in (0, -1):
        if words and (level := level_named(words[at])):
            choice = replace(choice, level=level)
            del words[at]
            break
    if not words:
        return choice
    for name in (ANY, *word_language(desk).categories):
        if _is_named(" ".join(words), "category", name):
            return replace(choice, category=name)
    return None


def _is_named(text: str, kind: str, name: str) -> bool:
    """Names of every interface language count, whatever the case, and with е for ё."""
    names = [name, *(t.plain(f"{kind}-{name}") for t in CATALOGUE.languages.values())]
    return keys_for(normal(text)) in (keys_for(normal(each)) for each in names)
