"""Telling stations apart by pitch: when each has its turn, and whether one was left unread."""

from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np

from engine.morse.hearing.outcome import Heard
from engine.morse.hearing.recording import RATE, Floats
from engine.morse.hearing.tone import HIGHEST, LOWEST, PITCHES, spectra_of

_HOP = 64
_SHORTEST = 4  # Hops in a beep.
_ABOVE_NOISE = 7  # Times a low value of the same pitch.
_FAINTEST = 0.02  # Of the loudest moment.
_PURE = 0.95  # A voice's loudest overtone has less of the sound.
_SAME = 20  # Hz. Beeps as near as this are one station's.
_APART = 45  # Hz. Nearer stations cannot be told apart.
_STEADY = 5  # Hz from beep to beep. A whistle moves more.
_HANDOVER = 0.25  # Seconds. After a shorter silence, both may have been sending.
_FEW = 3  # Beeps in the shortest turn, such as "R".
_SEVERAL = 4  # Unread beeps at one pitch that are worth a word.
_MANY = 15  # Beeps that show a station, if they come with no handover.


@dataclass(frozen=True)
class Beep:
    """A time, in seconds, during which one clear tone is the loudest sound."""

    start: float
    end: float
    pitch: float
    energy: float
    purity: float  # Its share of all the sound.


def find_beeps(channels: list[Floats]) -> list[Beep]:
    power = reduce(np.maximum, map(_above_noise, channels)) ** 2
    rows = power.argmax(axis=1)
    around = (rows[:, None] + np.arange(-2, 3)).clip(0, len(PITCHES) - 1)
    peak = np.take_along_axis(power, around, axis=1)
    strength = peak.sum(axis=1)
    clear = (strength > _FAINTEST**2 * strength.max()) & (strength > 0.6 * power.sum(axis=1))
    changes = np.flatnonzero(np.diff(clear) | (abs(np.diff(rows)) > 1)) + 1
    beeps = []
    for start, end in pairwise([0, *changes.tolist(), len(rows)]):
        if clear[start] and end - start >= _SHORTEST:
            pitch = float(np.average(PITCHES[around[start:end]], weights=peak[start:end]))
            energy = float(strength[start:end].sum())
            purity = energy / float(power[start:end].sum())
            beeps.append(Beep(start * _HOP / RATE, end * _HOP / RATE, pitch, energy, purity))
    in_range = [beep for beep in beeps if LOWEST < beep.pitch < HIGHEST]
    return _repeated(in_range, _FEW)


def _above_noise(samples: Floats) -> Floats:
    spectra = spectra_of(samples, _HOP)
    loud: Floats = spectra * (spectra > _ABOVE_NOISE * np.percentile(spectra[::4], 20, axis=0))
    return loud


def _repeated(beeps: list[Beep], times: int) -> list[Beep]:
    """Those whose pitch comes so many times."""
    pitches = np.sort([beep.pitch for beep in beeps])
    return [
        beep
        for beep in beeps
        if np.ptp(pitches.searchsorted([beep.pitch - _SAME, beep.pitch + _SAME])) >= times
    ]


def find_turns(beeps: list[Beep], length: float) -> list[tuple[float, float]]:
    """Each turn's seconds, with the silence on both sides. Empty if only one station has any."""
    if not beeps:
        return []
    by_pitch = sorted(beeps, key=lambda beep: beep.pitch)
    energies = np.cumsum([beep.energy for beep in by_pitch])
    loudest = by_pitch[energies.searchsorted(energies[-1] / 2)].pitch
    own = [beep for beep in beeps if abs(beep.pitch - loudest) <= _APART]
    if not _is_steady(own):
        return []

    # The stretches of beeps at one pitch, and the time that each has to itself.
    changes = [n for n in range(1, len(beeps)) if abs(beeps[n].pitch - beeps[n - 1].pitch) > _SAME]
    ends, starts = [0.0, *(it.end for it in beeps)], [*(it.start for it in beeps), length]
    stretches, certain = [], []
    for first, after in pairwise([0, *changes, len(beeps)]):
        stretch = beeps[first:after]
        apart = all(abs(beep.pitch - loudest) > _APART for beep in stretch)
        if apart and len(stretch) >= _FEW and _is_steady(stretch):
            stretches.append((first, after))
            waits = [starts[n] - ends[n] for n in (first, after) if 0 < n < len(beeps)]
            if len(stretch) >= _MANY or min(waits, default=0) > _HANDOVER:
                certain.append(stretch)
    # One that mostly sends under the loudest is heard only in scraps.
    if sum(map(len, certain)) <= (len(beeps) - len(own)) / 2:
        return []
    others = [
        (first, after)
        for first, after in stretches
        if any(abs(beeps[first].pitch - stretch[0].pitch) <= _SAME for stretch in certain)
    ]
    bounds = sorted({0, len(beeps), *(n for other in others for n in other)})
    return [(ends[first], starts[after]) for first, after in pairwise(bounds)]


def _is_steady(beeps: list[Beep]) -> bool:
    steps = abs(np.diff([beep.pitch for beep in beeps]))
    return bool(len(steps) and np.median(steps) < _STEADY)


def has_unread(beeps: list[Beep], turns: list[Heard]) -> bool:
    """Whether a station keyed outside the marks that were read, and at another pitch."""
    marks = np.array([(*mark, it.pitch) for it in turns for s in it.signs for mark in s.marks])
    unread = []
    for beep in (beep for beep in beeps if beep.purity > _PURE):
        middle = (beep.start + beep.end) / 2
        start, end, pitch = marks[np.maximum(marks[:, 0] - middle, middle - marks[:, 1]).argmin()]
        if not start < middle < end and abs(beep.pitch - pitch) > _APART:
            unread.append(beep)
    return _is_steady(sorted(_repeated(unread, _SEVERAL), key=lambda beep: beep.pitch))
