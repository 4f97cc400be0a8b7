import re
import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook

from engine.words.lists import Cause, Refusal, Skip, read_list
from engine.words.word import Word

ROWS = [["cat", "a small pet"], ["dog", "it barks"]]
PETS = tuple(Word(*row) for row in ROWS)


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def edited(data, pattern, replacement):
    saved = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(saved, "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(pattern, replacement, old.read(name)), zipfile.ZIP_DEFLATED)
    return saved.getvalue()


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [["cat - a small pet"], ["dog - it barks"]],
        [["Our pets"], [], [None, 1, "Cat", "a small\npet"], [None, 2, "Dog", "it barks"]],
        [["Питомцы"], [None, "Подсказка", "Слово"], *([None, *row[::-1]] for row in ROWS)],
    ],
)
def test_layouts(rows):
    assert read_list(workbook(Pets=rows), "pets.xlsx").words == PETS


def test_one_sheet_is_read_and_the_others_are_named():
    reading = read_list(workbook(About=[["Learn these by Friday"]], Pets=ROWS, Farm=ROWS))
    assert reading.words == PETS
    assert [(each.text, each.reason) for each in reading.skipped] == [
        ("About", Skip.OTHER_SHEET),
        ("Farm", Skip.OTHER_SHEET),
    ]


def test_a_formula_gives_its_saved_result():
    data = workbook(Pets=[["=A9", "a small pet"], ROWS[1], ["=B9", "never worked out"]])
    reading = read_list(edited(data, rb"><f>A9</f><v ?(/>|></v>)", b' t="str"><f>A9</f><v>cat</v>'))
    assert reading.words == PETS
    assert [(each.line, each.reason) for each in reading.skipped] == [(3, Skip.CELL_ERROR)]


def test_a_sheet_may_hold_more_than_it_claims():
    assert read_list(edited(workbook(Pets=ROWS), b"A1:B2", b"A1:A1")).words == PETS


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (b"A1:B2", b"A1:XFD1048576", Cause.LARGE_WORKBOOK),
        (b'<row r="2"', b'<row r="999999999"', Cause.LARGE_WORKBOOK),
        pytest.param(b"it barks", b" " * 11_000_000, Cause.LARGE_WORKBOOK, id="unpacked"),
        (b"</sheetData>", b"", Cause.BROKEN_WORKBOOK),
    ],
)
def test_refusals(pattern, replacement, cause):
    assert read_list(edited(workbook(Pets=ROWS), pattern, replacement)).refusal == Refusal(cause)


def test_a_workbook_that_was_cut_short():
    assert read_list(workbook(Pets=ROWS)[:-99]).refusal == Refusal(Cause.BROKEN_WORKBOOK)


@pytest.mark.parametrize(
    ("part", "filename", "cause"),
    [
        ("word/document.xml", "", Cause.DOCUMENT),
        ("content.xml", "a.ods", Cause.OTHER_SPREADSHEET),
        ("collection.anki2", "a.apkg", Cause.ANKI_DECK),
        ("words.txt", "a.zip", Cause.NOT_TEXT),
    ],
)
def test_other_archives(part, filename, cause):
    with zipfile.ZipFile(saved := BytesIO(), "w") as archive:
        archive.writestr(part, "cat")
    assert read_list(saved.getvalue(), filename).refusal == Refusal(cause)
