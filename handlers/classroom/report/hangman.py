"""A class's Hangman results, added up by pupil and by word."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Integer, cast, func, select

from handlers.scores.records import results
from runtime.desk import Desk

COLUMNS = ("played", "solved", "misses")
SHARED = ("round", "duel")

result = results.c
_WON = cast(result.won, Integer)


@dataclass(frozen=True)
class Missed:
    word: str
    times: int
    tries: int


def totals(activities: Sequence[str], desk: Desk) -> dict[int, dict[str, int]]:
    rows = desk.db.execute(
        select(result.user_id, func.count(), func.sum(_WON), func.sum(result.misses))
        .where(result.chat_id == desk.chat.chat_id, result.activity.in_(activities))
        .group_by(result.user_id)
    )
    return {user: dict(zip(COLUMNS, figures, strict=True)) for user, *figures in rows}


def missed(desk: Desk) -> list[Missed]:
    """The words left unsolved, the worst first.

    Only a pupil's latest try counts, so a word that has been learnt leaves the list. A shared
    board is one try, however many tapped it, and counts until the word is played again.
    """
    here, shared = result.chat_id == desk.chat.chat_id, result.activity.in_(SHARED)
    latest = select(func.max(result.id)).where(here, ~shared).group_by(result.word, result.user_id)
    own = desk.db.execute(
        select(result.word, func.count(), func.sum(_WON), func.max(result.id))
        .where(result.id.in_(latest))
        .group_by(result.word)
    )
    counts = {word: (tries - solved, tries, last) for word, tries, solved, last in own}
    boards = desk.db.execute(
        select(result.word, func.max(_WON), func.max(result.id))
        .where(here, shared)
        .group_by(result.word, result.ended_at)
        .order_by(result.ended_at)
    )
    for word, (won, board) in {word: rest for word, *rest in boards}.items():
        times, tries, last = counts.get(word, (0, 0, 0))
        if board > last:
            counts[word] = (times + 1 - won, tries + 1, board)
    found = [Missed(word, times, tries) for word, (times, tries, _) in counts.items() if times]
    return sorted(found, key=lambda each: (-each.times, each.tries, -counts[each.word][2]))
