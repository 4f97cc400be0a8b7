"""Draws rows of Morse marks under their letters. Worker processes import this."""

import json
from typing import TYPE_CHECKING

from engine.morse import GAP
from handlers.chat.pictures.files import png
from handlers.chat.pictures.fonts import fitted, font

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

ROW_WIDTH, ROW_HEIGHT, MOST_ROWS = 980, 130, 11
MARGIN = 50
LOWEST = 300
"""Telegram's apps crop a picture that is a thin strip."""
LETTER = 54
INK, MARK, BREAK, DOUBT, SLIP = "#1c2733", "#1f63b5", "#8a949e", "#ffd966", "#c62828"


def draw_marks(recipe: str) -> bytes:
    from PIL import Image, ImageDraw

    plan = json.loads(recipe)
    used = len(plan["rows"]) * ROW_HEIGHT + plan["cut"] * MARGIN
    height = max(used + MARGIN, LOWEST)
    image = Image.new("RGB", (ROW_WIDTH + 2 * MARGIN, height), "white")
    draw, top = ImageDraw.Draw(image), (height - used) // 2
    for row in plan["rows"]:
        ended = 0
        for letter, doubtful, starts_word, marks in row:
            if starts_word and ended:
                between = (MARGIN + (ended + marks[0][0]) / 2, top + 98)
                draw.text(between, "/", BREAK, font(LETTER), "ms")
            ended = marks[-1][1]
            _sign(draw, top, letter, doubtful, [(MARGIN + a, MARGIN + b) for a, b in marks])
        top += ROW_HEIGHT
    if plan["cut"]:
        draw.text((image.width / 2, top + MARGIN / 2), "»", INK, font(LETTER, bold=True), "ms")
    return png(image)


def _sign(
    draw: "ImageDraw", top: int, letter: str, doubtful: bool, marks: list[tuple[int, int]]
) -> None:
    left, right = marks[0][0], marks[-1][1]
    middle, line = (left + right) / 2, top + 62
    if doubtful:
        # Framed as well as yellow, for those who see no colour.
        half = max((right - left) / 2 + 10, 28)
        draw.rounded_rectangle(
            (middle - half, top + 8, middle + half, top + 116), 12, DOUBT, INK, 3
        )
    if letter == GAP:  # The font has no such character.
        draw.rectangle((middle - 19, line - 38, middle + 19, line), outline=SLIP, width=5)
    else:
        room = max(right - left + 20, LETTER)
        draw.text((middle, line), letter, INK, fitted(letter, room, LETTER, bold=True), "ms")
    for start, end in marks:
        draw.rectangle((start, line + 18, end, line + 42), SLIP if letter == GAP else MARK)
