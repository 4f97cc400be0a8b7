"""Interface text: Fluent messages, in one folder of .ftl files for each language."""

import html
import re
from functools import cached_property
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from markupsafe import Markup, escape

FALLBACK = "en"


def plain(text: str) -> str:
    """Text for the places that take no HTML: toasts, buttons, the terminal."""
    if isinstance(text, Markup):
        return html.unescape(re.sub(r"<[^>]*>", "", str(text)))
    return text


class Translator:
    """Calling it gives a message as Telegram HTML, with every argument but `Markup` escaped."""

    def __init__(self, folder: Path) -> None:
        self.language = folder.name
        self._folder = folder

    def __call__(self, message_id: str, /, **values: object) -> Markup:
        # Fluent picks plural forms by number, so numbers stay numbers.
        arguments = {
            name: value if isinstance(value, int | float) else str(escape(value))
            for name, value in values.items()
        }
        pattern = self._bundle.get_message(message_id).value
        assert pattern
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{self.language}/{message_id}: {errors[0]!r}")
        return Markup(text)

    def plain(self, message_id: str, /, **values: object) -> str:
        return plain(self(message_id, **values))

    def section(self, prefix: str) -> dict[str, str]:
        """The messages whose ids start with `prefix`, as plain text for a web page."""
        ids = re.findall(rf"^({re.escape(prefix)}[\w-]*) *=", self._source, re.MULTILINE)
        return {message_id: self.plain(message_id) for message_id in ids}

    @cached_property
    def _source(self) -> str:
        return "\n".join(file.read_text("utf-8") for file in sorted(self._folder.glob("*.ftl")))

    @cached_property
    def _bundle(self) -> FluentBundle:
        bundle = FluentBundle([self.language], use_isolating=False)
        bundle.add_resource(FluentResource(self._source))
        return bundle


class Catalogue:
    def __init__(self, folder: Path) -> None:
        folders = sorted({file.parent for file in folder.glob("*/*.ftl")})
        self.languages = {folder.name: Translator(folder) for folder in folders}

    def translator(self, language: str) -> Translator:
        """For a tag such as `ru` or `en-GB`; English when the language is not here."""
        return self.languages.get(language.partition("-")[0].lower(), self.languages[FALLBACK])
