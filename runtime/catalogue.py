"""Interface text: Fluent messages, in one folder of .ftl files for each language."""

import html
import re
from collections.abc import Generator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import AbstractResourceLoader, FluentBundle, FluentLocalization
from fluent.syntax import ast, parse
from markupsafe import Markup, escape

FALLBACK = "en"
MESSAGES_KEPT = 2000


def plain(text: str) -> str:
    """Text for the places that take no HTML: toasts, buttons, the terminal."""
    if isinstance(text, Markup):
        return html.unescape(re.sub(r"<[^>]*>", "", str(text)))
    return text


class Translator:
    """Calling it gives a message as Telegram HTML, with every argument but `Markup` escaped.

    A message that the language lacks comes in English. `files` picks the files that are read.
    """

    def __init__(self, folder: Path, files: str = "*.ftl") -> None:
        self.language = folder.name
        self._files = _Files(folder.parent, files)
        self._locales = list(dict.fromkeys([self.language, FALLBACK]))
        self._remembered = lru_cache(MESSAGES_KEPT, typed=True)(self._format)

    def __call__(self, message_id: str, /, **values: object) -> Markup:
        # A board repeats a few messages at every tap. One that may hold someone's text is not kept.
        plain_values = (
            type(it) is int or (type(it) is str and len(it) < 2) for it in values.values()
        )
        return (self._remembered if all(plain_values) else self._format)(message_id, **values)

    def _format(self, message_id: str, /, **values: object) -> Markup:
        # Fluent picks plural forms by number, so numbers stay numbers.
        arguments = {
            name: value if isinstance(value, int | float) else str(escape(value))
            for name, value in values.items()
        }
        if message_id not in self._ids:  # Fluent would show the id
            raise LookupError(f"{self.language}: no message {message_id}")
        return Markup(self._fluent.format_value(message_id, arguments))

    def has(self, message_id: str) -> bool:
        """Whether the message exists, in this language or in English."""
        return message_id in self._ids

    def plain(self, message_id: str, /, **values: object) -> str:
        return plain(self(message_id, **values))

    def section(self, prefix: str) -> dict[str, str]:
        """The messages whose ids start with `prefix`, as plain text for a web page."""
        return {name: self.plain(name) for name in sorted(self._ids) if name.startswith(prefix)}

    @cached_property
    def _ids(self) -> set[str]:
        files = (file for locale in self._locales for file in self._files.parsed(locale))
        return {it.id.name for file in files for it in file.body if isinstance(it, ast.Message)}

    @cached_property
    def _fluent(self) -> FluentLocalization:
        fluent = FluentLocalization(self._locales, [], self._files, bundle_class=_StrictBundle)
        fluent.format_value("")  # loads every bundle now: two threads cannot do that at once
        return fluent


class Catalogue:
    def __init__(self, folder: Path) -> None:
        folders = sorted({file.parent for file in folder.glob("*/*.ftl")})
        self.languages = {folder.name: Translator(folder) for folder in folders}

    def translator(self, language: str) -> Translator:
        """For a tag such as `ru` or `en-GB`; English when the language is not here."""
        return self.languages.get(language.partition("-")[0].lower(), self.languages[FALLBACK])


class _Files(AbstractResourceLoader):
    """Fluent's own loader would parse English again for each language."""

    def __init__(self, root: Path, pattern: str) -> None:
        self.root = root
        self.pattern = pattern

    def parsed(self, locale: str) -> list[ast.Resource]:
        return _parse(self.root / locale, self.pattern)

    def resources(self, locale: str, resource_ids: list[str]) -> Generator[list[ast.Resource]]:
        yield self.parsed(locale)


class _StrictBundle(FluentBundle):
    """`FluentLocalization` drops errors, and would show a missing variable's name."""

    def format_pattern(self, pattern: Any, args: Any = None) -> tuple[Any, list[Exception]]:
        text, errors = super().format_pattern(pattern, args)
        if errors:
            raise LookupError(f"{self.locales[0]}: {errors[0]!r}")
        return text, errors


@cache
def _parse(folder: Path, pattern: str) -> list[ast.Resource]:
    files = sorted(folder.glob(pattern))
    return [parse(file.read_text("utf-8"), with_spans=False) for file in files]
