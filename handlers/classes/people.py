"""Players' names, who belongs to and teaches each class, and the checks of their rights."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    CompoundSelect,
    Index,
    Table,
    Text,
    bindparam,
    false,
    select,
    union,
)

from engine.alphabetical import alphabetical
from engine.words.filter import is_fit
from handlers.chat.options import languages_of
from handlers.classes import shown_names
from runtime import links
from runtime.context import ChatContext
from runtime.incoming import Person
from runtime.rights import Standing
from runtime.screen import Screen, button, link_button
from runtime.store.tables import metadata, on_rows, put
from runtime.turn import Turn

IDLE_MINUTES = 10
MOST_CLASSES = 40
NOBODY = -1
"""Stands where the id of someone who has been forgotten was."""

players = Table(
    "players",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("chosen", Boolean, nullable=False),
)
members = Table(
    "members",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    # Whether they have entered its work while not an administrator.
    Column("is_pupil", Boolean, nullable=False, server_default=false()),
    Index("members_of_player", "user_id"),
)
# Who has been found to run a class. It lists their classes, and grants nothing.
teachers = Table(
    "teachers",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("chat_id", BigInteger, primary_key=True),
)

_PLAYER = players.select().where(players.c.user_id == bindparam("id"))
_TEACHERS = select(teachers.c.user_id)
_IN_CLASS = players.select().where(
    players.c.user_id.in_(bindparam("people"))
    | players.c.user_id.in_(select(members.c.user_id).filter_by(chat_id=bindparam("chat")))
)
_is_fit_name = lru_cache(2048)(is_fit)


@dataclass(frozen=True)
class Forgetting:
    """What a feature does for /forget before all rows with the person's or class's id go."""

    erase: Callable[[Turn, int], None]


def player(turn: Turn, person: Person | None = None, at: ChatContext | None = None) -> Person:
    """The sender or `person`, as others see them here or `at`, where nobody else looks the same."""
    person, ctx = _named(turn, person or turn.person), at or turn
    if ctx.chat.private or person.id < 0:
        return person
    shown = shown_names.find(ctx, person.id, person.name)
    return Person(person.id, shown or names_in(ctx, [person.id])[person.id])


def names_in(ctx: ChatContext, people: Collection[int]) -> dict[int, str]:
    """How these people, and all who play or teach in this class, show in it."""
    staff = set(teachers_of(ctx))
    rows = ctx.db.execute(_IN_CLASS, {"people": [*people, *staff], "chat": ctx.chat.chat_id}).all()
    by_right = sorted(rows, key=lambda it: (it.user_id not in staff, it.chosen, it.user_id))
    names = {it.user_id: it.name for it in by_right}
    nameless = {who: ctx.t.plain("someone") for who in people if who not in names}
    return shown_names.assign(ctx, names | nameless)


def _named(turn: Turn, person: Person) -> Person:
    """By the name they chose, or else by their first name if it is fit."""
    stored = turn.db.execute(_PLAYER, {"id": person.id}).first()
    if stored and stored.chosen:
        return Person(person.id, stored.name)
    fit = person.name and _is_fit_name(person.name, languages_of(turn))
    name = person.name if fit else turn.t.plain("someone")
    if person.id > 0 and (not stored or stored.name != name):
        put(turn.db, players, user_id=person.id, name=name, chosen=False)
    return Person(person.id, name)


def join(ctx: ChatContext, user_id: int) -> None:
    """Notes that someone plays in this group or channel."""
    if user_id > 0 and not ctx.chat.private:
        put(ctx.db, members, chat_id=ctx.chat.chat_id, user_id=user_id)


def enrol(turn: Turn, ctx: ChatContext) -> bool:
    """Puts a member on the class's roster. Links get passed on, so anyone else is turned away."""
    if not require_member(turn, ctx.chat.chat_id):
        return False
    join(ctx, player(turn, at=ctx).id)
    if comes_as_teacher(turn, ctx):
        note_teacher(turn, ctx)
    else:
        put(turn.db, members, chat_id=ctx.chat.chat_id, user_id=turn.person.id, is_pupil=True)
    return True


def comes_as_teacher(turn: Turn, ctx: ChatContext) -> bool:
    """Whether the sender counts as a teacher. This grants no rights, so it may be out of date."""
    standing = turn.membership(ctx.chat.chat_id, turn.person.id)
    if standing is Standing.UNKNOWN:
        return turn.person.id in teachers_of(ctx)
    return standing is Standing.ADMIN


def require_member(turn: Turn, chat_id: int) -> bool:
    """Whether the sender is in the class. One who is not is told only how to get in."""
    if not (is_member := turn.is_member(chat_id)):
        turn.tell(turn.t("members-only"))
    return is_member


def require_admin(turn: Turn) -> bool:
    """Whether the sender is an administrator here. One who is not is told so."""
    if not turn.is_admin():
        turn.refuse(turn.t("admins-only"))
        return False
    note_teacher(turn, turn)
    return True


