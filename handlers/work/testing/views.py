"""Pieces of the pupil's pages and the teacher's."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from markupsafe import Markup

from handlers.chat.paging import page_of
from handlers.work.attempts import Attempt
from runtime.catalogue import Translator
from runtime.screen import Button

T = TypeVar("T")
ON_A_PAGE = 15
"""So many of the longest words and answers fit in one message."""


def paged(
    items: Sequence[T], page: int, data: Callable[[int], str], size: int = ON_A_PAGE
) -> tuple[Sequence[T], list[Button]]:
    """A page's items, and the buttons that turn it."""
    shown = page_of(items, page, size)
    return shown.items, shown.arrows(data, "‹ {page}/{pages}", "{page}/{pages} ›")


def sign(right: bool) -> str:
    return "✅" if right else "❌"


def as_typed(t: Translator, answer: Attempt) -> Markup:
    """As code, so that Telegram makes no link or command of it."""
    if answer.given:
        return Markup("<code>{}</code>").format(answer.given)
    return t("test-unreached" if answer.given is None else "test-passed")


def marked(t: Translator, answer: Attempt) -> Markup:
    if not answer.counts:
        return Markup("➖ <b>{}</b> · {}").format(answer.text, t("test-media-refused"))
    right = sign(answer.won)
    return Markup("{} <b>{}</b> · {}").format(right, answer.text, as_typed(t, answer))
