"""A program that unpacks a workbook or a Word document, under a cap on its memory.

A few bytes can claim a sheet of gigabytes, and calamine aborts its process when it cannot have
them, so office.py runs this apart. It takes the file on standard input, and prints lines of JSON:
the sheets' names and whether each is visible, then each sheet's numbered rows of `Cell`s, or null
for one that is too large. For a document: whether it has pictures, then its blocks. It imports
nothing of the project, and so starts quickly.
"""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from io import BytesIO
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

MOST_MEMORY = 512 * 1024 * 1024
MOST_CELLS = 2_000_000
"""The gaps between cells count, though they take no room in the file."""
MOST_CHARACTERS = 10_000_000
"""In all the sheets. A file stores a text once, however many cells repeat it."""
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
DAMAGED, LOCKED = 3, 4
"""Exit codes. Any other failure is for want of memory."""

Rows = list[tuple[int, list[str]]]
Cell = str | tuple[str, str | None]
"""Text, or a number with its format, which is None if the file does not tell it."""
Formats = dict[tuple[int, int], str]
"""Of a sheet's numbers, by row and column, from 1."""
Listed = tuple[str, int, int, str, str]
"""A paragraph's list, its level, and that level's first number, numerals and template."""
Paragraph = tuple[bool, Listed | None, list[tuple[str, int]]]
"""Whether it is a heading, its list, and its runs of text with the bits of their look."""
Block = tuple[bool, list[list[Paragraph]]]
"""Whether it is a table's row, and its cells. A paragraph is a row of one cell."""
BOLD, UNDERLINED, HIGHLIGHTED, RAISED, LOWERED = 1, 2, 4, 8, 16

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_LOOKS = {f"{_W}b": BOLD, f"{_W}u": UNDERLINED, f"{_W}highlight": HIGHLIGHTED}
_SIGNS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_FORMULA_SIGNS = {"num": "", "den": "/", "sup": "^", "sub": "_", "rad": "√", "deg": "^"}


def workbook(file: BytesIO) -> Iterator[object]:
    from python_calamine import (
        CalamineError,
        CalamineWorkbook,
        PasswordError,
        SheetTypeEnum,
        SheetVisibleEnum,
    )

    try:
        book = CalamineWorkbook.from_filelike(file)
        sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    except PasswordError:
        sys.exit(LOCKED)
    except CalamineError as error:
        sys.exit(1 if _is_large(error) else DAMAGED)
    yield [(each.name, each.visible == SheetVisibleEnum.Visible) for each in sheets]
    for each in sheets:
        try:
            sheet = book.get_sheet_by_name(each.name)
        except CalamineError as error:
            if not _is_large(error):
                sys.exit(DAMAGED)
            yield None
            continue
        rows, columns = sheet.end or (0, 0)
        fits = (rows + 1) * (columns + 1) <= MOST_CELLS
        yield _numbered(sheet.to_python(skip_empty_area=False), file, each.name) if fits else None
        del sheet


def _numbered(rows: list[list[Any]], file: BytesIO, name: str) -> list[tuple[int, list[Cell]]]:
    formats: Formats = {}
    if any(_is_number(value) for row in rows for value in row):
        # Calamine gives no formats. An odd file that fails here in any way has none.
        with suppress(Exception):
            formats = dict(_formats(file, name))

    def cell(value: object, place: tuple[int, int]) -> Cell:
        # Excel keeps 15 digits.
        return (f"{value:.15g}", formats.get(place)) if _is_number(value) else str(value)

    numbered = (
        (line, [cell(value, (line, column)) for column, value in enumerate(row, start=1)])
        for line, row in enumerate(rows, start=1)
    )
    return [(line, cells) for line, cells in numbered if any(cells)]


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


def _formats(file: BytesIO, name: str) -> Iterator[tuple[tuple[int, int], str]]:
    if file.getvalue().startswith(OLD_OFFICE):
        return _xls_formats(file, name)
    is_ods = "content.xml" in ZipFile(file).namelist()
    return _ods_formats(file, name) if is_ods else _xlsx_formats(file, name)


@cache
def _xls(file: BytesIO) -> Any:
    from xlrd import open_workbook

    # Its warnings would otherwise go to standard output, among the sheets.
    return open_workbook(file_contents=file.getvalue(), formatting_info=True, logfile=sys.stderr)


def _xls_formats(file: BytesIO, name: str) -> Iterator[tuple[tuple[int, int], str]]:
    book = _xls(file)
    for line, row in enumerate(book.sheet_by_name(name).get_rows(), start=1):
        for column, it in enumerate(row, start=1):
            if _is_number(it.value):
                style = book.xf_list[it.xf_index]
                yield (line, column), book.format_map[style.format_key].format_str


@cache
def _xlsx(file: BytesIO) -> Any:
    # openpyxl imports NumPy, whose thread for each core would take up the memory that is allowed.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from openpyxl import load_workbook

    return load_workbook(file, read_only=True, data_only=True, keep_links=False)


def _xlsx_formats(file: BytesIO, name: str) -> Iterator[tuple[tuple[int, int], str]]:
    sheet = _xlsx(file)[name]
    sheet.reset_dimensions()  # The range that it claims may be wrong.
    for row in sheet.iter_rows():
        yield from (((it.row, it.column), it.number_format) for it in row if _is_number(it.value))


@cache
def _ods(file: BytesIO) -> dict[str | None, ElementTree.Element]:
    content = ElementTree.fromstring(ZipFile(file).read("content.xml"))
    return {it.get(f"{_TABLE}name"): it for it in content.iter(f"{_TABLE}table")}


def _ods_formats(file: BytesIO, name: str) -> Iterator[tuple[tuple[int, int], str]]:
    """The file has each number's text, and text in quotes is a format that shows just that."""
    for lines, row in _repeated(_ods(file)[name].iter(f"{_TABLE}table-row"), "rows"):
        for columns, cell in _repeated(iter(row), "columns"):
            if cell.get(f"{_OFFICE}value"):
                shown = "".join(text for it in cell.findall("{*}p") for text in it.itertext())
                yield from (((line, at), f'"{shown}"') for line in lines for at in columns)


def _repeated(parts: Iterator[Any], kind: str) -> Iterator[tuple[range, Any]]:
    """Each row or cell of an .ods, with the places that it stands for."""
    places = range(1)
    for part in parts:
        count = int(part.get(f"{_TABLE}number-{kind}-repeated", 1))
        places = range(places.stop, places.stop + count)
        yield places, part


def document(file: BytesIO) -> Iterator[object]:
    from docx import Document
    from docx.opc.constants import RELATIONSHIP_TYPE

    try:
        opened = Document(file)
        parts = (
            it for it in opened.part.rels.values() if it.reltype == RELATIONSHIP_TYPE.NUMBERING
        )
        numbering = next((it.target_part.element for it in parts), None)
        body = opened.element.body
        # A text box is stored twice, the second time for old programs.
        for unseen in list(body.iter("{*}Fallback", f"{_W}del", f"{_W}moveFrom", f"{_W}rt")):
            unseen.clear()
        has_pictures = next(body.iter("{*}blip", "{*}imagedata"), None) is not None
        blocks = list(_WordFile(opened.styles.element, numbering).blocks(body))
    except MemoryError:
        raise
    except Exception:  # a damaged file fails in zipfile, zlib, lxml or docx, in any way
        sys.exit(DAMAGED)
    yield has_pictures
    yield blocks


class _WordFile:
    """Walks the XML itself, since python-docx gives no text boxes, formulas or list numbers."""

    def __init__(self, styles: Any, numbering: Any) -> None:
        self._styles = {it.get(f"{_W}styleId"): it for it in styles.iter(f"{_W}style")}
        self._levels = {} if numbering is None else dict(_levels(numbering))

    def blocks(self, parent: Any) -> Iterator[Block]:
        for child in parent:
            if child.tag == f"{_W}p":
                boxes = list(child.iter(f"{_W}txbxContent"))
                for box in boxes:
                    box.getparent().remove(box)
                yield False, [[self._paragraph(child)]]
                for box in boxes:
                    yield from self.blocks(box)
            elif child.tag == f"{_W}tbl":
                cells: list[list[Paragraph]] = []
                for row in _children(child, "tr"):
                    cells = self._cells(row, above=cells)
                    yield True, cells
            else:  # a content control, say
                yield from self.blocks(child)

    def _cells(self, row: Any, above: list[list[Paragraph]]) -> list[list[Paragraph]]:
        """A merged cell's text is in its first column, and in each of its rows."""
        cells: list[list[Paragraph]] = [[]] * int(_value(row, "trPr/gridBefore") or 0)
        for cell in _children(row, "tc"):
            if _value(cell, "tcPr/vMerge") in ("", "continue") and len(cells) < len(above):
                cells.append(above[len(cells)])
            else:
                cells.append(
                    [it for _, inner in self.blocks(cell) for each in inner for it in each]
                )
            cells += [[]] * (int(_value(cell, "tcPr/gridSpan") or 1) - 1)
        return cells

    def _paragraph(self, paragraph: Any) -> Paragraph:
        settings = _child(paragraph, "pPr")
        style = self._styles.get(_value(settings, "pStyle"))
        own = _child(settings, "numPr")
        number = _value(own, "numId") or _value(style, "pPr/numPr/numId")
        level = _value(own, "ilvl") or _value(style, "pPr/numPr/ilvl") or "0"
        look = _look(_child(style, "rPr"), 0)
        runs = [self._run(run, look) for run in paragraph.iter(f"{_W}r", f"{_M}oMath")]
        is_heading = (_value(style, "name") or "").lower().startswith(("heading", "title"))
        return is_heading, self._levels.get((number, level)), runs

    def _run(self, run: Any, look: int) -> tuple[str, int]:
        if run.tag == f"{_M}oMath":
            return _formula(run), look
        settings = _child(run, "rPr")
        look = _look(_child(self._styles.get(_value(settings, "rStyle")), "rPr"), look)
        texts = (it.text or "" if it.tag == f"{_W}t" else _SIGNS.get(it.tag, "") for it in run)
        return "".join(texts), _look(settings, look)


