"""When the key was down, and whether what sounded then was a keyed tone at all."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from engine.morse.hearing.recording import Floats
from engine.morse.hearing.tone import STEP, Tone, smooth

Marks = NDArray[np.intp]  # A row for each dot or dash: its first step, and the step after its last.

FEWEST_MARKS = 3
_BLURS = (0.012, 0.022, 0.036, 0.06, 0.11)  # Seconds: some suit fast code, some slow and faint.
_THRESHOLDS = (0.5, 0.35, 0.65, 0.8)  # Of the tone's loudness. An echo needs a high or low one.


class Key:
    """Tells a tone from the rest of the sound."""

    def __init__(self, tone: Tone) -> None:
        self._tone = tone
        self._own = np.abs(smooth(tone.wave, 0.012)) ** 2
        rest = smooth(tone.power, 0.012) - self._own
        self._rest = rest - np.median(rest)  # Steady noise is no objection.

    def guesses(self) -> Iterator[tuple[Marks, float]]:
        """Several ways to cut the sound into marks, each with the blur that it was seen through."""
        pure = smooth(self._rest, 0.06) < smooth(self._own, 0.06)
        for blur in _BLURS:
            loudness = self._tone.loudness(blur)
            level = _level(loudness * pure)
            for threshold in _THRESHOLDS:
                marks = self._message(_cut(loudness, level * threshold, blur))
                if len(marks) >= FEWEST_MARKS:
                    yield marks, blur

    def _message(self, marks: Marks) -> Marks:
        """Drops the knocks and words before and after: keeps the stretch richest in pure marks."""
        pure = _means(self._rest, marks) < 0.7 * _means(self._own, marks)
        total = np.concatenate([[0], np.where(pure, 1, -1.5).cumsum()])
        end = int((total - np.minimum.accumulate(total)).argmax())
        return marks[total[: end + 1].argmin() : end]

    def traits(self, marks: Marks) -> dict[str, float]:
        tone = self._tone
        own = _means(self._own, marks)
        gaps = np.column_stack([marks[:-1, 1], marks[1:, 0]])
        down = np.zeros(len(self._own), bool)
        for a, b in marks: down[a:b] = True
        span = slice(marks[0, 0], marks[-1, 1])
        d = down[span]
        L = np.median(own)
        narrow = smooth(tone.wave, 0.02)
        turns = np.roll(narrow, -3) * np.roll(narrow, 2).conj()
        off = np.abs(np.angle(_means(turns, marks))) / (2 * np.pi * 5 * STEP)
        mid = marks.sum(axis=1) // 2
        return dict(
            rest=self._rest[span][d].mean() / L,
            gaprest=self._rest[span][~d].mean() / L,
            contrast=L / (np.median(self._own[span][~d]) + 1e-20),
            off=np.percentile(off, 75),
            decay=np.median(_means(self._own, np.column_stack([mid, marks[:, 1]])) / own),
            share=own @ np.diff(marks)[:, 0] / self._own.sum(),
        )

    def is_keyed(self, marks: Marks) -> bool:
        t = self.traits(marks)
        return t["rest"] < 0.5 and t["gaprest"] - t["rest"] < 0.25 and t["off"] < 8 and t["contrast"] > 5


def _level(loudness: Floats) -> Floats:
    """How loud the tone is around each step. It may fade to half."""
    high = float(np.partition(loudness, -25)[-25])
    for _ in range(8):
        high = float(loudness[loudness >= 0.6 * high].mean())
    quarter = round(0.25 / STEP)
    peaks = np.pad(loudness.reshape(-1, quarter).max(axis=1), 4)
    nearby = np.lib.stride_tricks.sliding_window_view(peaks, 9).max(axis=1)
    lowest = min(high, max(high / 2, 8 * float(np.percentile(loudness, 25))))
    return np.repeat(nearby.clip(lowest, high), quarter)


def _cut(loudness: Floats, threshold: Floats, blur: float) -> Marks:
    # A vote among neighbouring steps removes the flicker around the threshold.
    down = smooth((loudness > threshold).astype(float), blur) > 0.5
    return np.flatnonzero(np.diff(down, prepend=False, append=False)).reshape(-1, 2)


def _means(values: NDArray[np.inexact], marks: Marks) -> NDArray:  # type: ignore[type-arg]
    total = np.concatenate([[0], values.cumsum()])
    return (total[marks[:, 1]] - total[marks[:, 0]]) / np.maximum(np.diff(marks)[:, 0], 1)
