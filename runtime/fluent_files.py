"""Reads the .ftl files of a language, and of those that it falls back on."""

from collections.abc import Generator
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import AbstractResourceLoader, FluentBundle, FluentLocalization
from fluent.syntax import ast, parse


class Messages(AbstractResourceLoader):
    """Fluent's own loader would parse English again for each language."""

    def __init__(self, root: Path, pattern: str, locales: list[str]) -> None:
        self._files = {locale: _parse(root / locale, pattern) for locale in locales}
        entries = (it for files in self._files.values() for file in files for it in file.body)
        self.ids = {it.id.name for it in entries if isinstance(it, ast.Message)}
        self.fluent = FluentLocalization(locales, [], self, bundle_class=_StrictBundle)
        self.fluent.format_value("")  # loads every bundle now: two threads cannot do that at once

    def resources(self, locale: str, resource_ids: list[str]) -> Generator[list[ast.Resource]]:
        yield self._files[locale]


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
