"""Every language says everything, with the same values in it."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from handlers import locales
from handlers.locales import CATALOGUE

FOLDER = Path(locales.__file__).parent


def messages(language):
    """Each message's variables, by its id. The terminal speaks English only."""
    found = {}
    for file in (FOLDER / language).glob("*.ftl"):
        source = file.read_text("utf-8")
        for entry in parse(source).body if file.name != "terminal.ftl" else []:
            assert not isinstance(entry, ast.Junk), f"{file.name}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found
                text = source[entry.id.span.start : entry.span.end]
                found[entry.id.name] = set(re.findall(r"\$(\w+)", text))
    return found


@pytest.mark.parametrize("language", sorted(CATALOGUE.languages.keys() - {"en"}))
def test_no_translation_is_missing(language):
    assert messages(language) == messages("en")


@pytest.mark.parametrize(
    ("count", "text"),
    [(1, "осталась 1 попытка"), (3, "осталось 3 попытки"), (8, "осталось 8 попыток")],
)
def test_russian_plurals(count, text):
    assert text in CATALOGUE.translator("ru-RU")("guesses-left", count=count)
