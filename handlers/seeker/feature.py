"""The parts of Diamond Seeker."""

from sqlalchemy import select

from handlers.classes.people import NOBODY, Forgetting
from handlers.seeker import authoring, building, commands, report, work
from handlers.seeker.editor import api, drawing
from handlers.seeker.maps import NUMBERS, own_maps
from handlers.seeker.pictures import makers
from handlers.work import assignments
from handlers.work.assignments import Assignment, Task
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.screen import MediaMaker
from runtime.turn import Turn


def _leave_maps(turn: Turn, who: int) -> None:
    """For /forget: maps shared with a class lose their author, and all others are deleted."""
    db, maps = turn.db, own_maps.c
    given = (maps.user_id == who, maps.chat_id.is_not(None), maps.shared_at.is_not(None))
    db.execute(own_maps.update().where(*given).values(user_id=NOBODY))
    theirs = select(maps.key).where((maps.user_id == who) | (maps.chat_id == who))
    for key in db.scalars(theirs).all():
        work.delete_map(turn, key)


def _open_homework(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    passed = work.note_homework(turn, turn.person.id)
    if left := [key for key in assignments.numbered(assignment.subject) if key not in passed]:
        commands.open_map(turn, left[0])
    else:
        turn.tell(turn.t("homework-all-done"))


TASK = Task("maps", _open_homework, numbers=len(NUMBERS))
feature = Feature(
    commands.feature,
    building.feature,
    authoring.feature,
    report.feature,
    api.feature,
    drawing.feature,
    MediaMaker("seeker_map", makers.make_picture),
    MediaMaker("seeker_low_map", makers.make_low_picture),
    MediaMaker("seeker_video", makers.make_video),
    # An outbox of format 0009 may hold a run.gif that names this one.
    MediaMaker("seeker_run", makers.make_run),
    MediaMaker("seeker_chart", makers.make_chart),
    Forgetting(_leave_maps),
)
