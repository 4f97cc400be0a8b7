"""One chat or forum topic, as a transaction sees it: its sessions, boards and language."""

import json
import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, select
from telegram.constants import ChatType

from runtime import chats, comments
from runtime.catalogue import Catalogue, Translator
from runtime.chats import Chat
from runtime.clock import DAY, Clock
from runtime.outbox.boards import Boards
from runtime.parts import Parts
from runtime.rights import Rights
from runtime.screen import Screen
from runtime.settings import Settings
from runtime.store import Store
from runtime.store.tables import outbox, sessions

log = logging.getLogger(__name__)

IDLE_SECONDS = 180 * DAY
TEXT_SECONDS = 18 * 3600
"""For a state that holds someone's unfinished text. With the wait for a sweep, under a day."""
DAMAGED = "damaged-"
"""Begins the name of a session that has been set aside."""

_HERE = (sessions.c.chat_id == bindparam("chat")) & (sessions.c.topic == bindparam("place"))
_SESSION = _HERE & (sessions.c.activity == bindparam("name"))
_LOAD = select(sessions.c.state, sessions.c.version).where(_SESSION)
_SAVE = sessions.update().where(_SESSION)
_LATEST_FIRST = select(sessions.c.activity).where(_HERE).order_by(sessions.c.saved_at.desc())


class State(Protocol):
    """A frozen dataclass, stored as JSON."""

    @property
    def id(self) -> str:
        """Its buttons name it, and stop working when it changes."""


S = TypeVar("S", bound=State)
Json = dict[str, Any]


@dataclass(eq=False)
class Slot(Generic[S]):
    """As much of an `Activity` as a context needs: how its state is stored and drawn."""

    name: str
    state_type: type[S]
    view: Callable[["ChatContext", S], Screen] | None = None
    running: Callable[[S], bool] = lambda state: True
    replaceable: Callable[[S], bool] | None = None
    """Whether it only waits for an answer and holds no work, so that anything new replaces it."""
    due: Callable[[S], float | None] = lambda state: None
    """Its next deadline, which is stored with the state."""
    upgrades: Sequence[Callable[[Json], Json]] = ()
    """Each takes a stored state to the next version. Add one at the end for any change to the
    state but a new field with a default."""
    keeps: float = IDLE_SECONDS
    """How long a state that nobody saves is kept."""
    takes_text: bool = field(default=False, init=False)

    @cached_property
    def codec(self) -> TypeAdapter[S]:
        return TypeAdapter(self.state_type)

    def decode(self, stored: str, version: int) -> S:
        for upgrade in self.upgrades[version - 1 :]:
            stored = json.dumps(upgrade(json.loads(stored)))
        return self.codec.validate_json(stored)


@dataclass(frozen=True)
class Shared:
    """What is the same for every chat."""

    settings: Settings
    catalogue: Catalogue
    parts: Parts
    """All that the features declare."""
    username: str
    clock: Clock
    rights: Rights
    store: Store
    rng: Random = field(default_factory=Random)

    @cached_property
    def activities(self) -> Mapping[str, Slot[Any]]:
        return {each.name: each for each in self.parts.all(Slot)}

    def translator(self, chat: Chat) -> Translator:
        return self.catalogue.translator(chat.choices.get("language") or chat.language)


