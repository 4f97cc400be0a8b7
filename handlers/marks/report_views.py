"""The report's three messages: the pupils, the most-missed words and the spreadsheet."""

import json
from math import ceil

from markupsafe import Markup

from engine.words.word import Word
from handlers.classes import times
from handlers.lists.lists import WordList
from handlers.marks.results import Missed
from handlers.marks.sections import PAGE, REPORT, Pupil, sections_with_figures
from handlers.work.wording import name_of, worded
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Media, Screen, about, board_button, button, lines

LONGEST_NAME = 50


def title(group: ChatContext, only: WordList | None) -> str:
    return f"{group.chat.title} · {only.name}" if only else group.chat.title


def page(
    t: Translator, group: ChatContext, only: WordList | None, everyone: list[Pupil], number: int
) -> Screen:
    """A line for each of `PAGE` pupils, on one list or else on everything."""
    sections = sections_with_figures(group, everyone)
    pages = max(1, ceil(len(everyone) / PAGE))
    number %= pages
    count = sum(pupil.is_counted for pupil in everyone)
    text = lines(
        [
            t(
                "report-title",
                title=title(group, only),
                count=count,
            ),
            *(f"{s.sign} {t.plain(f'report-{s.name}')}" for s in sections),
            t("report-key") if any("solved" in s.columns for s in sections) else None,
            "",
            *(_line(t, pupil) for pupil in everyone[number * PAGE : (number + 1) * PAGE]),
        ]
    )
    data = REPORT(group.chat.chat_id, group.topic)
    keyboard = [
        [board_button(t(f"menu-{name}"), f"{data}:{name}:0")] for it in sections for name in it.more
    ]
    if pages == 1:
        return Screen(text, keyboard)
    which = f":{only.id}" if only else ""
    arrows = [
        button(t("report-previous"), f"{data}:{(number - 1) % pages}{which}"),
        button(t("report-next"), f"{data}:{(number + 1) % pages}{which}"),
    ]
    place = t("report-page", page=number + 1, pages=pages)
    return Screen(lines([text, "", place]), [arrows, *keyboard])


def _line(t: Translator, pupil: Pupil) -> Markup:
    # A number does not tell the teacher which Ana this is, but her profile does.
    name = '<a href="tg://user?id={0.id}">{0.label}</a>' if pupil.has_namesake else "{0.label}"
    figures = [
        f"{section.sign}\N{NO-BREAK SPACE}" + t(f"report-{section.name}-figures", **values)
        for section, values in pupil.figures.items()
    ]
    shown = Markup(" · ").join(figures) or t("report-nothing-yet")
    return about(pupil.id, Markup("<b>{}</b>: {}").format(Markup(name).format(pupil), shown))


def missed_words(
    t: Translator, group: ChatContext, only: WordList | None, missed: list[Missed]
) -> Screen:
    if not missed:
        return Screen(t("report-none-missed"))
    names = [name_of(each.word, LONGEST_NAME) for each in missed]
    has_words = any(isinstance(each.word, Word) for each in missed)
    bars = [
        (name, m.misses, t.plain("report-bar", times=m.misses, tries=m.tries))
        for name, m in zip(names, missed, strict=True)
    ]
    recipe = json.dumps([t.plain(worded("report-chart", not has_words)), bars])
    return Screen(
        t(worded("report-missed", not has_words), words=(", " if has_words else "\n").join(names)),
        # That race is on the words most missed in all the lists.
        []
        if only or not has_words
        else [[button(t("menu-race-missed"), (REPORT / "race")(group.chat.chat_id, group.topic))]],
        Media("photo", "missed-words.png", recipe, maker="report_chart"),
    )


def spreadsheet(
    t: Translator, group: ChatContext, only: WordList | None, everyone: list[Pupil]
) -> Screen:
    sections = sections_with_figures(group, everyone)
    columns = [(section, column) for section in sections for column in section.columns]
    headings = [
        t.plain("report-column-name"),
        t.plain("report-column-id"),
        *(f"{t.plain(f'report-{s.name}')}: {t.plain(f'report-column-{c}')}" for s, c in columns),
    ]
    rows = [
        [pupil.label, pupil.id or "", *(pupil.figures.get(s, {}).get(c, "") for s, c in columns)]
        for pupil in everyone
    ]
    body = (about(each.id, f",{json.dumps(row)}") for each, row in zip(everyone, rows, strict=True))
    name = f"report-{times.local(group):%Y-%m-%d}.csv"
    recipe = f"[{json.dumps(headings)}{''.join(body)}]"
    return Screen(
        t("report-spreadsheet", title=title(group, only)),
        media=Media("document", name, recipe, maker="report_spreadsheet"),
    )
