"""Gives each pupil their own marks, once the teacher has released them.

A pupil who has handed in is owed them for as long as their work has no `called_at`.
"""

from dataclasses import replace
from functools import partial

from engine.deadlines import by_day
from engine.words.marking import Verdict
from handlers.common import admission, assignments, calling, lists, times
from handlers.common.assignments import ID, Assignment
from handlers.common.calling import Alarm
from handlers.testing import papers, views
from runtime.activity import Activity
from runtime.desk import Desk
from runtime.feature import Feature
from runtime.payload import CLASS, NUMBER
from runtime.screen import Screen, lines
from runtime.turn import Turn

PAUSE_SECONDS = 300
"""After a mark is changed, so that a run of changes makes one message."""
MARKS = "paper" / CLASS / ID / NUMBER
RETURNING = Activity("test_marks", Alarm, running=lambda _: False, due=lambda it: it.at)
feature = Feature(RETURNING)


def _marks(private: Desk, group: Desk, test: Assignment, page: int = 0) -> Screen:
    t, pupil = private.t, private.chat.chat_id
    work, paper = assignments.work_of(group, test, pupil), papers.read(group, test, user_id=pupil)
    slips = [it for it in paper if it.verdict != Verdict.RIGHT or not it.is_right(test)]
    shown, keys = views.paged(slips, page, lambda to: MARKS(test.chat_id, test.id, to))
    text = [
        t("test-heading", name=test.title),
        t("test-mark", right=round(work.points), total=work.total),
        *(["", t("test-corrections")] if shown else []),
        *(views.marked(t, test, each) for each in shown),
    ]
    return Screen(lines(text), [keys])


def show(turn: Turn, group: Desk, test: Assignment, page: int | None = None) -> None:
    """To a pupil who has handed in."""
    t, pupil = turn.t, turn.person.id
    if not test.is_released:
        turn.tell(t("test-not-marked"))
    elif not lists.is_locked(turn, test.subject):
        work = assignments.work_of(group, test, pupil)
        assignments.save_work(group, test, pupil, replace(work, called_at=turn.now))
        (turn.reply if page is None else turn.present)(_marks(turn, group, test, page or 0))


@feature.tap(MARKS)
def turn_page(turn: Turn, chat_id: int, test_id: str, page: int) -> None:
    """Not through `admit`, as a test that has been closed still has its marks."""
    if not (found := admission.as_member(turn, chat_id, test_id, [papers.TEST])):
        return
    group, test = found
    if not assignments.work_of(group, test, turn.person.id).done_at:
        turn.toast(turn.t("old-button"))
    else:
        show(turn, group, test, page)


def send_soon(group: Desk, test: Assignment, after: float = 0) -> None:
    if test.is_released:
        at, earlier = _by_day(group, after), group.load(RETURNING)
        group.save(RETURNING, Alarm(min(at, earlier.at) if earlier else at))


def _by_day(group: Desk, after: float) -> float:
    return by_day(times.local(group, group.now + after)).timestamp()


@RETURNING.on("due")
def send_some(group: Desk, _: Alarm) -> None:
    # An outage may have put the alarm off into the night.
    if _by_day(group, 0) < group.now + 1 and all(
        _sent_all(group, each) for each in assignments.of_class(group) if each.is_released
    ):
        group.end(RETURNING)
    else:
        group.save(RETURNING, Alarm(_by_day(group, calling.EVERY_SECONDS)))


def _sent_all(group: Desk, test: Assignment) -> bool:
    work = assignments.all_work(group, test)
    owed = {pupil: it for pupil, it in work.items() if it.done_at and not it.called_at}
    return not owed or calling.call_some(group, test, owed, partial(_unless_held, group, test))


def _unless_held(group: Desk, test: Assignment, private: Desk) -> Screen | None:
    """The corrections of one test are the answers to another on the same words."""
    held = lists.is_held(private, private.chat.chat_id, test.subject)
    return None if held else _marks(private, group, test)
