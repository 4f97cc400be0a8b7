"""A spreadsheet's numbers are read as she sees them, or with a warning."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from engine.words.lists import Unsure, read_list
from engine.words.lists.number_formats import as_shown
from tests.engine.words.lists.test_office import SAMPLES, edited, pairs


@pytest.mark.parametrize(
    ("number", "number_format", "shown"),
    [
        ("1", "0%", "100%"),
        ("0.125", "0%", "13%"),
        ("-0.075", "0.00%;[Red]-0.00%", "-7.50%"),
        ("5", '0"%"', "5%"),
        ("0.333333333333333", "# ?/?", "1/3"),
        ("1.5", "#\\ ??/??", "1 1/2"),
        ("1.5", "?/?", "3/2"),
        ("0.5", "# ?/8", "4/8"),
        ("2", "# ?/?", "2"),
        ("3.14159", "0.00", "3.14"),
        ("2.5", "0.0#", "2.5"),
        ("7", "000", "007"),
        ("1234.5", '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "$1234.50"),
        ("5", "#,##0\\ [$€-407]", "5 €"),
        ("2.5", 'General" kg"', "2.5 kg"),
        ("1200", "0.00E+00", "1200"),
        ("0.5", "@", "0.5"),
        ("0.5", ";;;", "0.5"),
    ],
)
def test_formats(number, number_format, shown):
    assert as_shown(number, number_format) == shown


def shares():
    book = Workbook()
    for row in [[], [None, "Question", "Correct answer"], [None, "How much is all of it?", 1]]:
        book.active.append(row)
    book.active["C3"].number_format = "0%"
    book.save(file := BytesIO())
    return file.getvalue()


def test_a_lone_hundred_per_cent():
    assert [each.right for each in read_list(shares()).exercises] == [("100%",)]


def test_a_number_whose_format_cannot_be_read_comes_with_a_warning():
    data = edited(shares(), b'<sz val="11"', b'<sz val="large"')
    assert read_list(data).unsure == (Unsure.NUMBER_FORMATS,)
    assert not read_list(shares()).unsure


@pytest.mark.parametrize("padding", [b"", b"\0"], ids=["whole", "of a size that xlrd warns of"])
def test_an_xls(padding):
    reading = read_list((SAMPLES / "sums.xls").read_bytes() + padding)
    keys = [key for each in reading.exercises for key in each.right]
    assert keys == ["4", "2.5", "100%", "3/4", "1.20 €"]
    assert not reading.unsure


def test_an_ods():
    cell = (
        b'<table:table-cell office:value-type="percentage" office:value="0.5"><text:p>50 %</text:p>'
    )
    data = (SAMPLES / "pets.ods").read_bytes()
    data = edited(data, rb"<table:table-cell[^>]*>\s*<text:p>it barks</text:p>", cell)
    assert pairs(read_list(data, "pets.ods")) == [["cat", "a small pet"], ["dog", "50 %"]]
