"""Where a pupil is in a piece of work, as it is stored in their private chat."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engine.questions import Move, Result
from engine.study import Drill
from handlers.chat.questions import Stored


class Stage(StrEnum):
    READY = auto()
    """A test waits for the tap that starts its clock."""
    ASKING = auto()
    PAUSED = auto()
    TIMED_OUT = auto()
    """Handed in, but an answer that was sent in time may still be on its way."""
    OVER = auto()


@dataclass(frozen=True)
class Timer:
    minutes: int = 0
    until: float = 0
    owed_since: float | None = None
    """Until the question is known to have gone out."""
    question_id: int | None = None
    """The message that showed the question when the time ran out."""
    read_at: float = 0
    """When the clock was last read. If that lies ahead, the clock has been set back."""

    def read(self, now: float) -> "Timer":
        """After a clock is set back, it goes on with the time that was left when it was read."""
        if (back := self.read_at - now) > 0:
            return replace(self, until=self.until - back, owed_since=None, read_at=now)
        return replace(self, read_at=now)


@dataclass(frozen=True)
class Sitting:
    id: str
    """It changes with each question."""
    chat_id: int
    assignment_id: str
    """Empty for study that nobody set."""
    label: str
    stage: Stage = Stage.ASKING
    question: Stored | None = None
    move: Move | None = None
    """The last one, at this question."""
    previous: Result | None = None
    """How the question before went."""
    skipped: bool = False
    """Whether the question before was left out, as Telegram refused its picture or voice."""
    done: int = 0
    total: int = 0
    solved: int = 0
    mark: str | None = None
    """Once the assignment is done."""
    excused: bool = False
    shelf_id: str = ""
    """What is being studied. Empty for the words that are due."""
    drill: Drill = Drill(())  # noqa: RUF009
    timer: Timer = Timer()
    on_exercises: bool = False
    """Whether its latest question was a teacher's own, and no word."""

    @property
    def is_asking(self) -> bool:
        return self.stage is Stage.ASKING and bool(self.question and not self.question.finished)
