"""The rows of a sheet of answers, as XML.

XlsxWriter takes 8 µs for a cell and openpyxl 16, and a school year has 240,000 that are mostly
alike. So the library makes the sheet with its headings, and these rows are put into the file.
"""

import io
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from html import escape
from zipfile import ZIP_DEFLATED, ZipFile

from handlers.marks.recipe import BETWEEN_ANSWERS, Class, Column

HEADING_ROWS = 2
_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")
_READ_AS_A_CODE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def answer_rows(head: Class, columns: list[Column]) -> Iterator[str]:
    """A row for each word of each assignment, with a cell for each pupil."""
    places = {str(who): place for place, (who, _) in enumerate(head.pupils) if who}
    words = ((column, *word) for column in columns for word in column.words)
    for number, (column, word, answers) in enumerate(words, HEADING_ROWS + 1):
        given = [""] * len(head.pupils)
        for answer in answers.split(BETWEEN_ANSWERS):
            who, _, how = answer.partition(" ")
            if (place := places.get(who)) is not None:
                given[place] += " " + _verdict(how) if given[place] else _verdict(how)
        asked = [each for each in given if each]
        right = f"<c><v>{sum(each[0] == '✓' for each in asked)}</v></c>"
        cells = [*map(_cell, (column.title, column.date, word)), right, *map(_cell, given)]
        yield f'<row r="{number}">{"".join(cells)}</row>'


@lru_cache(4096)
def _verdict(how: str) -> str:
    right, slips, typed = how.split(" ", 2)
    sign = "✓" if right == "1" else "✗"
    return " ".join(filter(None, [sign, typed, "" if slips == "0" else f"({slips})"]))


@lru_cache(4096)
def _cell(text: str) -> str:
    """An inline string, which is never taken for a formula, number or date."""
    safe = _READ_AS_A_CODE.sub("_x005F_", escape(_NOT_XML.sub(" ", text), quote=False))
    return f'<c t="inlineStr"><is><t>{safe}</t></is></c>' if text else "<c/>"


def with_rows(workbook: io.BytesIO, rows: Mapping[int, Iterator[str]]) -> bytes:
    """Adds rows at the end of sheets, which are counted from 1."""
    file, sheets = io.BytesIO(), {f"xl/worksheets/sheet{n}.xml": it for n, it in rows.items()}
    with ZipFile(workbook) as old, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=2) as new:
        for name in old.namelist():
            if name not in sheets:
                new.writestr(name, old.read(name))
                continue
            unsized = re.sub(b"<dimension [^>]*>", b"", old.read(name))
            start, end_tag, rest = unsized.partition(b"</sheetData>")
            with new.open(name, "w") as sheet:
                sheet.write(start)
                sheet.writelines(map(str.encode, sheets[name]))
                sheet.write(end_tag + rest)
    return file.getvalue()
