"""Writes the .xlsx, in a worker process: the marks, the weeks, the games and the answers."""

import io
import re
from collections import defaultdict
from datetime import date
from statistics import fmean
from typing import TYPE_CHECKING

from handlers.marks import gradebook
from handlers.marks.gradebook import RIGHT, WRONG, Gradebook
from handlers.marks.markbook import Mark, Status, mean_of
from runtime.store.database import connect, for_reading

if TYPE_CHECKING:
    from xlsxwriter import Workbook
    from xlsxwriter.format import Format
    from xlsxwriter.worksheet import Worksheet

LONGEST_SHEET_NAME = 31
WIDEST_QUESTION = 45
HEADING = {"bold": True, "text_wrap": True, "valign": "top", "bg_color": "#e8edf2"}
RIGHT_ALIGNED = {"align": "right"}
PERCENT = {"num_format": "0%"}


def make(outline: str, database_url: str) -> bytes:
    from xlsxwriter import Workbook

    engine = for_reading(connect(database_url))
    try:
        with engine.begin() as db:
            group = gradebook.read(db, outline)
    finally:
        engine.dispose()
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        if group.columns:
            _write_marks(book, group)
            _write_weeks(book, group)
        if group.game_headings:
            _write_games(book, group)
        if group.answers:
            _write_answers(book, group)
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


def _add_pupils(book: "Workbook", title: str, heading: str, names: list[str]) -> "Worksheet":
    """A sheet with a row for each pupil."""
    sheet = _add_sheet(book, title)
    sheet.write_string(0, 0, heading, book.add_format(HEADING))
    for row, name in enumerate(names, 1):
        sheet.write_string(row, 0, _literal(name))
    sheet.set_row(0, 62)
    sheet.set_column(0, 0, max([12, *(len(name) + 2 for name in names)]))
    sheet.freeze_panes(1, 1)
    return sheet


def _mark_formats(book: "Workbook", label: dict[str, str]) -> dict[Status, "Format"]:
    """A mark stays a number. Its cell's format says if it is late, unfinished or by hand."""
    grey = {"italic": True, "font_color": "#66727f"}
    special = {
        Status.LATE: {"num_format": f'"{label["late"]} "0%', "bg_color": "#fff0c2"},
        Status.UNFINISHED: {"num_format": f'"{label["unfinished"]} "0%', **grey},
        Status.BY_HAND: PERCENT | {"font_color": "#1f5fa8"},
        Status.EXCUSED: RIGHT_ALIGNED | grey,
    }
    return {status: book.add_format(special.get(status, PERCENT)) for status in Status}


def _write_marks(book: "Workbook", group: Gradebook) -> None:
    """The means and then the assignments, each followed by its grade if the class shows grades."""
    label, step = group.label, 2 if group.grades else 1
    sheet = _add_pupils(book, group.title, label["pupil"], [it.name for it in group.pupils])
    above, formats = book.add_format(HEADING | RIGHT_ALIGNED), _mark_formats(book, label)
    bold, grade = book.add_format(PERCENT | {"bold": True}), book.add_format({"align": "center"})
    above_grade = book.add_format(HEADING | {"align": "center"})
    headings = [(text, 14) for text in group.mean_headings]
    for column in group.columns:
        note = "" if column.counts else f"\n{label['left-out']}"
        headings.append((f"{column.date}\n{column.title}{note}", 18))
    places = range(1, 1 + step * len(headings), step)
    for place, (text, width) in zip(places, headings, strict=True):
        sheet.write_string(0, place, text, above)
        sheet.set_column(place, place, width)
        if group.grades:
            sheet.write_string(0, place + 1, label["grade"], above_grade)
    for row, pupil in enumerate(group.pupils, 1):
        cells = [(Mark(Status.DONE, mean), bold) for mean in pupil.means]
        cells += [(mark, formats[mark.status]) for mark in pupil.marks]
        for place, (mark, look) in zip(places, cells, strict=True):
            if mark.status is Status.EXCUSED:
                sheet.write_string(row, place, label["excused"], look)
            elif mark.percent is not None:
                sheet.write_number(row, place, mark.percent / 100, look)
                if group.grades and mark.is_final:
                    _write_grade(sheet, row, place + 1, group.grades[mark.percent], grade)


def _write_grade(sheet: "Worksheet", row: int, place: int, grade: str, look: "Format") -> None:
    if re.fullmatch("0|[1-9][0-9]*", grade):
        sheet.write_number(row, place, int(grade), look)
    else:
        sheet.write_string(row, place, _literal(grade), look)


def _write_games(book: "Workbook", group: Gradebook) -> None:
    label, above = group.label, book.add_format(HEADING | RIGHT_ALIGNED)
    sheet = _add_pupils(book, label["games"], label["pupil"], [name for name, *_ in group.games])
    sheet.write_row(0, 1, [label["id"], *group.game_headings], above)
    for row, (_, *figures) in enumerate(group.games, 1):
        sheet.write_row(row, 1, figures)
    sheet.set_column(1, len(group.game_headings) + 1, 14)


