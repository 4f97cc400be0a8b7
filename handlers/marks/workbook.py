"""Writes the .xlsx, in a worker process: marks for each class, the weeks, and then the answers."""

import io
import json
import re
from collections import defaultdict
from datetime import date
from statistics import fmean
from typing import TYPE_CHECKING

from handlers.marks import gradebook
from handlers.marks.gradebook import RIGHT, WRONG, Column, Gradebook
from runtime.store.database import connect, for_reading

if TYPE_CHECKING:
    from xlsxwriter import Workbook
    from xlsxwriter.worksheet import Worksheet

LABELS = (
    *("pupil", "mean", "late", "unfinished", "answers", "assignment", "date", "word"),
    *("right", "key", "weeks", "week", "mean-mark", "finished"),
)
"""Each is the message `marks-LABEL`."""
Labels = dict[str, str]
LONGEST_SHEET_NAME = 31
CHART_ROWS = 18
WIDEST_QUESTION = 45
HEADING = {"bold": True, "text_wrap": True, "valign": "top", "bg_color": "#e8edf2"}
PERCENT = {"num_format": "0%"}


def make(recipe: str, database_url: str) -> bytes:
    """From a line of JSON with the labels, and a line with each class's outline."""
    (label, _), *outlines = map(json.loads, recipe.split("\n"))
    engine = for_reading(connect(database_url))
    try:
        with engine.begin() as db:
            classes = [gradebook.read(db, each) for each in outlines]
    finally:
        engine.dispose()
    return write(label, classes)


