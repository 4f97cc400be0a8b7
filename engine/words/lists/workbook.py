"""Reads an xlsx workbook, within limits."""

import warnings
import zipfile
from contextlib import closing
from datetime import datetime
from io import BytesIO
from typing import Any

from engine.words.lists import cells
from engine.words.lists.files import cause_by_name
from engine.words.lists.reading import (
    LARGEST_UNPACKED,
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    Cause,
    Entry,
    Refused,
    Row,
    Skip,
)
from engine.words.lists.table import find_header, read_table

_MOST_CELLS = 2_000_000  # the gaps between cells count, though they take no room in the file
_GLANCE = 20  # rows that are read of each sheet, to choose one
_OTHER_ARCHIVES = {
    "word/document.xml": Cause.DOCUMENT,
    "xl/workbook.bin": Cause.OTHER_SPREADSHEET,
    "collection.anki2": Cause.ANKI_DECK,
}


def read_workbook(data: bytes, filename: str) -> list[Entry]:
    try:
        _check_archive(data, filename)
        # openpyxl warns of styles and extensions that it drops.
        with warnings.catch_warnings(action="ignore"):
            rows, others = _read_best_sheet(data)
    except Refused:
        raise
    except Exception as error:  # a damaged file fails in zipfile, zlib, XML or openpyxl, any way
        if isinstance(error, ImportError):
            raise
        raise Refused(cause_by_name(filename, Cause.BROKEN_WORKBOOK)) from error
    return read_table(rows) + others if rows else []


def _check_archive(data: bytes, filename: str) -> None:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        names = archive.namelist()
        if "xl/workbook.xml" not in names:
            known = (cause for name, cause in _OTHER_ARCHIVES.items() if name in names)
            raise Refused(next(known, cause_by_name(filename, Cause.NOT_TEXT)))
        # zipfile unpacks no more than the size that a part claims.
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            raise Refused(Cause.LARGE_WORKBOOK)


def _read_best_sheet(data: bytes) -> tuple[list[Row], list[Entry]]:
    """The first sheet that looks most like a list, and a note on each of the others."""
    from openpyxl import load_workbook

    def load(data_only: bool) -> Any:
        return load_workbook(BytesIO(data), read_only=True, data_only=data_only, keep_links=False)

    with closing(load(data_only=False)) as book:
        glances = {sheet: rows for sheet in book.worksheets if (rows := _rows(sheet, _GLANCE))}
        if not glances:
            return [], []
        best = max(glances, key=lambda s: (s.sheet_state == "visible", *_promise(glances[s])))
        rows = _rows(best, MOST_ROWS + 1)
    if len(rows) > MOST_ROWS:
        raise Refused(Cause.TOO_MANY)
    if any(cell.startswith("=") for row in rows for cell in row.cells):
        with closing(load(data_only=True)) as book:
            rows = _with_results(rows, book[best.title])
    others = [sheet for sheet in glances if sheet is not best]
    return rows, [Entry(1, cells.plain(sheet.title), skip=Skip.OTHER_SHEET) for sheet in others]


def _promise(rows: list[Row]) -> tuple[bool, bool]:
    short = sum(any(map(cells.is_short, row.filled)) for row in rows)
    return bool(find_header(rows)), short > max(1, len(rows) / 2)


def _rows(sheet: Any, most: int) -> list[Row]:
    if (sheet.max_row or 0) > MOST_LINES or (sheet.max_column or 0) > MOST_COLUMNS:
        raise Refused(Cause.LARGE_WORKBOOK)
    sheet.reset_dimensions()  # some programs claim less than there is
    rows: list[Row] = []
    seen = 0
    for line, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        seen += len(values)
        if line > MOST_LINES or len(values) > MOST_COLUMNS or seen > _MOST_CELLS:
            raise Refused(Cause.LARGE_WORKBOOK)
        if (row := Row(line, [_text(value) for value in values])).filled:
            rows.append(row)
        if len(rows) == most:
            break
    return rows


def _with_results(rows: list[Row], sheet: Any) -> list[Row]:
    """Puts in place of each formula the result that was saved with it."""
    sheet.reset_dimensions()
    by_line = {row.line: row for row in rows}
    for line, saved in enumerate(sheet.iter_rows(max_row=rows[-1].line), start=1):
        for place, cell in enumerate(saved if line in by_line else ()):
            if by_line[line].cell(place).startswith("="):
                missing = cell.value is None and cell.data_type == "n"
                by_line[line].cells[place] = "#N/A" if missing else _text(cell.value)
    return [row for row in rows if row.filled]


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.date().isoformat()
    if hasattr(value, "ref"):  # an array formula
        return "="
    return cells.plain(str(value).replace("_x000D_", " "))
