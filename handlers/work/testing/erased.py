"""That a test was sat is the class's record, so /forget gives no second sitting.

The test keeps a fingerprint of each pupil who began it and then erased their data.
"""

from dataclasses import replace

from sqlalchemy import select

from handlers.classes import fingerprints
from handlers.work import assignments
from handlers.work.assignments import TEST, Assignment
from handlers.work.pupil_work import work
from runtime.turn import Turn

RULE = "erased_sittings"


def has_sat(test: Assignment, pupil: int) -> bool:
    return any(fingerprints.is_of(each, pupil) for each in test.rules.get(RULE, ()))


def note_sittings(turn: Turn, pupil: int) -> None:
    it = assignments.assignments.c
    begun = select(it.chat_id, it.id).where(
        work.c.user_id == pupil,
        work.c.begun_at.is_not(None),
        it.chat_id == work.c.chat_id,
        it.id == work.c.assignment_id,
        it.task == TEST,
    )
    for chat_id, assignment_id in turn.db.execute(begun.order_by(it.chat_id)).all():
        if found := assignments.locate(turn, chat_id, assignment_id):
            group, test = found
            sat = [*test.rules.get(RULE, ()), fingerprints.make(pupil)]
            assignments.save(group, replace(test, rules=test.rules | {RULE: sat}))
