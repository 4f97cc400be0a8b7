"""Reads teachers' word lists, pasted or in a file. docs/word-lists.md describes the forms."""

from engine.words.lists.reader import read_list
from engine.words.lists.reading import (
    LARGEST_FILE,
    LONGEST_CLUE,
    LONGEST_ENTRY,
    MOST_ENTRIES,
    Cause,
    Doubt,
    Fate,
    Options,
    Reading,
    Refusal,
    Skip,
    Skipped,
    Split,
    Trouble,
    Unread,
    Unsure,
    Why,
)

__all__ = [
    "LARGEST_FILE",
    "LONGEST_CLUE",
    "LONGEST_ENTRY",
    "MOST_ENTRIES",
    "Cause",
    "Doubt",
    "Fate",
    "Options",
    "Reading",
    "Refusal",
    "Skip",
    "Skipped",
    "Split",
    "Trouble",
    "Unread",
    "Unsure",
    "Why",
    "read_list",
]
