"""Every language says everything, with the same values in it."""

import re
from pathlib import Path

import pytest
from babel import Locale
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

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


class Plurals(Visitor):
    """The keys of each choice that is made by a number's plural form."""

    def __init__(self):
        self.found = []

    def visit_SelectExpression(self, node):
        keys = {getattr(each.key, "name", None) for each in node.variants}
        if keys & {"one", "few", "many"}:
            default = next(each.key for each in node.variants if each.default)
            self.found.append((keys, default.name))
        self.generic_visit(node)


@pytest.mark.parametrize("language", CATALOGUE.languages)
def test_a_plural_has_each_form_that_whole_numbers_take(language):
    forms = set(map(Locale.parse(language).plural_form, range(200)))
    wanting = []
    for file in (FOLDER / language).glob("*.ftl"):
        for entry in parse(file.read_text("utf-8")).body:
            (plurals := Plurals()).visit(entry)
            # The default stands for one more form.
            if any(len(forms - keys) > (default not in forms) for keys, default in plurals.found):
                wanting.append(entry.id.name)
    assert not wanting


@pytest.mark.parametrize(
    ("count", "text"), [(1, "1 блок"), (3, "3 блоки"), (11, "11 блоків"), (21, "21 блок")]
)
def test_ukrainian_plurals(count, text):
    assert CATALOGUE.translator("uk-UA")("seeker-par", count=count) == f"норма: {text}"


@pytest.mark.parametrize(
    ("count", "text"),
    [(1, "осталась 1 попытка"), (3, "осталось 3 попытки"), (8, "осталось 8 попыток")],
)
def test_russian_plurals(count, text):
    assert text in CATALOGUE.translator("ru-RU")("guesses-left", count=count)
