"""Changes to a class's register."""

from collections import Counter
from dataclasses import replace

from handlers.classes.people import members
from handlers.classes.roster import Line, lines_of, newcomers, register
from runtime import presence
from runtime.context import ChatContext
from runtime.payload import CLASS, NUMBER, field
from runtime.store.tables import put
from runtime.turn import Turn

MOST_NAMES, LONGEST_NAME = 500, 50
PAGE = 40
LINE = field(r"[0-9a-f]{1,8}", str)
REGISTER = "register" / CLASS / NUMBER
"""The teacher's button to a page of it."""


def save(group: ChatContext, line: Line) -> None:
    put(group.db, register, **vars(line))


def add(group: ChatContext, names: list[str]) -> list[Line]:
    # Namesakes are numbered in the order in which they were added.
    ids = sorted(f"{each:08x}" for each in group.rng.sample(range(2**32), len(names)))
    added = [Line(group.chat.chat_id, *each, group.now) for each in zip(ids, names, strict=True)]
    if added:
        group.db.execute(register.insert(), [vars(each) for each in added])
    return added


def not_yet_in(group: ChatContext, names: list[str]) -> list[str]:
    """The names that the register lacks, so that pasting the class again adds no duplicates."""
    had, new = Counter(each.name.casefold() for each in lines_of(group)), []
    for name in names:
        had[name.casefold()] -= 1
        if had[name.casefold()] < 0:
            new.append(name)
    return new


def give(group: ChatContext, line: Line, user_id: int) -> None:
    save(group, replace(line, user_id=user_id))
    drop_newcomer(group, user_id)


def remove(group: ChatContext, line: Line | None, user_id: int | None) -> None:
    """Takes a pupil off the roster. Their work is kept, so rejoining gives no second attempt."""
    if line:
        group.db.execute(register.delete().filter_by(chat_id=line.chat_id, id=line.id))
    if user_id:
        drop_newcomer(group, user_id)
        group.db.execute(members.delete().filter_by(chat_id=group.chat.chat_id, user_id=user_id))
        presence.drop(group.db, group.chat.chat_id, user_id)


def clear(group: ChatContext) -> None:
    """Takes everyone off the roster."""
    for table in (register, newcomers, members):
        group.db.execute(table.delete().filter_by(chat_id=group.chat.chat_id))


def is_newcomer(group: ChatContext, user_id: int) -> bool:
    found = newcomers.select().filter_by(chat_id=group.chat.chat_id, user_id=user_id)
    return bool(group.db.execute(found).first())


def note_newcomer(group: ChatContext, user_id: int) -> None:
    put(group.db, newcomers, chat_id=group.chat.chat_id, user_id=user_id, came_at=group.now)


def drop_newcomer(group: ChatContext, user_id: int) -> None:
    group.db.execute(newcomers.delete().filter_by(chat_id=group.chat.chat_id, user_id=user_id))


def free_lines(turn: Turn, who: int) -> None:
    """For /forget: unlinks the pupil from their lines. The names are the teacher's, and stay."""
    turn.db.execute(register.update().filter_by(user_id=who).values(user_id=None))
