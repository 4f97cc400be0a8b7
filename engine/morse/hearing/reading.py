"""Reading one tone: its marks, then the sender's hand, and with that its marks again."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.morse.hearing.hand import Hand, near
from engine.morse.hearing.keying import likeliest
from engine.morse.hearing.level import Spans, levelled, means, usual_level
from engine.morse.hearing.outcome import Heard, Sign
from engine.morse.hearing.recording import Floats
from engine.morse.hearing.spelling import KNOWN, SLIP, Spelt, spell
from engine.morse.hearing.tone import LEAD, STEP, Tone

_BLURS = (0.012, 0.02, 0.036, 0.06)  # Seconds. The first that lifts the tone clear is used.
_CLEAR = 12  # Times the noise.
# Echo makes each mark take from the next gap, and soft edges do the opposite.
_FIRST_HANDS = [Hand.weighted(weight) for weight in (-0.45, 0.3, 0)]
_SHARPNESS = (0.3, 0.6)  # Blurs in units: echo needs a short one, and noise a long one.
_FADINGS = (0.7, 4)  # A level that falls as fast as a signal can fade would lift echoes too.
_SURE = 0.98


@dataclass(frozen=True)
class ToneReading:
    tone: Tone
    key: Floats
    spans: Spans  # The marks.
    units: Floats  # Seconds, at each mark.
    hand: Hand

    @property
    def gap_spans(self) -> Spans:
        return self.spans.ravel()[1:-1].reshape(-1, 2)

    @property
    def marks(self) -> Floats:
        return np.diff(self.spans)[:, 0] * STEP / self.units

    @property
    def gaps(self) -> Floats:
        return np.diff(self.gap_spans)[:, 0] * STEP / self.units[:-1]

    @cached_property
    def signs(self) -> list[Spelt]:
        return spell(self.marks, self.gaps, self.hand)

    @cached_property
    def evidence(self) -> float:
        """The log of how much likelier these lengths are in Morse than by chance."""
        hand, marks, gaps = self.hand, self.marks, self.gaps
        strokes = 0.03 + near(marks, hand.dot.units) + near(marks, hand.dash.units)
        spaces = 0.6 * near(gaps, hand.space.units) + 0.4 * near(gaps, hand.space.units * 7 / 3)
        pauses = np.where(gaps > 2.5, 0.6, 0.03)
        changes = abs(np.diff(np.log(self.units))).clip(max=0.5).sum() * 15
        fit = np.log(strokes).sum() + np.log(pauses + near(gaps, hand.gap.units) + spaces).sum()
        return float(fit - changes - hand.oddness)

    def merit(self, slip: float = SLIP) -> float:
        """The best reading of a tone keeps time, and leaves least of the sound unexplained."""
        held = means(self.tone.loudness(0.04) ** 2, self.spans) @ np.diff(self.spans)[:, 0]
        slips = sum(sign.strokes not in KNOWN for sign in self.signs)
        costs = 0.3 * len(self.spans) + 0.6 * len(self.signs) - slip * slips
        costs += np.log(np.median(self.units) / 0.1) ** 2 + 4 * (self._unread > 0.55).sum()
        return float(max(self.evidence - costs, 1) * held)

    @cached_property
    def threshold(self) -> float:
        """The quieter the gaps, the fainter a mark may be."""
        return min(0.5, 0.2 + float(np.percentile([*self._unread, 0], 75)))

    @cached_property
    def _unread(self) -> Floats:
        """The loudest moment of each gap, away from its edges."""
        edges = (np.diff(self.gap_spans) // 3).clip(max=(self.units[1:, None] / STEP).astype(int))
        inner = self.gap_spans + edges * [1, -1]
        return np.array([self.key[start:end].max(initial=0) for start, end in inner])

    @cached_property
    def heard(self) -> Heard:
        seconds = (self.spans * STEP - LEAD).round(3).tolist()
        ends_word, murky = self.hand.parts_words(self.gaps), self._murky()
        words: list[list[Sign]] = [[]]
        for sign in self.signs:
            own = slice(sign.first, sign.first + len(sign.strokes))
            if sign.first and ends_word[sign.first - 1]:
                words.append([])
            doubtful = sign.sureness < _SURE or bool(murky[own].any())
            words[-1].append(Sign(sign.strokes, tuple(map(tuple, seconds[own])), doubtful))
        unit = np.median(self.units) * (self.hand.dot.units + self.hand.gap.units) / 2
        return Heard(tuple(map(tuple, words)), round(1.2 / unit), round(self.tone.pitch))

    def _murky(self) -> NDArray[np.bool_]:
        """Which marks were faint or of an odd length, or lie beside something unread or an end."""
        hand, marks = self.hand, self.marks
        odd = np.minimum(abs(hand.dot.errors(marks)), abs(hand.dash.errors(marks))) > 3.5
        faint = means(self.key, self.spans) < self.threshold + 0.1
        unread = np.pad(self._unread > self.threshold + 0.1, 1)
        unpaced = len(self.signs) == len(marks)  # Lone strokes do not show the speed.
        murky: NDArray[np.bool_] = odd | faint | unread[1:] | unread[:-1] | unpaced
        murky[0] |= self._is_cut_off(self.key[: self.spans[0, 0]][::-1], self.units[0])
        murky[-1] |= self._is_cut_off(self.key[self.spans[-1, 1] :], self.units[-1])
        return murky

    def _is_cut_off(self, beyond: Floats, unit: float) -> bool:
        """Whether the recording stops too soon after a mark to show that its sign is over."""
        recorded = beyond[: max(0, len(beyond) - round(LEAD / STEP))]
        gap = self.hand.gap.units * np.exp(2 * self.hand.gap.spread) * unit / STEP
        # A scrap of the next mark may be too short to have been read.
        scrap = recorded[round(gap / 2) :].max(initial=0) > self.threshold
        return bool(len(recorded) < gap + (unit / STEP if scrap else 0))


def read_tone(tone: Tone) -> list[ToneReading]:
    """A first reading finds the hand and the speed. These are the second ones."""
    for blur in _BLURS:
        if usual_level(tone.loudness(blur)) > _CLEAR * np.median(tone.noise(blur)):
            break
    key = levelled(tone.loudness(blur), tone.noise(blur), 2)
    firsts = [it for hand in _FIRST_HANDS for it in _read(tone, key, hand, 0.06, 0.4)]
    if not firsts:
        return []
    # So rough a reading splits marks and makes slips, which say nothing against its hand.
    first = max(firsts, key=lambda reading: reading.merit(slip=0))
    unit = float(np.percentile(first.units, 20))
    keys = (
        levelled(tone.loudness(blur), tone.noise(blur), fading)
        for blur in (max(min(unit * part, 0.06), 0.006) for part in _SHARPNESS)
        for fading in _FADINGS
    )
    return [it for key in keys for it in _read(tone, key, first.hand, unit, first.threshold)]


def _read(tone: Tone, key: Floats, hand: Hand, unit: float, threshold: float) -> list[ToneReading]:
    spans, units = likeliest(key, hand, unit, threshold)
    kept = _message(tone, spans)
    if not len(spans[kept]):
        return []
    reading = ToneReading(tone, key, spans[kept], units[kept], hand)
    return [replace(reading, hand=hand.refitted(reading.marks, reading.gaps))]


def _message(tone: Tone, spans: Spans) -> slice:
    """Drops the knocks and words before and after: keeps the stretch richest in clear marks."""
    clear = means(tone.power, spans) < 2.5 * means(tone.own_power, spans)
    total = np.concatenate([[0], np.where(clear, 1, -1.5).cumsum()])
    end = int((total - np.minimum.accumulate(total)).argmax())
    return slice(total[: end + 1].argmin(), end)
