"""The time to read as many questions as a list may have, from each kind of file."""

import csv
import time
from copy import deepcopy
from io import BytesIO, StringIO

from docx import Document
from xlsxwriter import Workbook

from engine.exercise import MOST_EXERCISES
from engine.words.lists import read_list
from tools.bench.figures import Figure

HEADER = ["Question", "Answer 1", "Answer 2", "Answer 3", "Answer 4", "Correct answer"]
QUESTION = "Which of the things in this basket grows on a tree?"
OPTIONS = ["a green leek", "a ripe plum", "some curly kale", "a new potato"]
ROWS = [HEADER, *[[QUESTION, *OPTIONS, "2"]] * MOST_EXERCISES]


async def measure() -> list[Figure]:
    figures = []
    for name, upload in [("CSV", _csv()), (".xlsx", _workbook()), (".docx", _document())]:
        started = time.perf_counter()
        reading = read_list(upload)
        seconds = time.perf_counter() - started
        assert [each.text for each in reading.exercises] == [OPTIONS[1]] * MOST_EXERCISES
        figures.append(Figure(f"Reading {MOST_EXERCISES:,} questions from {name}", seconds, "s", 2))
    return figures


def _csv() -> bytes:
    csv.writer(text := StringIO()).writerows(ROWS)
    return text.getvalue().encode()


def _workbook() -> bytes:
    with Workbook(file := BytesIO()) as book:
        sheet = book.add_worksheet()
        for place, row in enumerate(ROWS):
            sheet.write_row(place, 0, row)
    return file.getvalue()


def _document() -> bytes:
    """Word numbers the questions, and the right options are bold."""
    document = Document()
    document.add_paragraph(QUESTION, style="List Number")
    for letter, option in zip("abcd", OPTIONS, strict=True):
        document.add_paragraph().add_run(f"{letter}) {option}").bold = option == OPTIONS[1]
    body = document.element.body
    body[:0] = [deepcopy(each) for _ in range(MOST_EXERCISES - 1) for each in body[:5]]
    document.save(file := BytesIO())
    return file.getvalue()
