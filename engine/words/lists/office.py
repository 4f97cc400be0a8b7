"""Reads workbooks (.xlsx, .xls, .ods) and Word documents (.docx), within limits."""

import json
import subprocess
import sys
import zipfile
from collections.abc import Iterable
from io import BytesIO
from itertools import zip_longest
from typing import Any, NamedTuple

from engine.words.lists import cells, document, questions, unpack
from engine.words.lists.columns import find_header
from engine.words.lists.files import cause_by_name, refuse_damage
from engine.words.lists.found import Found, Refused, Row
from engine.words.lists.number_formats import as_shown
from engine.words.lists.questions.table_layout import find_layout
from engine.words.lists.reading import (
    LARGEST_UNPACKED,
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    Cause,
    Options,
    Unsure,
)
from engine.words.lists.table import read_table
from engine.words.lists.text import read_text

_ZIP = b"PK\x03\x04"
SIGNATURES = (_ZIP, unpack.OLD_OFFICE)
_MOST_SECONDS = 20
_GLANCE = 20  # rows that are read of each sheet, to choose one


class Sheet(NamedTuple):
    name: str
    visible: bool
    rows: unpack.Rows | None
    """None if it is too large."""
    bare_numbers: set[str]
    """Those whose format is not known, so that she may see 50% for 0.5."""


def read_office(data: bytes, filename: str, options: Options) -> Found:
    if data.startswith(_ZIP) and "word/document.xml" in _parts(data, filename):
        return _read_document(data, options)
    damaged = Cause.BROKEN_WORKBOOK if data.startswith(_ZIP) else Cause.OTHER_SPREADSHEET
    if cause_by_name(filename, damaged) is Cause.DOCUMENT:
        damaged = Cause.DOCUMENT
    sheets = [sheet for sheet in _sheets(data, damaged) if sheet.rows != []]
    if not sheets:
        return Found()
    chosen = options.sheet
    if chosen is None or chosen not in range(len(sheets)):
        chosen = max(range(len(sheets)), key=lambda place: _promise(sheets[place]))
    try:
        found = _read_sheet(sheets[chosen], options)
    except Refused as refused:
        found = Found(refusal=refused.refusal)
    found.sheets, found.sheet = tuple(cells.plain(sheet.name) for sheet in sheets), chosen
    return found


def _parts(data: bytes, filename: str) -> list[str]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            names, size = archive.namelist(), sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Refused(cause_by_name(filename, Cause.BROKEN_WORKBOOK)) from None
    is_ods = b"opendocument.spreadsheet" in data[:200] or filename.lower().endswith(".ods")
    if not is_ods and {"word/document.xml", "xl/workbook.xml", "xl/workbook.bin"}.isdisjoint(names):
        is_deck = "collection.anki2" in names
        raise Refused(Cause.ANKI_DECK if is_deck else cause_by_name(filename, Cause.NOT_TEXT))
    if size > LARGEST_UNPACKED:
        raise Refused(Cause.LARGE_WORKBOOK)
    return names


def _unpack(data: bytes, kind: str, damaged: Cause) -> list[Any]:
    command = [sys.executable, "-P", unpack.__file__, kind]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise Refused(Cause.LARGE_WORKBOOK) from None
    if done.returncode in (unpack.DAMAGED, unpack.LOCKED):
        raise Refused(damaged if done.returncode == unpack.DAMAGED else Cause.OTHER_SPREADSHEET)
    parts = [json.loads(line) for line in done.stdout.split(b"\n")[:-1]]
    if not parts or parts[0] is None:
        raise Refused(Cause.LARGE_WORKBOOK)
    return parts


def _sheets(data: bytes, damaged: Cause) -> list[Sheet]:
    # If it ran out of memory, the sheets that it had finished are still good.
    names, *contents = _unpack(data, "workbook", damaged)
    return [_sheet(name, shown, rows) for (name, shown), rows in zip_longest(names, contents)]


