"""Reads the names in what a teacher pastes."""

import re
import unicodedata

# "1.", "2)" and "№3" may also stand within a line; a bare number or a bullet only at its start.
_BREAK = re.compile(r"[\n;]|(?<!\S)\d{1,3}[.)](?!\d)")
_LEAD = re.compile(r"^[\s\-–—•·*▪●]*(?:[№#(]? ?\d{1,3}(?:\s*[-–—:)]\s*|\s+)(?=[^\W\d_]))?")


def readings(text: str) -> list[list[str]]:
    """One reading; or two where a comma may part "Smith, Ana" as well as "Ana, Ben"."""
    rows = [row for row in map(tidy, _BREAK.split(text)) if row and not row.endswith(":")]
    rows = [name for row in rows if (name := _LEAD.sub("", row))]
    parted = [name for row in rows for part in row.split(",") if (name := tidy(part))]
    if parted == rows or (len(rows) == 1 and len(parted) > 2):
        return [parted]
    return [rows, parted]


def tidy(name: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return "".join(filter(str.isprintable, spaced)).strip(" ,")
