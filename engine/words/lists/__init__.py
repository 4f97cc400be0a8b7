"""Reads teachers' word lists, pasted or in a file. docs/word-lists.md describes the forms."""

from engine.words.lists.reader import read_list
from engine.words.lists.reading import (
    LARGEST_FILE,
    MOST_ENTRIES,
    Cause,
    Reading,
    Refusal,
    Skip,
    Skipped,
)

__all__ = [
    "LARGEST_FILE",
    "MOST_ENTRIES",
    "Cause",
    "Reading",
    "Refusal",
    "Skip",
    "Skipped",
    "read_list",
]
