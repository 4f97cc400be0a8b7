"""How early a learner meets an English word, by the CEFR-J Wordlist."""

import csv
from collections.abc import Iterator
from enum import StrEnum, auto
from pathlib import Path

DEALT_PARTS = ("noun", "verb", "adjective")


class Grade(StrEnum):
    """They compare in this order."""

    A1 = auto()
    A2 = auto()
    B1 = auto()
    B2 = auto()


def entries(file: Path) -> Iterator[tuple[str, str, Grade]]:
    """Each spelling of each headword in lower case, with its part of speech and its grade."""
    with file.open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines):
            for spelling in row["headword"].lower().split("/"):
                yield spelling, row["pos"], Grade(row["CEFR"].lower())


def read_grades(file: Path) -> dict[str, Grade]:
    """Each word's lowest grade as a noun, verb or adjective."""
    grades: dict[str, Grade] = {}
    for word, part, grade in entries(file):
        if part in DEALT_PARTS:
            grades[word] = min(grade, grades.get(word, grade))
    return grades