def write(label: Labels, classes: list[Gradebook]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for each in classes:
            _write_marks(book, label, each)
        weeks, top = _add_sheet(book, label["weeks"]), 0
        for each in classes:
            top += _write_weeks(book, label, each, weeks, top)
        for each in classes:
            _write_answers(book, label, each)
    return file.getvalue()


def _literal(text: str) -> str:
    """XlsxWriter takes a string of the form `<r>…</r>` for XML of its own."""
    return f"{text} " if text.endswith("</r>") else text


def _add_sheet(book: "Workbook", title: str) -> "Worksheet":
    """Excel wants a short name, unlike the others, and without some signs."""
    plain = " ".join(re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", title).split()) or "-"
    taken = {"history", *(str(each.name).lower() for each in book.worksheets())}
    # It counts an emoji as two.
    start = plain.encode("utf-16-le")[: 2 * (LONGEST_SHEET_NAME - 3)].decode("utf-16-le", "ignore")
    names = (start, *(f"{start} {number}" for number in range(2, 100)))
    sheet: Worksheet = book.add_worksheet(next(it for it in names if it.lower() not in taken))
    return sheet


def _finished(columns: list[Column], pupils: list[int]) -> list[float]:
    """The marks for finished work, from 0 to 1."""
    marks = (column.marks[it] for column in columns for it in pupils if it in column.marks)
    return [percent / 100 for percent, status in marks if status != "unfinished"]


def _write_marks(book: "Workbook", label: Labels, group: Gradebook) -> None:
    """A mark stays a number. Its cell's format says if it is late or unfinished."""
    sheet, heading = _add_sheet(book, group.title), book.add_format(HEADING)
    above, mean = book.add_format(HEADING | {"align": "right"}), book.add_format(PERCENT)
    mean.set_bold()
    formats = {
        "done": book.add_format(PERCENT),
        "late": book.add_format({"num_format": f'"{label["late"]} "0%', "bg_color": "#fff0c2"}),
        "unfinished": book.add_format(
            {"num_format": f'"{label["unfinished"]} "0%', "italic": True, "font_color": "#66727f"}
        ),
    }
    sheet.write_string(0, 0, label["pupil"], heading)
    sheet.write_string(0, 1, label["mean"], above)
    for place, column in enumerate(group.columns, 2):
        sheet.write_string(0, place, f"{column.date}\n{column.title}", above)
    for row, (pupil, name) in enumerate(group.pupils, 1):
        sheet.write_string(row, 0, _literal(name))
        for place, column in enumerate(group.columns, 2):
            if pupil in column.marks:
                percent, status = column.marks[pupil]
                sheet.write_number(row, place, percent / 100, formats[status])
        if finished := _finished(group.columns, [pupil]):
            sheet.write_number(row, 1, fmean(finished), mean)
    sheet.set_row(0, 48)
    sheet.set_column(0, 0, max([12, *(len(name) + 2 for _, name in group.pupils)]))
    sheet.set_column(1, 1, 10)
    sheet.set_column(2, len(group.columns) + 1, 16)
    sheet.freeze_panes(1, 1)


def _write_weeks(
    book: "Workbook", label: Labels, group: Gradebook, sheet: "Worksheet", top: int
) -> int:
    """A class's table and chart. Returns how many rows they take."""
    pupils, weeks = [pupil for pupil, _ in group.pupils], defaultdict(list)
    for column in group.columns:
        weeks[column.monday].append(column)
    percent, day = book.add_format(PERCENT), book.add_format({"num_format": "d mmm"})
    sheet.write_string(top, 0, _literal(group.title), book.add_format({"bold": True}))
    headings = [label["week"], label["mean-mark"], label["finished"]]
    sheet.write_row(top + 1, 0, headings, book.add_format(HEADING | {"align": "right"}))
    for row, (week, columns) in enumerate(weeks.items(), top + 2):
        done = _finished(columns, pupils)
        sheet.write_datetime(row, 0, date.fromisoformat(week), day)
        if done:
            sheet.write_number(row, 1, fmean(done), percent)
        sheet.write_number(row, 2, len(done) / max(1, len(columns) * len(pupils)), percent)
    bars, line = book.add_chart({"type": "column"}), book.add_chart({"type": "line"})
    assert bars and line
    blue, first, last = {"color": "#1f5fa8"}, top + 2, top + 1 + len(weeks)
    dots = {"type": "circle", "size": 7, "fill": blue, "border": blue}
    for chart, place, look in (
        (bars, 2, {"fill": {"color": "#c9d6e3"}, "gap": 60}),
        (line, 1, {"line": blue | {"width": 2.25}, "marker": dots}),
    ):
        ranges = {
            "name": [sheet.name, top + 1, place],
            "categories": [sheet.name, first, 0, last, 0],
            "values": [sheet.name, first, place, last, place],
        }
        chart.add_series(ranges | look)
    bars.combine(line)
    bars.set_title({"name": [sheet.name, top, 0], "name_font": {"size": 13}})
    bars.set_x_axis({"text_axis": True, "num_format": "d mmm", "name": label["week"]})
    grid = {"visible": True, "line": {"color": "#e3e7eb"}}
    bars.set_y_axis({"min": 0, "max": 1, "major_unit": 0.25, "major_gridlines": grid, **PERCENT})
    bars.set_legend({"position": "bottom"})
    bars.set_size({"width": 640, "height": 340})
    sheet.insert_chart(top, 4, bars)
    sheet.set_column(0, 2, 15)
    sheet.fit_to_pages(1, 0)
    return max(CHART_ROWS, len(weeks) + 2) + 1


def _write_answers(book: "Workbook", label: Labels, group: Gradebook) -> None:
    """A row for each item of each assignment, and a column for each pupil."""
    sheet, heading = _add_sheet(book, f"{label['answers']} {group.title}"), book.add_format(HEADING)
    headings = [label[each] for each in ("assignment", "date", "word", "right")]
    headings += [name for _, name in group.pupils]
    sheet.write_string(0, 0, label["key"])
    for place, text in enumerate(headings):
        sheet.write_string(1, place, _literal(text), heading)
    items = [(column, *item) for column in group.columns for item in column.answers]
    for row, (column, item, by_pupil) in enumerate(items, 2):
        for place, text in enumerate([column.title, column.date, item]):
            sheet.write_string(row, place, _literal(text))
        answers = [by_pupil.get(pupil, "") for pupil, _ in group.pupils]
        sheet.write_number(row, 3, sum(each.startswith(RIGHT) for each in answers))
        for place, answer in enumerate(answers, 4):
            if answer:
                sheet.write_string(row, place, answer)
    sheet.set_column(0, 0, 22)
    sheet.set_column(1, 1, 14)
    widest = max([14, *(len(item) for _, item, _ in items)])
    wrapped = book.add_format({"text_wrap": True})
    sheet.set_column(2, 2, min(widest, WIDEST_QUESTION), wrapped)
    sheet.set_column(3, len(headings) - 1, 14)
    sheet.freeze_panes(2, 3)
    sheet.autofilter(1, 0, len(items) + 1, len(headings) - 1)
    wrong = {"type": "text", "criteria": "begins with", "value": WRONG}
    red = book.add_format({"bg_color": "#fbdcd9"})
    sheet.conditional_format(2, 4, len(items) + 2, len(headings), wrong | {"format": red})
