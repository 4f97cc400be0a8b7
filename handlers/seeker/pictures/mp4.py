"""Writes silent H.264 in an MP4: the animation that Telegram passes on as it is."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pairs = NDArray[np.uint16]
"""A picture's pixels, two to a number, since neighbours share their colour in a video."""

_TICK = Fraction(1, 1000)
_X264 = {
    # Slower presets take twice the time to save a tenth of the size.
    "preset": "ultrafast",
    "qp": "29",
    # The other cores are for other pupils' runs.
    "threads": "1",
    # Nobody seeks in a loop, so one key frame will do. Small blocks suit letters and pixel art.
    "x264-params": "keyint=infinite:partitions=i4x4:colormatrix=smpte170m",
}
# BT.601, at video range: Y, Cb and Cr from red, green and blue.
_WEIGHTS = np.array([(65.5, 128.5, 25), (-37.8, -74.2, 112), (112, -93.8, -18.2)]) / 255
_OFFSETS = np.array([[16], [128], [128]])


def encode(frames: Iterable[tuple[Image.Image, float]]) -> bytes:
    """Takes images of one even size and one palette, each with its seconds."""
    # Fast start moves the index to the front by reading the file back, so it needs a real one.
    with TemporaryDirectory() as folder:
        path = Path(folder, "film.mp4")
        with av.open(path, "w", options={"movflags": "faststart"}) as file:
            stream = file.add_stream("libx264", options=_X264, time_base=_TICK)
            for frame in _video_frames(frames):
                if frame.pts == 0:
                    stream.width, stream.height = frame.width, frame.height
                file.mux(stream.encode(frame))
            file.mux(stream.encode())
        return path.read_bytes()


def _video_frames(frames: Iterable[tuple[Image.Image, float]]) -> Iterator[av.VideoFrame]:
    """One frame, repainted where the picture changes: converting it all would double the time."""
    shown, now = None, 0.0
    for image, seconds in frames:
        pairs = np.asarray(image).view(np.uint16)
        if shown is None:
            frame = av.VideoFrame(*image.size, "yuv420p")
            frame.time_base = _TICK
            y, cb, cr = (np.asarray(memoryview(it)).reshape(it.height, -1) for it in frame.planes)
            luma, blue, red = _tables(image)
            shown = ~pairs
        for top, bottom, columns in _changes(shown, pairs):
            patch = pairs[top:bottom, columns].astype(np.intp)
            y.view(np.uint16)[top:bottom, columns] = luma.take(patch)
            for plane, table in ((cb, blue), (cr, red)):
                sums = table.take(patch)
                plane[top // 2 : bottom // 2, columns] = (sums[::2] + sums[1::2] + 2) // 4
        frame.pts = round(now / _TICK)
        yield frame
        shown, now = pairs, now + seconds


def _tables(image: Image.Image) -> tuple[Pairs, Pairs, Pairs]:
    """For any pair from the image's palette: its two Y, and its sums of Cb and of Cr."""
    colours = np.resize(image.getpalette() or [], (256, 3))
    y, cb, cr = np.rint(_WEIGHTS @ colours.T + _OFFSETS).astype(np.uint16)
    return np.add.outer(y << 8, y), np.add.outer(cb, cb), np.add.outer(cr, cr)


def _changes(before: Pairs, after: Pairs) -> Iterator[tuple[int, int, slice]]:
    """Each band of rows that differ, from an even row to an even row, and its columns."""
    changed = before != after
    rows = changed.reshape(len(changed) // 2, -1).any(axis=1)
    edges = 2 * np.flatnonzero(np.diff(rows, prepend=False, append=False))
    for top, bottom in edges.reshape(-1, 2).tolist():
        columns = np.flatnonzero(changed[top:bottom].any(axis=0))
        yield top, bottom, slice(columns[0], columns[-1] + 1)
