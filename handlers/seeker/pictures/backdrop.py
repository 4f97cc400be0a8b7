"""What never moves on a map: the sky, the cave with its grid, the rock and the stone."""

from PIL import Image, ImageDraw

from engine.seeker.dungeon import SIZE, Cell, Dungeon, Wall
from handlers.seeker.pictures.acting import HEIGHT, SKY, STONE, TILE, WIDTH, corner

AIR, CLOUD, GRASS, TURF = "#9fdcff", "#ffffff", "#4fcb4a", "#23883c"
CAVE, CHEQUER, GRID, PEBBLE = "#2e2750", "#342c5a", "#4a4178", "#3d3568"
BRICK, BRICK_TOP, MORTAR, EARTH = "#a9683a", "#d4955a", "#5e3620", "#40261c"
COLOURS = (AIR, CLOUD, GRASS, TURF, CAVE, CHEQUER, GRID, PEBBLE, BRICK, BRICK_TOP, MORTAR, EARTH)


def background(dungeon: Dungeon, cut: int = 0) -> Image.Image:
    """`cut` pixels of the cave are left out, from the ceiling down."""
    image = Image.new("RGB", (WIDTH, HEIGHT), CAVE)
    pen = ImageDraw.Draw(image)
    for column in range(SIZE):
        for row in range(SIZE):
            x, y = STONE + column * TILE, SKY + STONE + row * TILE
            pen.rectangle((x, y, x + TILE, y + TILE), (CAVE, CHEQUER)[(column + row) % 2], GRID)
            x, y = x + 4 + (column * 7 + row * 5) % 12, y + 4 + (column * 5 + row * 11) % 13
            pen.line((x, y, x + 3, y), PEBBLE)
            pen.line((x + 2, y + 2, x + 4, y + 2), PEBBLE)
    earth = ground(WIDTH, HEIGHT)
    for column, row in sealed(dungeon):
        x, y = STONE + column * TILE, SKY + STONE + row * TILE
        image.paste(earth.crop((x, y, x + TILE + 1, y + TILE + 1)), (x, y))
    stone = Image.new("1", image.size)
    mason = ImageDraw.Draw(stone)
    mason.rectangle((0, SKY, WIDTH - 1, HEIGHT - 1), outline=1, width=STONE + 2)
    for x, y in map(corner, dungeon.floors):
        mason.rectangle((x - 2, y + TILE, x + TILE + 1, y + TILE + STONE - 1), 1)
    for x, y in (corner(cell) for cell, wall in dungeon.walls.items() if wall is Wall.STONE):
        mason.rectangle((x - 2, y, x + 1, y + TILE + STONE - 1), 1)
    image.paste(_bricks(), mask=stone)
    image.paste(ground(WIDTH, SKY + 3))
    for x, y in ((30, 16), (68, 9), (108, 15)):
        pen.rounded_rectangle((x, y, x + 18, y + 4), 2, CLOUD)
        pen.ellipse((x + 4, y - 3, x + 12, y + 3), CLOUD)
    ceiling = SKY + STONE + 2
    image.paste(image.crop((0, ceiling + cut, WIDTH, HEIGHT)), (0, ceiling))
    return image.crop((0, 0, WIDTH, HEIGHT - cut))


def sealed(dungeon: Dungeon) -> set[Cell]:
    """The cells that stone and floors shut off from the hero."""
    rock = {(column, row) for column in range(SIZE) for row in range(SIZE)} - {dungeon.hero.cell}
    reached = [dungeon.hero.cell]
    for column, row in reached:
        barred = {
            (column - 1, row): dungeon.walls.get((column, row)) is Wall.STONE,
            (column + 1, row): dungeon.walls.get((column + 1, row)) is Wall.STONE,
            (column, row - 1): (column, row - 1) in dungeon.floors,
            (column, row + 1): (column, row) in dungeon.floors,
        }
        opened = {cell for cell, shut in barred.items() if not shut} & rock
        rock -= opened
        reached += opened
    return rock


def _bricks() -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), MORTAR)
    pen = ImageDraw.Draw(image)
    for course, y in enumerate(range(SKY + 2, HEIGHT, 4)):
        for x in range(course % 2 * -4 - 2, WIDTH, 8):
            pen.rectangle((x, y, x + 6, y + 2), BRICK)
            pen.line((x, y, x + 6, y), BRICK_TOP)
    return image


def ground(width: int, height: int) -> Image.Image:
    """The sky, the grass and the earth that the cave is dug in."""
    image = Image.new("RGB", (width, height), EARTH)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, width, SKY - 1), AIR)
    pen.rectangle((0, SKY, width, SKY + 2), TURF)
    pen.rectangle((0, SKY, width, SKY + 1), GRASS)
    for x in range(2, width, 7):
        pen.line((x, SKY - 1 - x % 2, x, SKY), GRASS)
    for y in range(SKY + 8, height, 7):
        for x in range(y * y % 23, width, 23):
            pen.rectangle((x, y, x + 2, y + 1), MORTAR)
    return image
