"""Entering one assignment's marks: by pasting the class's, or one pupil at a time."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.written_marks import Fault, Written
from handlers.chat import inputs
from handlers.chat.views import some_names
from handlers.classes import roster
from handlers.classes.roster import WHO, Seat
from handlers.marks.by_hand import giving, views
from handlers.marks.by_hand.views import Notes
from handlers.work import admission, assignments, managing, pupil_work
from handlers.work.admission import for_assignment
from handlers.work.assignments import HAND, PAPER, Assignment
from handlers.work.counting import counted
from runtime.context import TEXT_SECONDS, ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER
from runtime.screen import Screen, clip
from runtime.turn import Turn

MOST_LINES, LONGEST_PART, MOST_NAMED = 600, 80, 20


@dataclass(frozen=True)
class Entering(inputs.ClassInput):
    assignment_id: str
    who: str = ""
    """The key of the pupil whose mark has been asked for."""
    waiting: tuple[Written, ...] = ()
    """Pasted lines that are not saved yet. The first is being asked about."""


ENTERING = inputs.activity("marking", Entering)
ENTERING.keeps = TEXT_SECONDS
# Lines that are waiting outlast whatever else she starts.
ENTERING.replaceable = lambda entering: not entering.waiting
feature = Feature(ENTERING)


@ENTERING.on_forget
def forget(ctx: ChatContext, entering: Entering, who: int) -> None:
    if entering.chat_id == who or entering.who == f"u{who}":
        ctx.end(ENTERING)


@ENTERING.on("expired")
def name_unsaved(ctx: ChatContext, entering: Entering) -> None:
    group = ctx.at(entering.chat_id) if entering.waiting else None
    if group and (assignment := assignments.find(group, entering.assignment_id)):
        names = some_names(ctx.t, [str(line) for line in entering.waiting], MOST_NAMED)
        title = assignments.heading(ctx.t, assignment)
        ctx.say(ctx.t("hand-dropped", title=title, names=names))


@ENTERING.on_stop
def stop(turn: Turn, entering: Entering) -> None:
    name_unsaved(turn, entering)
    turn.end(ENTERING)
    if not entering.waiting:
        turn.present(Screen(turn.t("cancelled")))


def _waiting(turn: Turn, assignment: Assignment) -> tuple[Written, ...]:
    """One assignment's lines can wait at a time, so she is told of another's."""
    found = turn.load(ENTERING)
    if found and found.assignment_id != assignment.id:
        name_unsaved(turn, found)
        return ()
    return found.waiting if found else ()


def show(
    turn: Turn,
    group: ChatContext,
    assignment: Assignment,
    page: int = 0,
    notes: Notes = (),
    waiting: tuple[Written, ...] | None = None,
) -> None:
    """The class's marks, once she has been asked about every line that is waiting."""
    waiting = _waiting(turn, assignment) if waiting is None else waiting
    state = Entering(assignment.chat_id, assignment.id, waiting=waiting, id=turn.new_id())
    inputs.expect(turn, ENTERING, state)
    if waiting:
        turn.present(views.doubt(turn.t, group, assignment, waiting, ENTERING.data(state), notes))
    else:
        turn.present(views.whole_class(turn.t, group, assignment, page, notes))


feature.tap(HAND)(for_assignment(lambda turn, group, it: show(turn, group, it)))
feature.tap(views.PAGE)(for_assignment(lambda turn, group, it, page: show(turn, group, it, page)))


@feature.tap(views.DONE)
def leave(turn: Turn, chat_id: int, assignment_id: str) -> None:
    if (found := turn.load(ENTERING)) and not found.waiting:
        turn.end(ENTERING)
    managing.show(turn, chat_id, assignment_id)


def for_pupil(
    handler: Callable[[Turn, ChatContext, Assignment, Seat], None],
) -> Callable[[Turn, int, str, str], None]:
    @for_assignment
    def checked(turn: Turn, group: ChatContext, assignment: Assignment, key: str) -> None:
        if seat := roster.find(group, key):
            handler(turn, group, assignment, seat)
        else:
            show(turn, group, assignment, notes=[turn.t("register-changed")])

    return checked


def _ask(
    turn: Turn, group: ChatContext, assignment: Assignment, seat: Seat, notes: Notes = ()
) -> None:
    state = Entering(assignment.chat_id, assignment.id, seat.key, _waiting(turn, assignment))
    inputs.expect(turn, ENTERING, state)
    turn.present(views.one_pupil(turn.t, group, assignment, seat, notes))


feature.tap(views.ONE)(for_pupil(_ask))


def _saved(turn: Turn, group: ChatContext, assignment: Assignment, seat: Seat) -> str:
    [(_, work)] = pupil_work.by_seat(group, assignment, [seat])
    mark = views.written(turn.t, work, giving.total_of(group, assignment))
    return seat.about(turn.t("hand-one-saved", name=seat.name, mark=mark or "–"))


