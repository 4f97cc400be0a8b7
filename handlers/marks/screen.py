"""The Marks screen: how a class stands, who is behind, what is most missed, and its assignments."""

from dataclasses import dataclass
from math import inf

from markupsafe import Markup

from engine.exercise import Exercise
from handlers.chat.menu import MARKS, class_button, marks_button
from handlers.chat.paging import page_of
from handlers.chat.views import some_names
from handlers.classes import times
from handlers.lists.lists import WordList
from handlers.marks import results
from handlers.marks.markbook import Markbook, Row, Status, is_due
from handlers.marks.results import Missed
from handlers.marks.sections import REPORT, Section
from handlers.work import assignments, grades
from handlers.work.assignments import MANAGE
from handlers.work.terms import Term
from handlers.work.wording import name_of
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.payload import CLASS, NUMBER
from runtime.screen import Button, Screen, button, clip, lines

PUPILS = "pupils" / CLASS / NUMBER / NUMBER
"""The class, a term and a page."""
NEWEST = 2
"""Any more would push the title and the mean off a phone's screen."""
OLDER_ON_A_PAGE, PUPILS_ON_A_PAGE = 10, 20
MOST_BEHIND, MOST_TITLES = 3, 2
LOW_MEAN = 50
LONGEST_NAME = 32


