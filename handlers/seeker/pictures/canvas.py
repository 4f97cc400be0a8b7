"""One picture of a run: the map, a line of text under it, and a window on the chart.

A phone shows it 240 to 330 points wide, too narrow for the map and the chart side by side.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product

from PIL import Image, ImageColor, ImageDraw

from engine.seeker.chart import Chart
from engine.seeker.dungeon import SIZE, Dungeon, Wall
from handlers.chat.pictures.fonts import fitted
from handlers.seeker import words
from handlers.seeker.pictures import acting, backdrop, flowchart, sprites
from handlers.seeker.pictures.acting import SURFACE, TILE, Frame
from runtime.catalogue import Translator

WIDTH = acting.WIDTH * 4
TALLEST = 820
"""Telegram makes a taller picture narrower."""
BAND = 48
CHART_SCALE = 2
PLAIN, GOOD, BAD, NOTICE = "#1b1430", "#23883c", "#a82a3c", "#2450b8"


class Canvas:
    def __init__(
        self, dungeon: Dungeon, chart: Chart, t: Translator, visited: Iterable[int] = ()
    ) -> None:
        """`visited` are the rows where the hero goes. Empty rows above give way to the chart."""
        self._cut = max(0, min([_top_row(dungeon), *visited]) - 1) * TILE if chart.blocks else 0
        self._zoom = 4 if not chart.blocks or self._cut >= 3 * TILE else 3
        height = self._map_height = (acting.HEIGHT - self._cut) * self._zoom
        if chart.blocks:
            room = TALLEST - height - BAND
            self._chart = draw_chart(chart, t, CHART_SCALE, (WIDTH, room))
            height += BAND + min(room, self._chart.image.height)
        height += height % 2  # H.264 takes only even sizes.
        self._background = _indexed(backdrop.background(dungeon, self._cut))
        ground = backdrop.ground(WIDTH // self._zoom + 2, height // self._zoom + 1)
        ground = _indexed(ground).resize((ground.width * self._zoom, ground.height * self._zoom))
        self._image = ground.crop((0, 0, WIDTH, height))
        self._said = ("", "")

    def show(self, frame: Frame) -> Image.Image:
        """The whole picture, with these sprites on the map."""
        image = self._background.copy()
        for place in frame:
            tile, mask = _tile(place.name, place.flipped)
            y = max(place.y - self._cut, min(place.y, SURFACE))
            image.paste(tile, (place.x, y), mask)
        image = image.resize((image.width * self._zoom, self._map_height))
        self._image.paste(image, ((WIDTH - image.width) // 2, 0))
        return self._image.copy()

    def say(self, text: str, colour: str = PLAIN) -> None:
        if (text, colour) != self._said:
            self._said = text, colour
            band = Image.new("RGB", (WIDTH, BAND), colour)
            font = fitted(text, WIDTH - 24, 28, bold=True)
            ImageDraw.Draw(band).text((WIDTH / 2, BAND / 2), text, "white", font, "mm")
            self._image.paste(_indexed(band), (0, self._map_height))

    def light(self, block: int | None) -> None:
        top = self._map_height + BAND
        self._image.paste(self._chart.window((WIDTH, self._image.height - top), block), (0, top))


def draw_chart(
    chart: Chart, t: Translator, scale: float, panel: tuple[int, int] | None = None
) -> flowchart.Flowchart:
    labels = {block.id: words.label(t, block) for block in chart.blocks}
    yes, no = t.plain("seeker-yes"), t.plain("seeker-no")
    return flowchart.draw(chart, labels, yes=yes, no=no, scale=scale, panel=panel)


def _top_row(dungeon: Dungeon) -> int:
    walls = [
        row
        for (column, row), wall in dungeon.walls.items()
        if 0 < column < SIZE or wall is not Wall.STONE
    ]
    return min([dungeon.hero.cell[1], *walls, *(row for _, row in dungeon.floors)])


@cache
def _tile(name: str, flipped: bool) -> tuple[Image.Image, Image.Image]:
    tile = sprites.sprites()[name]
    if flipped:
        tile = tile.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return _indexed(tile.convert("RGB")), tile.getchannel("A")


def _indexed(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    """The art's own colours, and a spread of others for the soft edges of letters."""
    named = [*sprites.COLOURS.values(), *backdrop.COLOURS]
    spread = product((40, 110, 180, 235), repeat=3)
    # The chart's colours come first, so that its pixels are pasted as they are.
    colours = [*flowchart.COLOURS, *map(ImageColor.getrgb, named), *spread]
    image = Image.new("P", (1, 1))
    image.putpalette([part for colour in colours for part in colour])
    return image