def _go_on(turn: Turn, group: ChatContext, assignment: Assignment, seat: Seat) -> None:
    """Down the register, for as long as the next pupil's cell in a paper column is empty."""
    pupils, notes = views.pupils_of(group, assignment), [_saved(turn, group, assignment, seat)]
    at = next((at for at, (each, _) in enumerate(pupils) if each == seat), len(pupils))
    if assignment.task == PAPER and at + 1 < len(pupils) and not pupils[at + 1][1].by_hand:
        _ask(turn, group, assignment, pupils[at + 1][0], notes)
    else:
        show(turn, group, assignment, at // views.ON_A_PAGE, notes)


@feature.tap(views.EXCUSE)
@for_pupil
def excuse(turn: Turn, group: ChatContext, assignment: Assignment, seat: Seat) -> None:
    giving.give(group, assignment, {seat: None})
    _go_on(turn, group, assignment, seat)


@feature.tap(views.TAKE_BACK)
@for_pupil
def take_back(turn: Turn, group: ChatContext, assignment: Assignment, seat: Seat) -> None:
    giving.take_back(group, assignment, seat)
    show(turn, group, assignment, notes=[_saved(turn, group, assignment, seat)])


@ENTERING.on_typed
def typed(turn: Turn, entering: Entering, text: str) -> None:
    if not (found := admission.own(turn, entering.chat_id, entering.assignment_id)):
        turn.end(ENTERING)
        return
    (group, assignment), waiting = found, entering.waiting
    pasted = [
        Written(clip(it.name, LONGEST_PART), clip(it.mark, LONGEST_PART))
        for it in giving.reader(turn).lines(text)
    ]
    is_half = len(pasted) == 1 and not (pasted[0].name and pasted[0].mark)
    if not pasted:
        turn.reply(turn.t("hand-text-only"))
    elif len(pasted) + len(waiting) > MOST_LINES:
        turn.reply(turn.t("hand-too-many", most=MOST_LINES))
    elif is_half and entering.who:
        _type_one(turn, group, assignment, entering.who, pasted[0].mark)
    elif is_half and waiting:
        _amend(turn, group, assignment, waiting, pasted[0])
    else:
        _paste(turn, group, assignment, pasted, waiting)


def _type_one(turn: Turn, group: ChatContext, assignment: Assignment, key: str, mark: str) -> None:
    total = giving.total_of(group, assignment)
    points = giving.reader(turn).points(mark, total)
    if not (seat := roster.find(group, key)):
        show(turn, group, assignment, notes=[turn.t("register-changed")])
    elif isinstance(points, Fault):
        _ask(turn, group, assignment, seat, ["⚠️ " + turn.t(f"hand-{points}", total=total)])
    else:
        giving.give(group, assignment, {seat: points})
        _go_on(turn, group, assignment, seat)


def _paste(
    turn: Turn,
    group: ChatContext,
    assignment: Assignment,
    pasted: list[Written],
    waiting: tuple[Written, ...],
) -> None:
    t, total, had = turn.t, giving.total_of(group, assignment), views.pupils_of(group, assignment)
    seats, marked = [seat for seat, _ in had], [line for line in pasted if line.mark]
    certain, doubtful = giving.sort_out(giving.reader(turn), marked, seats, total)
    giving.give(group, assignment, certain)
    now = dict(pupil_work.by_seat(group, assignment, list(certain)))
    replaced = [
        seat.about(f"{seat.numbered} ({was})")
        for seat, work in had
        if seat in now
        and (was := views.written(t, work, total)) not in ("", views.written(t, now[seat], total))
    ]
    excused = [seat.about(seat.numbered) for seat, points in certain.items() if points is None]
    unmarked = [line.name for line in pasted if line.name and not line.mark]
    named = {"hand-replaced": replaced, "hand-absent": excused, "hand-no-mark": unmarked}
    notes = [t("hand-saved", count=len(certain))]
    notes += [t(message, names=some_names(t, names)) for message, names in named.items() if names]
    show(turn, group, assignment, notes=notes, waiting=(*waiting, *doubtful))


def _amend(
    turn: Turn,
    group: ChatContext,
    assignment: Assignment,
    waiting: tuple[Written, ...],
    half: Written,
) -> None:
    """She has typed the name or the mark of the line that she was asked about."""
    line = Written(half.name or waiting[0].name, half.mark or waiting[0].mark)
    total = giving.total_of(group, assignment)
    certain, doubtful = giving.sort_out(giving.reader(turn), [line], counted(group), total)
    # A new mark does not say which of two lines with one name is whose.
    if half.mark and any(roster.named(list(certain), other.name) for other in waiting[1:]):
        certain, doubtful = {}, [line]
    giving.give(group, assignment, certain)
    notes = [_saved(turn, group, assignment, seat) for seat in certain]
    show(turn, group, assignment, notes=notes, waiting=(*doubtful, *waiting[1:]))


@ENTERING.on_tap("is" / WHO)
def choose(turn: Turn, entering: Entering, key: str) -> None:
    found = admission.own(turn, entering.chat_id, entering.assignment_id)
    if not (found and entering.waiting):
        return
    (group, assignment), (line, *rest) = found, entering.waiting
    points = giving.reader(turn).points(line.mark, giving.total_of(group, assignment))
    if isinstance(points, Fault) or not (seat := roster.find(group, key)):
        show(turn, group, assignment, notes=[turn.t("register-changed")])
        return
    giving.give(group, assignment, {seat: points})
    notes = [_saved(turn, group, assignment, seat)]
    show(turn, group, assignment, notes=notes, waiting=tuple(rest))


@ENTERING.on_tap("skip" / NUMBER)
def skip(turn: Turn, entering: Entering, count: int) -> None:
    if found := admission.own(turn, entering.chat_id, entering.assignment_id):
        skipped = some_names(turn.t, [str(line) for line in entering.waiting[:count]])
        notes = [turn.t("hand-skipped", names=skipped)]
        show(turn, *found, notes=notes, waiting=entering.waiting[count:])
