"""From the lengths of marks and gaps to the likeliest signs, and how sure each one is."""

from dataclasses import dataclass

import numpy as np

from engine.morse.hearing.hand import Hand
from engine.morse.hearing.recording import Floats
from engine.morse.signs import CHARACTERS, Alphabet

KNOWN = frozenset(sign for table in CHARACTERS.values() for sign in table)
_LONGEST = 12  # Strokes in a sign or a slip.
SLIP = -11.0  # The log of the chance of one particular sign that no table has.


def _chance(sign: str) -> float:
    character = CHARACTERS[Alphabet.LATIN].get(sign, "")
    return -3.0 if character.isascii() and character.isalpha() else -5.5


@dataclass(frozen=True)
class Spelt:
    strokes: str
    first: int  # Among the marks.
    sureness: float  # The probability that the lengths mean this sign.


def spell(marks: Floats, gaps: Floats, hand: Hand) -> list[Spelt]:
    """`marks` and the `gaps` between them are in units."""
    as_stroke = np.array([hand.dot.fit(marks), hand.dash.fit(marks)])
    as_stroke -= as_stroke.max(axis=0)
    # How much likelier each gap is to lie inside a sign than to end one.
    joined = np.concatenate(
        [[0], (hand.gap.fit(gaps) - hand.space_fit(gaps)).clip(-40, 40).cumsum()]
    )
    plain = "".join(np.where(as_stroke[1] > as_stroke[0], "-", "."))

    # For each first mark: the signs that could start there, with their scores.
    options: list[dict[str, float]] = [{} for _ in plain]
    for first, found in enumerate(options):
        for size in range(1, min(_LONGEST, len(plain) - first) + 1):
            found[plain[first : first + size]] = joined[first + size - 1] - joined[first] + SLIP
    for sign in (sign for sign in sorted(KNOWN) if len(sign) <= len(plain)):
        count = len(plain) - len(sign) + 1
        scores = joined[len(sign) - 1 :] - joined[:count] + _chance(sign)
        for at, stroke in enumerate(sign):
            scores += as_stroke[".-".index(stroke), at : at + count]
        for first in np.flatnonzero(scores > -25).tolist():
            options[first][sign] = scores[first]

    before, after = np.full((2, len(plain) + 1), -np.inf)
    before[0] = after[-1] = 0
    best = [(0.0, "")] * (len(plain) + 1)
    for first, found in enumerate(options):
        for sign, score in found.items():
            end = first + len(sign)
            before[end] = np.logaddexp(before[end], before[first] + score)
    for first, found in reversed(list(enumerate(options))):
        after[first] = np.logaddexp.reduce([it + after[first + len(s)] for s, it in found.items()])
        best[first] = max((it + best[first + len(s)][0], s) for s, it in found.items())

    signs, first = [], 0
    while sign := best[first][1]:
        through = before[first] + options[first][sign] + after[first + len(sign)]
        signs.append(Spelt(sign, first, float(np.exp(through - after[0]))))
        first += len(sign)
    return signs
