"""What the report says of each pupil. A game adds its results with a line in `SECTIONS`."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from sqlalchemy import select

from handlers.classroom.report import hangman
from handlers.learn import learners
from handlers.people import members, players
from handlers.seeker import work
from runtime.desk import Desk

Figures = Mapping[str, int]
"""A value for each of a section's columns."""


@dataclass(frozen=True)
class Section:
    name: str
    """Its messages are `report-NAME`, and `report-NAME-figures`, which is given the columns."""
    sign: str
    columns: tuple[str, ...]
    """Each is headed by the message `report-column-COLUMN`."""
    read: Callable[[Desk], Mapping[int, Figures]]
    """Given the class, the figures of those who have played, by user id."""


SEEKER = Section("seeker", "💎", work.COLUMNS, work.figures)
SECTIONS = [
    Section("race", "🏁", hangman.COLUMNS, partial(hangman.totals, ["race"])),
    Section("homework", "🏠", hangman.COLUMNS, partial(hangman.totals, ["homework"])),
    Section("shared", "👥", hangman.COLUMNS, partial(hangman.totals, hangman.SHARED)),
    Section("learn", "📡", learners.COLUMNS, learners.figures),
    SEEKER,
]


@dataclass(frozen=True)
class Pupil:
    id: int
    name: str
    namesake: int
    """Their number among those of the same name; 0 if there is no other."""
    figures: dict[Section, Figures]

    @property
    def label(self) -> str:
        return f"{self.name} ({self.namesake})" if self.namesake else self.name


def pupils(desk: Desk) -> list[Pupil]:
    """Everyone who plays in the class, by name."""
    read = {section: section.read(desk) for section in SECTIONS}
    listed = (
        select(members.c.user_id, players.c.name)
        .outerjoin(players, players.c.user_id == members.c.user_id)
        .where(members.c.chat_id == desk.chat.chat_id)
    )
    names = {user: name or desk.t.plain("someone") for user, name in desk.db.execute(listed)}
    called, seen, found = Counter(names.values()), Counter[str](), []
    for user, name in sorted(names.items(), key=lambda pair: (pair[1].casefold(), pair[0])):
        seen[name] += 1
        figures = {section: theirs[user] for section, theirs in read.items() if user in theirs}
        found.append(Pupil(user, name, seen[name] if called[name] > 1 else 0, figures))
    return found


def played(everyone: list[Pupil]) -> list[Section]:
    return [each for each in SECTIONS if any(each in pupil.figures for pupil in everyone)]
