"""A sender's timing, or hand: how long their marks and gaps are, in units, and how even."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.morse.hearing.recording import Floats

_STRETCHES = np.geomspace(0.8, 60, 130)  # Of the gaps between signs and words, by Farnsworth.
_RARER = 0.32  # Most gaps lie inside signs, so a slow "I" is not a fast "TT".
_TRUST = 3  # A usual hand counts for so many marks, so that a few cannot fit themselves.


@dataclass(frozen=True)
class Length:
    units: float
    spread: float = 0.22  # The deviation of its logarithm.

    def errors(self, units: Floats) -> Floats:
        # Nearly the logarithm, but a hand cuts a stroke short more often than it drags one.
        errors: Floats = 4 * ((np.maximum(units, 0.01) / self.units) ** 0.25 - 1) / self.spread
        return errors

    def fit(self, units: Floats) -> Floats:
        """The log of the likelihood, up to a constant."""
        return -(self.errors(units) ** 2) / 2 - float(np.log(self.spread))


@dataclass(frozen=True)
class Hand:
    dot: Length = Length(1)
    dash: Length = Length(3)
    gap: Length = Length(1)  # Inside a sign.
    space: Length = Length(3)  # Between signs.

    @staticmethod
    def weighted(weight: float) -> "Hand":
        return Hand(Length(1 + weight), Length(3 + weight), Length(1 - weight), Length(3 - weight))

    @property
    def oddness(self) -> float:
        """Counts against a hand, or any row of dashes could pass for heavy dots."""
        weight = np.log(self.dot.units / self.gap.units)
        ratio = np.log(self.dash.units / self.dot.units / 3)
        stretched = not 2.4 < self.space.units < 3.8
        return float(3 * weight**2 + 10 * ratio**2 + stretched)

    def mark_fit(self, units: Floats) -> Floats:
        return np.maximum(self.dot.fit(units), self.dash.fit(units))

    def space_fit(self, units: Floats) -> Floats:
        """Any longer gap is a word's end, a pause or Farnsworth's spacing."""
        longer = np.where(units > self.space.units, -0.5, -np.inf)
        return np.maximum(self.space.fit(units), longer)

    def gap_fit(self, units: Floats) -> Floats:
        spaces = np.maximum(self.space_fit(units), self.space.fit(units * 3 / 7))
        return np.maximum(self.gap.fit(units), spaces - _RARER)

    def parts_words(self, units: Floats) -> NDArray[np.bool_]:
        """Among enough spaces, the long ones stand apart, even if the sender hurries."""
        logs = np.log(units[units > self.space.units / 2] / self.space.units).clip(max=1.1)
        limit = np.log(1.5)
        if len(logs) > 15:
            for _ in range(5):
                short, long = logs[logs < limit], logs[logs >= limit]
                if len(short) and len(long):
                    limit = (np.median(short) + np.median(long)) / 2
        return units > float(np.exp(limit)) * self.space.units

    def refitted(self, marks: Floats, gaps: Floats) -> "Hand":
        dashes = marks > np.sqrt(self.dot.units * self.dash.units)
        spaces = gaps > np.sqrt(self.gap.units * min(self.space.units, 3 * self.gap.units + 1))
        gap = _length(gaps[~spaces], 1)
        space = max(3 * _stretch(gaps[spaces]), 2.3 * gap.units)
        spaces = gaps > np.sqrt(gap.units * min(space, 3 * gap.units + 1))
        return Hand(
            _length(marks[~dashes], 1),
            _length(marks[dashes], 3),
            gap,
            _length(gaps[spaces & (gaps < 1.5 * space)], space),
        )


def _length(units: Floats, usual: float) -> Length:
    logs = np.log(units.clip(0.01) / usual)
    middle = float(np.median(logs)) * len(logs) / (len(logs) + 1) if len(logs) else 0
    squares = ((logs - middle) ** 2).clip(max=0.5).sum() + _TRUST * 0.2**2
    return Length(usual * np.exp(middle), max(0.16, np.sqrt(squares / (len(logs) + _TRUST))))


def _stretch(gaps: Floats) -> float:
    """Gaps that are all alike are taken to part signs, not words."""
    spaced = gaps / _STRETCHES[:, None]
    likelihood = near(spaced, 3) + 0.4 * near(spaced, 7) + np.where(spaced > 7, 0.1, 0.02)
    return float(_STRETCHES[np.log(likelihood).sum(axis=1).argmax()]) if len(gaps) else 1


def near(units: Floats, ideal: float) -> Floats:
    """A narrow bell for a machine's timing, on a wide one for a hand's."""
    error = np.log(np.maximum(units, 0.01) / ideal) ** 2
    bells: Floats = 3 * np.exp(-error / (2 * 0.06**2)) + 2.5 * np.exp(-error / (2 * 0.2**2))
    return bells
