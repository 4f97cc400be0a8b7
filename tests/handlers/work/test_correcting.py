"""A teacher renames an assignment, leaves it out of the mean, deletes it, or removes a pupil."""

import pytest
from sqlalchemy import func, select

from handlers.work import assignments
from runtime.clock import DAY
from runtime.store.tables import metadata
from tests.handlers.classes.register.steps import claim, paste
from tests.handlers.classroom.teaching import add_list, home, press
from tests.handlers.work.steps import do, go_to, in_class, means, open_work
from tests.handlers.work.study.steps import set_study
from tests.handlers.work.testing.steps import begin, set_test, sit
from tests.school import find_button, labels

ITS_TABLES = ("assignments", "assignment_work", "attempts", "notices", "hand_marks")


@pytest.fixture(autouse=True)
async def whale(school):
    await add_list(school, "whale - it is huge")


async def assign(school, text="week 4"):
    return await school.say(school.teacher, f"/homework {text}", school.group)


async def rows(school, table):
    query = select(func.count()).select_from(metadata.tables[table])
    return await school.service.store.run(lambda db: db.scalar(query))


async def mark_by_hand(school, marks):
    await open_work(school, "More", "Change marks")
    await school.say(school.teacher, marks)


@pytest.mark.parametrize("what", ["week 4", "maps 1-2"])
async def test_a_new_name_shows_to_pupils_too(school, what):
    await assign(school, what)
    await school.say(school.ana, "/top", school.group)
    await open_work(school, "More", "Rename")
    for bad, why in [("x" * 41, "at most 40"), ("?!", "needs a letter"), ("shit", "not fit")]:
        assert why in (await school.say(school.teacher, bad)).text
    assert "<Sea> & sky · Class 5B" in (await school.say(school.teacher, "<Sea> &\nsky")).text
    assert "<Sea> & sky" in (await school.say(school.ana, "/homework")).text


async def test_it_is_left_out_of_the_mean_and_put_back(school):
    await do(school, school.ana, await assign(school))
    await do(school, school.ana, await assign(school), "zq")
    page = await open_work(school, "More")
    data = find_button(page, "Leave out")["callback_data"]
    for _ in range(2):
        await school.send_tap(school.teacher, page, data)
        assert "Left out of the mean" in page.text and "Ana · 80%" in page.text
        assert await means(school) == {"Ana": 100}
    assert "Left out" not in (await press(school, "More", "Put back")).text
    assert await means(school) == {"Ana": 90}


async def test_deleting_says_what_goes_and_takes_that_alone(school):
    await do(school, school.ana, await assign(school))
    before = [await rows(school, each) for each in ITS_TABLES]
    post = await set_test(school)
    await sit(school, school.ana, post, whale="wale")
    await open_work(school, "Answers", "Release", "Release only")
    await mark_by_hand(school, "Ana 0")
    asked = await open_work(school, "More", "Delete")
    assert "marks go with it: 1" in asked.text and "entered, which go with it: 1" in asked.text

    await sit(school, school.ben, post)
    assert "marks go with it: 2" in (await press(school, "Yes")).text
    data = find_button(asked, "Yes")["callback_data"]
    assert await rows(school, "notices")
    assert "Deleted: Test: Week 4" in (await press(school, "Yes")).text
    assert "no longer works" in (await school.send_tap(school.teacher, asked, data)).toast
    assert [await rows(school, each) for each in ITS_TABLES] == before
    assert "withdrawn" in (await school.follow(school.cleo, post, "")).text
    told = len(school.said(school.ana))
    await school.restart(after=DAY)
    await school.wait(70)
    assert len(school.said(school.ana)) == told


@pytest.mark.parametrize("set_work", [assign, set_study, set_test])
async def test_a_pupil_in_mid_sitting_is_told(school, set_work):
    ana, post = school.ana, await set_work(school)
    board = await (
        begin(school, ana, post) if set_work is set_test else school.follow(ana, post, "")
    )
    await open_work(school, "More", "Delete", "Yes")
    assert "You need not finish it" in school.last(ana).text
    assert (await school.send_tap(ana, board, board.keyboard[-1][0]["callback_data"])).toast
    await school.say(ana, "whale")
    await school.restart(after=3600)
    assert [await rows(school, each) for each in ITS_TABLES] == [0] * len(ITS_TABLES)


async def test_removing_a_pupil_says_what_goes_and_what_returns(school):
    await paste(school)
    post = await assign(school)
    await claim(school, school.ana, post, "Olena")
    await school.say(school.ana, "whale")
    await mark_by_hand(school, "Olena 70\nPetro 70")
    asked = await home(school, "Register", "Olena", "Remove")
    assert "for good: 1" in asked.text and "worked on: 1" in asked.text
    assert (await means(school))["Olena Koval"] == 70
    data = find_button(asked, "Yes")["callback_data"]
    for _ in range(2):
        await school.send_tap(school.teacher, asked, data)
        assert await means(school) == {"Petro Bondar": 70, "Zoe Hart": None}
    assert await rows(school, "hand_marks") == 1
    await claim(school, school.ana, post, "Zoe")
    assert (await means(school))["Zoe Hart"] == 100


async def test_a_column_by_hand_has_no_deadline_and_goes_with_its_marks(school):
    await paste(school)
    await go_to(school, f"column:{school.group.id}")
    await school.say(school.teacher, "Dictation out of 20")
    await school.say(school.teacher, "Olena 17\nPetro abs")
    page = await open_work(school)
    assert "Olena Koval · 85%" in page.text and "Petro Bondar · excused" in page.text
    assert labels(page) == ["✏️ Change marks", "‹ Marks", "More…"]
    data = find_button(page, "More")["callback_data"].replace("more", "day:0")
    await school.send_tap(school.teacher, page, data)
    assert not await in_class(school, assignments.open_in)
    assert "which go with it: 2" in (await press(school, "More", "Delete")).text
    await press(school, "Yes")
    assert not await rows(school, "hand_marks")


async def test_only_its_teacher_may(school):
    await assign(school)
    [work] = await in_class(school, assignments.of_class)
    own = await school.say(school.ana, "/start")
    for action in ("more", "rename", "count:0", "delete", "delete:0"):
        tap = await school.send_tap(school.ana, own, f"set:{work.chat_id}:{work.id}:{action}")
        assert "administrator" in tap.toast
