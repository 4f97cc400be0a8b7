"""Gives each pupil their own marks, once the teacher has released them.

Corrections are the answers, so they wait until the test is closed.
"""

from dataclasses import replace

from engine.words.marking import Verdict
from handlers.work import admission, alarm, assignments, grades, notices, pupil_work, secrecy
from handlers.work.assignments import ID, Assignment
from handlers.work.attempts import Attempt
from handlers.work.notices import Kind
from handlers.work.testing import papers, views
from handlers.work.wording import worded
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS, NUMBER
from runtime.screen import Screen, lines
from runtime.turn import Turn

HELD_SECONDS = 300
MARKS = "paper" / CLASS / ID / NUMBER


def _is_held(private: ChatContext, group: ChatContext, test: Assignment) -> bool:
    """Whether the pupil is sitting another test on any of its words."""
    secret = secrecy.from_pupil(private, private.chat.chat_id)
    return bool(secret) and secret.has_any(assignments.asked(group, test).values())


def _slips(group: ChatContext, test: Assignment, pupil: int) -> list[Attempt]:
    paper = (it for it in papers.read(group, test, user_id=pupil) if it.counts)
    return [it for it in paper if it.verdict != Verdict.RIGHT or not it.won]


def _marks(private: ChatContext, group: ChatContext, test: Assignment, page: int = 0) -> Screen:
    """Also settles whether their corrections are still owed."""
    t, pupil = private.t, private.chat.chat_id
    work, slips = pupil_work.shown(group, test, pupil), _slips(group, test, pupil)
    text: list[str] = [
        t("test-heading", name=test.title),
        t("work-excused")
        if work.is_excused
        else t("test-mark", right=work.points, total=work.total)
        + grades.beside_points(group, work.percent),
    ]
    if slips and test.is_open(group.now):
        notices.owe(group, test, Kind.CORRECTIONS, [pupil], test.ends_at)
        return Screen(lines([*text, "", t("test-corrections-wait")]))
    items = papers.items(group, test)
    entries = [views.marked(t, each, items[each.item_id], explained=True) for each in slips]
    size = views.page_size(entries)
    shown, keys = views.paged(entries, page, lambda to: MARKS(test.chat_id, test.id, to), size)
    text += ["", t(worded("test-corrections", test.on_exercises))] if shown else []
    return Screen(lines([*text, *shown]), [keys])


def marks_notice(
    private: ChatContext, group: ChatContext, test: Assignment
) -> Screen | float | None:
    pupil = private.chat.chat_id
    # The corrections of one test are the answers to another on the same words.
    if _is_held(private, group, test):
        return group.now + HELD_SECONDS
    notices.cancel(group, test, pupil, Kind.CORRECTIONS)
    return _marks(private, group, test)


def corrections_notice(
    private: ChatContext, group: ChatContext, test: Assignment
) -> Screen | float | None:
    pupil = private.chat.chat_id
    if test.is_open(group.now):
        return test.ends_at
    if _is_held(private, group, test):
        return group.now + HELD_SECONDS
    if not _slips(group, test, pupil):
        return None
    notices.cancel(group, test, pupil, Kind.MARKS)  # The corrections come with the mark.
    return _marks(private, group, test)


feature = Feature()


def show(turn: Turn, group: ChatContext, test: Assignment, page: int | None = None) -> None:
    """To a pupil who has handed in."""
    t, pupil = turn.t, turn.person.id
    if not test.is_released:
        is_excused = pupil_work.shown(group, test, pupil).is_excused
        turn.tell(t("work-excused" if is_excused else "test-not-marked"))
    elif not secrecy.is_locked(turn, assignments.asked(group, test).values()):
        work = pupil_work.of(group, test, pupil)
        pupil_work.save(group, test, pupil, replace(work, called_at=turn.now))
        notices.cancel(group, test, pupil, Kind.MARKS, Kind.CORRECTIONS)
        (turn.reply if page is None else turn.present)(_marks(turn, group, test, page or 0))
        alarm.set_alarm(group)


@feature.tap(MARKS)
def turn_page(turn: Turn, chat_id: int, test_id: str, page: int) -> None:
    """Not through `admit`, as a test that has been closed still has its marks."""
    if not (found := admission.as_member(turn, chat_id, test_id, [assignments.TEST])):
        return
    group, test = found
    if not pupil_work.shown(group, test, turn.person.id).done_at:
        turn.toast(turn.t("old-button"))
    else:
        show(turn, group, test, page)
