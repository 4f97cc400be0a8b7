"""Work is set once, however often the teacher asks for it."""

import pytest
from sqlalchemy import func, select

from handlers.work.assignments import assignments
from runtime.clock import DAY
from tests.handlers.classroom.teaching import add_list, home
from tests.school import find_button


async def count(school):
    query = select(func.count()).select_from(assignments)
    return await school.service.store.run(lambda db: db.scalar(query))


@pytest.mark.parametrize("gap", [0, 0.6, 30])
@pytest.mark.parametrize("way", ["plan", "/homework", "/test"])
async def test_a_second_tap_sets_nothing(school, way, gap):
    await add_list(school)
    if way == "plan":
        page, label = await home(school, "Set work", "Week 4"), "Set it"
    else:
        page, label = await school.say(school.teacher, way, school.group), "Week 4"
    data = find_button(page, label)["callback_data"]
    await school.wait(1)
    for _ in range(2):
        school.world.tap(school.teacher, page, data)
        await school.wait(gap)
    await school.settle()
    assert await count(school) == 1


@pytest.mark.parametrize("command", ["/homework week 4", "/test week 4 monday", "/homework maps 2"])
async def test_a_command_that_is_sent_twice_sets_one(school, command):
    await add_list(school)
    await school.say(school.teacher, command, school.group)
    assert "set already" in (await school.say(school.teacher, command, school.group)).text
    assert await count(school) == 1


async def test_a_list_can_be_set_again_on_other_terms_or_another_day(school):
    await add_list(school)
    for command in ("/homework week 4", "/homework week 4 monday", "/test week 4"):
        await school.say(school.teacher, command, school.group)
    await school.restart(after=DAY)
    await school.say(school.teacher, "/homework week 4", school.group)
    assert await count(school) == 4
