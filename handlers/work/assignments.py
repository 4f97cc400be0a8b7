"""An assignment: a class, a task, when it is due, and its own copy of the items that it asks.

So nothing that is done to a list changes work that was set on it, or a mark.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from secrets import token_hex
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Double,
    Index,
    Integer,
    Select,
    Table,
    Text,
    exists,
    func,
    select,
)

from engine.items import Item
from engine.questions import KINDS, Question, Use, kinds_for
from engine.questions.question import credit
from handlers.chat.options import Option
from handlers.classes import times
from handlers.classes.people import members
from handlers.lists import bans
from handlers.lists.lists import ITEMS
from handlers.work import terms
from runtime.catalogue import Translator
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.expiry import Expiry
from runtime.payload import CLASS
from runtime.payload import field as value
from runtime.store.tables import metadata, on_rows
from runtime.turn import Turn

TEST = "test"
PAPER, OUT_OF = "paper", "out_of"
"""The task of a column that she fills by hand, and the rule that holds its total."""
KIND, WPM = "kind", "wpm"
"""In its rules: the one kind of question that it asks, and the speed of any Morse code."""
EXERCISES = "exercises"
"""In its rules, if its items are exercises."""
LEFT_OUT = "left_out"
"""In its rules: it is no part of the mean."""
KEPT_SECONDS = 730 * DAY
ITEMS_KEPT = 20_000
LONGEST_TITLE = 40
OPEN_WEEKS = 8
"""After its deadline, or without one after it was set."""
ID = value(r"[\w-]{1,16}", str)
DO = "do" / CLASS / ID
"""A pupil's button that opens an assignment."""
MANAGE = "set" / CLASS / ID
"""The teacher's button to its page, and how the data of the buttons there starts."""
HAND = "hand" / CLASS / ID
"""Her button to the page where she enters or changes its marks."""

