"""What the report says of each pupil. A feature adds its results by declaring a `Section`."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sqlalchemy import select

from handlers.common.people import members, players
from runtime.desk import Desk
from runtime.payload import CLASS, NUMBER

PAGE = 30
REPORT = "report" / CLASS / NUMBER
"""How the data of the report's buttons starts: the class and its topic."""

Figures = Mapping[str, int]
"""A value for each of a section's columns."""


@dataclass(frozen=True)
class Section:
    name: str
    """Its messages are `report-NAME`, and `report-NAME-figures`, which is given the columns."""
    place: int
    sign: str
    columns: tuple[str, ...]
    """Each is headed by the message `report-column-COLUMN`."""
    read: Callable[[Desk], Mapping[int, Figures]]
    """Given the class, the figures of those who have played, by user id."""
    more: str = ""
    """The name of an `Offer` that goes under the report, with `REPORT` before its data."""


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
    read = {
        section: section.read(desk)
        for section in sorted(desk.shared.parts.all(Section), key=_place)
    }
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
    return sorted({each for pupil in everyone for each in pupil.figures}, key=_place)


def _place(section: Section) -> int:
    return section.place
