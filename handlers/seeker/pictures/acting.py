"""Which sprite stands where, at rest and through a run. Plain data, for any player to draw.

Positions are those of a tile's top left corner, in the pixels of the map's background.
"""

from dataclasses import dataclass, replace

from engine.seeker.dungeon import SIZE, Cell, Dungeon, Hero, Posture, Wall, World
from engine.seeker.trace import RunEnding, Step, StepEvent

TILE = 24
STONE = 4
"""How thick a wall or a floor is."""
SKY = 26
WIDTH = SIZE * TILE + 2 * STONE
HEIGHT = SKY + WIDTH
SURFACE = SKY - TILE
"""The top of a tile that stands on the grass."""

_KILLED = (RunEnding.SNAKE, RunEnding.SWORDS, RunEnding.FIRE)
_COUNTER_ROW = 5
_JUMP_HEIGHT = 12

# The poses that the hero passes through on his way to the step's own cell and posture.
_POSES = {
    StepEvent.WALK: ("walk", "stride", "walk"),
    StepEvent.CRAWL: ("crawl", "lie", "crawl"),
    StepEvent.FLY: ("jump", "jump"),
    StepEvent.LAND: ("jump", "jump", "jump"),
    StepEvent.CLIMB: ("climb", "hang", "climb"),
    StepEvent.FALL: ("fall", "fall"),
    StepEvent.KICK: ("kick", "kick", "walk"),
    StepEvent.TAKE: ("take", "cheer"),
    StepEvent.LIE: ("take",),
    StepEvent.STAND: ("take",),
    StepEvent.WAIT: ("wait",),
}


@dataclass(frozen=True)
class Placement:
    name: str
    x: int
    y: int
    flipped: bool = False


Frame = tuple[Placement, ...]
"""From the back to the front."""


def corner(cell: Cell) -> tuple[int, int]:
    """Where a tile goes to stand on the cell's floor."""
    return STONE + cell[0] * TILE, SKY + STONE // 2 + cell[1] * TILE


def at_rest(dungeon: Dungeon, world: World) -> Frame:
    return (*_things(dungeon, world, 0), _hero(world.hero))


def act(dungeon: Dungeon, before: Step, step: Step, beat: int = 0) -> list[Frame]:
    """The frames that share one step's time. `beat` counts frames, for flames and sparkles."""
    start, end = _hero(before.world.hero), _hero(step.world.hero)
    if before.event is StepEvent.FLY:
        start = _in_the_air(start)
    if step.event is StepEvent.FLY:
        end = _in_the_air(end)
    poses = _POSES.get(step.event, ())
    if step.event in (StepEvent.FALL, StepEvent.WAIT, StepEvent.TAKE) and end.name != "hero-stand":
        poses = (end.name.removeprefix("hero-"),) * len(poses)
    frames = []
    for number, pose in enumerate(poses, 1):
        part = number / (len(poses) + 1)
        x, y = round(start.x + (end.x - start.x) * part), round(start.y + (end.y - start.y) * part)
        if step.event is StepEvent.KICK and number == 1:
            x = start.x + step.world.hero.facing
        if pose == "jump" and not start.name == end.name == "hero-jump":
            y -= round(2 * _JUMP_HEIGHT * part * (1 - part))
        # What a step changes shows from its second frame: he reaches, then the diamond is his.
        world = before.world if number == 1 else step.world
        extras = []
        if step.event is StepEvent.TAKE and number == 2:
            extras = [Placement("diamond-1", x, y - 14)]
        if world.broken != before.world.broken:
            extras = [Placement("ice-shards", x + 10 * step.world.hero.facing, y + 4 * number - 14)]
        hero = Placement(f"hero-{pose}", x, y, end.flipped)
        frames.append((*_things(dungeon, world, beat + number - 1), hero, *extras))
    return [*frames, (*_things(dungeon, step.world, beat + len(poses)), end)]


