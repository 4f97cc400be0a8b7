"""What comes of reading a list, and the limits. reader.ftl repeats the limits in words."""

from dataclasses import dataclass
from enum import StrEnum

from engine.exercise import Exercise
from engine.words.word import Word

MOST_ENTRIES = 5000
MOST_ROWS = MOST_ENTRIES + 500
"""With room for titles and headers."""
MOST_LINES = 50_000
"""Empty ones included."""
LARGEST_FILE = 2 * 1024 * 1024
LARGEST_UNPACKED = 10 * 1024 * 1024
MOST_COLUMNS = 1024
LONGEST_ENTRY = 100
LONGEST_CLUE = 300


class Skip(StrEnum):
    """Why a line gave no word."""

    TITLE = "title"
    HEADER = "header"
    DUPLICATE = "duplicate"
    NO_WORD = "no-word"
    TOO_LONG = "too-long"
    LONG_CLUE = "long-clue"
    CELL_ERROR = "cell-error"
    OTHER_COLUMNS = "other-columns"
    # No reading gives these, but drafts that a release stored may hold them.
    TOO_SHORT = "too-short"
    NO_KEYBOARD = "no-keyboard"
    UNFIT = "unfit"
    UNFIT_CLUE = "unfit-clue"
    UNCLEAR = "unclear"
    OTHER_SHEET = "other-sheet"


class Cause(StrEnum):
    """Why a whole list cannot be used."""

    EMPTY = "empty"
    NO_WORDS = "no-words"
    TOO_LARGE = "too-large"
    TOO_MANY = "too-many"
    LARGE_WORKBOOK = "large-workbook"
    BROKEN_WORKBOOK = "broken-workbook"
    OTHER_SPREADSHEET = "other-spreadsheet"
    DOCUMENT = "document"
    PICTURE = "picture"
    ANKI_DECK = "anki-deck"
    NOT_TEXT = "not-text"
    ENCODING = "encoding"
    OPEN_QUOTE = "open-quote"
    UNKNOWN_FORM = "unknown-form"
    NO_QUESTIONS = "no-questions"
    TOO_MANY_QUESTIONS = "too-many-questions"


class Fate(StrEnum):
    """What becomes of a doubtful line."""

    KEEP = "keep"
    JOIN = "join"
    """To the clue of the entry above."""
    DROP = "drop"


class Split(StrEnum):
    """How to read lines that have several words and no separator."""

    FIRST_WORD = "first-word"
    WHOLE_LINES = "whole-lines"


class Why(StrEnum):
    """Why a line is doubtful."""

    UNFIT = "unfit"
    TITLE = "title"
    HEADER = "header"
    NO_CLUE = "no-clue"
    CLUE = "clue"
    OTHER_LANGUAGE = "other-language"
    UNCLEAR = "unclear"


class Unsure(StrEnum):
    """A guess about the whole list, which the teacher should check."""

    COLUMNS = "columns"
    PAIRS = "pairs"
    CODE_PAGE = "code-page"
    CAPITALS = "capitals"
    PICTURES = "pictures"
    NUMBERS = "numbers"
    NUMBER_FORMATS = "number-formats"


class Trouble(StrEnum):
    """Why a question could not be read."""

    TOO_LONG = "too-long"
    NO_QUESTION = "no-question"
    NO_ANSWERS = "no-answers"
    MANY_OPTIONS = "many-options"
    SAME_OPTIONS = "same-options"
    BAD_LETTERS = "bad-letters"
    BAD_SIGN = "bad-sign"
    BAD_KEY = "bad-key"
    ESSAY = "essay"
    MATCHING = "matching"
    GAPS = "gaps"
    PICTURE = "picture"


@dataclass(frozen=True)
class Options:
    """The teacher's answers. Where one is None or empty, the likeliest is taken."""

    sheet: int | None = None
    word_column: int | None = None
    clue_column: int | None = None
    """-1 for no clues. Sheets and columns count from 0."""
    swap: bool = False
    split: Split | None = None
    language: str = ""
    clue_language: str = ""
    fates: tuple[tuple[int, Fate], ...] = ()
    """By `Doubt.line`."""
    keep_capitals: bool = False
    """Her answer to `Unsure.CAPITALS`."""
    forms: bool | None = None
    """Whether `go, went, gone` is forms, or else synonyms."""
    numbers_are_keys: bool = False
    """Her answer to `Unsure.NUMBERS`."""


@dataclass(frozen=True)
class Doubt:
    """A line that the teacher may keep, join or drop. It stays listed once she has decided."""

    line: int
    text: str
    reason: Why
    fate: Fate
    """The one that this reading gave it."""
    may_join: bool = False
    cause: str = ""
    """The word that the filter flagged."""


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    """Clipped, and empty if it is unfit to repeat."""
    reason: Skip


@dataclass(frozen=True)
class Unread:
    """A question that could not be read."""

    number: int
    text: str
    reason: Trouble


@dataclass(frozen=True)
class Refusal:
    reason: Cause
    line: int = 0


@dataclass(frozen=True)
class Reading:
    """Has words, exercises or a refusal. After `NO_WORDS`, `skipped` and `doubts` say why."""

    words: tuple[Word, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    refusal: Refusal | None = None
    language: str = ""
    clue_language: str = ""
    languages: tuple[str, ...] = ()
    """Other likely languages of the words, best first."""
    doubts: tuple[Doubt, ...] = ()
    sheets: tuple[str, ...] = ()
    sheet: int = 0
    columns: tuple[str, ...] = ()
    """Each one's header or first cell. Empty if the source is no table."""
    word_column: int = 0
    clue_column: int = -1
    """Both as they were before `Options.swap`."""
    split: Split | None = None
    """Set if most lines have several words and no separator."""
    unsure: tuple[Unsure, ...] = ()
    forms: bool | None = None
    """Whether entries of several parts were taken as forms. None if there are too few to ask."""
    exercises: tuple[Exercise, ...] = ()
    unread: tuple[Unread, ...] = ()
