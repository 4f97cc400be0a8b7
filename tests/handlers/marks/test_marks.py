"""The workbook, as two other programs read it."""

from io import BytesIO

import pytest
from openpyxl import load_workbook
from python_calamine import CalamineWorkbook
from sqlalchemy import select

from engine.grades import Scale
from handlers.classes.roster import register
from handlers.features import SECTIONS
from handlers.marks.sections import Section
from handlers.work import grades
from handlers.work.assignments import LEFT_OUT, assignments
from handlers.work.attempts import attempts
from handlers.work.hand_marks import hand_marks
from handlers.work.pupil_work import work
from handlers.work.terms import terms
from runtime import chats
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.store.tables import outbox
from tests.handlers.classes.register.steps import claim, paste
from tests.handlers.classroom.teaching import add_list, home, press
from tests.school import find_button


def sheets(message):
    book = CalamineWorkbook.from_filelike(BytesIO(message.attachment.data))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


async def book(school, term=1, chat=None):
    """Taps the button for a term's workbook."""
    teacher, data = school.teacher, f"book:{(chat or school.group).id}:{term}"
    await school.send_tap(teacher, await school.say(teacher, "/privacy"), data)
    return school.last(teacher)


async def change(school, statement):
    await school.service.store.run(lambda db: db.execute(statement))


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
    file = await book(school)
    marks, weeks, _, answers = sheets(file).values()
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

    opened = load_workbook(BytesIO(file.attachment.data))
    formats = [cell.number_format for cell in opened["Class 5B"]["C"][1:4]]
    assert formats == ["0%", '"late "0%', '"unfinished "0%']
    assert not any(cell.data_type == "f" for sheet in opened for row in sheet for cell in row)
    assert opened["Answers"]["E3"].value == "✓ (2)" and len(opened["Weeks"]._charts) == 1


async def test_what_was_typed_stays_as_it_was(school, week):
    typed = "=1+1 </t>&amp; _x0041_ 🐋é"
    wrong = attempts.update().values(given=typed, won=False, slips=0)
    await change(school, wrong)
    answers = sheets(await book(school))["Answers"]
    assert answers[2][3:5] == [0, "✗ =1+1 </t>&amp; _x0041_ 🐋é"]


@pytest.mark.parametrize(
    "name", ["<r>&</r>", "{=1+1}", "http://a.example", "a\x01b", "=1+1", "007"]
)
async def test_a_name_is_neither_markup_nor_a_formula(school, week, name):
    renamed = register.update().filter_by(name="Ben").values(name=name)
    await change(school, renamed)
    file = await book(school)
    marks, _, games, answers = sheets(file).values()
    assert all(name in [row[0].strip() for row in sheet] for sheet in (marks, games))
    assert name in [cell.strip() for cell in answers[1]]


async def test_work_with_nothing_left_in_it_has_no_mark(school, week):
    emptied = work.update().filter_by(user_id=school.ana.id).values(done=0, total=0, points=0)
    await change(school, emptied)
    marks, weeks, *_ = sheets(await book(school)).values()
    assert marks[1] == ["=Ana()", "", "", ""]
    assert weeks[2][1] == 1


async def test_her_own_marks_excuses_and_grades(school, week):
    run, chat_id = school.service.store.run, school.group.id
    first, second = await run(
        lambda db: db.scalars(select(assignments.c.id).order_by("opened_at")).all()
    )
    lines = dict(await run(lambda db: db.execute(select(register.c.name, register.c.id)).all()))
    for name, column, points in [("Dan", first, 17), ("Dan", second, 2), ("Ben", first, None)]:
        key = {"chat_id": chat_id, "assignment_id": column, "line_id": lines[name], "user_id": 0}
        await change(school, hand_marks.insert().values(**key, points=points, total=20))
    await change(school, assignments.update().filter_by(id=second).values(rules={LEFT_OUT: True}))
    scale = Scale((("10", 85), ("=A1", 0)))
    shared = school.service.shared
    await run(lambda db: grades.set_scale(ChatContext(shared, db, chats.find(db, chat_id)), scale))

    (headings, *marks), weeks, *_ = sheets(await book(school)).values()
    assert headings[2::2] == ["Grade"] * 3 and headings[5].endswith("(not in the mean)")
    assert marks == [
        ["=Ana()", 0.8, "=A1", 0.8, "=A1", "", ""],
        ["Ben", "", "", "excused", "", "", ""],
        ["Cleo", "", "", 0, "", "", ""],
        ["Dan", 0.85, 10, 0.85, 10, 0.1, "=A1"],
    ]
    assert [row[1:] for row in weeks[2:]] == [[0.83, pytest.approx(2 / 3)], ["", 0.25]]


