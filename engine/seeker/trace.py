"""The record of a run: each step's block, world and event, and how it ended."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.seeker.dungeon import World


class StepEvent(StrEnum):
    START = auto()
    END = auto()
    SPEED = auto()
    RESULT = auto()
    YES = auto()
    NO = auto()
    WALK = auto()
    CRAWL = auto()
    FLY = auto()
    LAND = auto()
    GRAB = auto()
    CLIMB = auto()
    FALL = auto()
    KICK = auto()
    TAKE = auto()
    LIE = auto()
    STAND = auto()
    TURN = auto()
    WAIT = auto()
    REFUSED = auto()
    """The command cannot be carried out, and the run ends."""


class RunEnding(StrEnum):
    REACHED = auto()
    # He is killed.
    SNAKE = auto()
    SWORDS = auto()
    FIRE = auto()
    # The last step's command is refused.
    WALL = auto()
    STANDING = auto()
    LYING = auto()
    HANGING = auto()
    NO_DIAMOND = auto()
    CEILING = auto()
    NO_FOOTHOLD = auto()
    # The chart ends, or never does.
    DIAMONDS_LEFT = auto()
    NOT_IN_LIFT = auto()
    """He is elsewhere, or lies or hangs in its cell."""
    TOO_LONG = auto()


@dataclass(frozen=True)
class Step:
    """One cell moved, one change of posture, one second waited, or one block that moves nothing."""

    block: int
    event: StepEvent
    world: World
    """After the step."""


@dataclass(frozen=True)
class Trace:
    steps: tuple[Step, ...]
    ending: RunEnding
    phase: int = 0
    """Where the fire's clock stood at the start."""
