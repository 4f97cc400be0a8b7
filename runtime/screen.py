"""What a message shows. Views return these, and the outbox stores and sends them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup, escape

from runtime.catalogue import plain

Button = dict[str, object]
"""An InlineKeyboardButton as the Bot API spells it. A board has 26, so they are kept cheap."""


def button(label: str, data: str) -> Button:
    return {"text": plain(label), "callback_data": data}


def link_button(label: str, url: str) -> Button:
    return {"text": plain(label), "url": url}


def rows(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def lines(parts: Iterable[str | None]) -> Markup:
    """The parts that are not None, each on its own line. Plain strings are escaped."""
    return Markup("\n").join(part for part in parts if part is not None)


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


@dataclass(frozen=True)
class Media:
    kind: Literal["document"]
    filename: str
    content: str


@dataclass(frozen=True)
class Screen:
    text: str
    """`Markup` is sent as HTML; any other string as the text that it is."""
    keyboard: Sequence[Sequence[Button]] = ()
    media: Media | None = None

    @property
    def html(self) -> str:
        return str(escape(self.text))
