"""The likeliest sequence of marks and speeds, by Viterbi's algorithm.

A path is scored by how loud the tone is during its marks, how well the lengths of its marks and
gaps suit the hand, and how little its speed changes. It may skip a bump or join several.
"""

import numpy as np

from engine.morse.hearing.hand import Hand
from engine.morse.hearing.level import Spans, bumps
from engine.morse.hearing.recording import Floats
from engine.morse.hearing.tone import STEP

_UNITS = 1.2 / np.geomspace(3.5, 55, 48)  # Seconds.
_SPEEDS = np.arange(len(_UNITS))
_CHANGE = -np.minimum(0.9 * abs(_SPEEDS - _SPEEDS[:, None]) ** 1.5, 11)  # From a mark to the next.
_USUAL = -(np.log(_UNITS / 0.09) ** 2) / 2  # Settles a message that two speeds suit, such as "E".
_BACK = 6  # The most bumps that a mark joins, or that a gap shorter than a pause skips.
_ODD = -5  # The fit of a length that suits nothing.
_PAUSE = -3
# What a mark gains or loses.
_MARK = -3  # Or noise in the right rhythm would earn its place.
_LOUD = 24  # For each unit's length above the threshold.
_PEAK = 12  # For its height, as echo and noise can leave little of a dot's length.
_DIP = 60  # For a quiet moment inside it, unless the gaps are noisy too.


def likeliest(key: Floats, hand: Hand, unit: float, threshold: float) -> tuple[Spans, Floats]:
    """The marks, and the seconds in a unit at each. `unit` is a first guess at those."""
    spans = bumps(key)
    if not len(spans):
        return spans, np.zeros(0)
    rises, falls = spans.T
    firsts = (np.arange(len(spans))[:, None] - np.arange(_BACK)).clip(0)

    # For each bump, each of the last few, and each speed: a mark from there, and a gap from there.
    gained = np.append(0, (key - threshold).clip(-0.4, 0.4).cumsum()) * _LOUD * STEP / unit
    peaks = (np.maximum.reduceat(key, rises) - min(threshold, 0.4)).clip(max=0.35)
    dips = np.append(0, (threshold + 0.1 - np.minimum.reduceat(key, falls)).clip(0).cumsum())
    sound = _MARK + _PEAK * peaks[:, None] + gained[falls[:, None]] - gained[rises[firsts]]
    sound -= _DIP * (0.55 - threshold) * (dips[:-1, None] - dips[firsts])
    lengths = (falls[:, None] - rises[firsts])[..., None] * STEP / _UNITS
    as_mark = hand.mark_fit(lengths).clip(_ODD) + sound[..., None]
    lengths = (rises[:, None] - falls[firsts - 1])[..., None] * STEP / _UNITS
    as_gap = hand.gap_fit(lengths).clip(_ODD)

    # For each bump and speed: the best score of a path whose mark starts or ends there, and
    # where that path came from. The spare last row of `ended` is for "before the first".
    started, ended = np.full((2, len(spans) + 1, len(_UNITS)), -np.inf)
    previous, first, former_speed = np.zeros((3, len(spans), len(_UNITS)), np.intp)
    paused, paused_at = _USUAL.copy(), np.full(len(_UNITS), -1)
    for at, back in enumerate(firsts):
        if (old := at - _BACK - 1) >= 0:
            paused_at[ended[old] + _PAUSE > paused] = old
            paused = np.maximum(paused, ended[old] + _PAUSE)
        scores = np.vstack([ended[back - 1] + as_gap[at], paused])
        best = scores.argmax(axis=0)
        previous[at] = np.where(best == _BACK, paused_at, (at - 1 - best).clip(-1))
        changed = scores.max(axis=0) + _CHANGE
        former_speed[at], started[at] = changed.argmax(axis=1), changed.max(axis=1)
        scores = started[back] + as_mark[at]
        first[at], ended[at] = back[scores.argmax(axis=0)], scores.max(axis=0)

    marks, units = [], []
    last, speed = np.unravel_index(ended.argmax(), ended.shape)
    while last >= 0:
        start = first[last, speed]
        marks.append((rises[start], falls[last]))
        units.append(_UNITS[speed])
        speed = former_speed[start, speed]
        last = previous[start, speed]
    return np.array(marks[::-1], np.intp).reshape(-1, 2), np.array(units[::-1])
