"""Text of a known height on a 360 px phone, as a line that wraps moves every key under it.

Widths are in pixels, estimated for a font wider than any phone's. Text that never changes
needs none of this. A message's last line must also leave room for the time of its edit.
"""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from runtime.catalogue import plain
from runtime.screen import BLANK, lines, unmarked

LINE = 275
"""In a group, where the bot's picture stands beside the message."""
SHORT_NAME = 85
"""About eight letters."""
_WIDTHS = {
    **dict.fromkeys(" .,:;'·ijlIії", 5.2),
    **dict.fromkeys("!frt()-", 6.6),
    **dict.fromkeys("cksvxyzгзстухь", 9.4),
    **dict.fromkeys("wмфыю", 13.5),
    **dict.fromkeys("mжшщæœ%@MW", 16),
    **dict.fromkeys("ЖШЩЮЉЊÆŒ—…", 17.5),
}


def width(text: str) -> float:
    return sum(map(_width_of, unmarked(plain(text))))


@lru_cache(1000)
def _width_of(sign: str) -> float:
    if sign in _WIDTHS:
        return _WIDTHS[sign]
    if unicodedata.category(sign) in ("Mn", "Cf"):
        return 0
    if sign > "\u2026" or "\u0530" < sign < "\u1e00":  # emoji, and scripts that we do not know
        return 21
    return 13 if sign.isupper() else 10.4


def fit(text: str, room: float = LINE) -> str:
    """Plain text, cut short with an ellipsis if it is wider than `room`."""
    if width(text) <= room:
        return text
    return text[: _fitting(text, room - width("…"))].rstrip() + "…"


def wrap(text: str) -> list[str]:
    """Plain text as lines that each fit."""
    rest, wrapped = " ".join(text.split()), []
    while (end := _fitting(rest, LINE)) < len(rest):
        space = rest.rfind(" ", 0, end + 1)
        end = space if space > 0 else end
        wrapped.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*wrapped, rest]


def listed(start: str, items: Sequence[str], between: str, room: float = LINE) -> Markup:
    """`start` and as many items as fit in `room`. The rest are counted."""
    shown, total = Markup("{}").format(start), len(items)
    for place, item in enumerate(items):
        longer = Markup("{}{}{}").format(shown, between if place else " ", item)
        after = total - place - 1
        if width(longer) + (width(f" +{after}") if after else 0) > room:
            return Markup("{} +{}").format(shown, total - place)
        shown = longer
    return shown


def padded(parts: Sequence[str], height: int) -> Markup:
    """Exactly `height` lines."""
    return lines([*parts, *[BLANK] * height][:height])


def _fitting(text: str, room: float) -> int:
    """How many of the text's signs fit."""
    for count, sign in enumerate(text):
        if (room := room - _width_of(sign)) < 0:
            return count
    return len(text)
