"""The bundled font, so that a picture is the same on a machine that has no fonts."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont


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
