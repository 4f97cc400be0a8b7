"""What pupils typed in a test, and what it scores. Their work and results are kept in step."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text, select

from engine.questions.exam import Exam
from engine.words.letters import normal
from engine.words.marking import Verdict
from engine.words.word import Word
from handlers.chat.options import Option
from handlers.lists import lists
from handlers.work import assignments, notices, reminders, results
from handlers.work.assignments import Assignment
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.expiry import Expiry
from runtime.store.tables import metadata

TEST = "test"
KEPT_DAYS = 400
LEFT_OUT = "left_out"
"""The verdict on a word whose picture or voice Telegram refused."""
PAUSE_SECONDS = 300
"""After a mark is changed, so that a run of changes makes one message."""
MINUTES = Option("minutes", 1, (0, 5, 10, 15, 20, 30, 45), 0)
FORGIVE = Option("forgive", 2, (0, 1), 0)

answers = Table(
    "test_answers",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("assignment_id", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("word_id", Text, primary_key=True),
    Column("place", Integer, nullable=False),
    Column("word", Text, nullable=False),
    Column("typed", Text),
    Column("verdict", Text, nullable=False),
    Column("ruling", Boolean),
    Column("given_at", Double, nullable=False),
    Index("test_answers_of_pupil", "user_id"),
)
EXPIRY = Expiry(answers, lambda now: answers.c.given_at < now - KEPT_DAYS * DAY)


@dataclass(frozen=True)
class Answer:
    user_id: int
    word_id: str
    place: int
    """Among the test's words. It is short enough for a button, as a word's id is not."""
    word: str
    """As the teacher wrote it. The list may be deleted before the test is marked."""
    typed: str | None
    """Empty if the pupil passed, and None if the sitting ended first."""
    verdict: str
    ruling: bool | None = None
    """The teacher's, on this one mark."""

    @property
    def spelling(self) -> str:
        """The same for all who typed the same."""
        return normal(self.typed or "")

    @property
    def counts(self) -> bool:
        return self.verdict != LEFT_OUT

    def is_right(self, test: Assignment) -> bool:
        if not self.counts:
            return False
        if self.ruling is not None:
            return self.ruling
        if self.spelling in (ruled := test.rules.get("rulings", {}).get(self.word_id, {})):
            return bool(ruled[self.spelling])
        forgiven = self.verdict == Verdict.ALMOST and bool(test.rules.get(FORGIVE.name))
        return forgiven or self.verdict == Verdict.RIGHT


def score(test: Assignment, paper: Iterable[Answer]) -> int:
    return sum(each.is_right(test) for each in paper)


def read(group: ChatContext, test: Assignment, **which: int) -> list[Answer]:
    """In the list's order, and with any typo that the teacher has mended since."""
    found = select(*(answers.c[each.name] for each in fields(Answer))).order_by("place", "user_id")
    stored = [Answer(*row) for row in group.db.execute(found.filter_by(**test.key, **which))]
    words = assignments.words(group, test)
    return [
        replace(it, word=words[it.word_id].text) if it.word_id in words else it for it in stored
    ]


def write(
    group: ChatContext, test: Assignment, pupil: int, words: Sequence[Word], typed: str | None
) -> None:
    places = {word_id: place for place, word_id in enumerate(assignments.items(group, test))}
    found = lists.find(group, test.subject)
    neighbours = lists.words(group, found) if found and typed else ()
    rows, played = [], []
    for word in words:
        exam, _ = Exam.start(word, neighbours, group.rng).play(typed or "")
        answer = Answer(pupil, word.id, places[word.id], word.text, typed, exam.verdict)
        rows.append(test.key | vars(answer) | {"given_at": group.now})
        played.append((pupil, replace(exam.result, right=answer.is_right(test))))
    if rows:
        group.db.execute(answers.insert(), rows)
        results.record(group, results.PENDING, test.id, played)


def leave_out(group: ChatContext, test: Assignment, pupil: int, word: Word) -> None:
    answer = Answer(
        pupil, word.id, assignments.items(group, test).index(word.id), word.text, "", LEFT_OUT
    )
    group.db.execute(answers.insert(), test.key | vars(answer) | {"given_at": group.now})
    reminders.note_left_out(group, test)


def owe_marks(
    group: ChatContext, test: Assignment, pupils: Iterable[int], after: float = 0
) -> None:
    if test.is_released:
        notices.owe(group, test, notices.Kind.MARKS, pupils, group.now + after)
        reminders.set_alarm(group)


