"""Who counts in a class's totals and marks."""

from sqlalchemy import select

from handlers.classes.roster import Seat, newcomers, roster
from handlers.work.hand_marks import hand_marks
from handlers.work.pupil_work import work
from runtime.context import ChatContext


def counted(group: ChatContext) -> list[Seat]:
    """The roster with nobody in it twice.

    Games and study ask for no name. So while the register has a free one, someone who has only
    played or studied is taken to be a pupil that it already lists.
    """
    seats, here = roster(group), group.chat.chat_id
    others = [seat.user_id for seat in seats if not seat.line]
    if not others or all(seat.user_id for seat in seats):
        return seats
    # "+ 0" keeps SQLite from walking all of the class's work by the other index.
    begun = select(work.c.user_id).where(
        work.c.user_id.in_(others), work.c.chat_id + 0 == here, work.c.begun_at.is_not(None)
    )
    unlisted = select(newcomers.c.user_id).filter_by(chat_id=here)
    marked = select(hand_marks.c.user_id).filter_by(chat_id=here)
    their_own = set(group.db.scalars(begun.union(unlisted, marked)))
    return [seat for seat in seats if seat.line or seat.user_id in their_own]
