"""Pages of a long list. It may have shrunk since a button was made, so no page is ever empty."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from runtime.catalogue import Translator
from runtime.screen import Button, button

T = TypeVar("T")
Data = Callable[[int], str]
"""Gives the data of a button to the page with that number."""


class Page(NamedTuple, Generic[T]):
    items: Sequence[T]
    number: int
    last: int

    def onward(self, t: Translator, data: Data) -> list[Button]:
        """One button, which goes round. There is none if all fits on one page."""
        following = (self.number + 1) % (self.last + 1)
        return [button(t("report-next"), data(following))] if self.last else []

    def arrows(self, data: Data, before: str = "‹", after: str = "›") -> list[Button]:
        """Buttons to its neighbours. A label may show their `{page}`, and of how many `{pages}`."""
        ways = {self.number - 1: before, self.number + 1: after}
        return [
            button(label.format(page=to + 1, pages=self.last + 1), data(to))
            for to, label in ways.items()
            if 0 <= to <= self.last
        ]


def page_of(items: Sequence[T], number: int, size: int) -> Page[T]:
    last = max(len(items) - 1, 0) // size
    number = min(number, last)
    return Page(items[number * size : (number + 1) * size], number, last)
