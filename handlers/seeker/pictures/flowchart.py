"""A chart as a textbook would draw it.

    picture = draw(chart, {block.id: label}, yes="Yes", no="No", scale=2, panel=(400, 600))
    picture.image                                  # the whole chart
    picture.window((400, 600), lit=4)              # one frame of an animation

Both are palette images whose palette is `COLOURS`, so they can be pasted as they are into any
palette image that starts with the same colours. Rows and gaps are only as large as their contents.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import sqrt

from PIL import Image, ImageDraw

from engine.seeker.chart import Block, Chart, Shape
from engine.seeker.routes import Route, exits, route
from handlers.chat.pictures.fonts import fitted, font

Colour = tuple[int, int, int]
Size = tuple[int, int]

PAPER = (255, 253, 247)
_INK = (36, 44, 66)
_LIT = (255, 208, 48)
_FILLS = {
    Shape.OVAL: (200, 236, 200),
    Shape.PARALLELOGRAM: (232, 214, 248),
    Shape.RECTANGLE: (212, 230, 252),
    Shape.RHOMBUS: (255, 220, 208),
}


def _inked(colour: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, _INK, strict=True))
    return red, green, blue


COLOURS: tuple[Colour, ...] = (
    PAPER,
    _INK,
    _LIT,
    *_FILLS.values(),
    # Smooth edges: the pale fills are near enough to share the paper's darker steps.
    *(_inked(PAPER, share) for share in (0.15, 0.3, 0.45, 0.6, 0.8)),
    *(_inked(_LIT, share) for share in (0.25, 0.5, 0.75)),
    *(_inked(fill, 0.25) for fill in _FILLS.values()),
)
_PALETTE = [part for colour in COLOURS for part in colour]

# Lengths are at scale 1, which reads well when a pixel of the picture is a pixel of a phone's page.
_SIZES = {
    Shape.OVAL: (116, 30),
    Shape.PARALLELOGRAM: (140, 40),
    Shape.RECTANGLE: (140, 30),
    Shape.RHOMBUS: (140, 68),
}
_TEXT, _NUMBER, _ANSWER = 14, 10, 12
_LINE, _ARROW, _LANE, _MARGIN = 1.5, 8, 5, 6
_ENLARGED = 3
_LEAST_TO_FIT = 0.8

# Telegram refuses a photo past the first two; the third bounds memory, at a byte a pixel.
_MOST_SIDES, _MOST_RATIO, _MOST_PIXELS = 10_000, 20, 12_000_000


@dataclass(frozen=True)
class _Look:
    shape: Shape
    number: int
    label: str
    scale: float


@dataclass(frozen=True)
class Flowchart:
    image: Image.Image
    centres: dict[int, Size]
    _looks: dict[int, _Look]

    def window(self, size: Size, lit: int | None = None) -> Image.Image:
        """The chart in a panel, with block `lit` lit and in view. A smaller chart is centred."""
        focus = self.centres.get(lit if lit is not None else min(self.centres, default=0), (0, 0))
        left, top = map(_scroll, focus, size, self.image.size)
        # What lies outside the image is colour 0, the paper.
        view = self.image.crop((left, top, left + size[0], top + size[1]))
        if lit is not None and lit in self._looks:
            _stamp(view, _block(self._looks[lit], lit=True), focus[0] - left, focus[1] - top)
        return view


def draw(
    chart: Chart,
    labels: Mapping[int, str],
    *,
    yes: str,
    no: str,
    scale: float = 2,
    panel: Size | None = None,
) -> Flowchart:
    """Draws at `scale`, or somewhat smaller to fit `panel`, and always small enough to send."""
    links = route(chart)
    xs, width = _axis(chart, links, 0)
    ys, height = _axis(chart, links, 1)
    if panel:
        least = scale * _LEAST_TO_FIT
        scale = min(scale, max(panel[0] / width, least))
        if least <= panel[1] / height < scale:
            scale = panel[1] / height
    page = max(width, height / (_MOST_RATIO - 1)), max(height, width / (_MOST_RATIO - 1))
    scale = min(scale, _MOST_SIDES / sum(page), sqrt(_MOST_PIXELS / (page[0] * page[1])))
    image = Image.new("P", (int(page[0] * scale), int(page[1] * scale)))
    image.putpalette(_PALETTE)

    def place(x: float, y: float) -> Size:
        return round((xs[x] + (page[0] - width) / 2) * scale), round(ys[y] * scale)

    centres = {block.id: place(block.column + 0.5, block.row + 0.5) for block in chart.blocks}
    looks = {b.id: _Look(b.command.shape, b.id, labels[b.id], scale) for b in chart.blocks}
    for link in links:
        corners = [place(*point) for point in link.points[1:-1]]
        _line(image, [centres[link.source], *corners, centres[link.target]], scale)
    for number, look in looks.items():
        _stamp(image, _block(look, lit=False), *centres[number])
    for number in {link.target for link in links}:
        x, y = centres[number]
        rise = _SIZES[looks[number].shape][1] / 2 + _ARROW / 2 - 0.5
        _stamp(image, _arrowhead(scale, up=False), x, round(y - rise * scale))
    ways_out = exits(chart)
    for block in chart.blocks:
        if block.command.shape is Shape.RHOMBUS:
            yes_left = ways_out[block.id]["yes"] < ways_out[block.id]["no"]
            _answers(image, block, centres[block.id], (yes, no) if yes_left else (no, yes), scale)
    return Flowchart(image, centres, looks)


def _scroll(focus: int, view: int, whole: int) -> int:
    """Moves by half a view at a time: a short loop then plays on a still picture."""
    if whole <= view:
        return (whole - view) // 2
    step = max(view // 2, 1) if view * 2 < whole else 1
    if step == 1 and whole - view < view // 4:
        return 0 if focus < whole // 2 else whole - view
    return min(max(round((focus - view / 2) / step) * step, 0), whole - view)


def _axis(chart: Chart, links: list[Route], axis: int) -> tuple[dict[float, float], float]:
    """Where each line of blocks and each lane lies along an axis, and the axis's length."""
    room: dict[float, tuple[float, float]] = {
        point[axis]: (_LANE, _LANE) for link in links for point in link.points[1:-1]
    }
    for block in chart.blocks:
        middle = (block.column, block.row)[axis] + 0.5
        half = _SIZES[block.command.shape][axis] / 2
        needs = (half + _ARROW + 2, half + 4) if axis else (half + 7, half + 7)
        room[middle] = max(room.get(middle, needs), needs)
    places, length = {}, float(_MARGIN)
    for position, (before, after) in sorted(room.items()):
        places[position] = length + before
        length += before + after
    return places, length + _MARGIN


