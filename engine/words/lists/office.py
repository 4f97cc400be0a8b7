"""Reads workbooks (.xlsx, .xls, .ods) and Word documents (.docx), within limits."""

import json
import subprocess
import sys
import zipfile
from io import BytesIO
from itertools import zip_longest
from typing import NamedTuple

from engine.words.lists import cells, unpack
from engine.words.lists.columns import find_header
from engine.words.lists.files import cause_by_name
from engine.words.lists.found import Found, Refused, Row
from engine.words.lists.reading import LARGEST_UNPACKED, MOST_COLUMNS, MOST_ROWS, Cause, Options
from engine.words.lists.table import read_table
from engine.words.lists.text import read_text

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SIGNATURES = (_ZIP, _OLD_OFFICE)
_MOST_SECONDS = 20
_GLANCE = 20  # rows that are read of each sheet, to choose one


class Sheet(NamedTuple):
    name: str
    visible: bool
    rows: unpack.Rows | None
    """None if it is too large."""


def read_office(data: bytes, filename: str, options: Options) -> Found:
    if data.startswith(_ZIP) and "word/document.xml" in _parts(data, filename):
        [sheet] = _unpack(data, "document", Cause.DOCUMENT)
        return _read_document(_checked(sheet), options)
    damaged = Cause.BROKEN_WORKBOOK if data.startswith(_ZIP) else Cause.OTHER_SPREADSHEET
    if cause_by_name(filename, damaged) is Cause.DOCUMENT:
        damaged = Cause.DOCUMENT
    sheets = [sheet for sheet in _unpack(data, "workbook", damaged) if sheet.rows != []]
    if not sheets:
        return Found()
    chosen = options.sheet
    if chosen is None or chosen not in range(len(sheets)):
        chosen = max(range(len(sheets)), key=lambda place: _promise(sheets[place]))
    try:
        found = read_table(_plain(_checked(sheets[chosen])), options)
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


def _unpack(data: bytes, kind: str, damaged: Cause) -> list[Sheet]:
    command = [sys.executable, "-P", unpack.__file__, kind]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise Refused(Cause.LARGE_WORKBOOK) from None
    if done.returncode in (unpack.DAMAGED, unpack.LOCKED):
        raise Refused(damaged if done.returncode == unpack.DAMAGED else Cause.OTHER_SPREADSHEET)
    # If it ran out of memory, the sheets that it had finished are still good.
    names, *contents = [json.loads(line) for line in done.stdout.split(b"\n")[:-1]] or [None]
    if names is None:
        raise Refused(Cause.LARGE_WORKBOOK)
    return [Sheet(name, shown, rows) for (name, shown), rows in zip_longest(names, contents)]


def _checked(sheet: Sheet) -> unpack.Rows:
    if sheet.rows is None or any(any(row[MOST_COLUMNS:]) for _, row in sheet.rows):
        raise Refused(Cause.LARGE_WORKBOOK)
    if len(sheet.rows) > MOST_ROWS:
        raise Refused(Cause.TOO_MANY)
    return sheet.rows


def _plain(rows: unpack.Rows) -> list[Row]:
    cleaned = (Row(line, list(map(cells.plain, row[:MOST_COLUMNS]))) for line, row in rows)
    return [row for row in cleaned if row.filled]


def _promise(sheet: Sheet) -> tuple[bool, ...]:
    """How much it looks like a list."""
    rows = _plain((sheet.rows or [])[:_GLANCE])
    short = sum(any(map(cells.is_short, row.filled)) for row in rows)
    return bool(rows), sheet.visible, bool(find_header(rows)), short > max(1, len(rows) / 2)


def _read_document(rows: unpack.Rows, options: Options) -> Found:
    """As a table with notes around it, or as text with the odd table in it."""
    if sum(len(row) > 1 for _, row in rows) > len(rows) / 4:
        return read_table(_plain(rows), options)
    lines = {line: "\t".join(row).replace("\n", " ") for line, row in rows}
    text = "\n".join(lines.get(line, "") for line in range(1, max(lines, default=0) + 1))
    return read_text(text, options, is_csv=False)
