import re

import pytest

from handlers.locales import CATALOGUE
from runtime.feature import Command
from tests.school import labels


def commands(school):
    return {each.name for each in school.service.shared.parts.all(Command)}


@pytest.mark.parametrize("language", ["", "uk"])
async def test_the_command_menus_are_short_and_begin_with_the_two_games(school, language):
    world, teacher, group = school.world, school.teacher, school.group
    for chat in (group, world.private(teacher)):
        page = await school.say(teacher, "/settings", chat)
        await school.send_tap(teacher, page, f"settings:language:{language}")
    seats = [(school.ana, group, 8), (teacher, group, 12), (teacher, world.private(teacher), 12)]
    for person, chat, most in seats:
        menu = world.menu(person, chat)
        names = [each["command"] for each in menu]
        assert names[:2] == ["hangman", "morse"]
        assert len(names) <= most
        assert set(names) <= commands(school)
        assert ("settings" in names) == (person is teacher)
        assert menu[0]["description"] == CATALOGUE.translator(language).plain("command-hangman")


@pytest.mark.parametrize("language", CATALOGUE.languages)
async def test_a_greeting_has_six_buttons_and_help_names_every_command(school, language):
    school.ana.language = language
    for chat in (school.world.private(school.ana), school.group):
        assert len(labels(await school.say(school.ana, "/start", chat))) <= 6
        page = await school.say(school.ana, "/help", chat)
        # /report is another name for a teacher's /marks.
        assert {"help", "report", *re.findall(r"/(\w+)", page.text)} == commands(school)
