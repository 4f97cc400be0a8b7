"""Study that a teacher has set. A word is done once it is typed right, and every slip is kept."""

from collections.abc import Iterator

from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Table, Text, select

from engine.questions import Result
from engine.study import Climb, Place, ladder
from handlers.work import assignments, reminders, results
from handlers.work.assignments import Assignment, Work
from runtime.context import ChatContext
from runtime.store.tables import metadata, put

TASK = "study"
LEFT_OUT = -1
"""In place of the slips of a word whose picture or voice Telegram refused."""

homework = Table(
    "study_homework",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("assignment_id", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("word_id", Text, primary_key=True),
    Column("slips", Integer, nullable=False),
    Column("done", Boolean, nullable=False),
    Column("studied_at", Double, nullable=False),
)


def _tried(group: ChatContext, assignment: Assignment, pupil: int) -> dict[str, tuple[int, bool]]:
    """Each word's slips, and whether it is done."""
    found = select(homework.c.word_id, homework.c.slips, homework.c.done)
    rows = group.db.execute(found.filter_by(**assignment.key, user_id=pupil))
    return {word_id: (slips, done) for word_id, slips, done in rows}


def left(group: ChatContext, assignment: Assignment, pupil: int) -> Iterator[Climb]:
    tried = _tried(group, assignment, pupil)
    for word in assignments.words(group, assignment).values():
        slips, done = tried.get(word.id, (0, False))
        if not done:
            place = Place(assignment.chat_id, assignment.subject, word.id)
            yield Climb(place, ladder(word, known=False), slips)


def note(group: ChatContext, assignment: Assignment, pupil: int, climb: Climb) -> None:
    how = {"slips": climb.slips, "done": not climb.rungs, "studied_at": group.now}
    which = assignment.key | {"user_id": pupil, "word_id": climb.place.word_id}
    put(group.db, homework, **which, **how)
    if not climb.rungs and (word := assignments.words(group, assignment).get(climb.place.word_id)):
        results.record(group, TASK, assignment.id, [(pupil, Result(word, TASK, True, climb.slips))])


def leave_out(group: ChatContext, assignment: Assignment, pupil: int, word_id: str) -> None:
    how = {"slips": LEFT_OUT, "done": True, "studied_at": group.now}
    put(group.db, homework, **assignment.key, user_id=pupil, word_id=word_id, **how)
    reminders.note_left_out(group, assignment)


def mark(group: ChatContext, assignment: Assignment, pupil: int) -> Work:
    """Brings it up to date. A word that has been removed or banned counts for nothing."""
    had, words = assignments.work_of(group, assignment, pupil), assignments.words(group, assignment)
    if had.done_at or not words:
        return had
    tried = _tried(group, assignment, pupil)
    words = {key: it for key, it in words.items() if tried.get(key) != (LEFT_OUT, True)}
    credits = [
        Result(words[word_id], TASK, True, slips).credit
        for word_id, (slips, done) in tried.items()
        if done and word_id in words
    ]
    return assignments.note(group, assignment, pupil, len(credits), len(words), sum(credits))


def awaiting(group: ChatContext, list_id: str, pupil: int) -> Assignment | None:
    """The study of this list that the pupil has been set and has not done."""
    found = (it for it in assignments.of_class(group) if (it.task, it.subject) == (TASK, list_id))
    still_open = (it for it in found if it.is_open(group.now))
    return next(
        (it for it in still_open if not assignments.work_of(group, it, pupil).done_at), None
    )
