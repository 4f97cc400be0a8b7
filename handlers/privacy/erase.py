"""Deletes a person or a class from the database. A person's id is that of their private chat."""

from sqlalchemy import select

from handlers.classroom.homework import HOMEWORK
from handlers.classroom.lists import word_lists
from handlers.classroom.progress import homework
from handlers.people import NOBODY, members, players
from handlers.privacy import unsent
from handlers.race.racers import racers
from handlers.seeker import work
from handlers.seeker.maps import own_maps
from runtime import chats, links
from runtime.desk import DAMAGED
from runtime.expiry import drop
from runtime.store import tables
from runtime.store.tables import leases, metadata, outbox, sessions
from runtime.turn import Turn


def erase(turn: Turn) -> None:
    """Leaves the chat a bare row, and its outbox, which the caller still needs."""
    db, who = turn.db, turn.chat.chat_id
    names = {turn.person.name if turn.chat.private else turn.chat.title}
    for named in (players, racers):
        names.update(db.scalars(select(named.c.name).filter_by(user_id=who)))
    classes = set(db.scalars(select(members.c.chat_id).filter_by(user_id=who)))
    # Other chats may still know a supergroup by the id that it had as a group.
    former = tables.chats.delete().filter_by(moved_to=who).returning(tables.chats.c.chat_id)
    for each in (who, *db.scalars(former).all()):
        classes |= _leave_sessions(turn, each)
        unsent.blank(db, each, names, classes)
    _end_homework(turn, who)
    _leave_gifts(turn, who)
    for table in metadata.tables.values():
        # A lease is a sender's lock, and goes once the confirmation is sent.
        if table not in (tables.chats, outbox, leases):
            for column in {"chat_id", "user_id"}.intersection(table.c.keys()):
                db.execute(table.delete().where(table.c[column] == who))
    db.execute(outbox.update().filter_by(asker=who).values(asker=None))
    db.execute(tables.chats.update().filter_by(shifted_by=who).values(shifted_by=None))
    bare = {"title": "", "language": "", "focus": "", "shifted_by": None}
    turn.chat = chats.change(db, turn.chat, choices={}, **bare)


def _leave_sessions(turn: Turn, who: int) -> set[int]:
    """Has the activities of other chats take the id out of their states. Returns those chats."""
    activities = {name: each for name, each in turn.shared.activities.items() if each.forget}
    holding = select(*sessions.primary_key).where(
        sessions.c.activity.in_(activities) | sessions.c.activity.startswith(DAMAGED),
        sessions.c.chat_id != turn.chat.chat_id,
        sessions.c.state.contains(str(who)),
    )
    found = turn.db.execute(holding.order_by(sessions.c.chat_id)).all()
    for row in found:
        desk, activity = turn.at(row.chat_id, row.topic), activities.get(row.activity)
        if desk and activity and activity.forget and (state := desk.load(activity)):
            activity.forget(desk, state, who)
        elif desk:
            # It cannot be read, and was set aside earlier or just now.
            drop(desk, DAMAGED + row.activity.removeprefix(DAMAGED))
    return {row.chat_id for row in found}


def _end_homework(turn: Turn, class_id: int) -> None:
    """A pupil's board holds the list's name and a word, and knows its class only by a link."""
    pupils = select(homework.c.user_id).filter_by(chat_id=class_id).distinct()
    for desk in map(turn.at, turn.db.scalars(pupils).all()):
        if desk and (state := desk.load(HOMEWORK)):
            origin = links.origin(desk, state.link)
            if not origin or origin.chat.chat_id == class_id:
                drop(desk, HOMEWORK.name)


def _leave_gifts(turn: Turn, who: int) -> None:
    """What a teacher gave to a class stays with it, unsigned. Other maps go with all their work."""
    db, maps = turn.db, own_maps.c
    db.execute(word_lists.update().filter_by(user_id=who).values(user_id=NOBODY))
    given = (maps.user_id == who, maps.chat_id.is_not(None), maps.shared_at.is_not(None))
    db.execute(own_maps.update().where(*given).values(user_id=NOBODY))
    for key in db.scalars(
        select(maps.key).where((maps.user_id == who) | (maps.chat_id == who))
    ).all():
        work.delete_map(turn, key)
