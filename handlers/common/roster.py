"""Who is in a class, by the names that its teacher knows them by."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import select

from handlers.common.people import members, players, teachers
from runtime.desk import Desk


@dataclass(frozen=True)
class Seat:
    user_id: int | None
    """None for a line of the register that nobody holds."""
    name: str
    """Namesakes are numbered."""


def roster(desk: Desk) -> list[Seat]:
    """The pupils, by name: those who have played in the class, and not its teachers."""
    here = desk.chat.chat_id
    staff = select(teachers.c.user_id).filter_by(chat_id=here)
    listed = (
        select(members.c.user_id, players.c.name)
        .outerjoin(players, players.c.user_id == members.c.user_id)
        .where(members.c.chat_id == here, members.c.user_id.not_in(staff))
    )
    names = {user: name or desk.t.plain("someone") for user, name in desk.db.execute(listed)}
    called, seen, seats = Counter(names.values()), Counter[str](), []
    for user, name in sorted(names.items(), key=lambda pair: (pair[1].casefold(), pair[0])):
        seen[name] += 1
        seats.append(Seat(user, f"{name} ({seen[name]})" if called[name] > 1 else name))
    return seats
