"""The sprites of sprites.txt as images, one by one or on a sheet."""

from functools import cache
from pathlib import Path

from PIL import Image, ImageColor

from handlers.seeker.pictures.acting import TILE

_SOURCE = Path(__file__).with_name("sprites.txt").read_text("utf-8").splitlines()
COLOURS = {line[2]: line[4:] for line in _SOURCE if line.startswith("=")}


@cache
def sprites() -> dict[str, Image.Image]:
    """Each is an RGBA tile, in the order of the sheet."""
    drawn: dict[str, Image.Image] = {}
    finished: dict[str, Image.Image] = {}
    for section in "\n".join(_SOURCE).split("\n> ")[1:]:
        heading, *lines = section.strip().splitlines()
        name, *marks = heading.split()
        tile = Image.new("RGBA", (TILE, TILE))
        for _, part, right, up in (line.split() for line in lines if line[0] == "+"):
            tile.paste(drawn[part], (int(right), -int(up)), drawn[part])
        rows = [line for line in lines if line[0] != "+"]
        for y, row in enumerate(rows, TILE - 1 - len(rows)):
            for x, letter in enumerate(row, (TILE - len(row)) // 2):
                if letter != ".":
                    tile.putpixel((x, y), ImageColor.getrgb(COLOURS[letter]))
        drawn[name] = tile
        finished[name] = tile if "bare" in marks else _outlined(tile)
    return finished


def sheet() -> Image.Image:
    """Every tile in one row."""
    image = Image.new("RGBA", (TILE * len(sprites()), TILE))
    for place, tile in enumerate(sprites().values()):
        image.paste(tile, (place * TILE, 0))
    return image


def _outlined(tile: Image.Image) -> Image.Image:
    image = Image.new("RGBA", tile.size)
    for shift in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        image.paste(COLOURS["k"], shift, tile)
    image.alpha_composite(tile)
    return image