def note_teacher(turn: Turn, ctx: ChatContext) -> None:
    if turn.person.id > 0 and not ctx.chat.private:
        put(turn.db, teachers, user_id=turn.person.id, chat_id=ctx.chat.chat_id)
        own = _named(turn, turn.person)
        if shown_names.find(ctx, own.id, own.name) != own.name:
            # Her name is hers, even if a pupil showed by it first.
            shown_names.release(ctx, own.name, keepers=set(teachers_of(ctx)))
            shown_names.give_up(ctx, own.id)
            names_in(ctx, [own.id])


def review_teachers(turn: Turn, group: ChatContext) -> None:
    """Returns to the roster any member who was an administrator and no longer is."""
    here = group.chat.chat_id
    played = select(members.c.user_id).filter_by(chat_id=here)
    taught = _TEACHERS.filter_by(chat_id=here)
    for each in sorted(set(turn.db.scalars(played.intersect(taught))) - {turn.person.id}):
        if turn.membership(here, each) is Standing.MEMBER:
            turn.db.execute(teachers.delete().filter_by(chat_id=here, user_id=each))


def classes_taught(turn: Turn) -> list[ChatContext]:
    """The classes that the sender last ran, by title. Check their rights before acting on one."""
    found = turn.db.scalars(select(teachers.c.chat_id).filter_by(user_id=turn.person.id))
    found_chats = filter(None, map(turn.at, sorted(found)[:MOST_CLASSES]))
    return alphabetical(found_chats, lambda ctx: ctx.chat.title)


def teachers_of(group: ChatContext) -> Sequence[int]:
    """The ids of those who were its administrators when Telegram was last asked."""
    return on_rows(group.db, _TEACHERS, chat_id=group.chat.chat_id).scalars().all()


def classes_joined(ctx: ChatContext, user_id: int) -> list[ChatContext]:
    """The classes in which someone has played. They may have left since."""
    found = ctx.db.scalars(select(members.c.chat_id).filter_by(user_id=user_id)).all()
    return list(filter(None, map(ctx.at, found)))


def class_ids(user_id: int) -> CompoundSelect[int]:
    """Selects the classes where someone has played or taught."""
    return union(*(select(it.c.chat_id).filter_by(user_id=user_id) for it in (members, teachers)))


def require_private(turn: Turn, payload: str, invitation: str | None = None) -> bool:
    """Whether this is a private chat. If not, the sender gets a way to theirs.

    With the id of an `invitation`, the whole class is shown that message and the way.
    """
    if not turn.chat.private:
        way = button(turn.t("open-private"), links.ENTER(payload))
        show = turn.reply if invitation else turn.aside
        show(Screen(turn.t(invitation or "private-only"), [[way]]))
    return turn.chat.private


def way_to_private(turn: Turn, payload: str, message: str) -> Screen:
    way = link_button(turn.t("open-private"), links.url(turn, payload))
    return Screen(turn.t(message), [[way]])


def lead_to_private(turn: Turn, payload: str, message: str) -> None:
    turn.aside(way_to_private(turn, payload, message))


def require_origin(turn: Turn) -> ChatContext | None:
    """Where the link that the sender opened was made. If it has expired, they are told so."""
    if not (origin := links.origin(turn, turn.text)):
        turn.reply(turn.t("link-expired"))
    return origin


def require_class(turn: Turn) -> bool:
    """Whether this is a group or channel. If not, the sender is told how to get one."""
    if turn.chat.private:
        turn.tell(turn.t("class-only"))
    return not turn.chat.private


def own_class(turn: Turn, chat_id: int, topic: int = 0) -> ChatContext | None:
    """A group or channel that the sender is an administrator of now. If not, they are told so."""
    ctx = turn.at(chat_id, topic) if chat_id < 0 else None
    if ctx and turn.is_admin(ctx.chat.chat_id):
        turn.boards.about = ctx.chat.chat_id
        note_teacher(turn, ctx)
        review_teachers(turn, ctx)
        return ctx
    turn.refuse(turn.t("admins-only"))
    return None


def own_class_in_private(turn: Turn, chat_id: int, topic: int = 0) -> ChatContext | None:
    """`own_class`, for pages that pupils must not see. Outside a private chat, silently None."""
    return own_class(turn, chat_id, topic) if turn.chat.private else None


def fit_here(turn: Turn, text: str) -> bool:
    """Whether the bot may spell out a text that someone sent in disguise. If not, they are told."""
    languages = languages_of(turn)
    if turn.chat.private or (
        is_fit(text, languages)
        if len(text) < 200
        else turn.compute(is_fit, text, languages, slow=False)
    ):
        return True
    turn.tell(turn.t("unfit-here"))
    return False


def may_stop(turn: Turn, starter: int, played_at: float) -> bool:
    """Whether the sender may end a game. One who may not is told so."""
    idle = turn.now - played_at >= IDLE_MINUTES * 60
    if turn.person.id == starter or idle or turn.is_admin():
        return True
    turn.refuse(turn.t("stop-refused", minutes=IDLE_MINUTES))
    return False
