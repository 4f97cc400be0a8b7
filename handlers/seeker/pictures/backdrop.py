"""What never moves on a map: the sky, the cave with its grid, and the stone."""

from PIL import Image, ImageDraw

from engine.seeker.dungeon import SIZE, Dungeon, Wall
from handlers.seeker.pictures.acting import HEIGHT, SKY, STONE, TILE, WIDTH, corner

AIR, CLOUD, GRASS, TURF = "#9fdcff", "#ffffff", "#4fcb4a", "#23883c"
CAVE, CHEQUER, GRID, PEBBLE = "#2e2750", "#342c5a", "#4a4178", "#3d3568"
BRICK, BRICK_TOP, MORTAR = "#a9683a", "#d4955a", "#5e3620"
COLOURS = (AIR, CLOUD, GRASS, TURF, CAVE, CHEQUER, GRID, PEBBLE, BRICK, BRICK_TOP, MORTAR)


def background(dungeon: Dungeon) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), CAVE)
    pen = ImageDraw.Draw(image)
    for column in range(SIZE):
        for row in range(SIZE):
            x, y = STONE + column * TILE, SKY + STONE + row * TILE
            pen.rectangle((x, y, x + TILE, y + TILE), (CAVE, CHEQUER)[(column + row) % 2], GRID)
            x, y = x + 4 + (column * 7 + row * 5) % 12, y + 4 + (column * 5 + row * 11) % 13
            pen.line((x, y, x + 3, y), PEBBLE)
            pen.line((x + 2, y + 2, x + 4, y + 2), PEBBLE)
    stone = Image.new("1", image.size)
    mason = ImageDraw.Draw(stone)
    mason.rectangle((0, SKY, WIDTH - 1, HEIGHT - 1), outline=1, width=STONE + 2)
    for x, y in map(corner, dungeon.floors):
        mason.rectangle((x - 2, y + TILE, x + TILE + 1, y + TILE + STONE - 1), 1)
    for x, y in (corner(cell) for cell, wall in dungeon.walls.items() if wall is Wall.STONE):
        mason.rectangle((x - 2, y, x + 1, y + TILE + STONE - 1), 1)
    image.paste(_bricks(), mask=stone)
    _surface(pen)
    return image


def _bricks() -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), MORTAR)
    pen = ImageDraw.Draw(image)
    for course, y in enumerate(range(SKY + 2, HEIGHT, 4)):
        for x in range(course % 2 * -4 - 2, WIDTH, 8):
            pen.rectangle((x, y, x + 6, y + 2), BRICK)
            pen.line((x, y, x + 6, y), BRICK_TOP)
    return image


def _surface(pen: ImageDraw.ImageDraw) -> None:
    pen.rectangle((0, 0, WIDTH, SKY - 1), AIR)
    for x, y in ((26, 15), (68, 8), (112, 14)):
        pen.rounded_rectangle((x, y, x + 18, y + 4), 2, CLOUD)
        pen.ellipse((x + 4, y - 3, x + 12, y + 3), CLOUD)
    pen.rectangle((0, SKY, WIDTH, SKY + 2), TURF)
    pen.rectangle((0, SKY, WIDTH, SKY + 1), GRASS)
    for x in range(2, WIDTH, 7):
        pen.line((x, SKY - 1 - x % 2, x, SKY), GRASS)
