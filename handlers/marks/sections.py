"""What the report says of each pupil. `handlers.features` lists the sections."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from handlers.classes.roster import roster
from handlers.work.counting import counted
from runtime.context import ChatContext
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
    sign: str
    columns: tuple[str, ...]
    """Each is headed by the message `report-column-COLUMN`."""
    read: Callable[[ChatContext], Mapping[int, Figures]]
    """Given the class, the figures of those who have played, by user id."""
    more: tuple[str, ...] = ()
    """Buttons under the report: each has the label `menu-NAME` and the data `REPORT:NAME:0`."""
    read_list: Callable[[ChatContext, str], Mapping[int, Figures]] | None = None
    """The same figures on one list, by its id. Without it, a report on one list leaves it out."""
    shared_boards: tuple[str, ...] = ()
    """Its activities in which a whole class has one try at a word."""


@dataclass(frozen=True)
class Pupil:
    id: int
    """0 for a name in the register that nobody holds."""
    label: str
    has_namesake: bool
    figures: dict[Section, Figures]
    is_counted: bool
    """False for a player who is likely to be one of the register's free names."""


def pupils(group: ChatContext, list_id: str = "") -> list[Pupil]:
    """Everyone in the class, with their figures on one list or on everything."""
    sections = group.shared.parts.all(Section)
    if list_id:
        read = {it: it.read_list(group, list_id) for it in sections if it.read_list}
    else:
        read = {it: it.read(group) for it in sections}
    found, in_totals = [], set(counted(group))
    for seat in roster(group):
        user = seat.user_id or 0
        figures = {section: theirs[user] for section, theirs in read.items() if user in theirs}
        if figures or seat in in_totals:
            has_namesake = bool(user and seat.namesake)
            found.append(Pupil(user, seat.name, has_namesake, figures, seat in in_totals))
    return found


def sections_with_figures(group: ChatContext, everyone: list[Pupil]) -> list[Section]:
    """Those that anyone has played, in the report's order."""
    sections = group.shared.parts.all(Section)
    return [each for each in sections if any(each in pupil.figures for pupil in everyone)]
