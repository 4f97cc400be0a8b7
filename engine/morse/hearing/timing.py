"""From the lengths of marks and gaps to dots, dashes and spaces."""

from dataclasses import dataclass

import numpy as np

from engine.morse.hearing.recording import Floats

_UNITS = 1.2 / np.geomspace(4.3, 48, 70)  # Seconds.
# The part of a unit that each mark takes from the next gap: echo adds, soft edges subtract.
_WEIGHTS = np.linspace(-0.5, 0.6, 12)
_DOUBT = 8  # Counts against a weight, or any row of dashes could pass for heavy dots.
_STRETCHES = np.geomspace(0.8, 60, 120)  # Of the gaps between signs and words, by Farnsworth.
_FITTED = 40  # So many marks, spread over the message, are enough to find its speed.
_LONG = 1.68  # Units. Between 1 and 3, nearer to 1 because a hand errs more on long strokes.
_WORD = 4.45  # Likewise between 3 and 7.


@dataclass(frozen=True)
class Rhythm:
    code: str
    unit: float  # Seconds.
    stretched: bool  # Whether the gaps between signs are other than 3 and 7 units.
    evidence: float  # The log of how much likelier these lengths are in Morse than by chance.


def read_rhythm(lengths: Floats) -> Rhythm:
    """`lengths` are the seconds of a mark, a gap, a mark and so on, ending with a mark."""
    marks, gaps = lengths[::2], lengths[1::2]
    unit, weight = _speed(marks, gaps)
    marks, gaps = marks / unit - weight, gaps / unit + weight
    between = gaps > _LONG
    stretch = _stretch(gaps[between])
    spaces = np.where(between, np.where(gaps > _WORD * stretch, " / ", " "), "")
    strokes = np.where(marks > _LONG, "-", ".")
    code = "".join(stroke + space for stroke, space in zip(strokes, [*spaces, ""], strict=True))
    evidence = _mark_evidence(marks).sum() + _gap_evidence(gaps, stretch).sum()
    stretched = not 0.87 < stretch < 1.2
    doubt = _DOUBT * weight**2 + 1.5 * stretched
    return Rhythm(code, unit, stretched, float(evidence) - doubt)


def _speed(marks: Floats, gaps: Floats) -> tuple[float, float]:
    """The unit and the weight that suit the lengths best."""
    every = len(marks) // _FITTED + 1
    units, weights = _UNITS[:, None, None], _WEIGHTS[:, None]
    evidence = (
        _mark_evidence(marks[::every] / units - weights).sum(axis=2)
        + _gap_evidence(gaps[::every] / units + weights, 1).sum(axis=2)
        - _DOUBT * _WEIGHTS**2
    )
    row, column = np.unravel_index(evidence.argmax(), evidence.shape)
    unit, weight = _UNITS[row], _WEIGHTS[column]
    # A mark and the gap after it take a whole number of units together, whatever the weight.
    inside = gaps / unit + weight < _LONG
    if inside.any():
        whole = np.where(marks[:-1] / unit - weight > _LONG, 4, 2)
        unit = (marks[:-1] + gaps)[inside].sum() / whole[inside].sum()
    return float(unit), float(weight)


def _stretch(gaps: Floats) -> float:
    """Gaps that are all alike are taken to part signs, not words."""
    spaced = gaps / _STRETCHES[:, None]
    likelihood = _near(spaced, 3) + 0.4 * _near(spaced, 7) + np.where(spaced > 7, 0.1, 0.02)
    return float(_STRETCHES[np.log(likelihood).sum(axis=1).argmax()]) if len(gaps) else 1


def _mark_evidence(units: Floats) -> Floats:
    return np.log(0.03 + _near(units, 1) + _near(units, 3))


def _gap_evidence(units: Floats, stretch: float) -> Floats:
    spaces = 0.6 * _near(units, 3 * stretch) + 0.4 * _near(units, 7 * stretch)
    pauses = np.where(units > 2.5, 0.6, 0.03)
    return np.log(pauses + _near(units, 1) + spaces)


def _near(units: Floats, ideal: float) -> Floats:
    """A narrow bell for a machine's timing, on a wide one for a hand's."""
    error = np.log(np.maximum(units, 0.01) / ideal) ** 2
    bells: Floats = 3 * np.exp(-error / (2 * 0.06**2)) + 2.5 * np.exp(-error / (2 * 0.2**2))
    return bells
