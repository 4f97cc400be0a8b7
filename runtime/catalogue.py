"""Interface text: Fluent messages, in one folder of .ftl files for each language."""

import html
import re
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

if TYPE_CHECKING:
    from runtime.fluent_files import Messages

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
        self._folder, self._files = folder, files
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
        if not self.has(message_id):  # Fluent would show the id
            raise LookupError(f"{self.language}: no message {message_id}")
        return Markup(self._messages.fluent.format_value(message_id, arguments))

    def has(self, message_id: str) -> bool:
        """Whether the message exists, in this language or in English."""
        return message_id in self._messages.ids

    def plain(self, message_id: str, /, **values: object) -> str:
        return plain(self(message_id, **values))

    def section(self, prefix: str) -> dict[str, str]:
        """The messages whose ids start with `prefix`, as plain text for a web page."""
        return {it: self.plain(it) for it in sorted(self._messages.ids) if it.startswith(prefix)}

    @cached_property
    def _messages(self) -> "Messages":
        # Fluent is slow to import, and `chalkbot morse SOS` needs no message.
        from runtime.fluent_files import Messages

        locales = list(dict.fromkeys([self.language, FALLBACK]))
        return Messages(self._folder.parent, self._files, locales)


class Catalogue:
    def __init__(self, folder: Path) -> None:
        folders = sorted({file.parent for file in folder.glob("*/*.ftl")})
        self.languages = {folder.name: Translator(folder) for folder in folders}

    def translator(self, language: str) -> Translator:
        """For a tag such as `ru` or `en-GB`; English when the language is not here."""
        return self.languages.get(language.partition("-")[0].lower(), self.languages[FALLBACK])
