"""What comes of reading a list, and the limits. reader.ftl repeats the limits in words."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from engine.hangman.words import Word

MOST_ENTRIES = 5000
MOST_LINES = 50_000
"""Empty ones included."""
LARGEST_FILE = 2 * 1024 * 1024
LONGEST_CLUE = 300


class Skip(StrEnum):
    """Why a line gave no word."""

    TITLE = auto()
    HEADER = auto()
    DUPLICATE = auto()
    NO_WORD = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    NO_KEYBOARD = auto()
    UNFIT = auto()
    UNFIT_CLUE = auto()
    LONG_CLUE = auto()
    UNCLEAR = auto()
    CELL_ERROR = auto()
    OTHER_SHEET = auto()


class Cause(StrEnum):
    """Why a whole list cannot be used."""

    EMPTY = auto()
    NO_WORDS = auto()
    TOO_LARGE = auto()
    TOO_MANY = auto()
    LARGE_WORKBOOK = auto()
    BROKEN_WORKBOOK = auto()
    OTHER_SPREADSHEET = auto()
    DOCUMENT = auto()
    PICTURE = auto()
    ANKI_DECK = auto()
    NOT_TEXT = auto()
    ENCODING = auto()
    OPEN_QUOTE = auto()
    UNCLEAR_PAIRS = auto()
    UNCLEAR_COLUMNS = auto()


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    """Clipped, and empty if it is unfit to repeat."""
    reason: Skip


@dataclass(frozen=True)
class Refusal:
    reason: Cause
    line: int = 0


@dataclass(frozen=True)
class Reading:
    """Has either words or a refusal. After `NO_WORDS`, `skipped` says why for each line."""

    words: tuple[Word, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    refusal: Refusal | None = None


class Refused(Exception):
    """Ends a reading early. It never leaves this package."""

    def __init__(self, reason: Cause, line: int = 0) -> None:
        self.refusal = Refusal(reason, line)


class Row(NamedTuple):
    line: int
    cells: list[str]


class Entry(NamedTuple):
    """A word as the list has it, not yet checked; or a line that is known to hold none."""

    line: int
    text: str
    clue: str = ""
    skip: Skip | None = None
