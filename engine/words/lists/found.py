"""The list reader's internal types, which only this package uses."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.exercise import Exercise
from engine.words.lists.reading import Cause, Fate, Refusal, Skip, Split, Unread, Unsure, Why


class Refused(Exception):
    """Ends a reading early."""

    def __init__(self, reason: Cause, line: int = 0) -> None:
        self.refusal = Refusal(reason, line)


class Entry(NamedTuple):
    """A word as the list has it, not yet checked; or a line that is known to hold none."""

    line: int
    text: str
    clue: str = ""
    skip: Skip | None = None
    doubt: Why | None = None
    fate: Fate = Fate.KEEP
    """The likeliest."""
    forms: bool | None = None
    """Whether its text is a word's forms. None until something says so."""

    @property
    def whole(self) -> str:
        return " - ".join(filter(None, (self.text, self.clue)))

    def doubted(self, reason: Why, fate: Fate) -> "Entry":
        return self._replace(doubt=reason, fate=fate)


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    def joined_from(self, column: int, joint: str) -> "Row":
        return Row(self.line, [*self.cells[:column], joint.join(filter(None, self.cells[column:]))])

    def skipped(self, reason: Skip) -> Entry:
        return Entry(self.line, ", ".join(self.filled), skip=reason)


@dataclass
class Found:
    """A source's entries, and the choices that were made to find them. See `Reading`."""

    entries: list[Entry] = field(default_factory=list)
    refusal: Refusal | None = None
    named: tuple[str, str] = ("", "")
    """The languages that the source itself names, for its words and for its clues."""
    sheets: tuple[str, ...] = ()
    sheet: int = 0
    columns: tuple[str, ...] = ()
    word_column: int = 0
    clue_column: int = -1
    split: Split | None = None
    unsure: tuple[Unsure, ...] = ()
    are_questions: bool = False
    exercises: tuple[Exercise, ...] = ()
    unread: tuple[Unread, ...] = ()