async def test_a_paper_mark_that_is_not_entered_is_not_missing_work(school):
    await paste(school, "Dan\nEve")
    await home(school, "Marks")
    await school.send_tap(school.teacher, school.last(school.teacher), f"column:{school.group.id}")
    await school.say(school.teacher, "Dictation out of 20")
    await school.say(school.teacher, "Dan 17")
    marks, weeks = sheets(await book(school)).values()
    assert marks[0][2].endswith("\nDictation")
    assert marks[1:] == [["Dan", 0.85, 0.85], ["Eve", "", ""]]
    assert weeks[2][1:] == [0.85, 1]


async def test_it_has_one_term_or_a_mean_for_each(school, week):
    began = {"chat_id": school.group.id, "number": 2, "began_at": school.clock.time}
    await change(school, terms.insert().values(began))
    post = await school.say(school.teacher, "/homework week 4 friday", school.group)
    await school.follow(school.ana, post, "Do")
    await school.say(school.ana, "whale")

    first, second, both = [await book(school, term) for term in (1, 2, 0)]
    assert "Class 5B, term 2" in second.text and "term" not in both.text
    first, second, both = map(sheets, (first, second, both))
    assert first["Class 5B"][1] == ["=Ana()", 0.8, 0.8, ""]
    assert second["Class 5B"][1] == ["=Ana()", 1, 1]
    assert both["Class 5B"][0][1:3] == ["Mean, term 1", "Mean, term 2"]
    assert both["Class 5B"][1] == ["=Ana()", 0.8, 1, 0.8, "", 1]
    assert [it["Games"][1][2:] for it in (first, second, both)] == [[1, 1, 2], [1, 1, 0], [2, 2, 2]]
    assert [len(it["Answers"]) - 2 for it in (first, second, both)] == [1, 1, 2]
    assert not (await book(school, 3)).attachment


async def test_a_class_that_has_only_played_gets_its_games(school):
    assert not (await book(school)).attachment
    school.use_words("cat")
    board = await school.say(school.teacher, "/race", school.group)
    for pupil, letters in [(school.ana, "czat"), (school.ben, "xy")]:
        for letter in letters:
            await school.tap(pupil, board, letter)
    await school.tap(school.teacher, board, "End the race")
    assert sheets(await book(school)) == {
        "Games": [
            ["Pupil", "Telegram ID", "Races: played", "Races: solved", "Races: slips"],
            ["Ana", school.ana.id, 1, 1, 1],
            ["Ben", school.ben.id, 1, 0, 2],
        ]
    }


@pytest.mark.parametrize("language", ["en", "ru", "uk"])
async def test_every_kind_of_game_has_its_headings(school, week, language):
    school.teacher.language = language
    figures = {column: 7 for each in SECTIONS for column in each.columns}
    added = [
        Section(it.name, it.sign, it.columns, lambda _: {school.ana.id: figures}) for it in SECTIONS
    ]
    school.features = [*school.features, Feature(*added)]
    await school.restart()
    headings, ana, *_ = list(sheets(await book(school)).values())[2]
    assert ana.count(7) == len(set(headings[2:])) == sum(len(it.columns) for it in SECTIONS)


@pytest.mark.parametrize(
    "title, name",
    [
        ("'[5/6]: the long name of a club 🐋🐋🐋", "5 6 the long name of a club "),
        ("=1+1", "=1+1"),
        ("Weeks", "Weeks"),
    ],
)
async def test_any_title_names_its_sheet(school, title, name):
    club = school.world.add_group(title, [], [school.teacher])
    await school.say(school.teacher, "/homework maps 1 to 2", club)
    (first, _), (_, weeks) = sheets(await book(school, chat=club)).items()
    assert (first, weeks[0][0]) == (name, title)


async def test_only_a_present_administrator_gets_it_and_never_in_the_class(school, week):
    ana, group, data = school.ana, school.group, f"book:{school.group.id}:1"
    assert "administrator" in (await school.send_tap(ana, school.last(ana), data)).toast
    await school.send_tap(school.teacher, school.last(group), data)
    assert not school.last(ana).attachment and not school.last(group).attachment
    group.admins.remove(school.teacher.id)
    await school.restart()
    assert not (await book(school)).attachment


async def test_a_waiting_file_leaves_out_a_pupil_who_is_forgotten(school, week):
    teacher, run = school.teacher, school.service.store.run
    asked = await school.say(school.ana, "/forget")
    for _ in range(4):
        school.world.send(teacher, school.world.private(teacher), "/privacy")
    school.world.tap(teacher, school.last(teacher), f"book:{school.group.id}:1")
    await school.rest()
    waiting = outbox.select().where(outbox.c.screen.contains(".xlsx"))
    assert await run(lambda db: db.execute(waiting).all())
    school.world.tap(school.ana, asked, find_button(asked, "Yes")["callback_data"])
    await school.settle()
    for sheet in ("Class 5B", "Games", "Answers"):
        cells = {cell for row in sheets(school.last(teacher))[sheet] for cell in row}
        assert "Ben" in cells and not cells & {"=Ana()", school.ana.id}
