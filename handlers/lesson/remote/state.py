"""Where a remote's game stands. It is kept in the private chat of whoever holds the remote."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.questions import Kinds, Use
from engine.race import places
from handlers.chat.questions import Stored
from handlers.lists.choice import Choice
from runtime.context import ChatContext
from runtime.payload import field

ALONE = "alone"


@dataclass(frozen=True)
class Venue:
    chat_id: int
    """Whose lists and bans count: a class's, or the private chat's own."""
    topic: int | None = None
    """Whose projector shows the game. None if it is tried alone."""

    @property
    def alone(self) -> bool:
        return self.topic is None

    def peek(self, ctx: ChatContext) -> ChatContext:
        """Its chat, only to read. If that is gone, `ctx`."""
        return ctx.peek(self.chat_id) or ctx

    @classmethod
    def read(cls, data: str) -> "Venue":
        chat_id, topic = data.split(":")
        return cls(int(chat_id), None if topic == ALONE else int(topic))

    def __str__(self) -> str:
        return f"{self.chat_id}:{ALONE if self.alone else self.topic}"


VENUE = field(rf"-?\d{{1,18}}:(?:\d{{1,9}}|{ALONE})", Venue.read)
HOST = "host" / VENUE
"""The button that offers a venue's lists."""


@dataclass(frozen=True)
class Source:
    """What is asked, and how."""

    choice: Choice
    is_list: bool
    is_hangman: bool = False
    named_kind: str = ""

    @property
    def kinds(self) -> Kinds:
        return Kinds(Use.RACE, "hangman") if self.is_hangman else Kinds(Use.QUIZ, self.named_kind)


class Stage(StrEnum):
    READY = auto()
    """The first question is not on the projector yet."""
    ASKING = auto()
    ANSWERED = auto()


@dataclass(frozen=True)
class Remote:
    id: str
    venue: Venue
    source: Source
    label: str
    total: int
    teams: int
    stage: Stage
    question: Stored
    asked: tuple[str, ...] = ()
    """The ids of the items before this one."""
    points: tuple[int, ...] = ()
    """The team that got each point, in order, so that any number can be taken back."""
    over: bool = False
    """The stage is kept meanwhile, as she can go back from the podium."""

    @property
    def number(self) -> int:
        return len(self.asked) + 1

    @property
    def standings(self) -> list[tuple[int, int, int]]:
        """Each team's place, number and points, the best first."""
        best = sorted(range(self.teams), key=self.points.count, reverse=True)
        points = [self.points.count(team) for team in best]
        return list(zip(places(points), best, points, strict=True))
