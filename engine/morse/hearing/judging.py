"""Whether a reading is Morse at all. The shorter it is, the purer its tone must be."""

import numpy as np

from engine.morse.hearing.level import means
from engine.morse.hearing.outcome import Trouble
from engine.morse.hearing.reading import ToneReading
from engine.morse.hearing.spelling import KNOWN
from engine.morse.hearing.tone import STEP, smooth

_SECOND = round(1 / STEP)
_FEW = 10  # Marks. So many syllables can fall into a rhythm by chance.
_MANY = 40  # Marks. No tune keeps the rhythm of a text for so long.
_EVIDENCE = 1.3  # For each mark. A machine gives 3, a hand 2, and noise 1 at most.
_EVIDENCE_IF_PURE = 0.3  # A pure tone is no accident, and a beginner's hand gives this.


def trouble_with(reading: ToneReading) -> Trouble | None:
    marks, pure = len(reading.spans), _is_pure(reading)
    if (marks <= _FEW and not pure) or (_is_melody(reading) and not _is_text(reading)):
        return Trouble.NO_TONE
    signs = reading.heard.signs
    if pure:
        likely = reading.evidence > _EVIDENCE_IF_PURE * (marks - 1)
    else:
        likely = reading.evidence > _EVIDENCE * (marks + _FEW)
    if marks > _FEW and sum(sign.doubtful for sign in signs) > 0.7 * len(signs):
        likely = False
    known = sum(sign.strokes in KNOWN for sign in signs) >= 0.6 * len(signs)
    if likely and known and not _is_ticking(reading):
        return None
    return Trouble.NO_MORSE if pure else Trouble.NO_TONE


def _is_pure(reading: ToneReading) -> bool:
    """Whether the marks are one pitch, and most of the sound. A voice has overtones."""
    tone, spans = reading.tone, reading.spans
    own, whole = means(tone.own_power, spans), means(tone.power, spans)
    held = own @ np.diff(spans)[:, 0]
    above_noise = np.median(own) > 30 * np.percentile(tone.noise(0.02), 20) ** 2
    alone = own.sum() > 0.7 * whole.sum() and held > 0.4 * tone.power.sum()
    return bool(above_noise and alone)


def _is_melody(reading: ToneReading) -> bool:
    """Whether the marks are different notes, or other notes as loud are held among them."""
    tone, spans = reading.tone, reading.spans
    pitches = np.log([np.median(tone.track[start:end]) for start, end in spans])
    around = slice(max(0, spans[0, 0] - _SECOND), spans[-1, 1] + _SECOND)
    rival, whole = (smooth(it, 0.05)[around] for it in (tone.rival**2, tone.power))
    # A hum that never stops is no note.
    loud = max(
        0.36 * np.percentile(means(tone.own_power, spans), 75), 1.5 * np.percentile(rival, 25)
    )
    held = ((rival > loud) & (rival > 0.5 * (whole + tone.background))).sum()
    strays = np.percentile(abs(pitches - np.median(pitches)), 90)
    return bool(strays > 0.12 or held > 0.2 * np.diff(spans).sum())


def _is_text(reading: ToneReading) -> bool:
    marks = len(reading.spans)
    return marks > _MANY and marks > 2.3 * len(reading.signs) and reading.evidence > 1.6 * marks


def _is_ticking(reading: ToneReading) -> bool:
    """Like beeps at like intervals are a clock or an alarm, unless few and spaced by the book."""
    if len(reading.spans) > _FEW:
        return len(reading.spans) < 1.3 * len(reading.signs)
    if len(reading.spans) == 1 or {sign.strokes for sign in reading.signs} not in ({"."}, {"-"}):
        return False
    by_the_book = 2.6 < reading.hand.space.units < 3.6
    in_words = reading.hand.parts_words(reading.gaps).any()
    return not by_the_book or (len(reading.spans) > 5 and not in_words)