def finale(dungeon: Dungeon, world: World, ending: RunEnding) -> list[Frame]:
    """The frames after the last step. The last of them is to be held."""
    hero = _hero(world.hero)
    if ending is RunEnding.REACHED:
        return _ride_up(dungeon, world, hero)
    sign = Placement("puzzled", hero.x - 8 * world.hero.facing, hero.y - 17)
    if ending in _KILLED:
        # Knocked back a little, so that what hit him can still be seen.
        (column, row), facing = world.hero.cell, world.hero.facing
        behind = column + (facing < 0), row
        walled = behind in dungeon.walls and behind not in world.broken
        x = hero.x - (2 if walled else 11) * facing
        hero = replace(hero, name="hero-hurt", x=x)
        sign = Placement("stars", x, hero.y - 17)
    return [(*_things(dungeon, world, beat), hero, sign) for beat in (1, 0)]


def _ride_up(dungeon: Dungeon, world: World, hero: Placement) -> list[Frame]:
    frames: list[Frame] = []
    for beat, y in enumerate([hero.y, hero.y, *range(hero.y - 4, SURFACE, -12), SURFACE]):
        things = [
            replace(thing, name="lift-gone") if thing.name == "lift" else thing
            for thing in _things(dungeon, world, beat)
        ]
        cabin = Placement("lift-open", hero.x, y)
        frames.append((*things, cabin, replace(hero, y=y)))
    # He steps out to the side that is clear of the counter and the picture's edge.
    side = 1 if dungeon.lift[0] in (0, 3, 4) else -1
    x, scenery = hero.x + side * (TILE - 2), frames[-1][:-1]
    return [
        *frames,
        (*scenery, Placement("hero-walk", (hero.x + x) // 2, SURFACE, side < 0)),
        (
            *scenery,
            *(Placement("confetti", x + way * 12, SURFACE - 12, way < 0) for way in (-1, 1)),
            Placement("hero-cheer", x, SURFACE, side < 0),
        ),
    ]


def _hero(hero: Hero) -> Placement:
    pose = "lie" if hero.posture is Posture.LYING else "stand"
    if hero.posture is Posture.HANGING:
        pose = "hang" if hero.facing == hero.wall_side else "hang-away"
    return Placement(f"hero-{pose}", *corner(hero.cell), hero.facing < 0)


def _in_the_air(hero: Placement) -> Placement:
    return replace(hero, name="hero-jump", y=hero.y - _JUMP_HEIGHT)


def _things(dungeon: Dungeon, world: World, beat: int) -> list[Placement]:
    flicker, sway = beat % 2 + 1, beat // 2 % 2 + 1
    things = [Placement("lift", *corner(dungeon.lift))]
    for name, cells in (
        ("swords", dungeon.swords),
        (f"fire-{flicker}" if world.burning else "fire-out", dungeon.fires),
        (f"snake-{sway}", dungeon.snakes),
        (f"diamond-{sway}", world.diamonds),
    ):
        for cell in sorted(cells):
            watching = cell in dungeon.snakes and dungeon.hero.cell[0] < cell[0]
            things.append(Placement(name, *corner(cell), watching))
    for cell, wall in dungeon.walls.items():
        x, y = corner(cell)
        if sprite := _wall(wall, cell in world.broken, world.random_walls):
            things.append(Placement(sprite, x - TILE // 2, y))
    return things + _counter(dungeon, world)


def _wall(wall: Wall, broken: bool, appeared: bool | None) -> str | None:
    if wall is Wall.ICE:
        return "ice-broken" if broken else "ice"
    if wall is Wall.RANDOM:
        return {None: "wall-maybe", True: "wall-solid", False: None}[appeared]
    return None


def _counter(dungeon: Dungeon, world: World) -> list[Placement]:
    """In the sky, on the side where the lift does not come up."""
    total = len(dungeon.diamonds)
    across = min(total, _COUNTER_ROW)
    left = -4 if dungeon.lift[0] >= SIZE // 2 else WIDTH - 8 - 12 * across
    down = min(10, 12 // max(1, (total - 1) // _COUNTER_ROW))
    return [
        Placement(
            "counter-on" if number < total - len(world.diamonds) else "counter-off",
            left + number % across * 12,
            number // across * down - 12,
        )
        for number in range(total)
    ]
