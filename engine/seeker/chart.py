"""The one model of a program: blocks in the cells of a grid, and the links between them."""

from dataclasses import dataclass
from enum import StrEnum, auto

MOST_BLOCKS = 200
"""With Start and End."""
GRID = 500
"""Columns and rows are numbered from 0 and stay below this."""
DEEPEST = 10
LARGEST_COUNT = 99


class Shape(StrEnum):
    OVAL = auto()
    PARALLELOGRAM = auto()
    RECTANGLE = auto()
    RHOMBUS = auto()


class Command(StrEnum):
    START = auto()
    END = auto()
    SPEED = auto()
    RESULT = auto()
    WALK = auto()
    JUMP = auto()
    CRAWL = auto()
    TAKE = auto()
    WAIT = auto()
    LIE = auto()
    STAND = auto()
    TURN = auto()
    KICK = auto()
    WALL = auto()
    FIRE = auto()
    REPEATED = auto()

    @property
    def shape(self) -> Shape:
        return _SHAPES.get(self, Shape.RECTANGLE)

    @property
    def counted(self) -> bool:
        """Whether it takes a number."""
        return self in (Command.WALK, Command.JUMP, Command.CRAWL, Command.WAIT, Command.REPEATED)


_SHAPES = (
    dict.fromkeys([Command.START, Command.END], Shape.OVAL)
    | dict.fromkeys([Command.SPEED, Command.RESULT], Shape.PARALLELOGRAM)
    | dict.fromkeys([Command.WALL, Command.FIRE, Command.REPEATED], Shape.RHOMBUS)
)


@dataclass(frozen=True)
class Block:
    id: int
    command: Command
    column: int
    row: int
    count: int = 1
    next: int | None = None
    """The block that follows; for a question, after Yes."""
    no: int | None = None
    """The block that follows a question's No."""
    line: int = 0
    """The line of text that it was compiled from, if any."""


@dataclass(frozen=True)
class Chart:
    blocks: tuple[Block, ...] = ()

    @property
    def size(self) -> int:
        """What a map's par counts: every block but Start and End."""
        return sum(block.command.shape is not Shape.OVAL for block in self.blocks)
