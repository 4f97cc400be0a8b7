"""How hard a word is: our three levels, and the grades of the CEFR-J Wordlist behind them."""

import csv
from collections.abc import Iterator
from enum import StrEnum, auto
from pathlib import Path

DEALT_PARTS = ("noun", "verb", "adjective")


class Level(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


class Grade(StrEnum):
    """A CEFR grade. Easier grades compare as smaller."""

    A1 = auto()
    A2 = auto()
    B1 = auto()
    B2 = auto()


LEVELS: dict[str, Level | Grade] = {each: each for each in (*Level, *Grade)}
"""All that may be asked for as a level, by name."""


def level_of(asked: Level | Grade) -> Level:
    """For a grade, the level that holds most of its words."""
    levels = {Grade.A1: Level.EASY, Grade.B2: Level.HARD}
    return levels.get(asked, Level.MEDIUM) if isinstance(asked, Grade) else asked


def entries(file: Path) -> Iterator[tuple[str, str, Grade]]:
    """Each spelling of each headword, with its part of speech and its grade."""
    with file.open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines):
            for spelling in row["headword"].split("/"):
                yield spelling, row["pos"], Grade(row["CEFR"].lower())


def read_grades(file: Path) -> dict[str, Grade]:
    """Each word's lowest grade as a noun, verb or adjective."""
    grades: dict[str, Grade] = {}
    for word, part, grade in entries(file):
        if part in DEALT_PARTS:
            grades[word] = min(grade, grades.get(word, grade))
    return grades
