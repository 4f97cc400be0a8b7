"""The report's three messages: the pupils, the most-missed words and the spreadsheet."""

import json
from datetime import date
from math import ceil

from markupsafe import Markup

from handlers.classroom.report.hangman import Missed
from handlers.classroom.report.sections import SEEKER, Pupil, played
from runtime.catalogue import Translator
from runtime.desk import Desk
from runtime.screen import Media, Screen, board_button, button, lines

PAGE = 30


def data(desk: Desk, action: object) -> str:
    return f"report:{desk.chat.chat_id}:{desk.topic}:{action}"


def page(t: Translator, desk: Desk, everyone: list[Pupil], number: int) -> Screen:
    """`desk` is the class's, and `t` its administrator's."""
    pages = max(1, ceil(len(everyone) / PAGE))
    number %= pages
    text = lines(
        [
            t("report-title", title=desk.chat.title, count=len(everyone)),
            *(f"{s.sign} {t.plain(f'report-{s.name}')}" for s in played(everyone)),
            t("report-key") if any("solved" in s.columns for s in played(everyone)) else None,
            "",
            *(_line(t, pupil) for pupil in everyone[number * PAGE : (number + 1) * PAGE]),
        ]
    )
    charts = board_button(t("report-charts"), data(desk, "charts:0"))
    keyboard = [[charts]] if SEEKER in played(everyone) else []
    if pages == 1:
        return Screen(text, keyboard)
    turns = [
        button(t("report-previous"), data(desk, (number - 1) % pages)),
        button(t("report-next"), data(desk, (number + 1) % pages)),
    ]
    place = t("report-page", page=number + 1, pages=pages)
    return Screen(lines([text, "", place]), [turns, *keyboard])


def _line(t: Translator, pupil: Pupil) -> Markup:
    # A number does not tell the teacher which Ana this is, but her profile does.
    name = '<a href="tg://user?id={0.id}">{0.label}</a>' if pupil.namesake else "{0.label}"
    figures = [
        f"{section.sign}\N{NO-BREAK SPACE}" + t(f"report-{section.name}-figures", **values)
        for section, values in pupil.figures.items()
    ]
    shown = Markup(" · ").join(figures) or t("report-nothing-yet")
    return Markup("<b>{}</b>: {}").format(Markup(name).format(pupil), shown)


def words(t: Translator, desk: Desk, missed: list[Missed]) -> Screen:
    if not missed:
        return Screen(t("report-none-missed"))
    bars = [(m.word, m.times, t.plain("report-bar", times=m.times, tries=m.tries)) for m in missed]
    recipe = json.dumps([t.plain("report-chart"), bars])
    return Screen(
        t("report-missed", words=", ".join(each.word for each in missed)),
        [[button(t("report-start-race"), data(desk, "race"))]],
        Media("photo", "missed-words.png", recipe, maker="report_chart"),
    )


def spreadsheet(t: Translator, desk: Desk, everyone: list[Pupil]) -> Screen:
    columns = [(section, column) for section in played(everyone) for column in section.columns]
    headings = [
        t.plain("report-column-name"),
        t.plain("report-column-id"),
        *(f"{t.plain(f'report-{s.name}')}: {t.plain(f'report-column-{c}')}" for s, c in columns),
    ]
    rows = [
        [pupil.label, pupil.id, *(pupil.figures.get(s, {}).get(c, "") for s, c in columns)]
        for pupil in everyone
    ]
    name, recipe = f"report-{date.fromtimestamp(desk.now)}.csv", json.dumps([headings, *rows])
    return Screen(
        t("report-spreadsheet", title=desk.chat.title),
        media=Media("document", name, recipe, maker="report_spreadsheet"),
    )
