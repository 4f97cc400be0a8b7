"""Writes a GIF frame by frame, each as its difference from the one before.

Pillow's own writer keeps every frame in memory and chooses a palette for each.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike
from PIL import GifImagePlugin, Image

UNCHANGED = 255
"""The palette's last place, which no picture may use."""


def encode(frames: Iterable[tuple[Image.Image, float]]) -> bytes:
    """Takes images of one size and one palette, each with its seconds."""
    parts: list[bytes] = []
    shown = None
    for image, seconds in frames:
        pixels = np.asarray(image)
        if shown is None:
            parts += GifImagePlugin.getheader(image.copy(), info={"loop": 0, "optimize": False})[0]
            changed = np.ones(pixels.shape, bool)
        else:
            changed = pixels != shown
        rows, columns = (_span(changed.any(axis)) for axis in (1, 0))
        patch = np.where(changed[rows, columns], pixels[rows, columns], np.uint8(UNCHANGED))
        parts += GifImagePlugin.getdata(
            Image.fromarray(patch),
            (columns.start, rows.start),
            # Players slow down any frame that is shorter than 20 ms.
            duration=max(20, round(seconds * 100) * 10),
            transparency=UNCHANGED,
            disposal=1,
        )
        shown = pixels
    return b"".join([*parts, b";"])


def _span(changed: ArrayLike) -> slice:
    places = np.flatnonzero(changed)
    return slice(int(places[0]), int(places[-1]) + 1) if places.size else slice(0, 1)
