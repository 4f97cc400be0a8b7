"""A class starts a new term, or a new year."""

from dataclasses import replace

import pytest

from handlers.work import alarm, assignments, revising, terms
from runtime.clock import DAY
from tests.handlers.classes.register.steps import claim, paste
from tests.handlers.classroom.teaching import add_list, home, press
from tests.handlers.work.steps import do, in_class, means, open_terms, open_work
from tests.handlers.work.testing.steps import begin, set_test, sit
from tests.school import find_button, labels

START = ("Start a new term", "Start the term")


@pytest.fixture(autouse=True)
async def whale(school):
    await home(school, "Time zone")
    await school.say(school.teacher, "UTC")
    await add_list(school, "whale - it is huge")


async def assign(school, text="week 4"):
    return await school.say(school.teacher, f"/homework {text}", school.group)


async def term_number(school):
    return (await in_class(school, terms.current)).number


async def test_a_new_term_closes_what_is_open_and_begins_a_new_mean(school):
    ana, ben, _ = school.pupils
    old = await assign(school, "week 4 monday")
    await do(school, ana, old, "zq")
    await school.follow(ben, old, "Do")
    asked = await open_terms(school, "Start a new term")
    assert "stays as it is: Week 4." in asked.text
    page = await press(school, "Start the term")
    assert "is in term 2" in page.text
    assert find_button(page, "Term 1")["callback_data"] == f"marks:{school.group.id}:1:0"
    assert "closed" in (await school.follow(ben, old, "Do")).text
    await do(school, ana, await assign(school))
    assert await means(school) == {"Ana": 100, "Ben": None}
    assert await means(school, 1) == {"Ana": 80, "Ben": None}


async def test_a_second_tap_or_an_old_button_starts_no_other(school):
    asked = await open_terms(school, "Start a new term")
    data = find_button(asked, "Start the term")["callback_data"]
    assert (
        "administrator"
        in (await school.send_tap(school.ana, await school.say(school.ana, "/start"), data)).toast
    )
    for _ in range(2):
        await school.send_tap(school.teacher, asked, data)
    assert "started already" in asked.text and await term_number(school) == 2

    asked = await open_terms(school, "Start a new term")
    assert "Nothing is open" in asked.text
    await school.restart(after=DAY)
    await assign(school)
    assert "Week 4" in (await press(school, "Start the term")).text
    assert await term_number(school) == 2


async def test_it_waits_for_a_test_that_is_being_sat_whose_marks_can_be_released_later(school):
    ana, post = school.ana, await set_test(school)
    await open_terms(school, "Start a new term")
    await begin(school, ana, post)
    assert "still writing: Test: Week 4" in (await press(school, "Start the term")).text
    await school.say(ana, "whale")
    assert "Not released yet: Test: Week 4" in (await open_terms(school, START[0])).text
    await press(school, START[1])
    await open_terms(school, *START)
    assert "Your mark" not in school.last(ana).text

    await open_work(school, "Answers", "Release the marks", "📣 Release")
    await school.wait(70)
    assert "Your mark: 1/1" in school.last(ana).text
    assert "✅ Week 4" in labels(await school.say(ana, "/test"))
    assert await means(school, 1) == {"Ana": 100}


async def test_old_work_that_is_opened_again_reminds_and_counts_in_its_own_term(school):
    ben, post = school.ben, await assign(school)
    await school.follow(ben, post, "Do")
    await open_terms(school, *START)
    await open_work(school, "Deadline", "Sun 17")
    assert "Week 4" in labels(await school.say(ben, "/homework"))
    await school.restart(after=DAY + 10 * 3600)
    await school.wait(10)
    assert "still to do" in school.last(ben).text
    await do(school, ben, post)
    assert (await means(school, 1), await means(school)) == ({"Ben": 100}, {"Ben": None})
    assert "stays as it is: Week 4" in (await open_terms(school, START[0])).text


async def test_a_new_year_keeps_the_lists_and_no_pupil_or_mark(school):
    ana, ben, _ = school.pupils
    await paste(school)
    post = await set_test(school)
    await claim(school, ana, post, "Olena")
    await sit(school, ana, post)
    first_term = find_button(await open_terms(school, START[0]), START[1])["callback_data"]
    await press(school, START[1])
    await claim(school, ben, await assign(school), "Petro")
    asked = await open_terms(school, START[0], "new year")
    assert "pupils (3)" in asked.text and "all terms (2)" in asked.text
    assert asked.keyboard[0][0]["callback_data"].endswith(f"book:{school.group.id}:0")
    year = find_button(asked, "Delete them")["callback_data"]
    await press(school, "Delete them")
    assert await means(school) == {}
    assert "need not finish" in school.last(ben).text

    await paste(school)
    for data in (year, first_term):
        await school.send_tap(school.teacher, asked, data)
        assert "started already" in asked.text and await term_number(school) == 1
    # Last year's phone, in the hands of another Olena.
    await claim(school, ana, await assign(school), "Olena")
    assert await means(school) == dict.fromkeys(["Olena Koval", "Petro Bondar", "Zoe Hart"])


async def test_everyday_reading_does_not_grow_with_earlier_terms(school):
    if not school.settings.database_url.startswith("sqlite"):
        pytest.skip("It counts the steps of SQLite.")
    await sit(school, school.ana, await set_test(school))
    [first] = await in_class(school, assignments.of_class)

    def steps_after_a_term(group):
        number = terms.current(group).number
        for each in range(40):
            assignments.add(group, replace(first, id=f"{number}-{each}", closed_at=1), [])
        terms.begin(group, number + 1)
        steps, sqlite = [], group.db.connection.driver_connection
        sqlite.set_progress_handler(lambda: steps.append(1), 1)
        alarm.set_alarm(group)
        assert assignments.open_in(group) == assignments.open_to(group, school.ana.id) == [first]
        assert len(assignments.latest(group, 20, ["test"])) == 20
        revising.mendings(group, first.subject, [])
        sqlite.set_progress_handler(None, 1)
        return len(steps)

    counts = [await in_class(school, steps_after_a_term) for _ in range(10)]
    assert counts[-1] < 1.1 * counts[1]
