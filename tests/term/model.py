"""What the manual promises a class: each pupil's marks, and what the bot says unasked.

It shares no code with the bot. It is told what people did, and never what the bot made of it.
Times are on the class's own clock, and people are known by their names.
"""

from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from fractions import Fraction
from math import floor

TEACHER = "Ms Reed"
HANGMAN, STUDY, TEST, ON_PAPER = "Hangman", "Study", "Test", "On paper"
EXCUSED = "excused"
MORNING, REMINDING, NIGHT = time(8), time(17), time(20)
PASSED, UNREACHED = "passed", "no answer"


def by_day(at):
    if MORNING <= at.time() < NIGHT:
        return at
    return datetime.combine(at.date() + timedelta(at.time() >= NIGHT), MORNING)


def half_up(number):
    return floor(number + Fraction(1, 2))


def mean_of(percents):
    return half_up(Fraction(sum(percents), len(percents))) if percents else None


@dataclass(frozen=True)
class Word:
    text: str
    clue: str = ""
    medium: str = ""
    """In place of a clue: "photo" or "voice"."""


@dataclass
class Paper:
    """One pupil's work on one assignment."""

    given: list[Word]
    """The words that they are to do, banned or not."""
    tenths: dict[Word, int] = field(default_factory=dict)
    """What each finished word has earned."""
    typed: dict[Word, str] = field(default_factory=dict)
    ruled: set[Word] = field(default_factory=set)
    """The words on which the teacher has changed the mark."""
    finished_at: dict[Word, datetime] = field(default_factory=dict)
    banned: set[str] = field(default_factory=set)
    done_at: datetime | None = None

    @property
    def words(self):
        return [word for word in self.given if word.text not in self.banned]

    @property
    def figures(self):
        """The tenths that count, and out of how many words."""
        return sum(self.tenths.get(word, 0) for word in self.words), len(self.words)

    def hand_in(self, at):
        """A word that is banned now is not asked of them later."""
        self.given, self.done_at = [word for word in self.given if word in self.tenths], at

    def mend(self, old, new):
        """A test's answer is marked again, unless she has ruled on it."""
        self.given = [new if word == old else word for word in self.given]
        for by_word in (self.tenths, self.typed, self.finished_at):
            if old in by_word:
                by_word[new] = by_word.pop(old)
        if old in self.ruled:
            self.ruled ^= {old, new}
        elif new in self.typed:
            self.tenths[new] = 10 * (self.typed[new] == new.text)

    def follow(self, banned):
        """A ban can end the work, and lifting it then opens the work again."""
        self.banned = set(banned)
        last = max((self.finished_at.get(it, datetime.min) for it in self.words), default=None)
        self.done_at = None if self.left else self.done_at or last

    @property
    def left(self):
        return [word for word in self.words if word not in self.tenths]

    @property
    def percent(self):
        return half_up(Fraction(10 * self.figures[0], len(self.words)))

    @property
    def mark(self):
        return f"{self.figures[0] // 10}/{len(self.words)}"

    @property
    def corrections(self):
        return tuple(
            f"{'✅' if self.tenths[word] else '❌'} {word.text} · {self.typed[word]}"
            for word in self.words
            if self.typed[word] != word.text or not self.tenths[word]
        )


@dataclass(eq=False)
class Assignment:
    kind: str
    list_name: str
    words: list[Word]
    """Its own copy, which nothing done to the list changes."""
    due: datetime | None = None
    closed: bool = False
    released: bool = False
    term: int = 1
    reminded_at: datetime = datetime.min
    papers: dict[str, Paper] = field(default_factory=dict)
    by_hand: dict[str, int | str] = field(default_factory=dict)
    """Her own percentage for a pupil, or `EXCUSED`. It stands whatever they do."""

    @property
    def title(self):
        return {STUDY: "Study ", TEST: "Test: "}.get(self.kind, "") + self.list_name

    def is_done_by(self, pupil):
        return pupil in self.papers and self.papers[pupil].done_at is not None

    def mark_of(self, pupil):
        earned = self.papers[pupil].percent if self.is_done_by(pupil) else None
        return self.by_hand.get(pupil, earned)

    def state(self, pupil):
        if not self.is_done_by(pupil):
            return "unfinished" if pupil in self.papers else "not begun"
        return "late" if self.papers[pupil].done_at > self.due else "done"


