"""Marks by hand: a column for paper work, a changed mark, an excuse."""

import pytest

from runtime.clock import DAY
from runtime.expiry import FIRST_AFTER
from tests.dumps import dump
from tests.handlers.classes.register import steps as register
from tests.handlers.classroom.teaching import add_list, home, press
from tests.handlers.marks.hand_steps import add_column, tap_data
from tests.handlers.work.testing import steps as testing
from tests.school import find_button, labels

NAMES = "Ana Koval\nAna Li\nBen Hart\nZoe Moss"


@pytest.fixture
async def column(school):
    """The page of a new column, in a class whose register nobody has claimed."""
    await register.paste(school, NAMES)
    return await add_column(school)


async def say(school, *texts):
    for text in texts:
        page = await school.say(school.teacher, text)
    return page


def marks(page):
    return {it.split(" · ")[1]: it.split(" · ")[0] for it in labels(page) if " · " in it}


async def claim(school, pupil, name):
    await home(school, "Register", "Post the link")
    await register.claim(school, pupil, school.last(school.group), name)


async def newest(school, *steps):
    """The page of the assignment that was made last."""
    last = max((await dump(school))["assignments"], key=lambda it: it.opened_at)
    await tap_data(school, f"set:{school.group.id}:{last.id}")
    return await press(school, *steps)


async def change_marks(school, *steps):
    if not any("Change marks" in it for it in labels(await newest(school))):
        await press(school, "More")
    return await press(school, "Change marks", *steps)


async def later(school, seconds=400):
    school.clock.move_to(school.clock.time + seconds)
    await school.wait(20)


def told(school, pupil):
    return [it.text for it in school.said(pupil) if it.text.startswith(("✏️", "⏰"))]


async def test_a_spreadsheet_is_pasted(school, column):
    page = await say(school, "№\tName\tMark\n1\tKoval Ana\t17,5\n2\tLi, Ana\t12/20\n3\tHart B.\t-")
    assert marks(page) == {"Ana Koval": "17.5", "Ana Li": "12", "Ben Hart": "—"}
    assert "Excused: Ben Hart" in page.text and "No mark on these lines: № Name Mark" in page.text
    page = await say(school, "Ana Li 13\nKoval 17.5")
    assert "with the mark before: Ana Li (12/20)\n" in page.text
    page = await press(school, "Done")
    assert "Ana Koval · 88%" in page.text and "Ben Hart · excused" in page.text
    assert "not begun" not in page.text and not any("Deadline" in it for it in labels(page))


async def test_doubtful_lines_are_asked_about_and_outlast_a_restart(school, column):
    page = await say(school, "Ana 11\nZoey Mos 12\nBen 25\nName 2027")
    assert "fits more than one" in page.text and labels(page)[:2] == ["Ana Koval", "Ana Li"]
    assert not (await dump(school))["hand_marks"]
    await school.restart()
    old = find_button(page, "Ana Li")["callback_data"]
    page = await press(school, "Ana Li")
    await school.send_tap(school.teacher, page, old)
    assert "no such name" in page.text and labels(page)[0] == "Zoe Moss"
    page = await say(school, "moss")
    assert "Ben 25" in page.text and "more than 20" in page.text
    await say(school, "15")
    page = await press(school, "Skip")
    assert "Not saved: Name 2027" in page.text
    assert marks(page) == {"Ana Li": "11", "Zoe Moss": "12", "Ben Hart": "15"}


async def test_a_pupil_who_is_named_twice_gets_neither_mark_unasked(school, column):
    page = await say(school, "Ben 30\nZoe 5\nHart Ben 9", "3")
    assert "more than once" in page.text and len((await dump(school))["hand_marks"]) == 1
    await press(school, "Ben Hart")
    assert marks(await press(school, "Ana Li")) == {"Ana Li": "9", "Ben Hart": "3", "Zoe Moss": "5"}


async def test_she_goes_down_the_register(school, column):
    await press(school, "Ana Koval")
    page = await say(school, "7", "21")
    assert "more than 20" in page.text and "Ana Li" in page.text
    await say(school, "-")
    await press(school, "Next")
    assert marks(await say(school, "0")) == {"Ana Koval": "7", "Ana Li": "—", "Zoe Moss": "0"}
    assert marks(await press(school, "Ana Li", "Clear")) == {"Ana Koval": "7", "Zoe Moss": "0"}


async def test_a_column_needs_a_fit_name_and_a_total(school):
    await register.paste(school, NAMES)
    assert "up to 40 characters" in (await add_column(school, "x" * 41)).text
    assert "one line" in (await say(school, "Ana 3\nBen 4")).text
    await say(school, "shit, out of 5")
    assert "What is Unit 4 out of?" in (await say(school, "Unit 4", "0", "1000")).text
    assert not (await dump(school))["assignments"]
    assert "Unit 4 · Class 5B\nOut of 12" in (await press(school, "12")).text
    assert "up to 600 lines" in (await say(school, "A 1\n" * 601)).text


async def test_a_mark_follows_its_line_and_a_column_is_no_work(school, column):
    await say(school, "Ben 10")
    posts = len(school.said(school.group))
    await later(school, 2 * DAY)
    assert len(school.said(school.group)) == posts
    await claim(school, school.ben, "Ben Hart")
    await claim(school, school.ana, "Ana Li")
    assert "no homework" in (await school.say(school.ana, "/homework")).text
    assert marks(await change_marks(school)) == {"Ben Hart": "10"}
    await say(school, "Ben 11", "Ben 12,5")
    await later(school)
    assert told(school, school.ben) == ["✏️ Dictation · Class 5B\nYour mark is 12.5/20."]
    assert told(school, school.ana) == []


