"""Each pupil's figures in the games. `handlers.features` lists the sections."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from handlers.classes.roster import roster
from handlers.work.counting import counted
from handlers.work.terms import Term
from runtime.context import ChatContext
from runtime.payload import CLASS, NUMBER, field

REPORT = "report" / CLASS / NUMBER
"""How the data of some of the Marks screen's buttons starts: the class and its topic."""
ONE_LIST = field(r"(?::list-\w+)?", lambda text: text[1:])
"""How it may end: a colon and a list's id."""

Figures = Mapping[str, int]
"""A value for each of a section's columns."""


@dataclass(frozen=True)
class Section:
    name: str
    """Its messages are `book-game-NAME`, and `report-NAME-figures`, which is given the columns."""
    sign: str
    columns: tuple[str, ...]
    """Each is headed by the message `book-figure-COLUMN`."""
    read: Callable[[ChatContext], Mapping[int, Figures]]
    """Given the class, the figures of those who have played, by user id."""
    has_overview: bool = False
    """Then the Marks screen has a button `menu-NAME` with the data `REPORT:overview:0`."""
    read_term: Callable[[ChatContext, Term, int], Mapping[int, Figures]] | None = None
    """The same in one term, for one pupil or with 0 for all. Without it, figures carry on."""
    shared_boards: tuple[str, ...] = ()
    """Its activities in which a whole class has one try at a word."""


@dataclass(frozen=True)
class Pupil:
    id: int
    """0 for a name in the register that nobody holds."""
    label: str
    figures: dict[Section, Figures]


def pupils(group: ChatContext, term: Term | None = None) -> list[Pupil]:
    """Everyone in the class, with their figures in one term or in all."""
    read = {
        it: it.read_term(group, term, 0) if term and it.read_term else it.read(group)
        for it in group.shared.parts.all(Section)
    }
    found, in_totals = [], set(counted(group))
    for seat in roster(group):
        user = seat.user_id or 0
        figures = {section: theirs[user] for section, theirs in read.items() if user in theirs}
        if figures or seat in in_totals:
            found.append(Pupil(user, seat.name, figures))
    return found


def sections_with_figures(group: ChatContext, everyone: list[Pupil]) -> list[Section]:
    """Those that anyone has played, in order."""
    sections = group.shared.parts.all(Section)
    return [each for each in sections if any(each in pupil.figures for pupil in everyone)]
