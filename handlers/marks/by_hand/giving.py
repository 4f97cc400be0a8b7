"""Stores a teacher's marks, and decides which pasted lines must be asked about first."""

from collections import Counter
from collections.abc import Collection, Mapping

from engine.written_marks import Fault, MarkReader, Written
from handlers.classes.roster import Seat, named
from handlers.work import assignments, hand_marks, notices, scoring
from handlers.work.assignments import OUT_OF, Assignment
from handlers.work.hand_marks import HandMark
from runtime.context import ChatContext


def reader(ctx: ChatContext) -> MarkReader:
    """It knows the words of every interface language."""
    spoken = ctx.shared.catalogue.languages.values()
    absent, out_of = (
        tuple(word for t in spoken for word in t.plain(message).split(", "))
        for message in ("hand-absent-words", "hand-out-of-words")
    )
    return MarkReader(absent, out_of)


def total_of(group: ChatContext, assignment: Assignment) -> int:
    """What her marks are out of. Homework's are percentages."""
    if assignments.tasks(group)[assignment.task].is_test:
        return len(assignments.asked(group, assignment)) or 100
    return int(assignment.rules.get(OUT_OF, 100))


def give(group: ChatContext, assignment: Assignment, points: Mapping[Seat, float | None]) -> None:
    """None excuses a pupil. Whoever's mark is new is told."""
    total, had = total_of(group, assignment), hand_marks.of_seats(group, [assignment.id], [*points])
    marks = {seat: HandMark(each, total) for seat, each in points.items()}
    new = {seat: mark for seat, mark in marks.items() if had[seat].get(assignment.id) != mark}
    hand_marks.put(group, assignment.id, new)
    _tell(group, assignment, new)


def take_back(group: ChatContext, assignment: Assignment, seat: Seat) -> None:
    if hand_marks.remove(group, assignment.id, [seat]):
        _tell(group, assignment, [seat])


def _tell(group: ChatContext, assignment: Assignment, seats: Collection[Seat]) -> None:
    pupils = [seat.user_id for seat in seats if seat.user_id]
    scoring.owe_marks(group, assignment, pupils, scoring.PAUSE_SECONDS, notices.Kind.BY_HAND)


def sort_out(
    read: MarkReader, pasted: list[Written], seats: list[Seat], total: int
) -> tuple[dict[Seat, float | None], list[Written]]:
    """The marks that are certain, and the lines that are not."""
    meant = [named(seats, line.name) for line in pasted]
    times_named = Counter(found[0] for found in meant if len(found) == 1)
    certain, doubtful = {}, []
    for line, found in zip(pasted, meant, strict=True):
        points = read.points(line.mark, total)
        if len(found) == 1 and times_named[found[0]] == 1 and not isinstance(points, Fault):
            certain[found[0]] = points
        else:
            doubtful.append(line)
    return certain, doubtful
