"""Reads a class's marks and answers for the workbook."""

import json
from datetime import timedelta

from sqlalchemy import Connection, Integer, Text, cast, func, select

from handlers.classes import times
from handlers.marks.recipe import BETWEEN_ANSWERS, Class, Column, State, pack
from handlers.work import assignments
from handlers.work.assignments import Assignment, Work
from handlers.work.attempts import COUNTS, attempt
from handlers.work.counting import counted
from runtime.catalogue import Translator
from runtime.chats import Chat
from runtime.context import ChatContext, Shared
from runtime.store.tables import chats

LABELS = (
    *("pupil", "mean", "late", "unfinished", "answers", "assignment", "date", "word"),
    *("right", "key", "weeks", "week", "mean-mark", "finished"),
)
_ANSWER = (
    cast(attempt.user_id, Text)
    + " "
    + cast(cast(attempt.won, Integer), Text)
    + " "
    + cast(attempt.slips, Text)
    + " "
    + func.replace(func.coalesce(attempt.given, ""), BETWEEN_ANSWERS, " ")
)
# The database joins each word's answers, as Python would take seconds over so many rows.
_BY_WORD = select(
    attempt.item_id, func.max(attempt.text), func.aggregate_strings(_ANSWER, BETWEEN_ANSWERS)
).group_by(attempt.item_id)


def gather(shared: Shared, recipe: str, db: Connection) -> str:
    """A line for each class that the recipe names, in the teacher's language."""
    language, chat_ids, _ = json.loads(recipe)
    rows = db.execute(chats.select().where(chats.c.chat_id.in_(chat_ids)).order_by(chats.c.title))
    t = shared.catalogue.translator(language)
    return "\n".join(_class(t, ChatContext(shared, db, Chat(*row))) for row in rows.all())


def _class(t: Translator, group: ChatContext) -> str:
    every = sorted(assignments.of_class(group), key=lambda each: each.dated_at)
    pupils = [(each.user_id, each.name) for each in counted(group)]
    head = Class(group.chat.title, pupils, {it: t.plain(f"marks-{it}") for it in LABELS})
    return pack(head, (_column(t, group, each) for each in every))


def _column(t: Translator, group: ChatContext, assignment: Assignment) -> Column:
    at = assignment.dated_at
    day, work = times.local(group, at).date(), assignments.all_work(group, assignment)
    title = assignments.heading(t, assignment)
    task = assignments.tasks(group).get(assignment.task)
    return Column(
        f"{title} · {t.plain(f'task-{task.name}')}"
        if task and task.use and not task.is_test
        else title,
        times.written(t, group, at, "marks-date-form"),
        str(day - timedelta(day.weekday())),
        [(who, it.percent or 0, _state(it, assignment)) for who, it in work.items() if it.total],
        _words(group, assignment),
    )


def _state(work: Work, assignment: Assignment) -> State:
    return "late" if work.is_late(assignment) else "done" if work.done_at else "unfinished"


def _words(group: ChatContext, assignment: Assignment) -> list[tuple[str, str]]:
    """In the list's order and spelling, and then any that it no longer has."""
    # "+ 0" keeps SQLite from walking all of the class's results by the other index.
    its = attempt.game == assignment.id, attempt.chat_id + 0 == group.chat.chat_id
    answered = {
        key: (text, given) for key, text, given in group.db.execute(_BY_WORD.where(*its, COUNTS))
    }
    listed = assignments.items(group, assignment)
    words = [(word.text, answered.pop(word.id)[1]) for word in listed if word.id in answered]
    return [*words, *answered.values()]