class ChatContext:
    def __init__(self, shared: Shared, db: Connection, chat: Chat, topic: int = 0) -> None:
        self.shared = shared
        self.db = db
        self.chat = comments.with_class_choices(db, chat)
        self.topic = topic
        self.now = shared.clock.now()
        self._acted_at: float | None = None
        self.rng = shared.rng
        self.touched: set[int] = set()
        """The chats that the outbox should look at after the commit."""
        self.boards = Boards(db, chat.chat_id, topic, self.now)
        self._here = {"chat": chat.chat_id, "place": topic}

    @property
    def person_id(self) -> int | None:
        """Who is acting, if that is someone who can be written to."""
        return None

    @property
    def acted_at(self) -> float:
        """The earliest that the person can have done what is being applied. Work counts by this,
        so an outage makes nobody late."""
        return min(self.now, self._acted_at or self.now)

    @property
    def t(self) -> Translator:
        return self.shared.translator(self.chat)

    def at(self, chat_id: int, topic: int = 0) -> "ChatContext | None":
        """Another chat, in the same transaction; None if the bot has never heard from it."""
        # An id may come from a forged button, and be more than its column can hold.
        chat = chats.find(self.db, chat_id) if abs(chat_id) < 2**63 and topic < 2**31 else None
        if chat is None:
            return None
        ctx = ChatContext(self.shared, self.db, chat, topic)
        ctx.touched, ctx._acted_at = self.touched, self._acted_at
        ctx.boards.asker = None if chat.private else self.person_id
        ctx.boards.about = None if self.chat.private else self.chat.chat_id
        return ctx

    def peek(self, chat_id: int, topic: int = 0) -> "ChatContext | None":
        """Another chat, only to read. Unlike `at`, it takes no lock."""
        chat = chats.peek(self.db, chat_id)
        return ChatContext(self.shared, self.db, chat, topic) if chat else None

    def private(self, user_id: int) -> "ChatContext":
        """Someone's private chat, to write to. It may never have been stored, or have expired."""
        if not chats.find(self.db, user_id):
            chats.meet(self.db, Chat(user_id, ChatType.PRIVATE, language=self.t.language))
        found = self.at(user_id)
        assert found
        return found

    def choose(self, **choices: object) -> None:
        """Remembers settings for the whole chat. A channel and its comments share them."""
        if self.chat.choices | choices != self.chat.choices:
            self.chat = comments.choose(self.db, self.chat, choices)

    def new_id(self) -> str:
        """A name for a round, so that the buttons of an earlier one are known as old."""
        return f"{self.rng.getrandbits(32):x}"

    def load(self, activity: Slot[S]) -> S | None:
        row = self.db.execute(_LOAD, self._here | {"name": activity.name}).first()
        try:
            return activity.decode(row.state, row.version) if row else None
        except (ValueError, LookupError, TypeError):
            self.set_aside(activity.name)
            return None

    def set_aside(self, name: str) -> None:
        """Keeps a damaged session under another name, so that the chat can start afresh."""
        log.error("Chat %s: its %s session is damaged and is set aside.", self.chat.chat_id, name)
        aside = DAMAGED + name
        self.db.execute(sessions.delete().where(_SESSION), self._here | {"name": aside})
        self.db.execute(_SAVE, self._here | {"name": name, "activity": aside, "due_at": None})
        if board := self.boards.find(name):
            self.boards.retire(board, None)

    def running(self) -> list[tuple[Slot[Any], Any]]:
        """The activities that are going on here, with their states, the last played first."""
        names = [name for (name,) in self.db.execute(_LATEST_FIRST, self._here).all()]
        found = ((each, self.load(each)) for each in map(self.shared.activities.get, names) if each)
        return [(each, state) for each, state in found if state and each.running(state)]

    def is_against_the_clock(self) -> bool:
        """Whether an activity with a deadline, such as a race, is running here."""
        return any(each.due(state) for each, state in self.running())

    def save(self, activity: Slot[S], state: S, *, redraw: bool = True) -> None:
        row = {
            "state": activity.codec.dump_json(state).decode(),
            "version": len(activity.upgrades) + 1,
            "saved_at": self.now,
            "due_at": activity.due(state),
        }
        if not self.db.execute(_SAVE, self._here | {"name": activity.name} | row).rowcount:
            key = {"chat_id": self.chat.chat_id, "topic": self.topic, "activity": activity.name}
            self.db.execute(sessions.insert(), key | row)
        if redraw:
            self.touch(activity)

    def touch(self, activity: Slot[S]) -> None:
        """Has the board redrawn."""
        if activity.view:
            self.boards.touch(activity.name)
            self.touched.add(self.chat.chat_id)

    def advance(self, activity: Slot[S], state: S) -> None:
        """Saves a move. A `Turn` also makes sure that whoever made it can see the board."""
        self.save(activity, state)

    def begin(self, activity: Slot[S], state: S) -> None:
        """Starts afresh on a new board. The old board stays in the chat, showing how it ended."""
        self._retire(activity)
        self.save(activity, state)
        self.show(activity, news=not self.chat.private)

    def end(self, activity: Slot[S]) -> None:
        """Forgets the state. The board stays in the chat, showing the last of it."""
        self._retire(activity)
        self.db.execute(sessions.delete().where(_SESSION), self._here | {"name": activity.name})

    def drop(self, name: str) -> None:
        """Deletes a session and its board's row, without the last drawing that `end` keeps."""
        key = {"chat_id": self.chat.chat_id, "topic": self.topic, "activity": name}
        for table in (sessions, outbox):
            self.db.execute(table.delete().filter_by(**key))

    def _retire(self, activity: Slot[S]) -> None:
        if board := self.boards.find(activity.name):
            self.boards.retire(board, self.draw(activity) if board.changes else None)

    def show(self, activity: Slot[S], *, news: bool = False) -> None:
        """Brings the board to the bottom of the chat. Only `news` rings phones."""
        if activity.view:
            self.boards.post(activity.name, news)
            self.touched.add(self.chat.chat_id)
        # Someone else's move put it there, so it is no longer clear what typed text is meant for.
        if activity.takes_text and self.chat.focus != activity.name:
            self.focus(None)

    def surface(self, activity: Slot[S], *, always: bool = False) -> None:
        """Brings the board down, if later messages have pushed it out of sight."""
        board = self.boards.find(activity.name)
        if always or not board or board.buried:
            # It takes the place of an edit, so it counts towards nobody's flood.
            asked = self.boards.asked
            self.show(activity)
            self.boards.asked = asked

    def drawn(self, activity: Slot[S]) -> bool:
        """Whether the board in the chat shows the stored state yet."""
        board = self.boards.find(activity.name)
        return bool(board and not board.changes)

    def redraw(self) -> None:
        """For a change of settings that the running boards show."""
        for activity, _ in self.running():
            self.touch(activity)

    def draw(self, activity: Slot[S]) -> Screen | None:
        state = self.load(activity)
        return activity.view(self, state) if activity.view and state else None

    def say(
        self,
        screen: Screen | str,
        reply_to: int | None = None,
        *,
        news: bool = False,
        awaited_by: Slot[Any] | None = None,
        receipt: str | None = None,
    ) -> None:
        """Only `news` rings phones. What came of the message is told to the activity that awaits
        it, or with its `receipt` to `Callbacks.receipt`."""
        screen = Screen(screen) if isinstance(screen, str) else screen
        self.boards.send(screen, reply_to, news, awaited_by.name if awaited_by else None, receipt)
        self.touched.add(self.chat.chat_id)

    def focus(self, activity: Slot[S] | None) -> None:
        """From now on, what is typed in this private chat goes to the activity."""
        name = activity.name if activity else ""
        if self.chat.private and self.chat.focus != name:
            self.chat = chats.change(self.db, self.chat, focus=name)


def follow_upgrade(shared: Shared, old_id: int, new_id: int, db: Connection) -> None:
    """Moves a group's data to its supergroup, and posts the running games there."""
    if moved := chats.move(db, old_id, new_id):
        ChatContext(shared, db, moved).redraw()
