"""The bundled font, so that a picture is the same on a machine that has no fonts."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

EMOJI_GLUE = "\N{ZERO WIDTH JOINER}\N{VARIATION SELECTOR-16}"


@cache
def font(size: int, *, bold: bool = False) -> "FreeTypeFont":
    """DejaVu Sans, `size` pixels high: Latin, Cyrillic, punctuation and arrows."""
    from PIL import ImageFont

    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return ImageFont.truetype(Path(__file__).with_name(name), size)


def fitted(text: str, width: float, size: int, *, bold: bool = False) -> "FreeTypeFont":
    """The largest font, up to `size`, in which one line of text is no wider than `width`."""
    while size > 1 and font(size, bold=bold).getlength(text) > width:
        size -= 1
    return font(size, bold=bold)


def drawable(text: str) -> str:
    """Without the emoji and other signs that would be drawn as boxes, unless they are all of it.

    A letter that the font lacks stays, as a name without it would be another name.
    """
    box, signs = _shape("\uffff"), (sign for sign in text if sign not in EMOJI_GLUE)
    kept = "".join(sign for sign in signs if sign.isalnum() or _shape(sign) != box)
    return " ".join(kept.split()) or text


def _shape(sign: str) -> bytes:
    return bytes(font(16).getmask(sign))
