"""What a transaction can ask of the outbox: new screens, and changes to the boards.

A board is the one message that shows an activity in a chat or topic. Its row counts the changes
that have not been drawn, so many moves cost one edit and none is forgotten in a restart.
"""

import json
from dataclasses import asdict

from markupsafe import Markup
from sqlalchemy import Connection, bindparam, case, func, select

from runtime.screen import Media, Screen
from runtime.store.tables import AnyRow, outbox

_CHAT = outbox.c.chat_id == bindparam("chat")
_HERE = _CHAT & (outbox.c.topic == bindparam("place"))
_BOARD = _HERE & (outbox.c.activity == bindparam("name"))
_FIND = outbox.select().where(_BOARD)
_TOUCH = (
    outbox.update()
    .where(_BOARD)
    .values(
        changes=outbox.c.changes + 1,
        owed_since=case((outbox.c.changes == 0, bindparam("now")), else_=outbox.c.owed_since),
    )
)
_BURY = outbox.update().where(_HERE).values(buried=True)


def freeze(screen: Screen) -> str:
    return json.dumps([screen.html, screen.keyboard, screen.media and asdict(screen.media)])


def thaw(frozen: str) -> Screen:
    html, keyboard, media = json.loads(frozen)
    return Screen(Markup(html), keyboard, media and Media(**media))


class Boards:
    def __init__(self, db: Connection, chat_id: int, topic: int, now: float) -> None:
        self._db = db
        self._here = {"chat": chat_id, "place": topic, "now": now}
        self._new = {"chat_id": chat_id, "topic": topic, "owed_since": now}
        self.asked = False
        """Whether a message has been asked for, other than the redraw of a board."""
        self.asker: int | None = None
        """Who is told, in private, if the chat refuses it."""
        self.thread: int | None = None
        """The channel's post among whose comments new messages belong."""

    def waiting(self) -> int:
        """How many screens the chat is owed."""
        screens = select(func.count()).where(_CHAT, outbox.c.activity.is_(None))
        return self._db.scalar(screens, self._here) or 0

    def is_waiting(self, screen: Screen) -> bool:
        twin = select(outbox.c.id).where(_HERE, outbox.c.screen == freeze(screen))
        return bool(self._db.scalar(twin.where(outbox.c.message_id.is_(None)), self._here))

    def send(
        self, screen: Screen, reply_to: int | None, rings: bool, awaited_by: str | None
    ) -> None:
        self._db.execute(_BURY, self._here)
        self._add(
            screen=freeze(screen),
            reply_to=reply_to or self.thread,
            rings=rings,
            asker=self.asker,
            awaited_by=awaited_by,
        )

    def edit(self, message_id: int, screen: Screen) -> None:
        """Replaces a message that is no board. Edits that wait together become one."""
        waiting = outbox.update().where(
            _HERE, outbox.c.message_id == message_id, outbox.c.activity.is_(None)
        )
        newest = waiting.values(screen=freeze(screen), changes=outbox.c.changes + 1)
        if not self._db.execute(newest, self._here).rowcount:
            self._add(screen=freeze(screen), message_id=message_id)

    def find(self, activity: str) -> AnyRow | None:
        return self._db.execute(_FIND, self._here | {"name": activity}).first()

    def activity_of(self, message_id: int) -> str | None:
        board = outbox.select().where(_HERE, outbox.c.message_id == message_id)
        row = self._db.execute(board, self._here).first()
        return row.activity if row else None

    def touch(self, activity: str) -> None:
        self._db.execute(_TOUCH, self._here | {"name": activity})

    def touch_all(self) -> None:
        """Every board of the chat, in all its topics: any may have missed a change."""
        boards = outbox.update().where(_CHAT, outbox.c.activity.is_not(None))
        self._db.execute(boards.values(changes=outbox.c.changes + 1), self._here)

    def post(self, activity: str, rings: bool) -> None:
        """Puts the board at the bottom of the chat, in place of any further up."""
        self.asked = True
        self._db.execute(_BURY, self._here)
        row: dict[str, object] = {"buried": False, "asker": self.asker}
        # A board stays among its comments, and news that has not gone yet is still news.
        row |= {"reply_to": self.thread} if self.thread else {}
        row |= {"rings": True} if rings else {}
        values = self._here | row | {"name": activity, "repost": True}
        if not self._db.execute(_TOUCH, values).rowcount:
            self._add(activity=activity, **row)

    def retire(self, board: AnyRow, last: Screen | None) -> None:
        """Leaves the board's message in the chat, after one more edit if `last` is given."""
        row = outbox.c.id == board.id
        if last:
            values = {"activity": None, "screen": freeze(last), "changes": outbox.c.changes + 1}
            self._db.execute(outbox.update().where(row).values(values))
        else:
            self._db.execute(outbox.delete().where(row))

    def _add(self, **row: object) -> None:
        self.asked = True
        self._db.execute(outbox.insert(), self._new | row)
