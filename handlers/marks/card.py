"""One pupil's term as a message, which the pupil may read and the teacher may forward.

So it names no other child, and holds no unreleased mark and no answer to an open test.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from engine.items import Item
from handlers.classes import times
from handlers.classes.roster import Seat
from handlers.marks import markbook, results
from handlers.marks.markbook import Mark, Status
from handlers.marks.sections import Figures, Section
from handlers.work import assignments, grades, secrecy
from handlers.work.assignments import PAPER, Assignment
from handlers.work.terms import Term
from handlers.work.wording import name_of
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import clip, lines

ON_A_PAGE, LONGEST_TITLE, MOST_HARD, LONGEST_ITEM = 40, 28, 6, 40
"""With the longest grades, all this still fits in one message."""
SET_WORK = ("homework", assignments.TEST)
"""Sections that a card leaves out. Its marks say the same, and a test's may be unreleased."""


@dataclass(frozen=True)
class Entry:
    assignment: Assignment
    mark: Mark
    is_secret: bool
    """Whether it has a mark that is not released."""
    is_missing: bool

    @property
    def is_blank(self) -> bool:
        """Whether it is a column by hand that she has not filled in for this pupil."""
        return self.assignment.task == PAPER and self.mark.is_owed


@dataclass(frozen=True)
class Card:
    seat: Seat
    entries: list[Entry]
    """The newest first."""
    mean: int | None
    """Of released marks."""
    whole_mean: int | None
    hard: list[Item]
    games: dict[Section, Figures]

    @property
    def has_secrets(self) -> bool:
        return any(each.is_secret for each in self.entries)


def read(group: ChatContext, term: Term, seat: Seat) -> Card:
    book, entries = markbook.read(group, term.number, seat), []
    for it, mark in zip(book.columns, book.rows[0].marks, strict=True):
        is_secret = mark.percent is not None and not assignments.shows_marks(group, it)
        entries.append(Entry(it, mark, is_secret, mark.is_owed and markbook.is_due(it, group.now)))
    released = (it for it in entries if it.assignment.counts and not it.is_secret)
    mean = markbook.mean_of(it.mark.percent for it in released if it.mark.is_final)
    hard = _hard(group, term, seat.user_id) if seat.user_id else []
    games = _games(group, term, seat.user_id) if seat.user_id else {}
    return Card(seat, entries[::-1], mean, book.rows[0].mean, hard, games)


def _hard(group: ChatContext, term: Term, pupil: int) -> list[Item]:
    secret = secrecy.from_game(group, pupil)
    missed = results.most_missed(group, term, pupil=pupil)
    return [it.item for it in missed if not secret.has(it.item)][:MOST_HARD]


def _games(group: ChatContext, term: Term, pupil: int) -> dict[Section, Figures]:
    found = {
        it: (it.read_term(group, term, pupil) if it.read_term else it.read(group)).get(pupil)
        for it in group.shared.parts.all(Section)
        if it.name not in SET_WORK
    }
    return {section: figures for section, figures in found.items() if figures}


def title(t: Translator, group: ChatContext, seat: Seat) -> Markup:
    return t("card-title", name=seat.numbered, chat=group.chat.title)


def label(t: Translator, group: ChatContext, assignment: Assignment) -> str:
    day = times.written(t, group, assignment.dated_at, "date-short")
    return f"{day} · {clip(assignments.heading(t, assignment), LONGEST_TITLE)}"


def text(t: Translator, group: ChatContext, card: Card, shown: Sequence[Entry]) -> Markup:
    """All below the title, with a line for each of the `shown` entries, the oldest first."""
    write = grades.writer(group)
    late = sum(it.mark.status is Status.LATE for it in card.entries)
    missing = sum(it.is_missing for it in card.entries)
    hard = " · ".join(clip(name_of(it, LONGEST_ITEM), LONGEST_ITEM) for it in card.hard)
    games = [
        f"{it.sign} {t.plain(f'book-game-{it.name}')}: " + t(f"report-{it.name}-figures", **figures)
        for it, figures in card.games.items()
    ]
    # The Marks screen counts unreleased marks, so its mean may differ.
    which = "-released" if any(it.is_secret and it.assignment.counts for it in card.entries) else ""
    has_marks = any(it.mark.is_final and not it.is_secret for it in card.entries)
    standing = [
        t(f"card-mean{which}", mark=write(card.mean)) if has_marks else t(f"card-empty{which}"),
        t("card-owed", late=late, missing=missing) if late or missing else None,
    ]
    parts = [
        lines(standing),
        lines(_line(t, group, it, write) for it in reversed(shown)),
        t("card-hard", items=hard) if hard else "",
        Markup(" · ").join(games),
    ]
    return Markup("\n\n").join(filter(None, parts))


def _line(t: Translator, group: ChatContext, entry: Entry, write: grades.Writer) -> Markup:
    mark, sign, notes = entry.mark, "📝", []
    if mark.status is Status.EXCUSED:
        sign, notes = "➖", [t("card-excused")]
    elif entry.is_missing:
        sign, notes = "❗", [t("card-missing")]
    elif mark.is_owed and entry.assignment.is_open(group.now):
        sign, notes = "✏️", [t("card-to-do")]
    elif mark.is_owed:
        sign, notes = "➖", [t("card-left-out")]
    elif entry.is_secret:
        sign, notes = "⏳", [t("card-unreleased")]
    else:
        notes = [Markup("<b>{}</b>").format(write(mark.percent))]
        notes += [] if entry.assignment.counts else [t("card-left-out")]
    notes += [t("card-late")] if mark.status is Status.LATE else []
    return Markup("{} {}: {}").format(
        sign, label(t, group, entry.assignment), Markup(", ").join(notes)
    )
