"""The picture of a class: a row for each pupil and a column for each map.

A phone shows it at under a third of its size, and Telegram keeps 1280 pixels of its longer side.
"""

import json
import re
from collections.abc import Iterable
from enum import StrEnum, auto
from math import cos, pi, sin
from typing import TYPE_CHECKING

from handlers.chat.pictures.files import png
from handlers.chat.pictures.fonts import drawable, fitted, font

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw


class Badge(StrEnum):
    STAR = auto()
    PASSED = auto()
    STUCK = auto()
    BEGUN = auto()


INK, GREY, STRIPE, HINT = "#1c2733", "#52606d", "#edf0f4", "#1f4fc4"
# Each has a sign of its own, and stuck is the only dark one, so no colour needs to be told apart.
FILLS = {
    Badge.STAR: "#ffd84d",
    Badge.PASSED: "#b5e6bd",
    Badge.STUCK: "#b3202c",
    Badge.BEGUN: "#d3dae3",
}
# The font has neither. Their corners are in cells, from the cell's middle.
STAR = [(r * sin(n * pi / 5), 0.03 - r * cos(n * pi / 5)) for n, r in enumerate([0.4, 0.17] * 5)]
TICK = [(-0.26, 0.02), (-0.08, 0.22), (0.24, -0.2)]
MARGIN, NAMES, GRID, ROWS, TEXT = 12, 290, 744, 900, 28
SMALLEST_CELL, LARGEST_CELL, SMALLEST_NAME = 30, 60, 24
LEGEND, HEADINGS = 54, 58


def draw_class(recipe: str) -> bytes:
    """From `[frame, [name, cells], ...]`. A cell is null, or a mark and whether a hint was used."""
    from PIL import Image, ImageDraw

    frame, *rows = json.loads(recipe)
    pupils = [(drawable(name), cells) for name, cells in rows]
    count = len(frame["headings"])
    wide, high = _cell(GRID, count), _cell(ROWS, len(pupils))
    width = 2 * MARGIN + NAMES + max(GRID, count * wide)
    names = max(NAMES, min(width - 2 * MARGIN - count * wide, _widest(it for it, _ in pupils) + 16))
    left, top = MARGIN + names, LEGEND + HEADINGS
    bottom = top + len(pupils) * high
    image = Image.new("RGB", (width, bottom + _widest(frame["reasons"]) + 2 * MARGIN), "white")
    draw = ImageDraw.Draw(image)

    _legend(draw, frame["legend"], width)
    for row, (name, cells) in enumerate(pupils):
        y = top + row * high
        if row % 2 == 0:
            draw.rectangle((0, y, width, y + high - 1), STRIPE)
        _name(draw, name, y + high / 2, names - 8)
        for column, cell in enumerate(cells):
            if cell:
                _mark(draw, left + column * wide, y, wide, high, *cell)
    for column, heading in enumerate(frame["headings"]):
        # Narrow columns' numbers would run together on one line.
        raised = TEXT - 2 if wide < 1.5 * TEXT and column % 2 else 0
        place = (left + (column + 0.5) * wide, top - 6 - raised)
        draw.text(place, heading, INK, font(TEXT - 2, bold=True), "ms")
        draw.line((left + column * wide, top, left + column * wide, bottom), "#d3dae3")

    if any(frame["reasons"]):
        draw.multiline_text((MARGIN, bottom + MARGIN), frame["why"], GREY, font(TEXT, bold=True))
    upright = Image.new("RGB", (image.height - bottom - MARGIN, count * wide), "white")
    for column, reason in enumerate(frame["reasons"]):
        end = (upright.width, (column + 0.5) * wide)
        ImageDraw.Draw(upright).text(end, reason, INK, font(TEXT), "rm")
    image.paste(upright.rotate(90, expand=True), (left, bottom + MARGIN))
    return png(image)


def _cell(room: int, count: int) -> int:
    return max(SMALLEST_CELL, min(LARGEST_CELL, room // max(1, count)))


def _widest(texts: Iterable[str]) -> int:
    return max([3 * TEXT, *(round(font(TEXT).getlength(text)) for text in texts)])


def _name(draw: "ImageDraw", name: str, y: float, room: int) -> None:
    """A name that is too long loses its end, but not the number that tells namesakes apart."""
    face = font(max(SMALLEST_NAME, int(fitted(name, room, TEXT).size)))
    number = "".join(re.findall(r" \(\d{1,3}\)", name)[-1:])
    shown = start = name
    while face.getlength(shown) > room:
        start = start[:-1]
        shown = start + "…" + ("" if number in start else number)
    draw.text((MARGIN, y), shown, INK, face, "lm")


def _mark(
    draw: "ImageDraw", x: float, y: float, wide: int, high: int, mark: Badge | None, hinted: bool
) -> None:
    side, right, middle = min(wide, high), x + wide - 1, (x + wide / 2, y + high / 2)
    draw.rectangle((x + 1, y + 1, right, y + high - 2), FILLS[mark] if mark else STRIPE)

    def placed(corners: list[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(middle[0] + across * side, middle[1] + down * side) for across, down in corners]

    match mark:
        case Badge.STAR:
            draw.polygon(placed(STAR), INK)
        case Badge.PASSED:
            draw.line(placed(TICK), INK, side // 8, "curve")
        case Badge.STUCK:
            draw.text(middle, "!", "white", font(side * 7 // 8, bold=True), "mm")
        case Badge.BEGUN:
            draw.circle(middle, side / 9, INK)
    if hinted:
        corner = [(x + 1, y + 1), (x + 1 + side * 0.42, y + 1), (x + 1, y + 1 + side * 0.42)]
        draw.polygon(corner, "white" if mark == Badge.STUCK else HINT, HINT, 2)


def _legend(draw: "ImageDraw", labels: dict[str, str], width: int) -> None:
    key, gap = 34, 26
    face = fitted("".join(labels.values()), width - 2 * MARGIN - len(labels) * (key + gap), TEXT)
    x: float = MARGIN
    for name, label in labels.items():
        hint = name == "hint"
        _mark(draw, x, MARGIN, key, key, None if hint else Badge(name), hint)
        draw.text((x + key + 6, MARGIN + key / 2), label, INK, face, "lm")
        x += key + gap + face.getlength(label)
