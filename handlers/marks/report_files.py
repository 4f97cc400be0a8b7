"""The report's chart and spreadsheet. Both are made in a worker process, from JSON."""

import codecs
import csv
import io
import json
import re

from handlers.chat.pictures.files import png
from handlers.chat.pictures.fonts import fitted, font

# A phone shows the chart at about a third of this size.
WIDTH, MARGIN, TITLE, ROW, BAR, TEXT = 900, 40, 120, 112, 36, 44
INK, GREY, RED = "#1c2733", "#52606d", "#d9534a"
NOT_TEXT = re.compile(r"(?:\A|(?<=[,;]))(?=[\s\"]*[=+\-@＝＋－＠])|\A(?=\s*\d)")
"""Where a formula, number or date would start, even if the file were split at the wrong sign."""


def chart(recipe: str) -> bytes:
    """From `[title, [[label, length, note], ...]]`. Labels go above the bars, to have the width."""
    from PIL import Image, ImageDraw

    title, bars = json.loads(recipe)
    image = Image.new("RGB", (WIDTH, TITLE + ROW * len(bars) + MARGIN // 2), "white")
    draw, room = ImageDraw.Draw(image), WIDTH - 2 * MARGIN
    draw.text((MARGIN, MARGIN), title, INK, fitted(title, room, TEXT, bold=True))
    note_font, gap = font(TEXT - 6), 16
    notes = max(note_font.getlength(note) for _, _, note in bars)
    scale = (room - gap - notes) / max(length for _, length, _ in bars)
    for row, (label, length, note) in enumerate(bars):
        top, end = TITLE + row * ROW + TEXT + 12, MARGIN + max(6, length * scale)
        draw.text((MARGIN, top - 14), label, INK, fitted(label, room, TEXT), anchor="ls")
        draw.rounded_rectangle((MARGIN, top, end, top + BAR), 3, RED)
        draw.text((end + gap, top + BAR / 2), note, GREY, note_font, anchor="lm")
    return png(image)


def spreadsheet(recipe: str) -> bytes:
    """From a list of rows, as UTF-16 with tabs.

    Excel splits a UTF-8 file at its own locale's separator, and a `sep=` line makes it ignore the
    byte order mark. This form gives both the script and the columns everywhere.
    """
    file = io.StringIO()
    writer = csv.writer(file, csv.excel_tab, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_cell, row) for row in json.loads(recipe))
    return codecs.BOM_UTF16_LE + file.getvalue().encode("utf-16-le")


def _cell(value: str | int) -> str | int:
    return NOT_TEXT.sub("'", value) if isinstance(value, str) else value