@dataclass(frozen=True)
class MarksScreen:
    """`t` is the teacher's, and `group` her class's."""

    t: Translator
    group: ChatContext
    term: Term
    book: Markbook

    @property
    def chat_id(self) -> int:
        return self.group.chat.chat_id

    @property
    def is_current(self) -> bool:
        return self.term.ended_at == inf

    def summary(self, missed: list[Missed], only: WordList | None) -> Screen:
        """`missed` is of the list `only`, or else of everything."""
        t, chat_id, number = self.t, self.chat_id, self.term.number
        mean = grades.writer(self.group)(self.book.mean)
        count = len(self.book.rows)
        standing = t("marks-standing", mean=mean, pupils=count)
        newest_first = self._newest_first()
        has_marks = any(self._is_marked(place) for place in newest_first)
        text = [self._title(), standing if has_marks else t("marks-empty")]
        text += [*self._what_counts(), *self._behind(), *self._most_missed(missed, only)]
        older = button(t("assignments-older"), MARKS(chat_id, number, 1))
        pupils = button(t("marks-pupils"), PUPILS(chat_id, number, 0))
        terms = button(t("marks-terms"), f"terms:{chat_id}")
        add = button(t("marks-add"), f"column:{chat_id}")
        scale = button(t("marks-grades"), f"grades:{chat_id}")
        keyboard = [
            self._again_keys(missed, only) if missed and self.is_current else [],
            *([self._assignment_key(place)] for place in newest_first[:NEWEST]),
            [add] * self.is_current + [older] * (len(newest_first) > NEWEST),
            [pupils, button(t("marks-workbook"), f"book:{chat_id}:{number}")],
            self._game_keys(),
            [class_button(t, chat_id), scale, terms],
        ]
        return Screen(lines(text), keyboard)

    def older(self, page: int) -> Screen:
        """The assignments that the summary has no room for. It is page 0, so these count from 1."""
        shown = page_of(self._newest_first()[NEWEST:], page - 1, OLDER_ON_A_PAGE)
        keyboard = [[self._assignment_key(place)] for place in shown.items]
        onward = MARKS(self.chat_id, self.term.number, shown.number + 2)
        older = [button(self.t("assignments-older"), onward)] if shown.number < shown.last else []
        return Screen(
            lines([self._title(), self.t("marks-older")]), [*keyboard, [self._back(), *older]]
        )

    def pupils(self, page: int) -> Screen:
        t, chat_id, number = self.t, self.chat_id, self.term.number
        shown, write = page_of(self.book.rows, page, PUPILS_ON_A_PAGE), grades.writer(self.group)
        keyboard = []
        for row in shown.items:
            # A phone cuts a long label short, so the figures come before the name.
            mean = "" if row.mean is None else f"{write(row.mean)} · "
            label = "⚠️ " * self._is_behind(row) + mean + row.seat.name
            keyboard.append([button(label, f"pupil:{chat_id}:{number}:{row.seat.key}")])
        hint = t("marks-tap-a-pupil" if shown.items else "assignment-nobody")
        named = "".join(row.seat.about("") for row in shown.items)
        arrows = shown.arrows(
            lambda to: PUPILS(chat_id, number, to), "‹ {page}/{pages}", "{page}/{pages} ›"
        )
        return Screen(
            lines([self._title(), hint, *self._what_counts()]) + named,
            [*keyboard, arrows, [self._back()]],
        )

    def _title(self) -> str:
        is_only_term = self.is_current and self.term.number == 1
        message = "marks-title" if is_only_term else "marks-title-term"
        return self.t(message, chat=self.group.chat.title, term=self.term.number)

    def _back(self) -> Button:
        return marks_button(self.t, self.chat_id, self.term.number)

    def _is_marked(self, place: int) -> bool:
        return any(row.marks[place].is_final for row in self.book.rows)

    def _what_counts(self) -> list[str]:
        """Why a mean may differ from what she expects, or from the one on a pupil's page."""
        t, left_out, unreleased = self.t, [], []
        for place in self._newest_first():
            column = self.book.columns[place]
            if not column.counts:
                left_out.append(assignments.heading(t, column))
            elif not assignments.shows_marks(self.group, column) and self._is_marked(place):
                unreleased.append(assignments.heading(t, column))
        named = {"marks-left-out": left_out, "marks-unreleased": unreleased}
        return [t(it, titles=some_names(t, named[it], MOST_TITLES)) for it in named if named[it]]

    def _missing(self, row: Row) -> int:
        pairs = zip(row.marks, self.book.columns, strict=True)
        return sum(mark.is_owed and is_due(column, self.group.now) for mark, column in pairs)

    def _is_behind(self, row: Row) -> bool:
        return (row.mean is not None and row.mean < LOW_MEAN) or self._missing(row) > 0

    def _behind(self) -> list[str]:
        t, write = self.t, grades.writer(self.group)
        behind = sorted(
            filter(self._is_behind, self.book.rows),
            key=lambda row: (-self._missing(row), row.mean or 0),
        )
        text: list[str] = ["", t("marks-behind", count=len(behind))] if behind else []
        for row in behind[:MOST_BEHIND]:
            missing = self._missing(row)
            parts = [
                clip(row.seat.numbered, LONGEST_NAME),
                None if row.mean is None else write(row.mean),
                t("marks-missing", count=missing) if missing else None,
            ]
            text.append(row.seat.about(Markup(" · ").join(filter(None, parts))))
        return text

    def _most_missed(self, missed: list[Missed], only: WordList | None) -> list[str]:
        t = self.t
        if not missed:
            return ["", t("marks-none-missed-in", name=only.name)] if only else []
        heading = t("marks-missed-in", name=only.name) if only else t("marks-missed")
        named = [
            t("marks-missed-item", item=name_of(it.item, 40), misses=it.misses) for it in missed
        ]
        has_questions = any(isinstance(each.item, Exercise) for each in missed)
        return ["", heading, Markup("\n" if has_questions else " · ").join(named)]

    def _again_keys(self, missed: list[Missed], only: WordList | None) -> list[Button]:
        _, playable = results.to_play(missed)
        start, end = REPORT(self.chat_id, self.group.topic), f":{only.id}" if only else ""
        actions = ("race", "set") if playable else ("set",)
        return [button(self.t(f"marks-{it}-again"), f"{start}:{it}{end}") for it in actions]

    def _game_keys(self) -> list[Button]:
        start = REPORT(self.chat_id, self.group.topic)
        return [
            button(self.t(f"menu-{each.name}"), f"{start}:overview:0")
            for each in self.group.shared.parts.all(Section)
            if each.has_overview and each.read(self.group)
        ]

    def _newest_first(self) -> list[int]:
        """Places among the markbook's columns. The last one added leads, then the open ones."""
        columns, now = self.book.columns, self.group.now
        places = sorted(range(len(columns)), key=lambda place: -columns[place].opened_at)
        return places[:1] + sorted(places[1:], key=lambda place: not columns[place].is_open(now))

    def _assignment_key(self, place: int) -> Button:
        column = self.book.columns[place]
        marks = [row.marks[place] for row in self.book.rows]
        done = sum(it.status in (Status.DONE, Status.LATE, Status.BY_HAND) for it in marks)
        asked = sum(it.status is not Status.EXCUSED for it in marks)
        day = times.written(self.t, self.group, column.dated_at, "date-short")
        signs = "➖ " * (not column.counts) + "🔒 " * (not column.is_open(self.group.now))
        label = f"{signs}{done}/{asked} · {day} · {assignments.heading(self.t, column)}"
        return button(label, MANAGE(self.chat_id, column.id))
