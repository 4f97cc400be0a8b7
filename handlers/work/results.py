"""How each word went for each player. Scores and reports read this, and no game's state."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Double,
    Index,
    Integer,
    Table,
    Text,
    cast,
    func,
    select,
)

from engine.questions import Result
from engine.words.languages import LANGUAGES
from engine.words.letters import normal
from engine.words.word import Word
from handlers.lists import bans, lists
from handlers.marks.sections import Section
from runtime.context import ChatContext
from runtime.store.prepared import Prepared
from runtime.store.tables import Serial, metadata

COLUMNS = ("played", "solved", "misses")
SHARED = ("round", "class_duel")
"""The activities in which a whole class has one try."""
PENDING = "test_pending"
"""The activity of a test's answers until their marks are released. No pupil may see them."""
UNSCORED = (PENDING, "study")
"""These are for the teacher's marks alone. Study goes on until a word is right."""
MOST_MISSED = 8

results = Table(
    "results",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("activity", Text, nullable=False),
    Column("word", Text, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("misses", Integer, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("kind", Text, nullable=False, server_default="hangman"),
    Column("language", Text, nullable=False, server_default="en"),
    Column("word_id", Text, nullable=False, server_default=""),
    Column("list_id", Text, nullable=False, server_default=""),
    Column("game", Text, nullable=False, server_default=""),
    Column("answer", Text, nullable=False, server_default=""),
    Index("results_of_game", "game", "user_id"),
    Index("results_of_player", "user_id", "id"),
    Index("results_of_chat", "chat_id"),
)
result = results.c
_ADD = Prepared(results.insert().inline())
_WON = cast(result.won, Integer)


@dataclass(frozen=True)
class Missed:
    word: Word
    times: int
    tries: int


def record(
    ctx: ChatContext, activity: str, game: str, played: Iterable[tuple[int, Result]]
) -> None:
    """Takes each player's id and result, in the game or assignment with the id `game`."""
    here = {"chat_id": ctx.chat.chat_id, "activity": activity, "game": game, "ended_at": ctx.now}
    rows = [
        here
        | {"user_id": user, "kind": it.kind, "won": it.right, "misses": it.slips}
        | {"word": normal(it.item.text), "language": it.item.language}
        | {"word_id": it.item.id, "list_id": it.item.list_id, "answer": it.answer}
        for user, it in played
        if user > 0
    ]
    for row in rows:
        _ADD.change(ctx.db, row)


def section(name: str, place: int, sign: str, *activities: str) -> Section:
    """The report's section on the results of some activities."""
    read = partial(_totals, activities)
    return Section(name, place, sign, COLUMNS, read, read_list=read)


def _here(ctx: ChatContext, list_id: str) -> ColumnElement[bool]:
    """A class's results, on one list if it is named. One that names no list counts by its word."""
    here = result.chat_id == ctx.chat.chat_id
    if not (found := lists.find(ctx, list_id) if list_id else None):
        return here
    texts = [normal(word.text) for word in lists.words(ctx, found)]
    old = (result.list_id == "") & result.word.in_(texts)
    return here & ((result.list_id == list_id) | old)


def _totals(
    activities: Sequence[str], ctx: ChatContext, list_id: str = ""
) -> dict[int, dict[str, int]]:
    rows = ctx.db.execute(
        select(result.user_id, func.count(), func.sum(_WON), func.sum(result.misses))
        .where(_here(ctx, list_id), result.activity.in_(activities))
        .group_by(result.user_id)
    )
    return {user: dict(zip(COLUMNS, figures, strict=True)) for user, *figures in rows}


def most_missed(ctx: ChatContext, list_id: str = "") -> list[Missed]:
    """The words left unsolved and not banned since, the worst first.

    Only a pupil's latest try counts, so a word that has been learnt leaves the list. A shared
    board is one try, however many tapped it, and counts until the word is played again.
    """
    here = _here(ctx, list_id) & result.activity.not_in(UNSCORED)
    which, shared = (result.word, result.language), result.activity.in_(SHARED)
    latest = select(func.max(result.id)).where(here, ~shared).group_by(*which, result.user_id)
    own = ctx.db.execute(
        select(*which, func.count(), func.sum(_WON), func.max(result.id))
        .where(result.id.in_(latest))
        .group_by(*which)
    )
    counts = {
        Word(text, language=language): (tries - solved, tries, last)
        for text, language, tries, solved, last in own
    }
    boards = ctx.db.execute(
        select(*which, func.max(_WON), func.max(result.id))
        .where(here, shared)
        .group_by(*which, result.ended_at)
        .order_by(result.ended_at)
    )
    last_boards = {Word(text, language=language): rest for text, language, *rest in boards}
    for word, (won, board) in last_boards.items():
        times, tries, last = counts.get(word, (0, 0, 0))
        if board > last:
            counts[word] = (times + 1 - won, tries + 1, board)
    found = [Missed(word, times, tries) for word, (times, tries, _) in counts.items() if times]
    found.sort(key=lambda each: (-each.times, each.tries, -counts[each.word][2]))
    allows = bans.allows(ctx)
    listed = lists.by_text(ctx) if found else {}
    whole = (replace(each, word=_as_written(each.word, listed)) for each in found)
    return list(islice((each for each in whole if allows(each.word)), MOST_MISSED))


def _as_written(word: Word, listed: dict[str, Word]) -> Word:
    """With its clue, or else the built-in meaning."""
    word = listed.get(word.text, word)
    if word.meaning or word.language not in LANGUAGES:
        return word
    return replace(word, meaning=LANGUAGES[word.language].look_up(word.text).meaning)


def follow_change(ctx: ChatContext, list_id: str, old: Word, new: Word) -> None:
    """A word whose typo was mended, or whose language was set, keeps its results."""
    mine = result.chat_id == ctx.chat.chat_id, result.list_id.in_(["", list_id])
    changed = results.update().where(*mine, result.word == normal(old.text))
    ctx.db.execute(changed.values(word=normal(new.text), language=new.language))
