"""The pictures from which the page puts together a map that is being drawn. Made in a worker."""

from dataclasses import replace
from functools import cache
from itertools import product

from engine.seeker.dungeon import SIZE, Wall
from engine.seeker.mapfile import built_in, read_map
from handlers.seeker.editor import shapes
from handlers.seeker.pictures.acting import HEIGHT, SKY, STONE, WIDTH


@cache
def art() -> shapes.Json:
    """The cave with no stone in it, with every wall and floor, and filled with earth. No sky."""
    from handlers.seeker.pictures.backdrop import background, ground

    cells = frozenset(product(range(SIZE), range(SIZE)))
    empty = replace(read_map(built_in(1)), walls={}, floors=frozenset())
    walled = replace(empty, walls=dict.fromkeys(cells, Wall.STONE), floors=cells)
    layers = (background(empty), background(walled), ground(WIDTH, HEIGHT))
    return {
        "layers": [shapes.data_url(each.crop((0, SKY, WIDTH, HEIGHT))) for each in layers],
        "sprites": shapes.sprite_sheet(),
        "stone": STONE,
    }
