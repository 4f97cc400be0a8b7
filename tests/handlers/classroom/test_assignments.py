"""Deadlines, reminders and the teacher's view of them. The clock starts on a Friday."""

from datetime import UTC, datetime

import pytest

from handlers.work import posting
from runtime.clock import DAY
from tests.handlers.classroom.teaching import add_list, ban, home, open_words, press
from tests.handlers.seeker.test_chat import SOLUTION
from tests.school import find_button, labels


@pytest.fixture(autouse=True)
async def class_in_utc(school):
    await home(school, "Time zone")
    await school.say(school.teacher, "UTC")


async def assign(school, text="week 4 monday"):
    return await school.say(school.teacher, f"/homework {text}", school.group)


async def skip_to(school, day, hour):
    await school.restart(
        after=datetime(2027, 1, day, hour, tzinfo=UTC).timestamp() - school.clock.time
    )
    await school.wait(10)


async def do(school, pupil, post, misses=""):
    await school.follow(pupil, post, "Do")
    await press(school, *misses, person=pupil)
    return await school.say(pupil, await school.secret(pupil, "homework"))


def reminders(school, pupil):
    return [each for each in school.said(pupil) if "still to do" in each.text]


async def test_a_week_from_the_post_to_the_summary(school):
    ana, ben, cleo = school.pupils
    await add_list(school, "whale - it is huge")
    post = await assign(school)
    assert "Due Monday 18 January" in post.text
    assert "80%" in (await do(school, ana, post, "zq")).text
    await school.follow(ben, post, "Do")
    await school.say(cleo, "/top", school.group)
    assert "Week 4" in labels(await school.say(cleo, "/homework"))

    await skip_to(school, 17, 16)
    assert not reminders(school, ben)
    for hour in (17, 19):
        await skip_to(school, 17, hour)
        assert [len(reminders(school, each)) for each in school.pupils] == [0, 1, 1]
    for hour in (0, 9):
        await skip_to(school, 19, hour)
    (summary,) = [each for each in school.said(school.teacher) if "was due" in each.text]
    assert "Done: 1 · begun: 1 · not begun: 1" in summary.text

    await do(school, ben, post)
    await school.tap(school.teacher, summary, "See who")
    page = school.last(school.teacher).text
    assert page.endswith("▫️ Cleo\n✅ Ana · 80%\n✅ Ben · 100% · late")


async def test_a_reminder_that_an_outage_delays_waits_for_the_morning(school):
    await add_list(school)
    await school.follow(school.ben, await assign(school), "Do")
    await skip_to(school, 17, 23)
    assert not reminders(school, school.ben)
    await skip_to(school, 18, 8)
    assert len(reminders(school, school.ben)) == 1


async def test_a_nudge_waits_for_a_game_and_goes_once(school):
    await add_list(school)
    await school.follow(school.ben, await assign(school), "Do")
    page = await home(school, "Marks", "Week 4")
    assert "remind 1" in (await school.tap(school.teacher, page, "Nudge")).toast
    await school.wait(30)
    assert not reminders(school, school.ben)
    await school.wait(120)
    assert "last 6 hours" in (await school.tap(school.teacher, page, "Nudge")).toast
    (nudge,) = reminders(school, school.ben)
    await school.tap(school.ben, nudge, "Do it now")
    assert "0 of 3" in school.last(school.ben).text


async def test_a_list_is_set_twice_and_done_stays_done_when_it_grows(school):
    await add_list(school, "whale")
    first = await assign(school)
    await do(school, school.ana, first)
    await open_words(school)
    await press(school, "Week 4", "Edit")
    await school.say(school.teacher, "shark - it bites")
    assert "solved 1 of 1" in (await school.follow(school.ana, first, "Do")).text
    assert "0 of 2" in (await school.follow(school.ana, await assign(school), "Do")).text
    assert "Done: 100%" in (await school.say(school.ana, "/homework")).text


async def test_she_closes_it_and_a_new_deadline_opens_it(school):
    await add_list(school)
    post = await assign(school)
    board = await school.follow(school.ana, post, "Do")
    await home(school, "Marks", "Week 4", "Close")
    assert "closed" in (await school.tap(school.ana, board, "z")).toast
    await press(school, "Deadline")
    assert "cannot read" in (await school.say(school.teacher, "soon")).text
    await school.say(school.teacher, "25 jan 9:00")
    assert "Due Monday 25 January, 09:00" in school.last(school.group).text
    assert "8 guesses" in (await school.follow(school.ana, post, "Do")).text


async def test_neither_setting_nor_reopening_passes_the_limit_on_open_ones(school, monkeypatch):
    monkeypatch.setattr(posting, "MOST_OPEN", 1)
    await add_list(school)
    post = await assign(school)
    assert "can have 1 open" in (await assign(school, "maps 1")).text
    await home(school, "Marks", "Week 4", "Close")
    await assign(school, "maps 1")
    await home(school, "Marks", "Week 4", "Deadline")
    assert "can have 1 open" in (await school.say(school.teacher, "25 jan")).text
    assert "closed" in (await school.follow(school.ana, post, "Do")).text


