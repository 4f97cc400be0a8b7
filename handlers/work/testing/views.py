"""Pieces of the pupil's pages and the teacher's."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from markupsafe import Markup

from engine.exercise import Exercise
from engine.items import Item
from handlers.chat.paging import page_of
from handlers.chat.questions.prompts import LONGEST_EXPLANATION
from handlers.chat.views import meaning
from handlers.work.attempts import Attempt
from runtime.catalogue import Translator, plain
from runtime.screen import Button, clip, lines

T = TypeVar("T")
ON_A_PAGE = 15
"""So many of the longest words and answers fit in one message."""
ROOM = 3700
"""In a message, beside its heading."""
LONGEST_ANSWER, LONGEST_TEXT = 200, 400


def paged(
    items: Sequence[T], page: int, data: Callable[[int], str], size: int = ON_A_PAGE
) -> tuple[Sequence[T], list[Button]]:
    """A page's items, and the buttons that turn it."""
    shown = page_of(items, page, size)
    return shown.items, shown.arrows(data, "‹ {page}/{pages}", "{page}/{pages} ›")


def page_size(entries: Sequence[Markup]) -> int:
    """How many fit on a page, wherever it starts. Telegram counts an emoji as two."""
    longest = max((len(plain(each).encode("utf-16-le")) // 2 for each in entries), default=1)
    return max(1, min(ON_A_PAGE, ROOM // (longest + len("1000. "))))


def sign(right: bool) -> str:
    return "✅" if right else "❌"


def as_typed(t: Translator, answer: Attempt) -> Markup:
    """As code, so that Telegram makes no link or command of it."""
    if answer.given:
        return Markup("<code>{}</code>").format(clip(answer.given, LONGEST_ANSWER))
    return t("test-unreached" if answer.given is None else "test-passed")


def marked(t: Translator, answer: Attempt, item: Item, explained: bool = False) -> Markup:
    mark = sign(answer.won) if answer.counts else "➖"
    given = as_typed(t, answer) if answer.counts else t("test-media-refused")
    if not isinstance(item, Exercise):
        return Markup("{} <b>{}</b> · {}").format(mark, answer.text, given)
    right = t("exercise-answer", answer=clip(item.text, LONGEST_TEXT))
    return lines(
        [
            Markup("{} {}").format(mark, clip(item.question, LONGEST_TEXT)),
            Markup("↳ {}").format(given),
            None if answer.given == item.text else right,
            meaning(clip(item.meaning, LONGEST_EXPLANATION)) if explained else None,
            "",
        ]
    )
