"""The feature that docs/architecture.md works through passes the page's own test."""

import re
import shutil
import sys
from pathlib import Path
from types import ModuleType

from runtime.catalogue import Catalogue

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/architecture.md").read_text("utf-8")
FILES = dict(re.findall(r"^```\w+\n# (\S+)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))


async def test_the_worked_feature(school, tmp_path, monkeypatch):
    def load(path):
        module = ModuleType(path.removesuffix(".py").replace("/", "."))
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(compile(FILES[path], path, "exec"), vars(module))
        return module

    rule, messages, handlers, test = FILES
    locales = shutil.copytree(ROOT / "handlers/locales", tmp_path / "handlers/locales")
    (tmp_path / messages).write_text(FILES[messages], "utf-8")
    monkeypatch.setattr("tests.school.CATALOGUE", Catalogue(locales))
    load(rule)
    school.features = [*school.features, load(handlers).feature]
    await school.restart()

    await load(test).test_the_first_letter_ends_a_jumble(school)
    assert "/jumble" in (await school.say(school.ana, "/help")).text


def test_the_paths_that_it_names_exist():
    named = re.findall(r"`((?:engine|handlers|runtime|tests)/[a-z_/.]*)`", PAGE)
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []
