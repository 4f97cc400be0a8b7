"""A program that unpacks a workbook or a Word document, under a cap on its memory.

A few bytes can claim a sheet of gigabytes, and calamine aborts its process when it cannot have
them, so office.py runs this apart. It takes the file on standard input, and prints lines of JSON:
the sheets' names and whether each is visible, then each sheet's numbered rows, or null for one
that is too large. It imports nothing of the project, and so starts quickly.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any

MOST_MEMORY = 512 * 1024 * 1024
MOST_CELLS = 2_000_000
"""The gaps between cells count, though they take no room in the file."""
MOST_CHARACTERS = 10_000_000
"""In all the sheets. A file stores a text once, however many cells repeat it."""
DAMAGED, LOCKED = 3, 4
"""Exit codes. Any other failure is for want of memory."""

Rows = list[tuple[int, list[str]]]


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
        yield _numbered(sheet.to_python(skip_empty_area=False)) if fits else None
        del sheet


def document(file: BytesIO) -> Iterator[object]:
    from docx import Document

    try:
        rows = _numbered(_blocks(Document(file)))
    except MemoryError:
        raise
    except Exception:  # a damaged file fails in zipfile, zlib, lxml or docx, in any way
        sys.exit(DAMAGED)
    yield [("", True)]
    yield rows


def _blocks(document: Any) -> Iterator[list[str]]:
    """A row for each line of a paragraph, marked as in Markdown, and for each row of a table."""
    styles = {style.style_id: style.name or "" for style in document.styles}
    for block in document.iter_inner_content():
        if hasattr(block, "rows"):
            yield from map(_cells, block.rows)
            continue
        xml = block.paragraph_format.element
        style = styles.get(xml.style, "")
        listed = style.startswith(("List Bullet", "List Number")) or xml.xpath("w:pPr/w:numPr")
        mark = "# " if style.startswith(("Heading", "Title")) else "• " if listed else ""
        yield from ([mark + line if line.strip() else ""] for line in block.text.split("\n"))


def _cells(row: Any) -> list[str]:
    """A merged cell comes once for each column that it spans, but its text is wanted once."""
    cells = row.cells
    texts = (
        "" if cell is before else " ".join(" ".join(block) for block in _inside(cell))
        for before, cell in zip((None, *cells), cells, strict=False)
    )
    return [""] * int(row.grid_cols_before) + list(texts)


def _inside(cell: Any) -> Iterator[list[str]]:
    for block in cell.iter_inner_content():
        yield from map(_cells, block.rows) if hasattr(block, "rows") else [[block.text]]


def _numbered(rows: Iterable[Iterable[object]]) -> Rows:
    numbered = ((line, list(map(_text, row))) for line, row in enumerate(rows, start=1))
    return [(line, cells) for line, cells in numbered if any(cells)]


def _text(value: object) -> str:
    text = str(value)
    return text.removesuffix(".0") if isinstance(value, float) else text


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