def _sheet(name: str, visible: bool, rows: list[tuple[int, list[unpack.Cell]]] | None) -> Sheet:
    bare = set[str]()

    def text(cell: unpack.Cell) -> str:
        if isinstance(cell, str):
            return cell
        number, number_format = cell
        if number_format is None:
            bare.add(number)
        return as_shown(number, number_format) if number_format else number

    texts = None if rows is None else [(line, list(map(text, row))) for line, row in rows]
    return Sheet(name, visible, texts, bare)


def _checked(rows: unpack.Rows | None) -> unpack.Rows:
    if rows is None or any(any(row[MOST_COLUMNS:]) for _, row in rows):
        raise Refused(Cause.LARGE_WORKBOOK)
    if len(rows) > MOST_LINES:
        raise Refused(Cause.TOO_MANY)
    return rows


def _as_written(rows: Iterable[tuple[int, list[str]]]) -> list[Row]:
    tidy = (Row(line, list(map(questions.as_written, row[:MOST_COLUMNS]))) for line, row in rows)
    return [row for row in tidy if row.filled]


def _plain(rows: unpack.Rows) -> list[Row]:
    if len(rows) > MOST_ROWS:
        raise Refused(Cause.TOO_MANY)
    cleaned = (Row(line, list(map(cells.plain, row[:MOST_COLUMNS]))) for line, row in rows)
    return [row for row in cleaned if row.filled]


def _promise(sheet: Sheet) -> tuple[bool, ...]:
    """How much it looks like a list."""
    first = (sheet.rows or [])[:_GLANCE]
    rows = _plain(first)
    short = sum(any(map(cells.is_short, row.filled)) for row in rows)
    has_header = bool(find_header(rows) or find_layout(_as_written(first)))
    return bool(rows), sheet.visible, has_header, short > max(1, len(rows) / 2)


def _read_sheet(sheet: Sheet, options: Options) -> Found:
    rows = _checked(sheet.rows)
    written = _as_written(rows)
    lines = _text({row.line: "\t".join(row.filled) for row in written}).split("\n")
    found = questions.in_rows(written, lines, options) or read_table(_plain(rows), options)
    answers = [it for each in found.exercises for it in each.options or each.right]
    # In a word list, a whole number is a year or a numeral.
    decimals = [it for each in found.entries for it in (each.text, each.clue) if "." in it]
    if not sheet.bare_numbers.isdisjoint(answers + decimals):
        found.unsure += (Unsure.NUMBER_FORMATS,)
    return found


def _read_document(data: bytes, options: Options) -> Found:
    has_pictures, blocks, *_ = *_unpack(data, "document", Cause.DOCUMENT), None
    rows = _checked(None if blocks is None else document.word_rows(blocks))
    if found := _questions_in_document(document.styled_rows(blocks), options):
        if has_pictures and Unsure.PICTURES not in found.unsure:
            found.unsure += (Unsure.PICTURES,)
        return found
    # Words are a table with notes around it, or text with the odd table in it.
    if sum(len(row) > 1 for _, row in rows) > len(rows) / 4:
        return read_table(_plain(rows), options)
    text = _text({line: "\t".join(row).replace("\n", " ") for line, row in rows})
    refuse_damage(text)
    return read_text(text, options, is_csv=False)


def _questions_in_document(styled: list[list[document.Styled]], options: Options) -> Found | None:
    numbered = list(enumerate(styled, start=1))
    rows = _as_written((line, [cell.text for cell in row]) for line, row in numbered)
    emphases = {line: [cell.emphasis() for cell in row] for line, row in numbered if len(row) > 1}
    return questions.in_rows(rows, document.starred_lines(styled), options, emphases)


def _text(lines: dict[int, str]) -> str:
    """With the empty lines between them."""
    return "\n".join(lines.get(line, "") for line in range(1, max(lines, default=0) + 1))
