"""What someone's board shows now, and whether they are making a map. Charts are in `work`."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engine.seeker import language
from engine.seeker.dungeon import Cell
from engine.seeker.judge import Status
from engine.seeker.program import Part
from engine.seeker.redrawing import Room
from handlers.seeker.builder import Builder
from handlers.seeker.work import MapWork
from runtime.activity import Activity


class Stage(StrEnum):
    MAP = auto()
    BUILD = auto()
    MORE = auto()
    WHILE = auto()
    IF = auto()
    DATA = auto()
    OVERWRITE = auto()
    BEST = auto()
    SPEED = auto()
    RUN = auto()


BUILDING = (Stage.BUILD, Stage.MORE, Stage.WHILE, Stage.IF, Stage.DATA)


@dataclass(frozen=True)
class ShownRun:
    status: Status
    random_walls: bool
    phase: int
    step_seconds: float
    story: str
    """What happened, as HTML. It is kept so that drawing the board runs nothing."""
    reached: bool


@dataclass(frozen=True)
class Hint:
    step: int
    text: str
    """As HTML."""
    more: bool = False
    block: int | None = None
    cell: Cell | None = None
    listing: tuple[str, ...] = ()
    """The program as it should read next."""
    focus: int = 0
    """The index of the line that the hint is about."""
    room: Room | None = None
    """Where the editor frees cells for the blocks to add."""


@dataclass(frozen=True)
class Visit:
    id: str
    map: str
    stage: Stage = Stage.MAP
    revision: int = 0
    """Of the work that the rest of this state is about."""
    inside: tuple[Part, ...] = ()
    replaced: str = ""
    """The program that has just been cleared or typed over, which can be had back."""
    offered: str = ""
    """The program that waits for the pupil's consent to overwrite a drawn chart."""
    run: ShownRun | None = None
    hint: Hint | None = None
    fault: str = ""
    """Why the chart could not run, as HTML."""

    def about(self, work: MapWork) -> "Visit":
        """This state, or a fresh one if the chart has since been changed in the editor."""
        if work.revision == self.revision:
            return self
        return Visit(self.id, self.map, revision=work.revision)

    def at(self, stage: Stage) -> "Visit":
        """Moves to another stage, and drops the result of the last run."""
        return replace(self, stage=stage, run=None, fault="")

    def builder(self, work: MapWork) -> Builder:
        return Builder(language.parse(work.text) if work.text else (), self.inside)


@dataclass(frozen=True)
class Sketch:
    """The bot is waiting for a map, or for a better version of the last."""

    chat_id: int | None = None
    topic: int = 0
    checked: bool = False
    id: str = ""


SKETCH = Activity("map", Sketch, replaceable=lambda s: not s.checked)
