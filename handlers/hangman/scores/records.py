"""The rankings of the best runs and of a class's wins, and a player's own figures."""

from dataclasses import dataclass, replace
from itertools import takewhile

from sqlalchemy import Connection, func, select, tuple_

from engine.names import likeness, set_apart
from engine.words.grades import Level
from handlers.classes import wins
from handlers.classes.people import members, names_in, players
from handlers.hangman.scores.best import RANKING, best, best_scores
from handlers.work.attempts import attempt
from runtime.context import ChatContext

TOP = 5
LAST_COUNTED_PLACE = 1000
"""Places are counted this far and no further, so that /top takes no longer in a large school."""


@dataclass(frozen=True)
class Rank:
    number: int
    user_id: int
    name: str
    score: int


Ranking = tuple[list[Rank], Rank | None]
"""The best five, and the asker's place if it is below them."""


@dataclass(frozen=True)
class ClassTable:
    week: Ranking
    all_time: Ranking
    last_winners: list[Rank]


@dataclass(frozen=True)
class Stats:
    rounds: int
    wins: int
    streak: int
    best: dict[str, int]


def class_table(ctx: ChatContext, user_id: int) -> ClassTable:
    """By the words won in this chat. Those who tie share a place."""
    ever = wins.totals(ctx)
    names = names_in(ctx, ever)

    def ranks(totals: dict[int, int]) -> list[Rank]:
        places: dict[int, int] = {}
        return [
            Rank(places.setdefault(words, number), who, names[who], words)
            for number, (who, words) in enumerate(totals.items(), 1)
        ]

    def cut(ranked: list[Rank]) -> Ranking:
        return ranked[:TOP], next((it for it in ranked[TOP:] if it.user_id == user_id), None)

    week, last = (ranks(wins.totals(ctx, wins.week_of(ctx, ago))) for ago in (0, 1))
    return ClassTable(cut(week), cut(ranks(ever)), [it for it in last if it.number == 1])


def rankings(ctx: ChatContext, levels: list[Level], user_id: int) -> dict[Level, Ranking]:
    """The best runs, of this group or of everyone, with no two players shown alike."""
    found = {level: _ranking(ctx, level, user_id) for level in levels}
    names = {it.user_id: it.name for top, own in found.values() for it in [*top, own] if it}
    if ctx.chat.private:
        taken = set[str]()
        for who, name in names.items():
            names[who] = set_apart(name, taken)
            taken.add(likeness(names[who]))
    else:
        names = names_in(ctx, names)

    def named(rank: Rank) -> Rank:
        return replace(rank, name=names[rank.user_id])

    return {
        level: (list(map(named, top)), named(own) if own else None)
        for level, (top, own) in found.items()
    }


def _ranking(ctx: ChatContext, level: str, user_id: int) -> Ranking:
    among = [best.level == level]
    if not ctx.chat.private:
        here = select(members.c.user_id).filter_by(chat_id=ctx.chat.chat_id)
        # `+ ""` hides the ranking's index, which SQLite would walk in search of the class.
        among = [best.level + "" == level, best.user_id.in_(here)]
    named = select(best_scores, players.c.name).join(players, players.c.user_id == best.user_id)
    rows = ctx.db.execute(named.where(*among).order_by(*RANKING).limit(TOP)).all()
    top = [Rank(number, row.user_id, row.name, row.score) for number, row in enumerate(rows, 1)]
    own = ctx.db.execute(named.where(*among, best.user_id == user_id)).first()
    if not own or own in rows:
        return top, None
    earlier = tuple_(best.scored_at, best.user_id) < (own.scored_at, user_id)
    ahead = (
        select(best.user_id)
        .where(*among, best.score >= own.score, (best.score > own.score) | earlier)
        .limit(LAST_COUNTED_PLACE)
    )
    count = ctx.db.scalar(select(func.count()).select_from(ahead.subquery())) or 0
    return top, Rank(count + 1, user_id, own.name, own.score)


def stats(db: Connection, user_id: int) -> Stats:
    theirs = attempt.user_id == user_id, attempt.public, attempt.activity != "study"
    rounds, won = db.execute(
        select(func.count(), func.count().filter(attempt.won)).where(*theirs)
    ).one()
    latest_first = (
        select(attempt.won).where(*theirs).order_by(attempt.ended_at.desc(), attempt.id.desc())
    )
    with db.execute(latest_first) as outcomes:
        streak = sum(takewhile(bool, outcomes.scalars()))
    scores = db.execute(select(best.level, best.score).filter_by(user_id=user_id))
    return Stats(rounds, won, streak, {row[0]: row[1] for row in scores})