def _line(image: Image.Image, points: list[Size], scale: float) -> None:
    pen = ImageDraw.Draw(image)
    thick = _thickness(scale)
    for start, end in pairwise(points):
        left, top = (min(pair) - thick // 2 for pair in zip(start, end, strict=True))
        right, bottom = (max(pair) + (thick - 1) // 2 for pair in zip(start, end, strict=True))
        pen.rectangle((left, top, right, bottom), fill=COLOURS.index(_INK))
        # A loop's way back says which way it runs.
        if start[1] - end[1] > 4 * _ARROW * scale:
            _stamp(image, _arrowhead(scale, up=True), start[0], end[1] + round(3 * _ARROW * scale))


def _thickness(scale: float) -> int:
    return max(1, round(_LINE * scale))


def _answers(
    image: Image.Image, block: Block, centre: Size, words: tuple[str, str], scale: float
) -> None:
    reach = (_SIZES[block.command.shape][0] / 2 - 9) * scale
    for side, word in zip((-1, 1), words, strict=True):
        x, y = centre[0] + side * reach, centre[1] - 18 * scale
        _stamp(image, _word(word, scale), round(x), round(y))


_Sprite = tuple[Image.Image, Image.Image]
"""A palette image and its mask."""


def _stamp(image: Image.Image, sprite: _Sprite, x: int, y: int) -> None:
    picture, mask = sprite
    image.paste(picture, (x - picture.width // 2, y - picture.height // 2), mask)


def _sheet(width: float, height: float, scale: float) -> Image.Image:
    """An enlarged sheet whose middle, once reduced, is the middle of a line's thickness."""
    odd = _thickness(scale) % 2
    across, down = (max(1, round(side * scale / 2)) * 2 + odd for side in (width, height))
    return Image.new("RGBA", (across * _ENLARGED, down * _ENLARGED))


def _sprite(sheet: Image.Image) -> _Sprite:
    flat = Image.new("RGB", sheet.size, PAPER)
    flat.paste(sheet, mask=sheet)
    palette = Image.new("P", (1, 1))
    palette.putpalette(_PALETTE)
    picture = flat.reduce(_ENLARGED).quantize(palette=palette, dither=Image.Dither.NONE)
    return picture, sheet.getchannel("A").reduce(_ENLARGED).point([0] * 64 + [255] * 192)


@lru_cache(maxsize=16)
def _arrowhead(scale: float, *, up: bool) -> _Sprite:
    sheet = _sheet(_ARROW, _ARROW, scale)
    width, height = sheet.size
    base, tip = (height, 0) if up else (0, height)
    pen = ImageDraw.Draw(sheet)
    pen.polygon([(0, base), (width - 1, base), (width / 2, tip)], fill=_INK)
    half = _thickness(scale) * _ENLARGED / 2
    pen.rectangle((width / 2 - half, 0, width / 2 + half - 1, height), fill=_INK)
    return _sprite(sheet)


@lru_cache(maxsize=16)
def _word(word: str, scale: float) -> _Sprite:
    sheet = _sheet(32, 18, scale)
    face = fitted(word, sheet.width, round(_ANSWER * scale * _ENLARGED), bold=True)
    ImageDraw.Draw(sheet).text((sheet.width / 2, sheet.height / 2), word, _INK, face, "mm")
    return _sprite(sheet)


@lru_cache(maxsize=256)
def _block(look: _Look, *, lit: bool) -> _Sprite:
    sheet = _sheet(*_SIZES[look.shape], look.scale)
    unit = look.scale * _ENLARGED
    pen = ImageDraw.Draw(sheet)
    width, height = sheet.width - 1, sheet.height - 1
    fill = _LIT if lit else _FILLS[look.shape]
    edge = _thickness(look.scale) * _ENLARGED
    # The number stands at the left, or in a rhombus's top corner; the label has what remains.
    number_at, left, right = (5 * unit, height / 2), 8 * unit, width - 5 * unit
    if look.shape is Shape.OVAL:
        pen.rounded_rectangle((0, 0, width, height), height // 2, fill, _INK, edge)
        number_at, left = (8 * unit, height / 2), 11 * unit
    elif look.shape is Shape.RECTANGLE:
        pen.rectangle((0, 0, width, height), fill, _INK, edge)
    else:
        near, far, low, slant = edge / 2, width - edge / 2, height - edge / 2, 14 * unit
        if look.shape is Shape.RHOMBUS:
            corners = [(width / 2, near), (far, height / 2), (width / 2, low), (near, height / 2)]
        else:
            corners = [(slant, near), (far, near), (width - slant, low), (near, low)]
            number_at, left, right = (12 * unit, height / 2), 15 * unit, width - slant
        pen.polygon(corners, fill)
        pen.line([*corners, *corners[:2]], _INK, edge, "curve")

    small, number = font(round(_NUMBER * unit)), str(look.number)
    if look.shape is Shape.RHOMBUS:
        pen.text((width / 2, 12.5 * unit), number, _inked(fill, 0.8), small, "mm")
        left, right = 31 * unit, width - 31 * unit
    else:
        pen.text(number_at, number, _inked(fill, 0.8), small, "lm")
        left += small.getlength(number)
    size = round(_TEXT * unit)
    lines = [look.label]
    if look.shape is Shape.RHOMBUS and look.label.rstrip("?")[-1:].isdigit():
        # A count stays beside its word, on the rhombus's widest line.
        left, right = 19 * unit, width - 19 * unit
    elif look.shape in (Shape.RHOMBUS, Shape.PARALLELOGRAM):
        lines = _wrapped(look.label, right - left, size)
    face = fitted(max(lines, key=font(size).getlength), right - left, size)
    for index, line in enumerate(lines):
        x = max(width / 2, left + face.getlength(line) / 2)
        y = height / 2 + (index - (len(lines) - 1) / 2) * face.size * 1.05
        pen.text((x, y), line, _INK, face, "mm")
    return _sprite(sheet)


def _wrapped(label: str, width: float, size: int) -> list[str]:
    """One line if it fits, or else the two most even."""
    words, measure = label.split(), font(size).getlength
    if len(words) < 2 or measure(label) <= width:
        return [label]
    splits = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(measure, lines)))
