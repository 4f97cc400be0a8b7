"""A map, and how things stand in it at one moment of a run."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

SIZE = 6
Cell = tuple[int, int]
"""Column and row, from the top left."""


class Wall(StrEnum):
    STONE = auto()
    ICE = auto()
    RANDOM = auto()


class Posture(StrEnum):
    STANDING = auto()
    LYING = auto()
    HANGING = auto()


@dataclass(frozen=True)
class Hero:
    cell: Cell
    facing: int
    """1 to the right, -1 to the left."""
    posture: Posture = Posture.STANDING
    wall_side: int = 0
    """While he hangs: on which side his wall is."""


@dataclass(frozen=True)
class Dungeon:
    walls: Mapping[Cell, Wall]
    """The wall on each cell's left edge, the border's too: column 6 holds the right border."""
    floors: frozenset[Cell]
    """The cells that have a floor under them, the bottom row too."""
    hero: Hero
    lift: Cell
    diamonds: frozenset[Cell]
    snakes: frozenset[Cell]
    swords: frozenset[Cell]
    fires: frozenset[Cell]
    title: str = ""
    hint: str = ""
    par: int | None = None


@dataclass(frozen=True)
class World:
    hero: Hero
    diamonds: frozenset[Cell]
    """Those not yet taken."""
    broken: frozenset[Cell] = frozenset()
    """The ice walls that have been kicked in."""
    random_walls: bool | None = None
    """Whether they have appeared; None before a run."""
    burning: bool = True
