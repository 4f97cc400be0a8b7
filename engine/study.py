"""A sitting of study, in which each word climbs from a card to being typed, and when it returns."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from functools import cache
from typing import TYPE_CHECKING, Self

from engine.exercise import Exercise
from engine.items import Item
from engine.questions import Result, Use, kinds_for
from engine.questions.card import Card

if TYPE_CHECKING:
    from fsrs import Scheduler

PLANNED, MOST_ASKED = 24, 40
"""Questions in a sitting: about five minutes' worth, and where it ends however many were missed."""
GAP = 3
"""How many other words come before a word's next rung."""
MISS = 3
"""A miss costs as much as this many slips."""
LONGEST_GAP_DAYS = 180


@dataclass(frozen=True)
class Place:
    """Where a word is kept."""

    chat_id: int
    list_id: str
    word_id: str


@dataclass(frozen=True)
class Climb:
    place: Place
    rungs: tuple[str, ...]
    """The kinds of question that are left."""
    slips: int = 0
    missed: bool = False
    lapsed: bool = False
    """Whether it is here because it was missed in a game."""


def ladder(word: Item, known: bool) -> tuple[str, ...]:
    """A word that was learnt on an earlier day is only typed. An exercise has no card until it is
    missed, as the card tells its answer."""
    rungs = [kind.name for kind in kinds_for(word, Use.STUDY)]
    return tuple(rungs[-1:] if known or isinstance(word, Exercise) else rungs)


@dataclass(frozen=True)
class Drill:
    """The words of one sitting, in the order in which they come up."""

    climbs: tuple[Climb, ...]
    """The first is being asked."""
    learnt: int = 0
    clean: int = 0
    """Of those, without a slip."""
    passed: int = 0
    """Rungs, for the progress bar."""
    asked: int = 0

    @classmethod
    def of(cls, wanted: Iterable[Climb]) -> Self:
        """Makes one from as many of the wanted words as fit."""
        climbs, rungs = list[Climb](), 0
        for climb in wanted:
            if (rungs := rungs + len(climb.rungs)) > PLANNED:
                break
            climbs.append(climb)
        return cls(tuple(climbs))

    @property
    def over(self) -> bool:
        """Never between a miss and its correction."""
        out_of_time = self.asked >= MOST_ASKED
        return not self.climbs or (out_of_time and self.climbs[0].rungs[0] != Card.name)

    @property
    def progress(self) -> float:
        left = sum(len(each.rungs) for each in self.climbs)
        return self.passed / (self.passed + left) if left else 1

    def after(self, result: Result) -> tuple[Self, Climb]:
        """Also gives the word's climb as it is now. A missed word shows its card at once."""
        climb, *rest = self.climbs
        if not result.right:
            rungs = (Card.name, *climb.rungs)
            climb = replace(climb, rungs=rungs, slips=climb.slips + MISS, missed=True)
            return replace(self, climbs=(climb, *rest), asked=self.asked + 1), climb
        climb = replace(climb, rungs=climb.rungs[1:], slips=climb.slips + result.slips)
        done = not climb.rungs
        return replace(
            self,
            climbs=tuple(rest if done else [*rest[:GAP], climb, *rest[GAP:]]),
            learnt=self.learnt + done,
            clean=self.clean + (done and not climb.slips),
            passed=self.passed + 1,
            asked=self.asked + 1,
        ), climb


@dataclass(frozen=True)
class Memory:
    """How well one pupil knows one word, in the terms of FSRS."""

    stability: float
    difficulty: float
    studied_at: float
    due_at: float
    """Some time on the day when it is due."""
    learnt: bool
    """False from a miss until it is typed right."""

    def is_due(self, now: datetime) -> bool:
        """All through its day, by the clock that `now` is on."""
        return not self.learnt or _day_of(self.due_at, now) <= now.date()


def remember(before: Memory | None, climb: Climb, now: datetime) -> Memory:
    """For a word's first miss in a sitting, and for the end of its climb.

    `now` is on the pupil's clock. FSRS counts spans of 24 hours, so it is given only dates: to it,
    one evening and the next afternoon would otherwise be the same day.
    """
    from fsrs import Card, Rating, State  # here, so that a bot where nobody studies never loads it

    learnt = not climb.rungs
    if before and learnt and climb.missed:  # The miss has set its day.
        return replace(before, studied_at=now.timestamp(), learnt=True)
    card = Card(card_id=0)
    if before:
        card.state, card.step = State.Review, None
        card.last_review = _utc(_day_of(before.studied_at, now))
        card.stability, card.difficulty = before.stability, before.difficulty
    forgotten = climb.missed or climb.lapsed
    rating = Rating.Again if forgotten else Rating.Hard if climb.slips else Rating.Good
    card, _ = _scheduler().review_card(card, rating, _utc(now.date()))
    assert card.stability and card.difficulty
    # Noon stays on the same day if the class's zone is changed by some hours.
    due = datetime.combine(card.due.date(), time(12), now.tzinfo)
    return Memory(card.stability, card.difficulty, now.timestamp(), due.timestamp(), learnt)


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # A sitting has steps of its own, so FSRS gives only whole days.
    return Scheduler(
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=LONGEST_GAP_DAYS,
        enable_fuzzing=False,
    )


def _day_of(at: float, now: datetime) -> date:
    return datetime.fromtimestamp(at, now.tzinfo).date()


def _utc(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
