"""Writes the .xlsx, in a worker process."""

import io
import re
from collections import defaultdict
from datetime import date
from statistics import fmean
from typing import TYPE_CHECKING

from handlers.marks.grid import HEADING_ROWS, answer_rows, with_rows
from handlers.marks.recipe import Class, Column, unpack

if TYPE_CHECKING:
    from xlsxwriter import Workbook
    from xlsxwriter.worksheet import Worksheet

LONGEST_SHEET_NAME = 31
CHART_ROWS = 18
HEADING = {"bold": True, "text_wrap": True, "valign": "top", "bg_color": "#e8edf2"}
PERCENT = {"num_format": "0%"}


def workbook(recipe: str) -> bytes:
    """From a line for each class."""
    from xlsxwriter import Workbook

    classes, file, rows = list(map(unpack, recipe.split("\n"))), io.BytesIO(), {}
    as_text = {"strings_to_formulas": False, "strings_to_urls": False}
    with Workbook(file, {"in_memory": True, **as_text}) as book:
        for head, columns in classes:
            _marks(book, _sheet(book, head.title), head, columns)
        weeks, top = _sheet(book, classes[0][0].labels["weeks"]), 0
        for head, columns in classes:
            top += _weeks(book, weeks, top, head, columns)
        for head, columns in classes:
            sheet = _sheet(book, f"{head.labels['answers']} {head.title}")
            _head_answers(book, sheet, head, sum(len(each.words) for each in columns))
            rows[len(book.worksheets())] = answer_rows(head, columns)
    return with_rows(file, rows)


def _sheet(book: "Workbook", title: str) -> "Worksheet":
    """Excel wants a short name, unlike the others, and without some signs."""
    plain = " ".join(re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", title).split()) or "-"
    taken = {"history", *(str(each.name).lower() for each in book.worksheets())}
    # It counts an emoji as two.
    start = plain.encode("utf-16-le")[: 2 * (LONGEST_SHEET_NAME - 3)].decode("utf-16-le", "ignore")
    names = (start, *(f"{start} {number}" for number in range(2, 100)))
    sheet: Worksheet = book.add_worksheet(next(it for it in names if it.lower() not in taken))
    return sheet


def _marks(book: "Workbook", sheet: "Worksheet", head: Class, columns: list[Column]) -> None:
    """A mark stays a number. Its cell's format says if it is late or unfinished."""
    label, heading = head.labels, book.add_format(HEADING)
    above, mean = book.add_format(HEADING | {"align": "right"}), book.add_format(PERCENT)
    mean.set_bold()
    formats = {
        "done": book.add_format(PERCENT),
        "late": book.add_format({"num_format": f'"{label["late"]} "0%', "bg_color": "#fff0c2"}),
        "unfinished": book.add_format(
            {"num_format": f'"{label["unfinished"]} "0%', "italic": True, "font_color": "#66727f"}
        ),
    }
    rows = {who: row for row, (who, _) in enumerate(head.pupils, 1)}
    finished = defaultdict[int, list[float]](list)
    sheet.write_string(0, 0, label["pupil"], heading)
    sheet.write_string(0, 1, label["mean"], above)
    for place, column in enumerate(columns, 2):
        sheet.write_string(0, place, f"{column.date}\n{column.title}", above)
        for who, percent, state in column.marks:
            if who in rows:
                sheet.write_number(rows[who], place, percent / 100, formats[state])
                finished[who] += [] if state == "unfinished" else [percent / 100]
    for row, (pupil, name) in enumerate(head.pupils, 1):
        sheet.write_string(row, 0, name)
        if pupil and finished[pupil]:
            sheet.write_number(row, 1, fmean(finished[pupil]), mean)
    sheet.set_row(0, 48)
    sheet.set_column(0, 0, max([12, *(len(name) + 2 for _, name in head.pupils)]))
    sheet.set_column(1, 1, 10)
    sheet.set_column(2, len(columns) + 1, 16)
    sheet.freeze_panes(1, 1)


def _weeks(book: "Workbook", sheet: "Worksheet", top: int, head: Class, every: list[Column]) -> int:
    """A class's table and chart. Returns how many rows they take."""
    label, pupils, weeks = head.labels, {who for who, _ in head.pupils}, defaultdict(list)
    for column in every:
        weeks[column.week].append(column)
    percent, day = book.add_format(PERCENT), book.add_format({"num_format": "d mmm"})
    sheet.write_string(top, 0, head.title, book.add_format({"bold": True}))
    headings = [label["week"], label["mean-mark"], label["finished"]]
    sheet.write_row(top + 1, 0, headings, book.add_format(HEADING | {"align": "right"}))
    for row, (week, columns) in enumerate(weeks.items(), top + 2):
        marks = (each for column in columns for each in column.marks if each[0] in pupils)
        done = [mark / 100 for _, mark, state in marks if state != "unfinished"]
        sheet.write_datetime(row, 0, date.fromisoformat(week), day)
        if done:
            sheet.write_number(row, 1, fmean(done), percent)
        sheet.write_number(row, 2, len(done) / max(1, len(columns) * len(head.pupils)), percent)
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


def _head_answers(book: "Workbook", sheet: "Worksheet", head: Class, words: int) -> None:
    first, heading = ["assignment", "date", "word", "right"], book.add_format(HEADING)
    headings = [*map(head.labels.__getitem__, first), *(name for _, name in head.pupils)]
    sheet.write_string(0, 0, head.labels["key"])
    for place, text in enumerate(headings):
        sheet.write_string(1, place, text, heading)
    sheet.set_column(0, 0, 22)
    sheet.set_column(1, len(headings) - 1, 14)
    sheet.freeze_panes(HEADING_ROWS, 3)
    sheet.autofilter(1, 0, words + 1, len(headings) - 1)
    wrong = {"type": "text", "criteria": "containing", "value": "✗"}
    red = book.add_format({"bg_color": "#fbdcd9"})
    sheet.conditional_format(2, 4, words + 2, len(headings), wrong | {"format": red})
