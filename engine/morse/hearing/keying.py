"""When the key was down, and whether what sounded then was a keyed tone at all."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from engine.morse.hearing.recording import Floats
from engine.morse.hearing.tone import STEP, Tone, mistuning, smooth

Marks = NDArray[np.intp]  # A row for each dot or dash: its first step, and the step after its last.

_FEWEST_MARKS = 3
_BLURS = (0.012, 0.022, 0.036, 0.06, 0.11)  # Seconds: some suit fast code, some slow and faint.
_THRESHOLDS = (0.5, 0.35, 0.65, 0.8)  # Of the tone's loudness. An echo needs a high or low one.
_SECOND = round(1 / STEP)


@dataclass(frozen=True)
class Cut:
    """One way to cut a tone into marks."""

    marks: Marks
    blur: float
    threshold: float

    @property
    def lengths(self) -> Floats:
        return np.diff(self.marks.ravel()) * STEP

    @property
    def distortion(self) -> float:
        """Blur and a lopsided threshold can make an uneven rhythm look better than it is."""
        return 4 * self.blur + abs(self.threshold - 0.5)


class Key:
    """Weighs the power of one tone against the rest of the sound."""

    def __init__(self, tone: Tone) -> None:
        self._tone = tone
        self._own = np.abs(smooth(tone.wave, 0.012)) ** 2
        self._floor = float(np.percentile(self._own, 25))
        rest = smooth(tone.power, 0.012) - self._own
        self._rest = rest - np.median(rest)  # Steady noise is no objection.

    def cuts(self) -> Iterator[Cut]:
        pure = smooth(self._rest, 0.06) < smooth(self._own, 0.06)
        for blur in _BLURS:
            loudness = self._tone.loudness(blur)
            level = _level(loudness, pure)
            for threshold in _THRESHOLDS:
                marks = self._message(_marks(loudness > level * threshold, blur))
                if len(marks) >= _FEWEST_MARKS:
                    yield Cut(marks, blur, threshold)

    def is_keyed(self, marks: Marks) -> bool:
        """Whether the marks are one pitch, alone, with quiet between. A voice is none of these."""
        gaps = marks.ravel()[1:-1].reshape(-1, 2)
        own = np.median(_means(self._own, marks))
        with_marks, with_gaps = _mean(self._rest, marks), _mean(self._rest, gaps)
        wander = [abs(mistuning(self._tone.wave[start:end])) for start, end in marks]
        return bool(
            own > 5 * np.median(np.concatenate([self._own[start:end] for start, end in gaps]))
            and own > 0.02 * self._tone.power.mean()
            # Three like syllables can happen, so the shortest messages must be purer.
            and with_marks < min(0.5, 0.08 * len(marks)) * own
            and with_gaps < 0.25 * own + max(with_marks, 0)
            and np.percentile(wander, 75) < 8
        )

    def _message(self, marks: Marks) -> Marks:
        """Drops the knocks and words before and after: keeps the stretch richest in clear marks."""
        if not len(marks):
            return marks
        own = _means(self._own, marks)
        clear = _means(self._rest, marks) < 0.7 * own
        clear &= own > min(float(np.median(own)) / 2, 30 * self._floor)
        total = np.concatenate([[0], np.where(clear, 1, -1.5).cumsum()])
        end = int((total - np.minimum.accumulate(total)).argmax())
        return marks[total[: end + 1].argmin() : end]


def is_melody(marks: Marks, others: list[Tone]) -> bool:
    """Whether other notes are held among the marks, or right beside them."""
    around = slice(max(0, marks[0, 0] - _SECOND), marks[-1, 1] + _SECOND)
    held = 0
    for other in others:
        own, whole = np.abs(smooth(other.wave, 0.08)) ** 2, smooth(other.power, 0.08)
        # A whine that never stops is no note, nor is the dust that a codec leaves in silence.
        floor = max(4 * np.percentile(own[around], 25), 0.05 * _mean(whole, marks))
        held += int(((own > 0.6 * whole) & (own > floor))[around].sum())
    return bool(held > 0.15 * np.diff(marks).sum())


def _level(loudness: Floats, pure: NDArray[np.bool_]) -> Floats:
    """How loud the tone is around each step. It may fade to half, but not into the noise."""
    alone = loudness * pure
    high = float(np.partition(alone, -25)[-25])
    for _ in range(8):
        high = float(alone[alone >= 0.6 * high].mean())
    lowest = min(high, max(high / 2, 8 * float(np.percentile(loudness, 25))))
    peaks = np.pad(alone.reshape(-1, _SECOND // 4).max(axis=1), 4)
    nearby = sliding_window_view(peaks, 9).max(axis=1)
    return np.repeat(nearby.clip(lowest, high), _SECOND // 4)


def _marks(loud: NDArray[np.bool_], blur: float) -> Marks:
    # A vote among neighbouring steps removes the flicker around the threshold.
    down = smooth(loud.astype(float), blur) > 0.5
    return np.flatnonzero(np.diff(down, prepend=False, append=False)).reshape(-1, 2)


def _means(values: Floats, spans: Marks) -> Floats:
    total = np.concatenate([[0], values.cumsum()])
    means: Floats = (total[spans[:, 1]] - total[spans[:, 0]]) / np.diff(spans)[:, 0]
    return means


def _mean(values: Floats, spans: Marks) -> float:
    return float(np.average(_means(values, spans), weights=np.diff(spans)[:, 0]))