assignments = Table(
    "assignments",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("topic", BigInteger, nullable=False),
    Column("task", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("teacher", BigInteger, nullable=False),
    Column("opened_at", Double, nullable=False),
    Column("due_at", Double),
    Column("closed_at", Double),
    Column("reminded", Boolean, nullable=False),
    Column("summed_up", Boolean, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("items", JSON, nullable=False),
    Column("revision", Text, nullable=False),
    Column("term", Integer, nullable=False, server_default="1"),
    Index("assignments_of_term", "chat_id", "term"),
    Index("assignments_by_closing", "chat_id", "closed_at"),
)


@dataclass(frozen=True)
class Assignment:
    chat_id: int
    id: str
    topic: int
    task: str
    subject: str
    """A list's id, or numbers such as `1-5`."""
    title: str
    teacher: int
    """Who set it; negative if they were anonymous or have been forgotten."""
    opened_at: float
    due_at: float | None = None
    closed_at: float | None = None
    reminded: bool = False
    summed_up: bool = False
    rules: dict[str, Any] = field(default_factory=dict, compare=False)
    """The values of its task's options, and whatever else the task keeps."""
    revision: str = field(default_factory=lambda: token_hex(4))
    """Changes with its items, so that they can be kept in memory."""
    term: int = 1

    @property
    def counts(self) -> bool:
        """Whether it is part of the mean."""
        return not self.rules.get(LEFT_OUT)

    @property
    def key(self) -> dict[str, Any]:
        """The columns that name it in other tables."""
        return {"chat_id": self.chat_id, "assignment_id": self.id}

    @property
    def dated_at(self) -> float:
        return self.due_at or self.opened_at

    @property
    def is_released(self) -> bool:
        """Whether a test's marks have been given out."""
        return bool(self.rules.get("released"))

    @property
    def on_exercises(self) -> bool:
        return EXERCISES in self.rules

    @property
    def ends_at(self) -> float:
        """When it was closed, or else will close by itself."""
        return self.closed_at or self.dated_at + OPEN_WEEKS * 7 * DAY

    def is_open(self, now: float) -> bool:
        return now < self.ends_at


@dataclass(frozen=True)
class Task:
    """Something that can be set. Its messages are `task-NAME`, `task-NAME-title`, which gets a
    `$name` or else `$first` and `$last`, and for numbers `task-NAME-words`, which ask for it."""

    name: str
    open: Callable[[Turn, ChatContext, Assignment], None]
    """Begins or resumes it in a pupil's private chat. It gets the class too."""
    use: Use | None = None
    """For a task on a list: it is set on the items that some kind of question can ask there."""
    worth: Callable[[bool, int], float] = credit
    """Of an attempt, by whether it is right and by its slips."""
    numbers: int = 0
    """For a task on numbered things, such as maps: how many there are."""
    options: tuple[Option[Any], ...] = ()
    is_test: bool = False
    """Then a pupil sees no mark until the assignment `is_released`."""

    def kinds(self, item: Item, rules: Mapping[str, Any]) -> list[type[Question]]:
        """Those that can ask it under an assignment's rules, the first to be used."""
        if named := KINDS.get(rules.get(KIND, "")):
            return [named] if named.can_ask(item) else []
        return kinds_for(item, self.use) if self.use else []

    def can_ask(self, item: Item) -> bool:
        return bool(self.kinds(item, {}))

    def label(self, t: Translator, on_exercises: bool, rules: Mapping[str, Any]) -> str:
        """Homework is called Hangman only where it is played as that."""
        is_plain = self.use is Use.HOMEWORK and (on_exercises or rules.get(WPM))
        return t.plain("activity-homework" if is_plain else f"task-{self.name}")


_ASSIGNMENT = select(*(assignments.c[each.name] for each in fields(Assignment)))
_UNCLOSED = _ASSIGNMENT.filter_by(closed_at=None)


def is_old(now: float) -> ColumnElement[bool]:
    it = assignments.c
    return func.coalesce(it.closed_at, it.due_at, it.opened_at) < now - KEPT_SECONDS


def goes_with_assignment(table: Table) -> Expiry:
    """For a table with a `chat_id` and an `assignment_id`."""
    its = assignments.c.chat_id == table.c.chat_id, assignments.c.id == table.c.assignment_id
    return Expiry(table, lambda now: ~exists().where(*its, ~is_old(now)))


def tasks(ctx: ChatContext) -> dict[str, Task]:
    return {it.name: it for it in ctx.shared.parts.all(Task)}


def find(group: ChatContext, assignment_id: str) -> Assignment | None:
    row = on_rows(group.db, _ASSIGNMENT, chat_id=group.chat.chat_id, id=assignment_id).first()
    return Assignment(*row) if row else None


def locate(
    ctx: ChatContext, chat_id: int, assignment_id: str
) -> tuple[ChatContext, Assignment] | None:
    """From another chat: the class and the assignment."""
    group = ctx.at(chat_id)
    found = find(group, assignment_id) if group else None
    return (group, found) if group and found else None


def of_class(group: ChatContext, term: int | None = None) -> list[Assignment]:
    """The oldest first, of one term or of all."""
    return _oldest_first(group, _ASSIGNMENT.filter_by(term=term) if term else _ASSIGNMENT)


def unclosed(group: ChatContext) -> list[Assignment]:
    """Open or run out, the oldest first. A new term closes them all, so they stay few."""
    return _oldest_first(group, _UNCLOSED)


def open_since(group: ChatContext, since: float) -> list[Assignment]:
    """Those that have been open at any time since then, the oldest first."""
    closed = _oldest_first(group, _ASSIGNMENT.where(assignments.c.closed_at > since))
    found = (each for each in closed + unclosed(group) if each.is_open(since))
    return sorted(found, key=lambda each: each.opened_at)


def _oldest_first(group: ChatContext, which: Select[*tuple[Any, ...]]) -> list[Assignment]:
    found = group.db.execute(which.filter_by(chat_id=group.chat.chat_id))
    return sorted((Assignment(*row) for row in found), key=lambda it: (it.opened_at, it.id))


def latest(group: ChatContext, most: int, of_tasks: Collection[str]) -> list[Assignment]:
    """The newest first."""
    it = assignments.c
    found = _ASSIGNMENT.where(it.chat_id == group.chat.chat_id, it.task.in_(of_tasks))
    newest = found.order_by(it.term.desc(), it.opened_at.desc()).limit(most)
    return [Assignment(*row) for row in group.db.execute(newest)]


def open_to(ctx: ChatContext, user_id: int) -> list[Assignment]:
    """In all of a pupil's classes, the soonest due first."""
    theirs = assignments.c.chat_id.in_(select(members.c.chat_id).filter_by(user_id=user_id))
    found = (Assignment(*row) for row in ctx.db.execute(_UNCLOSED.where(theirs)))
    still_open = (each for each in found if each.is_open(ctx.now))
    return sorted(still_open, key=lambda each: (each.due_at is None, each.dated_at))


def open_in(group: ChatContext) -> list[Assignment]:
    return [each for each in unclosed(group) if each.is_open(group.now)]


def add(group: ChatContext, assignment: Assignment, items: Sequence[Item]) -> None:
    stored = ITEMS.dump_python(tuple(items), exclude_defaults=True)
    group.db.execute(
        assignments.insert(),
        vars(assignment) | {"items": stored, "term": terms.current(group).number},
    )


def save(group: ChatContext, assignment: Assignment) -> None:
    """All but its items and its term."""
    this = assignments.update().filter_by(chat_id=group.chat.chat_id, id=assignment.id)
    group.db.execute(
        this.values(vars(assignment) | {it: assignments.c[it] for it in ("revision", "term")})
    )


def change_items(group: ChatContext, assignment: Assignment, new: Sequence[Item]) -> Assignment:
    stored, revision = ITEMS.dump_python(tuple(new), exclude_defaults=True), token_hex(4)
    this = assignments.update().filter_by(chat_id=group.chat.chat_id, id=assignment.id)
    group.db.execute(this.values(items=stored, revision=revision))
    return replace(assignment, revision=revision)


def _version(_: ChatContext, it: Assignment) -> tuple[int, str, str]:
    return it.chat_id, it.id, it.revision


@cached(LRUCache(ITEMS_KEPT, lambda items: len(items) + 1), _version, Lock())
def items(group: ChatContext, assignment: Assignment) -> Sequence[Item]:
    """Kept in memory, as a whole class opens one assignment at the same moment."""
    this = select(assignments.c["items"]).filter_by(chat_id=group.chat.chat_id, id=assignment.id)
    return ITEMS.validate_python(group.db.scalar(this) or ())


@cached(
    LRUCache(ITEMS_KEPT, lambda items: len(items) + 1),
    lambda group, it: (*_version(group, it), *bans.of_class(group)),
    Lock(),
)
def asked(group: ChatContext, assignment: Assignment) -> Mapping[str, Item]:
    """Its items by their ids, less any that are banned, or that mending has left with no clue."""
    task = tasks(group)[assignment.task]
    askable = (it for it in items(group, assignment) if task.kinds(it, assignment.rules))
    return {item.id: item for item in filter(bans.allows(group), askable)}


def kinds(ctx: ChatContext, assignment: Assignment, item: Item) -> list[type[Question]]:
    return tasks(ctx)[assignment.task].kinds(item, assignment.rules)


def shows_marks(ctx: ChatContext, assignment: Assignment) -> bool:
    """Whether its pupils may know their marks."""
    return assignment.is_released or not tasks(ctx)[assignment.task].is_test


def numbered(subject: str) -> list[str]:
    """The items of a subject such as `1-5`."""
    first, last = map(int, subject.split("-"))
    return [str(number) for number in range(first, last + 1)]


def heading(t: Translator, assignment: Assignment) -> str:
    """Plain text, such as "Week 4" or "Maps 1 to 5"."""
    first, _, last = assignment.subject.partition("-")
    if assignment.title and first.isdigit() and last.isdigit():  # She has renamed it.
        return assignment.title
    message = f"task-{assignment.task}-title"
    return t.plain(message, name=assignment.title, first=first, last=last)


def when_due(t: Translator, group: ChatContext, assignment: Assignment) -> str:
    if not assignment.due_at:
        return t("due-never")
    return t("due-on", date=times.written(t, group, assignment.due_at))
