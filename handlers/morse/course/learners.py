"""Each pupil's stored settings for the course, and their progress in each alphabet."""

import json
from collections import defaultdict

from sqlalchemy import BigInteger, Boolean, Column, Integer, Table, Text, select

from engine.morse import Alphabet
from engine.morse.koch import Progress
from engine.morse.speed import Pace
from engine.rounding import percent
from engine.words.word import Word
from handlers.classes.people import members
from runtime.context import ChatContext
from runtime.store.tables import AnyRow, metadata, put

COLUMNS = ("learnt", "tried", "accuracy")

learners = Table(
    "learners",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("sight", Boolean, nullable=False),
    Column("alphabet", Text, nullable=False, server_default=Alphabet.LATIN.value),
)

courses = Table(
    "courses",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("alphabet", Text, primary_key=True),
    Column("lesson", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("recent", Text, nullable=False),
    Column("weak", Text, nullable=False),
    Column("tried", Integer, nullable=False),
    Column("correct", Integer, nullable=False),
    Column("passed", Text, nullable=False, server_default="[]"),
)

paces = Table(
    "paces",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("kind", Text, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("wpm", Integer, nullable=False),
    Column("best", Integer, nullable=False),
    Column("weak", Text, nullable=False),
)


def _row(ctx: ChatContext, table: Table, **more: str) -> AnyRow | None:
    # A private chat's id is its owner's.
    return ctx.db.execute(table.select().filter_by(user_id=ctx.chat.chat_id, **more)).first()


def _progress(row: AnyRow) -> Progress:
    return Progress(
        lesson=row.lesson,
        finished=row.finished,
        recent=tuple(each == "1" for each in row.recent),
        weak=json.loads(row.weak),
        tried=row.tried,
        correct=row.correct,
        alphabet=Alphabet(row.alphabet),
        passed=frozenset(json.loads(row.passed)),
    )


def progress(ctx: ChatContext, alphabet: Alphabet | None = None) -> Progress:
    """The pupil's progress in `alphabet`, or by default in the one that they have chosen."""
    if not alphabet:
        learner = _row(ctx, learners)
        alphabet = Alphabet(learner.alphabet) if learner else Alphabet.LATIN
    row = _row(ctx, courses, alphabet=alphabet.value)
    return _progress(row) if row else Progress(alphabet=alphabet)


def passed(ctx: ChatContext) -> set[int]:
    """The lessons that the pupil has ever passed, in any alphabet."""
    return {lesson for alphabet in Alphabet for lesson in progress(ctx, alphabet).passed}


def begin(ctx: ChatContext) -> None:
    """Puts a newcomer in the course that their language starts with."""
    first = Alphabet(ctx.t.plain("learn-first-alphabet"))
    if first is not Alphabet.LATIN and not _row(ctx, learners):
        save(ctx, Progress(alphabet=first), sight=False)


def by_sight(ctx: ChatContext) -> bool:
    row = _row(ctx, learners)
    return bool(row and row.sight)


def save(ctx: ChatContext, progress: Progress, sight: bool) -> None:
    """Stores the progress, and makes its alphabet the chosen one."""
    user_id, alphabet = ctx.chat.chat_id, progress.alphabet.value
    put(ctx.db, learners, user_id=user_id, sight=sight, alphabet=alphabet)
    put(
        ctx.db,
        courses,
        user_id=user_id,
        alphabet=alphabet,
        lesson=progress.lesson,
        finished=progress.finished,
        recent="".join("1" if right else "0" for right in progress.recent),
        weak=json.dumps(progress.weak),
        tried=progress.tried,
        correct=progress.correct,
        passed=json.dumps(sorted(progress.passed)),
    )


def pace(ctx: ChatContext, word: Word) -> Pace:
    """The pupil's speed at words of this one's kind and language."""
    row = _row(ctx, paces, kind=word.kind, language=word.language)
    return Pace(row.wpm, row.best, json.loads(row.weak)) if row else Pace()


def save_pace(ctx: ChatContext, word: Word, pace: Pace) -> None:
    key = {"user_id": ctx.chat.chat_id, "kind": word.kind, "language": word.language}
    put(ctx.db, paces, **key, wpm=pace.wpm, best=pace.best, weak=json.dumps(pace.weak))


def figures(ctx: ChatContext) -> dict[int, dict[str, int]]:
    """For the report: the `COLUMNS` of each member of the class who has answered anything."""
    pupils = select(members.c.user_id).filter_by(chat_id=ctx.chat.chat_id)
    query = courses.select().where(courses.c.user_id.in_(pupils), courses.c.tried > 0)
    begun = defaultdict(list)
    for row in ctx.db.execute(query):
        begun[row.user_id].append(_progress(row))
    return {user_id: _figures(theirs) for user_id, theirs in begun.items()}


def _figures(begun: list[Progress]) -> dict[str, int]:
    tried = sum(each.tried for each in begun)
    return {
        # The alphabets share their sounds, so a sum would count signs twice.
        "learnt": max(each.signs_passed for each in begun),
        "tried": tried,
        "accuracy": percent(sum(each.correct for each in begun), tried),
    }