@pytest.mark.parametrize("text", ["week 4", "week 4 monday"])
async def test_taking_the_deadline_off_opens_one_that_has_run_out(school, text):
    await add_list(school)
    await assign(school, text)
    await school.restart(after=63 * DAY)
    await school.wait(10)
    await home(school, "Marks", "Week 4", "Deadline", "None")
    assert "8 guesses" in (await school.follow(school.ana, school.last(school.group), "Do")).text


async def test_from_a_paste_to_two_classes_homework_in_five_taps(school):
    await open_words(school, school.channel)
    await add_list(school)
    await press(school, "Set as homework", "Fri", "5B News", "Set it")
    for chat in (school.group, school.channel):
        assert "Due Friday 22 January" in school.last(chat).text
    assert "0 of 3" in (await school.follow(school.ana, school.last(school.channel), "Do")).text


@pytest.mark.parametrize("how", ["command", "buttons"])
async def test_maps_are_homework_too(school, how):
    if how == "command":
        await assign(school, "maps 1 to 2 tomorrow")
    else:
        await home(school, "Set work", "Seeker", "1", "2", "Set it")
    post = school.last(school.group)
    assert "Maps 1 to 2" in post.text
    await school.follow(school.ana, post, "Do")
    await school.say(school.ana, SOLUTION)
    await press(school, "Run", person=school.ana)
    assert "Ana · 1/2" in (await home(school, "Marks", "Maps")).text
    assert (await school.follow(school.ana, post, "Do")).text.startswith("2.")


async def test_morse_lessons_are_homework_too(school):
    await school.follow(school.ana, await assign(school, "Morse lessons 1-1"), "Do")
    for _ in range(2):
        await press(school, "▶️", person=school.ana)
        await school.say(school.ana, (await school.state(school.ana, "learn"))["text"])
    assert "Ana · 100%" in (await home(school, "Marks", "Morse")).text


async def test_starting_morse_again_loses_no_homework_and_either_alphabet_counts(school):
    ana = school.ana
    await school.follow(ana, await assign(school, "Morse lessons 1-2"), "Do")
    for taps in [("More", "Russian"), (), ("More", "Start again", "Yes"), ("More", "Latin")]:
        await press(school, *taps, "▶️", person=ana)
        await school.say(ana, (await school.state(ana, "learn"))["text"])
    assert "Ana · 1/2" in (await home(school, "Marks", "Morse")).text
    assert "2 signs learnt, 100% right" in (await school.say(school.teacher, "/marks Ana")).text


async def test_a_time_zone_keeps_the_deadline_on_the_classs_clock(school):
    await add_list(school)
    await assign(school, "week 4 monday 9:00")
    await home(school, "Time zone")
    assert "no time zone" in (await school.say(school.teacher, "Atlantis")).text
    assert "17:0" in (await school.say(school.teacher, "токио")).text
    assert "18 January, 09:00" in (await press(school, "Marks", "Week 4")).text
    await skip_to(school, 18, 0)
    assert "was due" in school.last(school.teacher).text


async def test_no_pupil_or_other_teacher_gets_the_teachers_pages(school):
    school.group.bot_admin = True
    await add_list(school)
    await assign(school)
    pages = [(), ("Marks",), ("Marks", "Week 4")]
    data = set()
    for steps in pages:
        page = await home(school, *steps)
        data |= {key["callback_data"] for row in page.keyboard for key in row} - {"class"}
    data.add(find_button(await press(school, "Deadline"), "None")["callback_data"])
    menu = await school.say(school.ana, "/start")
    for each in data:
        assert "administrator" in (await school.send_tap(school.ana, menu, each)).toast, each
    assert school.said(school.ana) == [menu]


async def test_a_plan_that_cannot_be_set_stays_open_and_a_set_one_names_its_day(school):
    await add_list(school, "whale")
    await ban(school, "whale")
    bans = school.last(school.teacher)
    await open_words(school)
    plan = await press(school, "Week 4", "Set as homework", "Mon")
    assert "banned" in (await school.tap(school.teacher, plan, "Set it")).toast
    await school.tap(school.teacher, bans, "whale")
    await school.tap(school.teacher, plan, "Set it")
    assert "Due Monday" in plan.text and "Set in Class 5B" in plan.text


async def test_a_list_can_be_named_when_the_plan_asks_what_to_do(school):
    await add_list(school)
    await home(school, "Set work")
    assert "What shall" in (await school.say(school.teacher, "friday")).text
    assert "Week 4 · Class 5B\n📅 No deadline" in (await school.say(school.teacher, "week 4")).text
