import re
import sys
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from docx import Document
from openpyxl import Workbook

from engine.words.lists import Cause, Fate, Options, Refusal, Skip, read_list

ROWS = [["cat", "a small pet"], ["dog", "it barks"]]
SAMPLES = Path(__file__).with_name("samples")


def pairs(reading):
    return [[word.text, word.meaning] for word in reading.words]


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
    assert pairs(read_list(workbook(Pets=rows), "pets.xlsx")) == ROWS


@pytest.mark.parametrize("name", ["pets.xls", "pets.ods"])
def test_other_spreadsheets(name):
    reading = read_list((SAMPLES / name).read_bytes())
    assert (pairs(reading), reading.sheets) == (ROWS, ("Pets",))


def test_the_likeliest_sheet_is_read_and_another_can_be_chosen():
    data = workbook(About=[["Learn these by Friday"]], Pets=ROWS, Farm=[["hen", "it clucks"]])
    reading = read_list(data)
    assert (pairs(reading), reading.sheets, reading.sheet) == (ROWS, ("About", "Pets", "Farm"), 1)
    assert pairs(read_list(data, options=Options(sheet=2))) == [["hen", "it clucks"]]


@pytest.mark.parametrize("corner", [b"XFD1048576", b"CA1048576", b"XFD2"])
def test_a_huge_sheet_is_refused_and_spares_the_other(corner):
    data = edited(workbook(Pets=ROWS, Huge=[["x"], [], ["y"]]), b'"A3"', b'"%s"' % corner)
    assert pairs(read_list(data)) == ROWS
    reading = read_list(data, options=Options(sheet=1))
    assert (reading.refusal, reading.sheets) == (Refusal(Cause.LARGE_WORKBOOK), ("Pets", "Huge"))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_an_ods_that_repeats_a_long_text_past_the_cap_on_memory():
    data = edited((SAMPLES / "pets.ods").read_bytes(), b"it barks", b"woof " * 100_000)
    data = edited(
        data, b"<table:table-row>", b'<table:table-row table:number-rows-repeated="9999">'
    )
    assert read_list(data, "pets.ods").refusal == Refusal(Cause.LARGE_WORKBOOK)


def test_the_empty_rows_with_which_libreoffice_fills_a_sheet():
    filler = (
        b'<table:table-row table:number-rows-repeated="1048574">'
        b'<table:table-cell table:number-columns-repeated="16384"/></table:table-row></table:table>'
    )
    data = edited((SAMPLES / "pets.ods").read_bytes(), b"</table:table>", filler)
    assert pairs(read_list(data, "pets.ods")) == ROWS


def docx(document):
    document.save(file := BytesIO())
    return file.getvalue()


def test_a_document_of_paragraphs():
    document = Document()
    document.add_heading("Pets")
    document.add_paragraph("Learn these by Friday")
    for word, clue in ROWS:
        document.add_paragraph(f"{word} – {clue}", style="List Number")
    reading = read_list(docx(document), "pets.docx")
    assert pairs(reading) == ROWS
    assert [(doubt.line, doubt.fate) for doubt in reading.doubts] == [(2, Fate.DROP)]


def test_a_document_of_tables():
    document = Document()
    for word, clue in ROWS:
        document.add_paragraph("Learn this one")
        table = document.add_table(3, 2)
        table.cell(0, 0).merge(table.cell(0, 1)).text = "At home"
        for cell, text in zip(table._cells[2:], ["Clue", "Word", clue, word], strict=True):
            cell.text = text.replace("small ", "small\n")
    reading = read_list(docx(document))
    assert (pairs(reading), reading.columns) == (ROWS, ("Clue", "Word"))


def test_a_document_that_unpacks_to_too_much():
    data = edited(docx(Document()), b"<w:body>", b"<w:body>" + b"<w:p/>" * 2_000_000)
    assert read_list(data).refusal == Refusal(Cause.LARGE_WORKBOOK)


def test_a_formula_gives_its_saved_result():
    data = workbook(Pets=[["=A9", "a small pet"], ROWS[1], ["=B9", "never worked out"]])
    reading = read_list(edited(data, rb"><f>A9</f><v ?(/>|></v>)", b' t="str"><f>A9</f><v>cat</v>'))
    assert pairs(reading) == ROWS
    assert [(each.line, each.reason) for each in reading.skipped] == [(3, Skip.NO_WORD)]


@pytest.mark.parametrize("claim", [b"A1:A1", b"A1:XFD1048576"])
def test_a_sheet_is_read_whatever_range_it_claims(claim):
    assert pairs(read_list(edited(workbook(Pets=ROWS), b"A1:B2", claim))) == ROWS


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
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
        ("content.xml", "a.ods", Cause.BROKEN_WORKBOOK),
        ("collection.anki2", "a.apkg", Cause.ANKI_DECK),
        ("words.txt", "a.zip", Cause.NOT_TEXT),
    ],
)
def test_other_archives(part, filename, cause):
    with zipfile.ZipFile(saved := BytesIO(), "w") as archive:
        archive.writestr(part, "cat")
    assert read_list(saved.getvalue(), filename).refusal == Refusal(cause)
