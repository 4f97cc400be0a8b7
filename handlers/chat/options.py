"""What a chat can set in /settings, or a teacher for a test."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from engine.words.languages import LANGUAGES
from handlers.locales import CATALOGUE
from runtime.catalogue import Translator
from runtime.chats import Chat
from runtime.context import ChatContext

V = TypeVar("V", str, int)


@dataclass(frozen=True)
class Option(Generic[V]):
    """Its messages are `option-NAME`, and `option-NAME-value` for each value that has no label."""

    name: str
    values: tuple[V, ...]
    default: V
    labels: Mapping[V, str] = field(default_factory=dict)
    class_only: bool = False

    def of(self, chat: Chat) -> V:
        value: V = chat.choices.get(self.name, self.default)
        return value if value in self.values else self.default

    def label(self, t: Translator, value: V) -> str:
        return self.labels.get(value) or t(f"option-{self.name}-value", value=value)


def _languages(name: str, codes: Mapping[str, object]) -> Option[str]:
    labels = {code: LANGUAGES[code].name if code in LANGUAGES else code for code in codes}
    return Option(name, ("", *codes), "", labels)


LANGUAGE = _languages("language", CATALOGUE.languages)
WORD_LANGUAGE = _languages("words", {code: it for code, it in LANGUAGES.items() if it.categories})


def languages_of(ctx: ChatContext) -> tuple[str, ...]:
    """Those that people may write in here, the likeliest first: its words', its lists', its own."""
    codes = [WORD_LANGUAGE.of(ctx.chat), *ctx.chat.choices.get("list_languages", ())]
    return tuple(dict.fromkeys(filter(None, [*codes, ctx.t.language, *WORD_LANGUAGE.values])))
