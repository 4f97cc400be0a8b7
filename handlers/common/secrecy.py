"""The words that must not be shown now, because a test asks them.

In a class, the words of its open tests are secret from every game that a pupil starts. Anywhere,
a test's words are secret from a pupil who is sitting it. Before that they may revise in private.
A word is known by its spelling, so it is as secret in another list or among the built-in words.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import bindparam, select

from engine.questions import Question
from engine.words.spelling import spelling_of
from engine.words.word import Word
from handlers.common import assignments
from handlers.common.lists import WORDS_KEPT
from runtime.chats import Chat
from runtime.desk import Desk
from runtime.store.prepared import Prepared
from runtime.store.tables import chats
from runtime.turn import Turn

TEST = "test"

_set, _work = assignments.assignments.c, assignments.work.c
_IS_UNCLOSED_TEST = (_set.task == bindparam("task")) & _set.closed_at.is_(None)
_ANY_IN_CLASS = Prepared(
    select(_set.id).where(_set.chat_id == bindparam("chat"), _IS_UNCLOSED_TEST)
)
_BEING_SAT = Prepared(
    select(_set.id, chats).where(
        _work.user_id == bindparam("pupil"),
        _work.begun_at.is_not(None),
        _work.done_at.is_(None),
        _set.chat_id == _work.chat_id,
        _set.id == _work.assignment_id,
        _IS_UNCLOSED_TEST,
        chats.c.chat_id == _set.chat_id,
    )
)


@dataclass(frozen=True)
class Secret:
    spellings: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.spellings)

    def has(self, word: Word) -> bool:
        return bool(self) and not self.spellings.isdisjoint(_spellings(word))

    def has_any(self, words: Iterable[Word]) -> bool:
        return bool(self) and any(map(self.has, words))

    def is_told_by(self, question: Question) -> bool:
        """A wrong choice shows how a word is spelt, too."""
        language = question.word.language
        choices = (Word(text, language=language) for text in question.choices)
        return self.has(question.word) or self.has_any(choices)


@lru_cache(WORDS_KEPT)
def _spellings(word: Word) -> frozenset[str]:
    spelling = spelling_of(word.language)
    texts = (word.text, *word.accepted)
    return frozenset(spelling.without_article(spelling.fold(text)) for text in texts)


def _asked(group: Desk, tests: Iterable[assignments.Assignment | None]) -> frozenset[str]:
    still_open = (it for it in tests if it and it.task == TEST and it.is_open(group.now))
    words = (word for test in still_open for word in assignments.words(group, test).values())
    return frozenset().union(*map(_spellings, words))


def from_class(desk: Desk) -> Secret:
    if desk.chat.private or not _ANY_IN_CLASS.first(
        desk.db, {"chat": desk.chat.chat_id, "task": TEST}
    ):
        return Secret()
    return Secret(_asked(desk, assignments.of_class(desk)))


def from_pupil(desk: Desk, pupil: int) -> Secret:
    spellings = frozenset[str]()
    for test_id, *chat in _BEING_SAT.all(desk.db, {"pupil": pupil, "task": TEST}):
        # Not by `desk.at`, which would lock the class.
        group = Desk(desk.shared, desk.db, Chat(*chat))
        spellings |= _asked(group, [assignments.find(group, test_id)])
    return Secret(spellings)


def from_game(desk: Desk, starter: int, by_teacher: bool = False) -> Secret:
    """A pupil who is sitting a test may be the administrator of some other chat."""
    of_class = Secret() if by_teacher else from_class(desk)
    return Secret(of_class.spellings | from_pupil(desk, starter).spellings)


def is_locked(turn: Turn, words: Iterable[Word]) -> bool:
    """Whether the sender is sitting a test on any of these. If so, they are told."""
    if locked := from_pupil(turn, turn.person.id).has_any(words):
        turn.tell(turn.t("list-locked"))
    return locked