def hand_in(group: ChatContext, test: Assignment, pupil: int, at: float) -> None:
    """The words that were not reached count as wrong."""
    answered = {each.word_id for each in read(group, test, user_id=pupil)}
    left = [word for word in assignments.words(group, test).values() if word.id not in answered]
    write(group, test, pupil, left, None)
    paper = [each for each in read(group, test, user_id=pupil) if each.counts]
    work = assignments.note(group, test, pupil, len(paper), len(paper), score(test, paper))
    assignments.save_work(group, test, pupil, replace(work, done_at=at, called_at=None))
    if test.is_released:
        _publish(group, test, [pupil])


def hand_back(group: ChatContext, test: Assignment, pupil: int) -> None:
    """Undoes `hand_in`."""
    unreached = answers.delete().filter_by(**test.key, user_id=pupil, typed=None)
    word_ids = group.db.scalars(unreached.returning(answers.c.word_id)).all()
    own = {"chat_id": test.chat_id, "game": test.id, "user_id": pupil}
    group.db.execute(
        results.results.delete().filter_by(**own).where(results.result.word_id.in_(word_ids))
    )
    group.db.execute(results.results.update().filter_by(**own).values(activity=results.PENDING))
    work = assignments.work_of(group, test, pupil)
    assignments.save_work(group, test, pupil, replace(work, done_at=None))


def release(group: ChatContext, test: Assignment) -> Assignment:
    """Whoever is still writing keeps their results hidden until they hand in."""
    test = _with(test, released=True)
    assignments.save(group, test)
    handed_in = [who for who, it in assignments.all_work(group, test).items() if it.done_at]
    _publish(group, test, handed_in)
    owe_marks(group, test, handed_in)
    return test


def _publish(group: ChatContext, test: Assignment, pupils: Sequence[int]) -> None:
    theirs = results.results.update().filter_by(chat_id=test.chat_id, game=test.id)
    group.db.execute(theirs.where(results.result.user_id.in_(pupils)).values(activity=TEST))


def overrule(group: ChatContext, test: Assignment, answer: Answer, right: bool) -> None:
    # A mark that is put back follows the test's rules again.
    ruling = None if replace(answer, ruling=None).is_right(test) == right else right
    this = answers.update().filter_by(**test.key, user_id=answer.user_id, word_id=answer.word_id)
    group.db.execute(this.values(ruling=ruling))
    _mark_again(group, test, user_id=answer.user_id)


def rule_for_all(
    group: ChatContext, test: Assignment, same: Sequence[Answer], right: bool
) -> Assignment:
    """On one spelling of one word, also for those who sit the test later."""
    word_id, rulings = same[0].word_id, test.rules.get("rulings", {})
    ruled = rulings.get(word_id, {}) | {same[0].spelling: right}
    if replace(same[0], ruling=None).is_right(_with(test, rulings={})) == right:
        del ruled[same[0].spelling]
    theirs = answers.update().filter_by(**test.key, word_id=word_id)
    group.db.execute(
        theirs.where(answers.c.user_id.in_([it.user_id for it in same])).values(ruling=None)
    )
    return change_rules(group, test, rulings=rulings | {word_id: ruled})


def change_rules(group: ChatContext, test: Assignment, **rules: object) -> Assignment:
    test = _with(test, **rules)
    assignments.save(group, test)
    _mark_again(group, test)
    return test


def _mark_again(group: ChatContext, test: Assignment, **which: int) -> None:
    """Whoever has handed in and has a changed mark is owed their marks anew."""
    result, here = results.result, {"chat_id": test.chat_id, "game": test.id}
    stored = select(result.user_id, result.word_id, result.won).filter_by(**here, **which)
    won = {(pupil, word_id): right for pupil, word_id, right in group.db.execute(stored)}
    changed = defaultdict[int, int](int)
    for each in read(group, test, **which):
        if (right := each.is_right(test)) != won.get((each.user_id, each.word_id), right):
            this = {"user_id": each.user_id, "word_id": each.word_id}
            group.db.execute(results.results.update().filter_by(**here, **this).values(won=right))
            changed[each.user_id] += 1 if right else -1
    for pupil, gained in changed.items():
        work = assignments.work_of(group, test, pupil)
        assignments.save_work(group, test, pupil, replace(work, points=work.points + gained))
    owe_marks(group, test, changed, PAUSE_SECONDS)


def _with(test: Assignment, **rules: object) -> Assignment:
    return replace(test, rules=test.rules | rules)
