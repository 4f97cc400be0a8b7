"""The practice chat's made-up class."""

import io
import re
from functools import partial

import pytest
from openpyxl import load_workbook
from playwright.async_api import expect

from handlers import sample
from runtime.chats import Chat
from tests.handlers.classroom.teaching import press
from tests.handlers.marks.test_marks import book
from tests.school import labels
from tools.processes import chalkbot, first_line


async def fill(school, language="en"):
    chat = Chat(school.group.id, school.group.kind, school.group.title, language)
    absent, service = [each.name for each in school.pupils], school.service
    await service.store.run(partial(sample.fill, service.shared, chat, school.teacher.id, absent))
    await school.wait(10)


@pytest.mark.parametrize("language", ["en", "ru", "uk"])
async def test_it_has_weeks_of_work_and_rings_nobody_about_the_past(school, language):
    await school.say(school.teacher, "/class")
    await fill(school, language)
    assert len(school.said(school.teacher)) == 1
    await school.say(school.teacher, "/class")
    keys = labels(await press(school, "Class 5B", "Marks")) + labels(await press(school, "Older"))
    done = [int(it[1]) for each in keys if (it := re.search(r"(\d+)/\d+ ·", each))]
    assert len(done) == 4 and 0 < done[0] < min(done[1:])


async def test_the_marks_hold_everyone_and_a_pupil_who_never_came_can_join_in(school):
    await fill(school)
    workbook = (await book(school)).attachment.data
    rows = {row[0]: row[1:] for row in load_workbook(io.BytesIO(workbook))["Class 5B"].values}
    assert sum(isinstance(cell, int | float) for cell in rows["Olena"]) >= 3
    assert not any(rows["Ana"])
    await school.follow(school.ana, school.said(school.group)[0], "Do")
    assert "La casa" in (await press(school, "Ana", "✓", person=school.ana)).text
    await school.say(school.teacher, "/class")
    await press(school, "Class 5B", "Marks")
    assert "Ana · 0/8" in (await press(school, "18 Jan")).text


async def test_a_visitor_finds_it_and_a_real_database_is_left_alone(tmp_path, page):
    async with chalkbot(tmp_path, PORT="0", DATABASE_URL="sqlite:///real.db") as bot:
        await page.goto(re.search(r"http://\S+", await first_line(bot))[0])
        await page.locator("#chats").get_by_text("Made-up sample class", exact=True).click()
        await expect(page.locator("#messages")).to_contain_text("are made up", timeout=15_000)
        await page.locator("#messages").get_by_text("/class").click()
        await page.get_by_role("button", name="private").click()
        await expect(page.locator("#messages")).to_contain_text("open assignments: 1")
        await page.goto("about:blank")
    assert not list(tmp_path.iterdir())
