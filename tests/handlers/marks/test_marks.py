"""The workbook, as two other programs read it."""

from io import BytesIO

import pytest
from openpyxl import load_workbook
from python_calamine import CalamineWorkbook

from handlers.classes.roster import register
from handlers.work.assignments import work
from handlers.work.attempts import attempts
from runtime.clock import DAY
from runtime.store.tables import outbox
from tests.handlers.classes.register.steps import claim, paste
from tests.handlers.classroom.teaching import add_list, home, press
from tests.school import find_button


def sheets(message):
    book = CalamineWorkbook.from_filelike(BytesIO(message.attachment.data))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


@pytest.fixture
async def week(school):
    ana, ben, cleo = school.pupils
    await add_list(school, "Whale - it is huge")
    await paste(school, "=Ana()\nBen\nCleo\nDan")
    post = await school.say(school.teacher, "/homework week 4 monday", school.group)
    await claim(school, ana, post, "Ana")
    await press(school, "z", "q", person=ana)
    await school.say(ana, "whale")
    await claim(school, cleo, post, "Cleo")
    await school.restart(after=7 * DAY)
    await claim(school, ben, post, "Ben")
    await school.say(ben, "whale")
    await school.say(school.teacher, "/homework week 4 monday", school.group)


async def test_marks_weeks_and_answers(school, week):
    file = await school.say(school.teacher, "/marks")
    marks, weeks, answers = sheets(file).values()
    assert marks == [
        ["Pupil", "Mean", "18 Jan 2027\nWeek 4 · Hangman", "25 Jan 2027\nWeek 4 · Hangman"],
        ["=Ana()", 0.8, 0.8, ""],
        ["Ben", 1, 1, ""],
        ["Cleo", "", 0, ""],
        ["Dan", "", "", ""],
    ]
    assert [(str(day), *rest) for day, *rest in weeks[2:]] == [
        ("2027-01-18", 0.9, 0.5),
        ("2027-01-25", "", 0),
    ]
    assert answers[1][4:] == ["=Ana()", "Ben", "Cleo", "Dan"]
    assert answers[2][3:] == [2, "✓ (2)", "✓", "", ""]

    book = load_workbook(BytesIO(file.attachment.data))
    formats = [cell.number_format for cell in book["Class 5B"]["C"][1:4]]
    assert formats == ["0%", '"late "0%', '"unfinished "0%']
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)
    assert book["Answers Class 5B"]["E3"].value == "✓ (2)" and len(book["Weeks"]._charts) == 1


async def test_what_was_typed_stays_as_it_was(school, week):
    typed = "=1+1 </t>&amp; _x0041_ 🐋é"
    wrong = attempts.update().values(given=typed, won=False, slips=0)
    await school.service.store.run(lambda db: db.execute(wrong))
    answers = sheets(await school.say(school.teacher, "/marks"))["Answers Class 5B"]
    assert answers[2][3:5] == [0, "✗ =1+1 </t>&amp; _x0041_ 🐋é"]


@pytest.mark.parametrize("name", ["<r>&</r>", "{=1+1}", "http://a.example", "a\x01b"])
async def test_a_name_is_neither_markup_nor_a_formula(school, week, name):
    renamed = register.update().filter_by(name="Ben").values(name=name)
    await school.service.store.run(lambda db: db.execute(renamed))
    file = await school.say(school.teacher, "/marks")
    marks, _, answers = sheets(file).values()
    assert name in [row[0].strip() for row in marks]
    assert name in [cell.strip() for cell in answers[1]]


async def test_work_with_nothing_left_in_it_has_no_mark(school, week):
    emptied = work.update().filter_by(user_id=school.ana.id).values(done=0, total=0, points=0)
    await school.service.store.run(lambda db: db.execute(emptied))
    marks, weeks, _ = sheets(await school.say(school.teacher, "/marks")).values()
    assert marks[1] == ["=Ana()", "", "", ""]
    assert weeks[2][1] == 1


async def test_it_has_the_classes_that_she_runs_now(school, week):
    teacher, title = school.teacher, "'[5/6]: the long name of a club 🐋🐋🐋"
    clubs = [school.world.add_group(title, [], [teacher]) for _ in range(2)]
    for club in clubs:
        await school.say(teacher, "/homework maps 1 to 2", club)
    names = list(sheets(await school.say(teacher, "/marks")))
    assert names[:3] == [
        "5 6 the long name of a club ",
        "5 6 the long name of a club  2",
        "Class 5B",
    ]
    assert len(sheets(await home(school, "Marks"))) == 3

    school.group.admins.remove(teacher.id)
    await school.restart()
    assert "Class 5B" not in sheets(await school.say(teacher, "/marks"))


async def test_no_pupil_gets_it_and_it_never_goes_to_the_class(school, week):
    ana, group = school.ana, school.group
    own = await school.say(ana, "/marks")
    assert "administrators" in own.text and not own.attachment
    assert "administrator" in (await school.send_tap(ana, own, f"marks:{group.id}")).toast
    link = await school.say(school.teacher, "/marks", group)
    assert not link.attachment and not (await school.follow(ana, link, "")).attachment
    assert (await school.follow(school.teacher, link, "")).attachment


async def test_a_class_with_no_work_has_no_marks(school):
    await home(school)
    assert "no marks yet" in (await school.say(school.teacher, "/marks")).text


async def test_a_waiting_file_leaves_out_a_pupil_who_is_forgotten(school, week):
    teacher, run = school.teacher, school.service.store.run
    asked = await school.say(school.ana, "/forget")
    for text in ("/privacy",) * 4 + ("/marks",):
        school.world.send(teacher, school.world.private(teacher), text)
    await school.rest()
    waiting = outbox.select().where(outbox.c.screen.contains(".xlsx"))
    assert await run(lambda db: db.execute(waiting).all())
    school.world.tap(school.ana, asked, find_button(asked, "Yes")["callback_data"])
    await school.settle()
    book = load_workbook(BytesIO(school.last(teacher).attachment.data))
    names = {row[0] for row in book.worksheets[0].values}
    assert "Ana" not in names and "Ben" in names
