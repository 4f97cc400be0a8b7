"""What a message shows. Views return these, and the outbox stores and sends them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal, TypeVar

from markupsafe import Markup, escape

from runtime.catalogue import plain

LONGEST_TOAST = 45
"""Android shows a toast on one line, and cuts off the rest."""
BLANK = "\N{BRAILLE PATTERN BLANK}"
"""The label of a key that only keeps its place. Telegram would trim a space away."""
CUT = "[✂]"
"""Ends a clipped text where an ellipsis would read as three dots of Morse code."""
LONGEST_TEXT = 4096  # not from telegram.constants, which the terminal games would have to import

MARK = re.compile("[\ufdd0\ufdd1](-?\\d+)\ufdd2")
"""Opens or closes what is `about` someone. Unicode keeps these characters out of all text."""

T = TypeVar("T")
Text = TypeVar("Text", bound=str)
Button = dict[str, object]
"""An InlineKeyboardButton as the Bot API spells it. A board has 26, so they are kept cheap."""


def button(label: str, data: str) -> Button:
    return {"text": plain(label), "callback_data": data}


def board_button(label: str, data: str) -> Button:
    """Opens a menu in a new message, as the message that it is under must stay."""
    return button(label, f"+{data}")


def link_button(label: str, url: str) -> Button:
    return {"text": plain(label), "url": url}


def app_button(label: str, url: str) -> Button:
    """Opens a Mini App. Telegram allows it in private chats only."""
    return {"text": plain(label), "web_app": {"url": url}}


def rows(buttons: Sequence[T], width: int) -> list[list[T]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def lines(parts: Iterable[str | None]) -> Markup:
    """The parts that are not None, each on its own line. Plain strings are escaped."""
    safe = (it if isinstance(it, Markup) else escape(it) for it in parts if it is not None)
    return Markup("\n".join(safe))


def about(who: int, text: Text) -> Text:
    """Marks a name, or whatever else must leave a waiting message if its owner is forgotten."""
    return type(text)(f"\ufdd0{who}\ufdd2{text}\ufdd1{who}\ufdd2")


def unmarked(text: str) -> str:
    return MARK.sub("", text)


def clip(text: str, length: int, mark: str = "…") -> str:
    return text if len(text) <= length else text[: length - len(mark)] + mark


def printable(typed: str) -> str:
    """Spells out invisible and control characters, so that a message can name them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in typed)


def visible(typed: str) -> str:
    """What to quote in an error: a character that cannot be seen is given by its number."""
    return typed if typed.isprintable() else f"U+{ord(typed[0]):04X}"


@dataclass(frozen=True)
class MediaMaker:
    """Makes the file of a `Media` that names it, from its recipe, in a worker process."""

    name: str
    make: Callable[..., bytes]
    reads_database: bool = False
    """For data too large to wait in the outbox: `make` is also given the database's address."""
    files: Callable[[str], Iterable[str]] | None = None
    """The ids of people's files that a recipe needs: `make` is also given their contents, by id.
    One that Telegram no longer has is left out."""


@dataclass(frozen=True)
class Media:
    kind: Literal["document", "photo", "voice", "animation"]
    filename: str
    content: str
    """The file's text, or the recipe from which its maker makes it when it is sent."""
    maker: str = ""
    at_telegram: bool = False
    """Whether `content` is the id of a file that someone sent."""

    @property
    def key(self) -> str:
        return sha256(f"{self.maker}/{self.filename}/{self.content}".encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Screen:
    text: str
    """`Markup` is sent as HTML; any other string as the text that it is."""
    keyboard: Sequence[Sequence[Button]] = ()
    media: Media | None = None

    @property
    def html(self) -> str:
        return str(escape(self.text))

    def as_sent(self) -> "Screen":
        """Without the marks of `about`. Buttons bear none."""
        media = self.media and replace(self.media, content=unmarked(self.media.content))
        return Screen(Markup(unmarked(self.html)), self.keyboard, media)


def copyable(result: str, notes: Sequence[str], filename: str, in_file: str) -> Screen:
    """A result in one message whatever its length, as a group may be sent only 20 a minute."""
    text = lines([*notes, Markup("<code>{}</code>").format(result)])
    if len(plain(text)) <= LONGEST_TEXT:
        return Screen(text)
    return Screen(lines([*notes, in_file]), media=Media("document", filename, result))
