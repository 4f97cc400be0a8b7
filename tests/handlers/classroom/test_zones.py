"""The question of a teacher's time zone. The clock starts on Friday 15 January, at 08:00 UTC."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from handlers.classes.zone_names import find_zone
from handlers.locales import CATALOGUE
from handlers.work.assignments import assignments
from runtime.clock import DAY
from tests.handlers.classroom.teaching import add_list, home, press
from tests.school import labels


@pytest.fixture
async def unzoned(school, monkeypatch):
    """As in Docker: no TZ, and a computer on UTC."""
    monkeypatch.setattr("runtime.settings.get_localzone", lambda: ZoneInfo("UTC"))
    school.settings.tz = None
    await add_list(school)


async def deadlines(school, zone):
    query = select(assignments.c.due_at).order_by(assignments.c.opened_at)
    found = await school.service.store.run(lambda db: db.scalars(query).all())
    return [at and f"{datetime.fromtimestamp(at, ZoneInfo(zone)):%d %H:%M}" for at in found]


async def assign(school, text="week 4 monday", chat=None):
    return await school.say(school.teacher, f"/homework {text}", chat or school.group)


@pytest.mark.parametrize("city", ["Київ", "Киев", "kyiv", "Europe/Kyiv"])
def test_a_city_gives_its_current_zone_and_no_old_alias(city):
    assert find_zone(city, ["en", "ru", "uk"]) == "Europe/Kyiv"


def test_every_zone_on_a_button_is_found():
    for t in CATALOGUE.languages.values():
        likely = t.plain("zone-likely").split()
        assert [find_zone(each, ["en", "ru", "uk"]) for each in likely] == likely


@pytest.mark.parametrize("zone", ["Europe/Kyiv", "Europe/Moscow"])
async def test_with_tz_nobody_is_asked_and_a_day_ends_at_2359(school, zone):
    school.settings.tz = ZoneInfo(zone)
    await add_list(school)
    await home(school, "Set work", "Week 4", "Mon 18", "Set it")
    assert await deadlines(school, zone) == ["18 23:59"]


async def test_one_tap_in_the_class_sets_all_that_waited_and_serves_her_other_classes(
    school, unzoned
):
    await home(school, chat=school.channel)
    for text in ("week 4 tuesday", "week 4 monday", "maps 1-2 tomorrow 9:00"):
        question = await assign(school, text)
    assert "10:00 Kyiv" in labels(question)
    assert "administrator" in (await school.tap(school.ana, question, "London")).toast
    assert await deadlines(school, "UTC") == []
    await school.restart()
    await school.tap(school.teacher, question, "Kyiv")
    assert sorted(await deadlines(school, "Europe/Kyiv")) == ["16 09:00", "18 23:59"]
    assert "Europe/Kyiv" in (await home(school, chat=school.channel)).text

    later = school.world.add_group("Class 6A", school.pupils, [school.teacher])
    assert "Due Monday" in (await assign(school, "maps 1-2 monday 8:00", later)).text
    assert (await deadlines(school, "Europe/Kyiv"))[-1] == "18 08:00"


@pytest.mark.parametrize(("when", "due"), [("tomorrow", "15 23:59"), ("today 23:00", "14 23:00")])
async def test_her_words_are_read_on_her_own_clock(school, unzoned, when, due):
    """In Honolulu it is still Thursday evening."""
    await school.follow(school.teacher, await assign(school, f"week 4 {when}"), "Another city")
    assert "Set in Class 5B" in (await school.say(school.teacher, "Honolulu")).text
    assert await deadlines(school, "Pacific/Honolulu") == [due]


async def test_a_deadline_that_passed_while_it_waited_is_not_set(school, unzoned):
    question = await assign(school, "week 4 tomorrow")
    await school.restart(after=3 * DAY)
    await school.tap(school.teacher, question, "Berlin")
    assert "has not been set" in school.last(school.group).text
    assert await deadlines(school, "UTC") == []


async def test_a_deadline_follows_a_group_that_is_upgraded_while_it_waits(school, unzoned):
    small = school.world.add_group("Small", school.pupils, [school.teacher], kind="group")
    await assign(school, "maps 1-2 monday", small)
    supergroup = school.world.upgrade(small)
    await school.settle()
    await home(school, "Time zone", "Berlin", chat=supergroup)
    assert await deadlines(school, "Europe/Berlin") == ["18 23:59"]


async def test_a_cancelled_deadline_never_comes_back(school, unzoned):
    await school.tap(school.teacher, await assign(school), "Cancel")
    await home(school, "Time zone", "Berlin")
    assert await deadlines(school, "UTC") == []


async def test_a_plan_outlasts_the_question_which_stops_listening(school, unzoned):
    question = await home(school, "Set work", "Week 4", "Study", "Mon 18")
    assert "no time zone" in (await school.say(school.teacher, "Atlantis")).text
    assert "stopped waiting" in (await school.say(school.teacher, "hello")).text
    await school.say(school.teacher, "Paris")
    assert "(UTC)" in (await home(school)).text
    await school.tap(school.teacher, question, "New York")
    assert "Due Monday 18 January" in school.last(school.teacher).text
    assert "● Study" in labels(school.last(school.teacher))
    await press(school, "Set it")
    assert await deadlines(school, "America/New_York") == ["18 23:59"]


@pytest.mark.parametrize("typed", [False, True])
async def test_moving_a_deadline_asks_but_work_with_none_does_not(school, unzoned, typed):
    assert "Homework" in (await assign(school, "week 4")).text
    await home(school, "Marks", "Week 4", "Deadline")
    await (school.say(school.teacher, "monday") if typed else press(school, "Mon 18"))
    await (school.say(school.teacher, "Sydney") if typed else press(school, "Sydney"))
    assert "Due Monday 18 January" in school.last(school.teacher).text
    assert await deadlines(school, "Australia/Sydney") == ["18 23:59"]


async def test_a_channels_post_is_asked_in_the_channel(school, unzoned):
    question = await assign(school, "maps 1-2 monday", school.channel)
    await school.tap(school.teacher, question, "Moscow")
    assert await deadlines(school, "Europe/Moscow") == ["18 23:59"]
