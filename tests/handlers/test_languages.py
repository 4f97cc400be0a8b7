"""A class that speaks Ukrainian, and an interface language that is nothing but data."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from handlers.locales import CATALOGUE
from tests.handlers.classroom.teaching import add_list
from tests.school import labels

ROOT = Path(__file__).parents[2]
t = CATALOGUE.translator("uk").plain


@pytest.fixture
def olia(school):
    for person in (school.teacher, *school.pupils):
        # Telegram tells a bot the language only of those who have opened it.
        person.language, person.opened_bot = "uk", True
    return school.ana


def foreign_words(*messages):
    """Those in Latin or Russian letters, but for commands and the school's own names."""
    shown = " ".join(text for each in messages for text in [each.text, *labels(each)])
    shown = re.sub(r"/\w+|Chalkbot|Ms Reed|Ana|Class 5B", "", shown)
    return re.findall(r"[A-Za-z]{2,}|\w*[ыэъё]\w+", shown)


async def test_the_menu_leads_to_a_round_of_hangman(school, olia):
    menu = await school.say(olia, "/start")
    assert not foreign_words(menu)
    await school.tap(olia, menu, "Шибениця")
    await school.say(olia, "/stop")
    board = await school.say(olia, "/hangman легкий тварини")
    word = await school.secret(olia)
    assert "Тварини" in board.text
    await school.say(olia, word)
    assert word in school.last(olia).text
    assert not foreign_words(*school.said(olia))


async def test_a_race_and_homework_for_a_typed_weekday(school, olia):
    await add_list(school, "їжак - має голки\nґудзик - є на сорочці\nм’яч - ним грають", "Тиждень")
    teacher, group = school.teacher, school.group
    race = await school.say(teacher, "/race тиждень", group)
    assert "❌" in (await school.tap(olia, race, "щ")).toast
    await school.say(teacher, "/stop", group)

    posted = await school.say(teacher, "/homework тиждень до п'ятниці", group)
    assert re.search("п.ятниц", posted.text)
    board = await school.follow(olia, posted, "")
    assert not foreign_words(*school.said(group), board)
    posted = await school.say(teacher, "/homework мапи з 1 до 3 до понеділка о 9:00", group)
    assert re.search("Мапи з 1 до 3.*понеділок.*09:00", posted.text, re.S)


async def test_a_typed_program_is_mended_and_passes(school, olia):
    await school.say(olia, "/seeker 1")
    assert "Можливо, стрибок?" in (await school.say(olia, "стрибк 2")).text
    shown = await school.say(olia, "Йди 2; візьми алмаз; вперед 3")
    assert "іти 2\nвзяти\nіти 3" in shown.text
    await school.tap(olia, shown, "Пуск")
    await school.wait(30)
    assert t("seeker-star") in school.last(olia).text
    assert not foreign_words(*school.said(olia))


async def test_a_map_has_ukrainian_keys_and_a_fit_title(school, olia):
    drawing = re.search(r"назва:.*\+---\+", (await school.say(olia, "/map")).text, re.S)[0]
    assert "норма: 5" in drawing
    assert t("map-unfit") in (await school.say(olia, drawing.replace("Моя", "Лайно"))).text
    assert "Моя мапа" in (await school.say(olia, drawing)).text


# Dates and plurals come from CLDR, so the code is a real one. The words are made up.
MADE_UP = {
    "engine/words/data/eo/language.toml": 'name = "Zorp"\nalphabet = "abcdefghijklmnopqrstuvwxyz"',
    "engine/seeker/spellings/eo.toml": re.sub(
        r'"([^"]+)"', r'"\1zo"', (ROOT / "engine/seeker/spellings/en.toml").read_text("utf-8")
    ),
    "engine/morse/data/greek.toml": """
name = "Ελληνικά"
rank = 9
letters = "Κ -.-  Μ --  Ι ..  Ρ .-.  Ω .--"
course = "ΚΜΙΡΩ"
""",
    "handlers/locales/eo/all.ftl": """
menu-morse = Zorping
level-hard = Grak
morse-alphabet = russian
date-fillers = blib
task-maps-words = zorps
map-template = titlezo: Zorpland
""",
}
CONVERSATION = """
import re

from tests.school import labels


async def test_zorp(school):
    ana, teacher = school.ana, school.teacher
    settings = await school.say(ana, "/settings")
    await school.tap(ana, settings, "Language")
    await school.tap(ana, school.last(ana), "Zorp")
    assert "Zorping" in labels(await school.say(ana, "/start"))
    assert "Grak" in (await school.say(ana, "/hangman grak")).text
    assert (await school.say(ana, "/morse -- .. .-.")).text == "МИР"
    await school.tap(ana, school.last(ana), "Ελληνικά")
    assert school.last(ana).text == "ΜΙΡ"
    assert (await school.say(ana, "/morse κω")).text == "-.- .--"
    await school.say(ana, "/seeker 1")
    assert "walkzo 2\\ntakezo" in (await school.say(ana, "walk forwardzo 2; take")).text
    drawing = re.search(r"titlezo:.*---[+]", (await school.say(ana, "/map")).text, re.S)[0]
    assert "can be solved" in (await school.say(ana, drawing)).text

    teacher.language, teacher.opened_bot = "eo", True
    posted = await school.say(teacher, "/homework zorps 1-3 blib vendredo", school.group)
    assert "Maps 1 to 3" in posted.text and "vendredo" in posted.text
"""


def test_an_interface_language_and_a_morse_alphabet_are_added_with_data_alone(tmp_path):
    for folder in ("engine", "handlers", "runtime"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(ROOT / "tests", tmp_path / "tests", ignore=shutil.ignore_patterns("test_*"))
    for name in ("pyproject.toml", "words.txt"):
        shutil.copy(ROOT / name, tmp_path)
    for name, text in (MADE_UP | {"tests/test_zorp.py": CONVERSATION}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "tests/test_zorp.py"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert "1 passed" in run.stdout, run.stdout + run.stderr
