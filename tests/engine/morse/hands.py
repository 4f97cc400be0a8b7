"""Code as a hand might send it."""

import io
import wave
from itertools import cycle

import numpy as np

from engine.morse.hearing import Heard, Sign

RATE, UNIT = 8000, 0.12
STEADY = (1.1, 0.92, 0.9, 1.08, 1)


def by_hand(code, dot=(1,), dash=(3,), gap=(1,), pause=(3,), sway=STEADY):
    """Each part takes its lengths, in units, in turn. `sway` stretches them all."""
    lengths = {".": cycle(dot), "-": cycle(dash), "gap": cycle(gap), "pause": cycle(pause)}
    time, signs, sway = 0.5, [], cycle(sway)
    for strokes in code.split():
        marks = []
        for count, stroke in enumerate(strokes, start=1):
            marks.append((time, time + UNIT * next(lengths[stroke]) * next(sway)))
            rest = next(lengths["gap" if count < len(strokes) else "pause"])
            time = marks[-1][1] + UNIT * rest * next(sway)
        signs.append(Sign(strokes, tuple(marks)))
    return Heard((tuple(signs),), round(1.2 / UNIT), 1000)


def whistle(code, **timing):
    """A WAV file."""
    heard = by_hand(code, **timing)
    time = np.arange(round((heard.signs[-1].marks[-1][1] + 0.5) * RATE)) / RATE
    marks = (mark for sign in heard.signs for mark in sign.marks)
    level = sum(np.clip(np.minimum(time - a, b - time) / 0.01 + 0.5, 0, 1) for a, b in marks)
    samples = 15000 * level * np.sin(2 * np.pi * heard.pitch * time)
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(samples.astype("<i2").tobytes())
    return file.getvalue()
