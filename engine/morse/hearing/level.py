"""How loud the tone is against a level that follows its fading, and where it rises and falls."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from engine.morse.hearing.recording import Floats
from engine.morse.hearing.tone import STEP

Spans = NDArray[np.intp]  # A row for each: its first step, and the step after its last.

_DEEPEST = 0.06  # Of the usual level.
_ABOVE_NOISE = 7  # The least level, in times the noise.
_SWING = 0.2  # Of the level. A smaller rise or fall is no edge.


def usual_level(loudness: Floats) -> float:
    high = float(np.partition(loudness, -10)[-10])
    for _ in range(8):
        high = float(loudness[loudness >= 0.6 * high].mean())
    return high


def levelled(loudness: Floats, noise: Floats, fading: float) -> Floats:
    """About 1 while the key is down and 0 while it is up. `fading` is in nepers a second."""
    usual = usual_level(loudness)
    lowest = (_ABOVE_NOISE * noise).clip(_DEEPEST * usual, usual)
    # Each peak holds up the level on both sides of it, as a pole does a tent.
    heights = np.log(loudness.clip(lowest))
    slope = fading * STEP * np.arange(len(heights))
    after = np.maximum.accumulate(heights + slope) - slope
    before = np.maximum.accumulate((heights - slope)[::-1])[::-1] + slope
    level = np.exp(np.maximum(after, before))
    floor = np.minimum(1.5 * noise, lowest / 2)
    key: Floats = ((loudness - floor) / (level - floor)).clip(0)
    # What noise alone could reach counts for less.
    key *= (loudness / (_ABOVE_NOISE * noise).clip(max=usual)).clip(max=1)
    return key


def bumps(key: Floats) -> Spans:
    """Every rise and fall, each at half its height. A mark is one or more of these."""
    turning = np.flatnonzero(np.diff(np.sign(np.diff(key)))) + 1
    turns, rising = [0], False
    for at in [*turning.tolist(), len(key) - 1]:
        change = key[at] - key[turns[-1]] if rising else key[turns[-1]] - key[at]
        if change >= 0:
            turns[-1] = at
        elif change < -_SWING:
            turns.append(at)
            rising = not rising
    edges = []
    for start, end in pairwise(turns):
        below = int((key[start:end] < (key[start] + key[end]) / 2).sum())
        edges.append(start + below if key[end] > key[start] else end - below)
    return np.array(edges[: len(edges) // 2 * 2], np.intp).reshape(-1, 2)


def means(values: Floats, spans: Spans) -> Floats:
    total = np.concatenate([[0], values.cumsum(dtype=float)])
    found: Floats = (total[spans[:, 1]] - total[spans[:, 0]]) / np.diff(spans)[:, 0].clip(1)
    return found
