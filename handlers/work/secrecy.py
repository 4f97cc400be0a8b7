"""The words that must not be shown now, because a test asks them.

In a class, the words of its open tests are secret from every game that a pupil starts. Anywhere,
a test's words are secret from a pupil who is sitting it. Before that they may revise words in
private, but not exercises (`study.shelves`).
A word is known by its spelling, so it is as secret in another list or among the built-in words.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import Executable, bindparam, func, select

from engine.exercise import Exercise
from engine.items import Item
from engine.questions import Question
from engine.words.letters import normal
from engine.words.spelling import spelling_of
from engine.words.word import Word
from handlers.lists.lists import WORDS_KEPT
from handlers.work import assignments, pupil_work
from handlers.work.assignments import TEST
from runtime.chats import Chat
from runtime.clock import DAY
from runtime.comments import channel_of
from runtime.context import ChatContext
from runtime.store.tables import chats
from runtime.turn import Turn

_set, _work = assignments.assignments.c, pupil_work.work.c
_OPEN_TESTS = select(_set.id, chats).where(
    _set.task == bindparam("task"),
    _set.closed_at.is_(None),
    func.coalesce(_set.due_at, _set.opened_at) > bindparam("since"),
    chats.c.chat_id == _set.chat_id,
)
_IN_CLASS = _OPEN_TESTS.where(
    (_set.chat_id == bindparam("chat")) | (_set.chat_id == bindparam("channel"))
)
_BEING_SAT = _OPEN_TESTS.where(
    _work.user_id == bindparam("pupil"),
    _work.begun_at.is_not(None),
    _work.done_at.is_(None),
    _work.chat_id == _set.chat_id,
    _work.assignment_id == _set.id,
)


@dataclass(frozen=True)
class Secret:
    spellings: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.spellings)

    def has(self, word: Item) -> bool:
        return bool(self) and not self.spellings.isdisjoint(_spellings(word))

    def has_any(self, words: Iterable[Item]) -> bool:
        return bool(self) and any(map(self.has, words))

    def is_told_by(self, question: Question) -> bool:
        """A wrong choice shows how a word is spelt, too."""
        language, is_word = question.item.language, isinstance(question.item, Word)
        choices = (Word(text, language=language) for text in question.choices if is_word)
        return self.has(question.item) or self.has_any(choices)


@lru_cache(WORDS_KEPT)
def _spellings(word: Item) -> frozenset[str]:
    if isinstance(word, Exercise):  # Known by its question, as many share an answer.
        return frozenset([normal(word.question)])
    spelling = spelling_of(word.language)
    texts = word.spellings
    return frozenset(spelling.without_article(spelling.fold(text)) for text in texts)


def _words_of(ctx: ChatContext, tests: Executable, **which: int) -> Secret:
    """With no test open, this is one query."""
    spellings, since = set[str](), ctx.now - assignments.OPEN_WEEKS * 7 * DAY
    for test_id, *chat in ctx.db.execute(tests, {"task": TEST, "since": since, **which}).all():
        # Not by `ctx.at`, which would lock the class.
        group = ChatContext(ctx.shared, ctx.db, Chat(*chat))
        if test := assignments.find(group, test_id):
            spellings.update(*map(_spellings, assignments.asked(group, test).values()))
    return Secret(frozenset(spellings))


def from_class(ctx: ChatContext) -> Secret:
    """A channel's tests count among its comments too."""
    if ctx.chat.private:
        return Secret()
    here = ctx.chat.chat_id
    return _words_of(ctx, _IN_CLASS, chat=here, channel=channel_of(ctx.chat) or here)


def from_pupil(ctx: ChatContext, pupil: int) -> Secret:
    return _words_of(ctx, _BEING_SAT, pupil=pupil)


def from_game(ctx: ChatContext, starter: int, by_teacher: bool = False) -> Secret:
    """A pupil who is sitting a test may be the administrator of some other chat."""
    of_class = Secret() if by_teacher else from_class(ctx)
    return Secret(of_class.spellings | from_pupil(ctx, starter).spellings)


def is_locked(turn: Turn, words: Iterable[Item]) -> bool:
    """Whether the sender is sitting a test on any of these. If so, they are told."""
    if locked := from_pupil(turn, turn.person.id).has_any(words):
        turn.tell(turn.t("list-locked"))
    return locked
