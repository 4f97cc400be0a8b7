"""Decodes each tone in a recording, and returns the best result if it is good enough."""

from engine.morse.hearing.judging import trouble_with
from engine.morse.hearing.outcome import Heard, Trouble
from engine.morse.hearing.reading import ToneReading, read_tone
from engine.morse.hearing.recording import Floats
from engine.morse.hearing.tone import find_tones

_SILENCE = 1e-4  # Of full scale.


def listen(channels: list[Floats]) -> Heard | Trouble:
    if all(samples.std() < _SILENCE for samples in channels):
        return Trouble.SILENT
    troubles = []
    for tones in find_tones(channels):
        if readings := [reading for tone in tones for reading in read_tone(tone)]:
            best = max(readings, key=ToneReading.merit)
            if not (trouble := trouble_with(best)):
                return best.heard
            troubles.append(trouble)
    return troubles[0] if troubles else Trouble.NO_TONE
