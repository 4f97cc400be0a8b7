"""Who is in a class, by the names that its teacher knows them by."""

from collections import Counter
from dataclasses import dataclass, replace

from sqlalchemy import BigInteger, Column, Double, Index, Table, Text, select

from engine.alphabetical import alphabetical
from engine.names import likeness, may_mean, name_words
from handlers.classes.people import members, players, teachers
from runtime.context import ChatContext
from runtime.payload import field
from runtime.screen import about, clip
from runtime.store.tables import metadata

LONGEST_OWN_NAME = 30
"""Beside a register, where a remark follows it."""
WHO = field(r"[0-9a-f]{1,8}|u\d{1,18}", str)
"""A `Seat.key` in a button."""

register = Table(
    "register",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("added_at", Double, nullable=False),
    Column("user_id", BigInteger),
    Index("register_of_pupil", "user_id"),
)
# Those who found no name of theirs.
newcomers = Table(
    "newcomers",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("came_at", Double, nullable=False),
)


@dataclass(frozen=True)
class Line:
    chat_id: int
    id: str
    name: str
    added_at: float
    user_id: int | None = None


@dataclass(frozen=True)
class Seat:
    user_id: int | None
    """None for a line of the register that nobody holds."""
    bare_name: str
    line: Line | None = None
    remark: str = ""
    namesake: int = 0
    """Their number among those of the same name; 0 if there is no other."""

    @property
    def key(self) -> str:
        return self.line.id if self.line else f"u{self.user_id}"

    @property
    def numbered(self) -> str:
        return f"{self.bare_name} ({self.namesake})" if self.namesake else self.bare_name

    @property
    def name(self) -> str:
        """The name as the teacher sees it, with a remark if it is not from her register."""
        return f"{self.numbered} [{self.remark}]" if self.remark else self.numbered

    def about(self, text: str) -> str:
        return about(self.user_id, text) if self.user_id else text


def lines_of(ctx: ChatContext) -> list[Line]:
    found = register.select().filter_by(chat_id=ctx.chat.chat_id).order_by("added_at", "id")
    return [Line(*row) for row in ctx.db.execute(found)]


def roster(ctx: ChatContext) -> list[Seat]:
    """The register by name, then whoever else has played in the class and does not teach it.

    A pupil who is later made an administrator stays.
    """
    listed = [Seat(it.user_id, it.name, it) for it in lines_of(ctx)]
    here, held = ctx.chat.chat_id, {each.user_id for each in listed}
    staff = select(teachers.c.user_id).filter_by(chat_id=here)
    played = (
        select(members.c.user_id, players.c.name)
        .outerjoin(players, players.c.user_id == members.c.user_id)
        .where(members.c.chat_id == here, members.c.is_pupil | members.c.user_id.not_in(staff))
        .order_by(members.c.user_id)
    )
    others = [
        Seat(user, name or ctx.t.plain("someone"))
        for user, name in ctx.db.execute(played)
        if user not in held
    ]
    if listed and others:
        others = [
            Seat(
                it.user_id,
                clip(it.bare_name, LONGEST_OWN_NAME),
                remark=ctx.t.plain("seat-unlisted"),
            )
            for it in others
        ]
    return _numbered(listed) + _numbered(others)


def find(group: ChatContext, key: str) -> Seat | None:
    """A button may name someone who has claimed a line since."""
    return next((it for it in roster(group) if key in (it.key, f"u{it.user_id}")), None)


def named(seats: list[Seat], typed: str) -> list[Seat]:
    """All whom a typed name may mean. A name in full means its owner, and not a longer one."""
    found = [seat for seat in seats if may_mean(typed, seat.numbered)]
    in_full = [seat for seat in found if name_words(seat.numbered) == name_words(typed)]
    # A first name from Telegram is not her name for anyone.
    return in_full if in_full and not any(seat.remark for seat in in_full) else found


def _numbered(seats: list[Seat]) -> list[Seat]:
    called, seen, found = Counter(likeness(each.bare_name) for each in seats), Counter[str](), []
    for seat in alphabetical(seats, lambda each: each.bare_name):
        look = likeness(seat.bare_name)
        seen[look] += 1
        found.append(replace(seat, namesake=seen[look]) if called[look] > 1 else seat)
    return found