async def test_a_mark_from_before_the_register_follows_the_pupil(school):
    await school.tap(school.ana, await school.say(school.ana, "/hangman", school.group), "e")
    await add_column(school)
    await say(school, "Ana 9")
    await register.paste(school, NAMES)
    await claim(school, school.ana, "Ana Li")
    assert marks(await change_marks(school)) == {"Ana Li": "9"}
    assert marks(await press(school, "Ana Li", "Clear")) == {}


async def test_a_changed_test_mark_is_the_same_everywhere_and_can_be_undone(school):
    ana, ben = school.ana, school.ben
    await add_list(school)
    post = await testing.set_test(school)
    await testing.sit(school, ana, post, island="iland", anchor=None)
    await school.follow(ben, post, "")
    await change_marks(school)
    await say(school, "Ana 2,5\nBen 3")
    await later(school)
    assert told(school, ana) == [] and "%" not in (await school.say(ana, "/homework")).text
    assert "Ana · 83% · by hand" in (await newest(school)).text
    assert "Ana · 2.5/3 · by hand" in (await press(school, "Answers")).text
    await press(school, "Release the marks", "Release only")
    await later(school)
    assert "Your mark: 2.5/3" in school.last(ana).text
    assert "Your mark: 3/3" in school.last(ben).text
    assert "Done: 83%" in (await school.say(ana, "/homework")).text
    await school.say(ben, "/test")
    assert "3/3" in (await press(school, "✅", person=ben)).text

    await change_marks(school, "Ana", "Undo my change")
    await later(school)
    assert told(school, ana) == ["✏️ Test: Week 4 · Class 5B\nYour mark is 1/3."]
    assert "Ana · 33%" in (await newest(school)).text


async def test_an_excused_pupil_who_finishes_is_told_that_it_does_not_count(school):
    await add_list(school, "whale - it is huge")
    post = await school.say(school.teacher, "/homework week 4", school.group)
    await school.follow(school.ana, post, "")
    await change_marks(school, "Ana", "Excuse")
    await school.say(school.ana, "whale")
    shown = "".join(each.text for each in school.said(school.ana) if "Homework done" in each.text)
    assert "excused you" in shown and "Your mark" not in shown


async def test_an_excused_pupil_is_neither_reminded_nor_counted(school):
    await add_list(school)
    post = await school.say(school.teacher, "/homework week 4", school.group)
    for pupil in (school.ana, school.ben):
        await school.follow(pupil, post, "")
    await change_marks(school, "Ana", "Excuse")
    page = await newest(school)
    assert "Done: 0 · begun: 1 · not begun: 0" in page.text
    await press(school, "Nudge")
    await later(school)
    [excuse], [reminder] = told(school, school.ana), told(school, school.ben)
    assert "excused you" in excuse and "still to do" in reminder
    assert "excused you" in (await school.say(school.ana, "/homework")).text


async def test_only_a_present_administrator_enters_marks(school, column):
    data = find_button(column, "Ben")["callback_data"]
    for each in (data, f"{data}:excuse", f"column:{school.group.id}"):
        assert "Ben Hart" not in (await tap_data(school, each, school.ana)).text
    school.group.admins.discard(school.teacher.id)
    await later(school)
    assert "administrator" in (await say(school, "Ben 3")).text
    assert not (await dump(school))["hand_marks"]


async def test_forgetting_leaves_only_paper_marks_on_the_line_and_those_expire(school, column):
    await say(school, "Ben 10")
    await claim(school, school.ben, "Ben Hart")
    await school.say(school.teacher, "/homework maps 1", school.group)
    await change_marks(school)
    await say(school, "Ben 90\nZoe 80")
    await register.forget(school, school.ben)
    assert sorted(it.points for it in (await dump(school))["hand_marks"]) == [10, 80]
    await later(school, 731 * DAY)
    assert not (await dump(school))["hand_marks"]


async def test_waiting_lines_outlast_whatever_else_she_starts(school, column):
    asked = await say(school, "Ana 11")
    await add_list(school)
    assert "Week 4" in school.last(school.teacher).text
    await school.tap(school.teacher, asked, "Ana Li")
    assert marks(asked) == {"Ana Li": "11"}


@pytest.mark.parametrize("way", ["stop", "another column", "a day", "cancel"])
async def test_she_is_told_of_waiting_lines_that_are_given_up(school, column, way):
    await say(school, "Ana 11\nBen 25")
    if way == "stop":
        await say(school, "/stop")
    elif way == "another column":
        await add_column(school, "Essay, out of 5")
    elif way == "a day":
        await school.restart(after=DAY)
        await school.wait(FIRST_AFTER + 60)
    else:
        await later(school, 700)
        await say(school, "hello")
        await press(school, "Cancel")
    [notice] = [it.text for it in school.said(school.teacher) if "not saved" in it.text]
    assert "Dictation" in notice and notice.endswith("Ana 11, Ben 25")


async def test_the_marks_screen_flags_what_is_left_out_of_the_mean(school, column):
    await say(school, "Ben 10")
    await newest(school, "More", "Leave out")
    screen = await say(school, "/marks")
    assert "➖ Not in the mean: Dictation" in screen.text
    assert find_button(screen, "Dictation")["text"].startswith("➖")


async def test_a_new_column_is_on_the_marks_screen_beside_open_work(school):
    await add_list(school)
    for command in ("/homework week 4", "/test week 4"):
        await school.say(school.teacher, command, school.group)
    await add_column(school)
    assert find_button(await say(school, "/marks"), "Dictation")
