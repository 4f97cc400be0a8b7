"""Trying each tone and each way to cut it, and believing the best only if it is good."""

import numpy as np

from engine.morse.hearing.keying import Key
from engine.morse.hearing.outcome import Heard, Trouble
from engine.morse.hearing.recording import Floats
from engine.morse.hearing.timing import Rhythm, read_rhythm
from engine.morse.hearing.tone import STEP, find_tones
from engine.morse.signs import SIGNS

_KNOWN = frozenset(SIGNS.values())


def listen(channels: list[Floats]) -> Heard | Trouble:
    for tone in find_tones(channels):
        key = Key(tone)
        readings = [
            (rhythm, marks)
            for marks, blur in key.guesses()
            if (rhythm := read_rhythm(np.diff(marks.ravel()) * STEP)).unit > blur
        ]
        if readings:
            rhythm, marks = max(readings, key=lambda reading: reading[0].evidence)
            if _is_morse(rhythm, len(marks)) and key.is_keyed(marks):
                return Heard(rhythm.code, round(1.2 / rhythm.unit), round(tone.pitch))
    return Trouble.NO_MORSE


def _is_morse(rhythm: Rhythm, marks: int) -> bool:
    signs = rhythm.code.replace("/", "").split()
    known = sum(sign in _KNOWN for sign in signs)
    return rhythm.evidence > 3 + 0.5 * marks and known >= 0.6 * len(signs)