class Model:
    def __init__(self, now):
        self.now = now
        self.lists = {}
        """Words by the list's name. A deleted list has none."""
        self.banned = set()
        self.term = 1
        self.assignments = []
        self.pupils = []
        """Those who have opened any work."""
        self.blocking = set()
        self.refusing = {}
        """The medium that Telegram will not send to a pupil."""
        self.news = defaultdict(list)
        """All that each person must have been told."""
        self._alarms = {}
        """When each assignment's "reminder" and "summary" are due."""
        self._owed = {}
        """By person and assignment: what is to be sent when it is day."""
        self._missed = {}
        """Likewise: what Telegram refused."""

    # Time

    @property
    def next_moment(self):
        """When the bot next has something to do."""
        return min([*self._alarms.values(), *[by_day(self.now)] * bool(self._owed)], default=None)

    def move_to(self, now):
        """The bot is running at that time. It need not have been since the last."""
        self.now = now
        for (work, what), at in list(self._alarms.items()):
            if at <= now:
                del self._alarms[work, what]
                if what == "summary":
                    self._owe(TEACHER, work, "summary")
                elif now < work.due:
                    self.nudge(work)
        while self._owed and by_day(now) == now:
            (person, work), owed = self._owed.popitem()
            self._send(person, work, owed)

    def _owe(self, person, work, what):
        self._owed.setdefault((person, work), set()).add(what)

    def _send(self, person, work, owed):
        """A message says how things stand when it is sent."""
        paper, news = work.papers.get(person), []
        if "reminder" in owed and not work.closed and work.mark_of(person) is None:
            news.append(("reminder", work.title))
        if "by hand" in owed:
            news.append(("by hand", work.title, work.mark_of(person)))
        if "changed" in owed and work.is_done_by(person) and person not in work.by_hand:
            news.append(("changed", work.title, paper.percent))
        if "mark" in owed or ("corrections" in owed and paper.corrections):
            news.append(("mark", work.title, paper.mark, paper.corrections if work.closed else ()))
        if "summary" in owed and work.due <= self.now:
            news.append(("summary", work.title, *self._totals(work)))
        if "refused" in owed:
            news.append(("refused", work.title))
        if person not in self.blocking:
            self.news[person] += news
        elif news:
            self._missed.setdefault((person, work), set()).update(owed)

    def _totals(self, work):
        """How many are done, have begun and have not, and the mean mark."""
        done = [it for it in map(work.mark_of, self.pupils) if it not in (None, EXCUSED)]
        begun = sum(it in work.papers for it in self.behind(work))
        return len(done), begun, len(self.behind(work)) - begun, mean_of(done)

    # What the teacher does

    def set_work(self, kind, list_name, due):
        words = [word for word in self.lists[list_name] if word.text not in self.banned]
        work = Assignment(kind, list_name, words, term=self.term)
        self.assignments.append(work)
        self.set_deadline(work, due)
        return work

    def set_deadline(self, work, due):
        work.due = due
        self._alarms[work, "reminder"] = datetime.combine(due.date() - timedelta(1), REMINDING)
        self._alarms[work, "summary"] = due

    def may_nudge(self, work):
        """Not within six hours of the last reminder."""
        rested = by_day(work.reminded_at) + timedelta(hours=7) < self.now
        return rested and not work.closed and bool(self.behind(work))

    def nudge(self, work):
        work.reminded_at = self.now
        for pupil in self.behind(work):
            self._owe(pupil, work, "reminder")

    def close(self, work):
        work.closed = True
        for what in ("reminder", "summary"):
            self._alarms.pop((work, what), None)
        for pupil in work.papers:
            self._give_back(pupil, work, "corrections")

    def start_term(self):
        for work in self.assignments:
            if not work.closed:
                self.close(work)
        self.term += 1

    def release(self, work):
        work.released = True
        for pupil in work.papers:
            self._give_back(pupil, work)

    def overrule(self, work, pupil, word):
        paper = work.papers[pupil]
        paper.tenths[word] = 10 - paper.tenths[word]
        paper.ruled.discard(word)
        if bool(paper.tenths[word]) != (paper.typed[word] == word.text):
            paper.ruled.add(word)
        self._give_back(pupil, work)

    def add_column(self, name):
        self.assignments.append(Assignment(ON_PAPER, name, [], closed=True, term=self.term))
        return self.assignments[-1]

    def mark_by_hand(self, work, pupil, mark):
        """None takes her mark back."""
        if mark is None:
            del work.by_hand[pupil]
        else:
            work.by_hand[pupil] = mark
        self._owe(pupil, work, "by hand")

    def mendings(self, list_name):
        """What she must be offered: open work and tests that spell one of its words otherwise."""
        listed = {word.clue: word for word in self.lists[list_name] if word.clue}
        return [
            (work, old, listed[old.clue])
            for work in self.assignments
            if work.list_name == list_name and (work.kind == TEST or not work.closed)
            for old in work.words
            if listed.get(old.clue, old) != old
        ]

    def mend(self, list_name):
        with self._marking_again():
            for work, old, new in self.mendings(list_name):
                work.words = [new if word == old else word for word in work.words]
                for paper in work.papers.values():
                    paper.mend(old, new)

    def set_bans(self, *texts):
        with self._marking_again():
            self.banned = set(texts)

    @contextmanager
    def _marking_again(self):
        """Open work follows the bans, and whoever's mark changes is told."""
        papers = [(it, *each) for it in self.assignments for each in it.papers.items()]
        before = [(paper.figures, paper.done_at) for _, _, paper in papers]
        yield
        for (work, pupil, paper), had in zip(papers, before, strict=True):
            if not work.closed:
                paper.follow(self.banned)
            if paper.done_at and (paper.figures, paper.done_at) != had:
                if work.kind == TEST:
                    self._give_back(pupil, work)
                else:
                    self._owe(pupil, work, "changed")

    def _give_back(self, pupil, work, what="mark"):
        if work.released:
            self._owe(pupil, work, what)

    # What pupils do

    def begin(self, work, pupil):
        if pupil not in self.pupils:
            self.pupils.append(pupil)
        if pupil not in work.papers:
            refused = self.refused(work, pupil)
            if refused and not any(self.refused(work, other) for other in work.papers):
                self._owe(TEACHER, work, "refused")
            given = [it for it in work.words if it not in refused]
            work.papers[pupil] = Paper(given, banned=set(self.banned))
        return work.papers[pupil]

    def refused(self, work, pupil):
        return [word for word in work.words if word.medium == self.refusing.get(pupil)]

    def solve(self, work, pupil, word, slips, solved=True):
        """Of homework or study. `now` is when the answer was sent."""
        paper = work.papers[pupil]
        paper.tenths[word] = max(1, 10 - slips) if solved else 0
        paper.finished_at[word] = self.now
        if not paper.left:
            paper.hand_in(self.now)

    def write(self, work, pupil, word, typed):
        """Of a test. A pupil who finishes after the release has their mark at once."""
        paper = work.papers[pupil]
        paper.typed[word] = typed
        self.solve(work, pupil, word, 0, typed == word.text)
        if paper.done_at and work.released:
            self._send(pupil, work, {"mark"})

    def run_out(self, work, pupil):
        paper = work.papers[pupil]
        for word in paper.left:
            paper.typed[word], paper.tenths[word] = UNREACHED, 0
        paper.hand_in(self.now)
        self._give_back(pupil, work)

    def come_back(self, pupil):
        self.blocking.remove(pupil)
        for work in self.assignments:
            self._send(pupil, work, self._missed.pop((pupil, work), ()))

    # What the teacher must see

    def behind(self, work):
        return [pupil for pupil in self.pupils if work.mark_of(pupil) is None]

    def page(self, work):
        """Each pupil's line on an assignment's page, and whether they could not be reached."""
        return {it: (self._line(work, it), (it, work) in self._missed) for it in self.pupils}

    def _line(self, work, pupil):
        state, paper = work.state(pupil), work.papers.get(pupil)
        if (mark := work.by_hand.get(pupil)) is not None:
            return mark if mark == EXCUSED else f"{mark}%" + " · by hand" * (work.kind != ON_PAPER)
        if state == "not begun":
            return ""
        if state == "unfinished":
            return f"{len(paper.words) - len(paper.left)}/{len(paper.words)}"
        return f"{paper.percent}%" + " · late" * (state == "late")

    def mean(self, term):
        """The class's: of each pupil's mean of finished work."""
        titles, marks = {it.title for it in self.assignments if it.term == term}, defaultdict(list)
        for (title, pupil), (percent, state) in self.workbook().items():
            if title in titles and state != "unfinished" and isinstance(percent, int):
                marks[pupil].append(percent)
        return mean_of([mean_of(each) for each in marks.values()])

    def workbook(self):
        """By assignment and pupil: the percentage and its state."""
        return {
            (work.title, pupil): (paper.percent, work.state(pupil))
            for work in self.assignments
            for pupil, paper in work.papers.items()
        } | {
            (work.title, pupil): (mark, "done")
            for work in self.assignments
            for pupil, mark in work.by_hand.items()
        }
