"""Changes to a class's register."""

from collections import Counter
from dataclasses import replace

from sqlalchemy import select

from handlers.common.assignments import work
from handlers.common.people import members
from handlers.common.roster import Line, lines_of, newcomers, register
from runtime import presence
from runtime.clock import DAY
from runtime.desk import Desk
from runtime.payload import CLASS, NUMBER, field
from runtime.store.tables import put
from runtime.turn import Turn

MOST_NAMES, LONGEST_NAME = 500, 50
DOUBT_DAYS = 14
PAGE = 40
LINE = field(r"[0-9a-f]{1,8}", str)
REGISTER = "register" / CLASS / NUMBER
"""The teacher's button to a page of it."""


def save(group: Desk, line: Line) -> None:
    put(group.db, register, **vars(line))


def add(group: Desk, names: list[str]) -> list[Line]:
    # Namesakes are numbered in the order in which they were added.
    ids = sorted(f"{each:08x}" for each in group.rng.sample(range(2**32), len(names)))
    added = [Line(group.chat.chat_id, *each, group.now) for each in zip(ids, names, strict=True)]
    if added:
        group.db.execute(register.insert(), [vars(each) for each in added])
    return added


def not_yet_in(group: Desk, names: list[str]) -> list[str]:
    """So that pasting the whole class again adds only those who are new."""
    had, new = Counter(each.name.casefold() for each in lines_of(group)), []
    for name in names:
        had[name.casefold()] -= 1
        if had[name.casefold()] < 0:
            new.append(name)
    return new


def give(group: Desk, line: Line, user_id: int, doubted: bool = False) -> None:
    save(group, replace(line, user_id=user_id, doubted=doubted))
    drop_newcomer(group, user_id)
    turn_down(group, line)


def turn_down(group: Desk, line: Line) -> None:
    """Whoever waits for the line chooses again."""
    group.db.execute(newcomers.delete().filter_by(chat_id=line.chat_id, wants=line.id))


def remove(group: Desk, line: Line | None, user_id: int | None) -> None:
    """A pupil's work stays theirs, so coming back is no second attempt."""
    if line:
        turn_down(group, line)
        group.db.execute(register.delete().filter_by(chat_id=line.chat_id, id=line.id))
    if user_id:
        drop_newcomer(group, user_id)
        group.db.execute(members.delete().filter_by(chat_id=group.chat.chat_id, user_id=user_id))
        presence.drop(group.db, group.chat.chat_id, user_id)


def wishes(group: Desk) -> dict[int, str]:
    """The line that each newcomer waits for; empty for one whose name is not there."""
    found = group.db.execute(newcomers.select().filter_by(chat_id=group.chat.chat_id))
    return {row.user_id: row.wants for row in found}


def note_newcomer(group: Desk, user_id: int, wants: str = "") -> None:
    who = {"chat_id": group.chat.chat_id, "user_id": user_id}
    put(group.db, newcomers, **who, wants=wants, came_at=group.now, doubted=in_doubt(group))


def drop_newcomer(group: Desk, user_id: int) -> None:
    group.db.execute(newcomers.delete().filter_by(chat_id=group.chat.chat_id, user_id=user_id))


def in_doubt(group: Desk) -> bool:
    """Whether someone who has lately erased their data may be coming back as another."""
    since = group.now - DOUBT_DAYS * DAY
    return any((it.erased_at or 0) > since and not it.user_id for it in lines_of(group))


def note_erasure(turn: Turn, who: int) -> None:
    """A line is the teacher's, so it outlives its pupil's data. It keeps no id."""
    held = turn.db.scalars(select(register.c.chat_id).filter_by(user_id=who)).all()
    erased = {"user_id": None, "erased_at": turn.now, "doubted": False}
    turn.db.execute(register.update().filter_by(user_id=who).values(erased))
    # Or a pupil could try a test with no name, erase that, and then claim their own.
    begun = select(work.c.chat_id).filter_by(user_id=who).where(work.c.begun_at.is_not(None))
    with_register = select(register.c.chat_id).where(register.c.chat_id.in_(begun)).distinct()
    for chat_id in set(turn.db.scalars(with_register)).difference(held):
        turn.db.execute(register.delete().filter_by(chat_id=chat_id, name=""))
        save(turn, Line(chat_id, turn.new_id(), "", turn.now, erased_at=turn.now))
