"""A rich message as plain text. A pasted list or table may arrive as one, with no `text`."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

Json = dict[str, Any]
MOST_COLUMNS = 20
"""Telegram's limit for a table."""


def text_of(rich_message: Json) -> str:
    """A line for each paragraph, item and row, with tabs between a row's cells."""
    return "\n".join(line for line in _lines(rich_message["blocks"]) if line.strip())


def _lines(blocks: list[Json]) -> Iterator[str]:
    for block, following in zip_longest(blocks, blocks[1:], fillvalue=Json()):
        kind = block.get("type")
        if kind == "table":
            yield _title(_plain(block.get("caption")))
            yield from _rows(block["cells"])
        elif kind == "heading" and following.get("type") in ("list", "table"):
            yield _title(_plain(block))
        else:
            yield _plain(block.get("summary") or block.get("caption") or block)
            # An item's bullet or number is its `label`, which is left out.
            yield from _lines(block.get("items") or block.get("blocks") or [])


def _title(text: str) -> str:
    """The colon keeps it from being read as one more word or name."""
    return text and text.rstrip(": ") + ":"


def _rows(rows: list[list[Json]]) -> Iterator[str]:
    """A merged cell leaves blanks, so that the cells beside it stay in their columns."""
    covered_until: dict[int, int] = {}
    for number, row in enumerate(rows):
        cells: list[str] = []
        for cell in row:
            while covered_until.get(len(cells), 0) > number:
                cells.append("")
            for part in range(min(cell.get("colspan", 1), MOST_COLUMNS)):
                covered_until[len(cells)] = number + cell.get("rowspan", 1)
                cells.append("" if part else " ".join(_plain(cell).split()))
        yield "\t".join(cells)


def _plain(text: str | list[Any] | Json | None) -> str:
    if isinstance(text, list):
        return "".join(map(_plain, text))
    if isinstance(text, dict):
        return _plain(text.get("text") or text.get("alternative_text") or text.get("expression"))
    return text or ""
