"""A teacher sends the files that she already has."""

from io import BytesIO

from docx import Document
from openpyxl import Workbook

from tests.engine.words.lists.test_office import docx, workbook
from tests.engine.words.lists.test_tables import TABLES
from tests.handlers.classroom.teaching import send_file
from tests.handlers.list_editor.test_own_questions import keys, new_list, save, stored


async def test_a_kahoot_sheet(school):
    await new_list(school)
    preview = await send_file(school, workbook(Quiz=TABLES["kahoot"]), "kahoot.xlsx")
    assert "Which is a fruit?\n▫️ leek\n✅ plum\n▫️ kale" in preview.text
    await save(school)
    assert await keys(school) == [("plum",), ("wren", "crow")]


async def test_a_test_in_word_with_its_keys_in_bold(school):
    document = Document()
    document.add_heading("Capitals")
    for country, wrong, right in [("Peru", "Quito", "Lima"), ("Mali", "Niamey", "Bamako")]:
        document.add_paragraph(f"What is the capital of {country}?", style="List Number")
        document.add_paragraph(f"a) {wrong}")
        document.add_paragraph().add_run(f"b) {right}").bold = True
    await new_list(school)
    assert "Peru?\n▫️ Quito\n✅ Lima" in (await send_file(school, docx(document), "test.docx")).text
    await save(school)
    assert await keys(school) == [("Lima",), ("Bamako",)]


async def test_a_percent_cell_is_read_as_she_sees_it(school):
    book = Workbook()
    book.active.append(["Question", "Answer 1", "Answer 2", "Correct"])
    book.active.append(["A <half> is?", 0.5, 0.25, "A"])
    book.active.append(["A fruit?", "leek", "plum", "B"])
    book.active["B2"].number_format = book.active["C2"].number_format = "0%"
    book.save(file := BytesIO())
    await new_list(school)
    preview = await send_file(school, file.getvalue(), "shares.xlsx")
    assert "A <half> is?\n✅ 50%\n▫️ 25%" in preview.text


async def test_she_is_asked_once_whether_numbers_with_no_header_are_keys(school):
    await new_list(school)
    table = b"Which is a fruit?,leek,plum,kale,2\nWhich is a metal?,tin,oak,wool,1"
    preview = await send_file(school, table, "quiz.csv")
    assert "points or the right options" in preview.text and "✅" not in preview.text
    await school.tap(school.teacher, preview, "The numbers are the right options")
    await save(school)
    assert await keys(school) == [("plum",), ("tin",)]


async def test_a_later_paste_gives_a_bare_word_its_clue(school):
    await new_list(school, "cat")
    await school.say(school.teacher, "cat - pet")
    await save(school)
    assert [(each.text, each.meaning) for each in await stored(school)] == [("cat", "pet")]