def _levels(numbering: Any) -> Iterator[tuple[tuple[str | None, str], Listed]]:
    """Lists of one kind share their count, unless one is told to start again."""
    kinds = {it.get(f"{_W}abstractNumId"): it for it in _children(numbering, "abstractNum")}
    for each in _children(numbering, "num"):
        number, kind = each.get(f"{_W}numId"), _value(each, "abstractNumId")
        changes = {it.get(f"{_W}ilvl"): it for it in _children(each, "lvlOverride")}
        counter = f"list {number}" if changes else f"kind {kind}"
        for level in (*_children(kinds.get(kind, ()), "lvl"), *each.iter(f"{_W}lvl")):
            depth = level.get(f"{_W}ilvl", "0")
            start = _value(changes.get(depth), "startOverride") or _value(level, "start") or 1
            style, template = _value(level, "numFmt") or "", _value(level, "lvlText") or ""
            yield (number, depth), (counter, int(depth), int(start), style, template[:40])


def _look(settings: Any, look: int) -> int:
    """The bits of `look`, as these settings change them."""
    for each in () if settings is None else settings:
        value = each.get(f"{_W}val")
        if each.tag == f"{_W}shd":  # shading, which looks like highlighting
            look |= HIGHLIGHTED * (each.get(f"{_W}fill", "auto").lower() not in ("auto", "ffffff"))
        elif bit := _LOOKS.get(each.tag):
            look = look & ~bit if value in ("0", "false", "none") else look | bit
        elif each.tag == f"{_W}vertAlign":
            look |= {"superscript": RAISED, "subscript": LOWERED}.get(value, 0)
    return look


def _formula(part: Any) -> str:
    """On one line, as it would be typed: (x+1)/2, x^2."""
    if part.tag == f"{_M}t":
        return str(part.text or "")
    name, text = part.tag.removeprefix(_M), "".join(map(_formula, part))
    if name == "chr":  # the sign of a sum, say
        return str(part.get(f"{_M}val", ""))
    if name == "d" or (name in _FORMULA_SIGNS and len(text) > 1 and not text.isdigit()):
        text = f"({text})"
    return _FORMULA_SIGNS.get(name, "") + text if text else ""


def _children(parent: Any, name: str) -> Iterator[Any]:
    """Also those inside content controls."""
    for child in parent:
        if child.tag == _W + name:
            yield child
        elif child.tag in (f"{_W}sdt", f"{_W}sdtContent"):
            yield from _children(child, name)


def _child(parent: Any, name: str) -> Any:
    return None if parent is None else next(parent.iterchildren(_W + name), None)


def _value(parent: Any, path: str) -> str | None:
    """None if there is no such element, and empty if it has no value."""
    for name in path.split("/"):
        parent = _child(parent, name)
    return None if parent is None else str(parent.get(f"{_W}val", ""))


def _is_large(error: Exception) -> bool:
    return any(word in str(error).lower() for word in ("limit", "alloc"))


def main() -> None:
    # Windows has no such limit, and macOS may refuse to set it.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    unpack = document if sys.argv[1] == "document" else workbook
    room = MOST_CHARACTERS
    for part in unpack(BytesIO(sys.stdin.buffer.read())):
        line = json.dumps(part, ensure_ascii=False, separators=(",", ":"))
        if len(line) > room:
            line = "null"
        room -= len(line)
        sys.stdout.buffer.write(line.encode() + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
