"""Where a race stands. A series is a race that goes on to its next word by itself."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from engine.items import Item
from engine.questions import Kinds, Use
from handlers.chat import old_states
from handlers.chat.questions import Stored
from handlers.chat.questions.tallies import Tally
from handlers.lists.choice import Choice
from runtime.context import Json


class Stage(StrEnum):
    """[SOUNDING →] POSTING → RUNNING → OVER

    and in a series, until its last word:

        RUNNING → REVEALING → REVEALED [→ HELD] → SOUNDING or POSTING

    A question that was PAUSED is put again, from SOUNDING or POSTING.
    """

    SOUNDING = auto()
    """The question's sound is on its way to the chat."""
    POSTING = auto()
    """So is its board, and its clock has not started."""
    RUNNING = auto()
    PAUSED = auto()
    REVEALING = auto()
    """The answer is on its way to the chat."""
    REVEALED = auto()
    HELD = auto()
    """Paused between two words."""
    OVER = auto()


ASKING = (Stage.SOUNDING, Stage.POSTING, Stage.RUNNING, Stage.PAUSED)
"""In these, the answer is still secret."""
OWN_BOARD = "racer"
"""The activity in a follower's private chat."""


@dataclass(frozen=True)
class Series:
    id: str
    total: int
    number: int = 1
    previous: str = ""
    """The id of the race before, if it ran its course. Whoever played that is waited for."""
    asked: tuple[str, ...] = ()
    """The ids of its words so far."""
    ran_out: bool = False
    """Whether it ended because its words were deleted, banned or set as a test."""
    missed: tuple[Item, ...] = ()
    is_set: bool = False
    """Whether the missed words have been set as homework."""
    tallies: tuple[Tally, ...] = ()
    left_out: int = 0
    """How many of its list's exercises it cannot ask, as their answers are typed."""


@dataclass(frozen=True)
class Race:
    id: str
    stage: Stage
    question: Stored
    """As every pupil's copy starts."""
    choice: Choice
    label: str
    shows_clue: bool
    starter: int
    ends_at: float
    """When its time runs out, or once it has stopped running, when it did."""
    ticks_at: float
    """When it next moves by itself."""
    words: tuple[Item, ...] = ()
    """What the next races draw from in place of the choice's pool."""
    interrupted: bool = False
    """Whether the bot was away for a part of it, or the chat refused its picture."""
    by_teacher: bool = True
    seconds: float = 0
    """What its clock starts or resumes from."""
    closes_at: float | None = None
    """Sooner than `ends_at`, while all who are playing have finished."""
    series: Series | None = None
    staff: dict[int, str] = field(default_factory=dict)
    """How far each administrator who taps along has got with this word."""
    final_teams: dict[int, int] | None = None
    """Once it is over: each pupil's team at the end, which later teams do not change."""
    is_quiz: bool = False
    named_kind: str = ""
    """Empty if each item is asked in the kind that fits it."""
    followers: tuple[int, ...] = ()
    """Who has their own board open."""

    @property
    def kinds(self) -> Kinds:
        return Kinds(Use.QUIZ if self.is_quiz else Use.RACE, self.named_kind)

    @property
    def over(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def waits(self) -> bool:
        return self.stage in (Stage.PAUSED, Stage.HELD)

    @property
    def in_play(self) -> bool:
        return not (self.over or self.waits)

    def seconds_left(self, now: float) -> float:
        return max(0, self.ends_at - now) if self.stage is Stage.RUNNING else self.seconds


def from_0009(old: Json) -> Json:
    return old | {
        "stage": Stage.OVER if old["due_at"] is None else Stage.RUNNING,
        "question": {
            "kind": "morse" if old["by_ear"] else "hangman",
            "word": old_states.word(old["word"]),
        },
        "shows_clue": bool(old["clue"]),
        "ticks_at": old["due_at"] or 0,
        "words": list(map(old_states.word, old["words"])),
    }


def with_kinds(old: Json) -> Json:
    kind = old["question"]["kind"]
    named = kind if kind in ("morse", "sign") else ""
    return old | {"is_quiz": kind in ("choice", "sign"), "named_kind": named}