def _write_weeks(book: "Workbook", group: Gradebook) -> None:
    """A table and chart of the mean mark, and of the share of work that was finished."""
    label, weeks = group.label, defaultdict[str, list[tuple[Mark, bool]]](list)
    for place, column in enumerate(group.columns):
        given = (pupil.marks[place] for pupil in group.pupils)
        # A paper mark that she has not entered is not missing work.
        asked = (it for it in given if it.is_final or (it.is_owed and not column.on_paper))
        weeks[column.monday] += [(mark, column.counts) for mark in asked]
    sheet = _add_sheet(book, label["weeks"])
    percent, day = book.add_format(PERCENT), book.add_format({"num_format": "d mmm"})
    sheet.write_string(0, 0, _literal(group.title), book.add_format({"bold": True}))
    headings = [label["week"], label["mean-mark"], label["finished"]]
    sheet.write_row(1, 0, headings, book.add_format(HEADING | RIGHT_ALIGNED))
    for row, (week, marks) in enumerate(sorted(weeks.items()), 2):
        sheet.write_datetime(row, 0, date.fromisoformat(week), day)
        mean = mean_of(mark.percent for mark, counts in marks if counts and mark.is_final)
        if mean is not None:
            sheet.write_number(row, 1, mean / 100, percent)
        if marks:
            sheet.write_number(row, 2, fmean(mark.is_final for mark, _ in marks), percent)
    bars, line = book.add_chart({"type": "column"}), book.add_chart({"type": "line"})
    assert bars and line
    blue, first, last = {"color": "#1f5fa8"}, 2, 1 + len(weeks)
    dots = {"type": "circle", "size": 7, "fill": blue, "border": blue}
    for chart, place, look in (
        (bars, 2, {"fill": {"color": "#c9d6e3"}, "gap": 60}),
        (line, 1, {"line": blue | {"width": 2.25}, "marker": dots}),
    ):
        ranges = {
            "name": [sheet.name, 1, place],
            "categories": [sheet.name, first, 0, last, 0],
            "values": [sheet.name, first, place, last, place],
        }
        chart.add_series(ranges | look)
    bars.combine(line)
    bars.set_title({"name": [sheet.name, 0, 0], "name_font": {"size": 13}})
    bars.set_x_axis({"text_axis": True, "num_format": "d mmm", "name": label["week"]})
    grid = {"visible": True, "line": {"color": "#e3e7eb"}}
    bars.set_y_axis({"min": 0, "max": 1, "major_unit": 0.25, "major_gridlines": grid, **PERCENT})
    bars.set_legend({"position": "bottom"})
    bars.set_size({"width": 640, "height": 340})
    sheet.insert_chart(0, 4, bars)
    sheet.set_column(0, 2, 15)
    sheet.fit_to_pages(1, 0)


def _write_answers(book: "Workbook", group: Gradebook) -> None:
    """A row for each item of each assignment, and a column for each pupil."""
    label, items = group.label, group.answers
    sheet, heading = _add_sheet(book, label["answers"]), book.add_format(HEADING)
    headings = [label[each] for each in ("assignment", "date", "word", "right")]
    headings += [pupil.name for pupil in group.pupils]
    sheet.write_string(0, 0, label["key"])
    for place, text in enumerate(headings):
        sheet.write_string(1, place, _literal(text), heading)
    for row, (column, item, by_pupil) in enumerate(items, 2):
        for place, text in enumerate([column.title, column.date, item]):
            sheet.write_string(row, place, _literal(text))
        answers = [by_pupil.get(pupil.id, "") for pupil in group.pupils]
        sheet.write_number(row, 3, sum(each.startswith(RIGHT) for each in answers))
        for place, answer in enumerate(answers, 4):
            if answer:
                sheet.write_string(row, place, answer)
    sheet.set_column(0, 0, 22)
    sheet.set_column(1, 1, 14)
    widest = max([22, *(len(item) for _, item, _ in items)])
    wrapped = book.add_format({"text_wrap": True})
    sheet.set_column(2, 2, min(widest, WIDEST_QUESTION), wrapped)
    sheet.set_column(3, 3, 14, book.add_format({"align": "center"}))
    sheet.set_column(4, len(headings), 14)
    sheet.freeze_panes(2, 3)
    sheet.autofilter(1, 0, len(items) + 1, len(headings) - 1)
    wrong = {"type": "text", "criteria": "begins with", "value": WRONG}
    red = book.add_format({"bg_color": "#fbdcd9"})
    sheet.conditional_format(2, 4, len(items) + 2, len(headings), wrong | {"format": red})
