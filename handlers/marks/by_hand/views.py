"""The pages on which marks are entered: the whole class, one pupil, and a doubtful line."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from engine.names import name_words
from engine.written_marks import Fault, Written
from handlers.chat.fitting import fit
from handlers.chat.paging import page_of
from handlers.classes.roster import WHO, Seat, named
from handlers.marks.by_hand import giving
from handlers.work import assignments, pupil_work
from handlers.work.assignments import HAND, PAPER, Assignment
from handlers.work.counting import counted
from handlers.work.pupil_work import Work
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.payload import NUMBER
from runtime.screen import Button, Screen, button, lines, rows

ON_A_PAGE, OFFERED = 30, 8
NAME_WIDTH = 125
PAGE, DONE, ONE = HAND / "page" / NUMBER, HAND / "done", HAND / WHO
EXCUSE, TAKE_BACK = ONE / "excuse", ONE / "back"
Notes = Sequence[str | None]


def pupils_of(group: ChatContext, assignment: Assignment) -> list[tuple[Seat, Work]]:
    return pupil_work.by_seat(group, assignment, counted(group))


def written(t: Translator, work: Work, total: int) -> str:
    """As she would type it. Homework's marks are percentages."""
    if work.is_excused:
        return t.plain("hand-excused")
    if not (work.done_at and work.total):
        return ""
    if total == 100:
        return f"{work.percent}%"
    return t.plain("hand-points", points=work.points, total=work.total)


def _label(t: Translator, seat: Seat, work: Work, total: int) -> str:
    name = ("❓" if seat.remark else "") + seat.numbered
    if not (mark := "—" if work.is_excused else written(t, work, total).partition("/")[0]):
        return name
    return f"{mark} · {name if seat.namesake else fit(name, NAME_WIDTH)}"


def _title(t: Translator, group: ChatContext, assignment: Assignment) -> str:
    return t("hand-title", title=assignments.heading(t, assignment), chat=group.chat.title)


def whole_class(
    t: Translator, group: ChatContext, assignment: Assignment, page: int, notes: Notes
) -> Screen:
    here, total = (assignment.chat_id, assignment.id), giving.total_of(group, assignment)
    shown = page_of(pupils := pupils_of(group, assignment), page, ON_A_PAGE)
    marked = sum(bool(work.done_at) for _, work in pupils)
    is_told = assignments.shows_marks(group, assignment)
    text = [
        *notes,
        "" if any(notes) else None,
        _title(t, group, assignment),
        t("hand-count", total=total, marked=marked, count=len(pupils)),
        t("hand-how" if pupils else "hand-nobody"),
        t("hand-told" if is_told else "test-unreleased")
        + "".join(seat.about("") for seat, _ in shown.items),
    ]
    keys = [button(_label(t, *it, total), ONE(*here, it[0].key)) for it in shown.items]
    turns = shown.arrows(lambda to: PAGE(*here, to))
    return Screen(lines(text), [*rows(keys, 2), turns, [button(t("hand-done"), DONE(*here))]])


def one_pupil(
    t: Translator, group: ChatContext, assignment: Assignment, seat: Seat, notes: Notes
) -> Screen:
    here, total = (assignment.chat_id, assignment.id), giving.total_of(group, assignment)
    seats, [(_, work)] = counted(group), pupil_work.by_seat(group, assignment, [seat])
    at = seats.index(seat) if seat in seats else len(seats)
    now = written(t, work, total)
    text = [
        *notes,
        "" if any(notes) else None,
        _title(t, group, assignment),
        seat.about(t("hand-pupil", name=seat.name) + (f" · {now}" if now else "")),
        t("hand-type", total=total),
    ]
    undo = t("hand-clear" if assignment.task == PAPER else "hand-take-back")
    changes = [] if work.is_excused else [button(t("hand-excuse"), EXCUSE(*here, seat.key))]
    changes += [button(undo, TAKE_BACK(*here, seat.key))] if work.by_hand else []
    ways = [button(t("hand-all"), PAGE(*here, at // ON_A_PAGE))]
    ways += [button(t("test-next-pupil"), ONE(*here, it.key)) for it in seats[at + 1 : at + 2]]
    return Screen(lines(text), [changes, ways])


def doubt(
    t: Translator,
    group: ChatContext,
    assignment: Assignment,
    waiting: Sequence[Written],
    data: str,
    notes: Notes,
) -> Screen:
    """Asks about the first line that is waiting."""
    line, total, pupils = (
        waiting[0],
        giving.total_of(group, assignment),
        pupils_of(group, assignment),
    )
    points, keys = giving.reader(group).points(line.mark, total), list[Button]()
    if isinstance(points, Fault):
        question = t(f"hand-{points}", total=total) + " " + t("hand-retype")
    else:
        meant = named([seat for seat, _ in pupils], line.name)
        why = "unknown" if not meant else "repeated" if len(meant) == 1 else "ambiguous"
        question = t(f"hand-{why}") + " " + t("hand-whose")
        offered = [it for it in pupils if it[0] in meant]
        if len(meant) < 2:
            others = (it for it in pupils if it[0] not in meant)
            offered += sorted(others, key=lambda it: _distance(line.name, *it))
        for seat, work in offered[: ON_A_PAGE if len(meant) > 1 else OFFERED]:
            mark = written(t, work, total)
            label = seat.name + (f" · {mark}" if mark else "")
            keys.append(button(label, f"{data}:is:{seat.key}"))
        question += "".join(seat.about("") for seat, _ in offered[:ON_A_PAGE])
    text = [*notes, "" if any(notes) else None, t("hand-doubt", line=str(line), count=len(waiting))]
    ways = [button(t("hand-skip"), f"{data}:skip:1")]
    ways += [button(t("hand-skip-all"), f"{data}:skip:{len(waiting)}")] * (len(waiting) > 1)
    return Screen(lines([*text, question]), [*rows(keys, 1), ways])


def _distance(typed: str, seat: Seat, work: Work) -> float:
    """It only orders her buttons: like names first, and those who have no mark yet."""
    given, own = (" ".join(name_words(each)) for each in (typed, seat.bare_name))
    return work.by_hand / 4 - SequenceMatcher(None, given, own).ratio()
