"""What a transaction can ask of the outbox: new screens, and changes to the boards.

A board is the one message that shows an activity in a chat or topic. Its row counts the changes
that have not been drawn, so many moves cost one edit and none is forgotten in a restart.
"""

import json
import re
from dataclasses import asdict, replace

from markupsafe import Markup
from sqlalchemy import Connection, bindparam, case, func, literal_column, select

from runtime.outbox.asides import Aside
from runtime.screen import MARK, Media, Screen
from runtime.store.tables import AnyRow, outbox

# Spelled out, as SQLite uses a partial index only for a condition that it can read.
IS_OWED = outbox.c.changes > literal_column("0")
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
_ADD = outbox.insert().inline()
_DROP = outbox.delete().where(outbox.c.id == bindparam("row"))


def freeze(screen: Screen) -> str:
    return json.dumps([screen.html, screen.keyboard, screen.media and asdict(screen.media)])


def thaw(frozen: str) -> Screen:
    html, keyboard, media = json.loads(frozen)
    return Screen(Markup(html), keyboard, media and Media(**media))


def leave_out(db: Connection, who: int) -> None:
    """Takes what is `about` a person out of waiting messages. One about a class goes whole."""
    theirs = re.compile(f"\ufdd0{who}\ufdd2.*?\ufdd1{who}\ufdd2", re.DOTALL)
    for row in db.execute(
        outbox.select().where(IS_OWED, outbox.c.names.contains(f" {who} "))
    ).all():
        before, this = thaw(row.screen), outbox.c.id == row.id
        media = before.media and replace(before.media, content=theirs.sub("", before.media.content))
        keyboard = [[it for it in keys if f":{who}" not in str(it)] for keys in before.keyboard]
        after = Screen(Markup(theirs.sub("", before.html)), keyboard, media)
        if who < 0 or not after.html:
            db.execute(outbox.delete().where(this))
        else:
            names = row.names.replace(f" {who} ", "")
            db.execute(outbox.update().where(this).values(screen=freeze(after), names=names))


class Boards:
    def __init__(self, db: Connection, chat_id: int, topic: int, now: float) -> None:
        self._db = db
        self._here = {"chat": chat_id, "place": topic, "now": now}
        self._new = {"chat_id": chat_id, "topic": topic, "owed_since": now}
        self.asked = False
        """Whether a message has been asked for, other than the redraw of a board."""
        self.asker: int | None = None
        """Who is told, in private, if the chat refuses it."""
        self.about: int | None = None
        """The class that this private chat's new messages are about."""
        self.thread: int | None = None
        """The channel's post among whose comments new messages belong."""

    def waiting(self) -> int:
        """How many screens the chat is owed."""
        screens = select(func.count()).where(_CHAT, outbox.c.screen.is_not(None))
        return self._db.scalar(screens, self._here) or 0

    def is_waiting(self, screen: Screen) -> bool:
        twin = select(outbox.c.id).where(_HERE, outbox.c.screen == freeze(screen))
        for_all = twin.where(outbox.c.message_id.is_(None), outbox.c.aside.is_(None))
        return bool(self._db.scalar(for_all, self._here))

    def send(
        self,
        screen: Screen,
        reply_to: int | None,
        rings: bool,
        awaited_by: str | None,
        receipt: str | None,
    ) -> None:
        self._db.execute(_BURY, self._here)
        self._add(
            **self._frozen(screen),
            reply_to=reply_to or self.thread,
            rings=rings,
            asker=self.asker,
            awaited_by=awaited_by,
            receipt=receipt,
        )

    def send_aside(self, screen: Screen, reply_to: int | None, aside: Aside) -> None:
        """It buries no board, as nobody else sees it."""
        row = {"reply_to": reply_to or self.thread, "asker": self.asker, "aside": aside.freeze()}
        self._add(**self._frozen(screen), **row)

    def make_public(self, row: AnyRow) -> None:
        """Turns an aside into an ordinary message. One answer serves all who asked the same."""
        screen, this = Aside.thaw(row.aside).otherwise or row.screen, outbox.c.id == row.id
        # A row loses its asker when they are forgotten.
        if not row.asker or self.is_waiting(thaw(screen)):
            self._db.execute(_DROP, {"row": row.id})
        else:
            self._db.execute(_BURY, self._here)
            self._db.execute(outbox.update().where(this).values(screen=screen, aside=None))

    def edit(self, message_id: int, screen: Screen) -> None:
        """Replaces a message that is no board. Edits that wait together become one."""
        waiting = outbox.update().where(
            _HERE, outbox.c.message_id == message_id, outbox.c.activity.is_(None)
        )
        newest = waiting.values(**self._frozen(screen), changes=outbox.c.changes + 1)
        if not self._db.execute(newest, self._here).rowcount:
            self._add(**self._frozen(screen), message_id=message_id)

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
            values = {"activity": None, "changes": outbox.c.changes + 1, **self._frozen(last)}
            self._db.execute(outbox.update().where(row).values(values))
        else:
            self._db.execute(_DROP, {"row": board.id})

    def _frozen(self, screen: Screen) -> dict[str, str]:
        named = MARK.findall(screen.html + (screen.media.content if screen.media else ""))
        names = "".join(f" {each} " for each in {*named, self.about} if each)
        return {"screen": freeze(screen), "names": names}

    def _add(self, **row: object) -> None:
        self.asked = True
        self._db.execute(_ADD, self._new | {"changes": 1, "buried": False, "repost": False} | row)
