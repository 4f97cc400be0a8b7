"""Reads a teacher's own questions, from text or rows. docs/questions.md describes the forms.

Each function gives None for a word list, and refuses questions that are in no known form.
"""

import csv
import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from engine.exercise import MOST_EXERCISES
from engine.words.lists import cells
from engine.words.lists.found import Found, Refused, Row
from engine.words.lists.questions import table
from engine.words.lists.questions.likeness import is_for_programs, look_like_questions
from engine.words.lists.questions.table_layout import GLANCE, find_layout
from engine.words.lists.questions.text import Questions, checked, from_lines
from engine.words.lists.questions.writing import starts_as_written
from engine.words.lists.reading import MOST_LINES, Cause, Options, Unsure
from engine.words.lists.text import split_rows

_ANKI_EXPORT = re.compile(r"#(?:separator|html):")


def in_text(text: str, options: Options) -> Found | None:
    lines = text.splitlines()
    _check_length(lines)
    if _ANKI_EXPORT.match(text):
        return None
    separator = "" if starts_as_written(text) else _table_separator(lines)
    try:
        rows = split_rows(lines, separator, tidy=as_written) if separator else []
    except Refused as refused:
        if refused.refusal.reason is Cause.TOO_MANY:
            raise Refused(Cause.TOO_MANY_QUESTIONS) from None
        raise
    return in_rows(rows, lines, options)


def in_rows(
    rows: list[Row],
    lines: list[str],
    options: Options,
    emphases: Mapping[int, list[int]] | None = None,
) -> Found | None:
    """Takes one source both as a table and as lines. See `table.read` for `emphases`."""
    if is_for_programs(lines):
        raise Refused(Cause.UNKNOWN_FORM)
    if layout := find_layout(rows):
        must_ask = layout.key_may_be_points and not options.numbers_are_keys
        layout = replace(layout, key=-1) if must_ask else layout
        found = _found(checked(table.read(rows, layout, emphases or {})))
        if must_ask and not all(each.right for each in found.exercises):
            found.unsure = (Unsure.NUMBERS,)
        if any("://" in row.cell(layout.picture) for row in rows):
            found.unsure += (Unsure.PICTURES,)
        return found
    _check_length(lines)
    if questions := from_lines(lines):
        return _found(questions)
    if look_like_questions(lines):
        raise Refused(Cause.UNKNOWN_FORM)
    return None


def as_written(cell: str) -> str:
    """Unlike a word, a question keeps its lines, and whatever looks like markup."""
    return cells.visible(cell.replace("_x000D_", "").replace("\r", "")).strip()


def _check_length(lines: list[str]) -> None:
    if len(lines) > MOST_LINES:
        raise Refused(Cause.TOO_MANY_QUESTIONS if from_lines(lines[:GLANCE]) else Cause.TOO_MANY)


def _table_separator(lines: list[str]) -> str:
    """The sign that parts the first lines into a table of questions, if any does."""
    head = [line[:5000] + "\n" for line in islice(filter(None, lines), 4 * GLANCE)]
    widths = {}
    for sign in "\t;,|":
        try:
            read = islice(csv.reader(head, delimiter=sign, skipinitialspace=True), 4 * GLANCE)
            rows = [Row(0, list(map(as_written, row[:GLANCE]))) for row in read]
        except csv.Error:
            continue
        if layout := find_layout([row for row in rows if row.filled]):
            widths[sign] = layout.key >= 0, len(layout.options)
    return max(widths, key=widths.__getitem__, default="")


def _found(questions: Questions) -> Found:
    if len(questions.exercises) > MOST_EXERCISES:
        raise Refused(Cause.TOO_MANY_QUESTIONS)
    return Found(are_questions=True, exercises=questions.exercises, unread=questions.unread)
