"""How well a word was sent: whether it reads right, how even it was, and what to mend first."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from math import nan, sqrt
from statistics import fmean

from engine.morse.hearing import Heard
from engine.morse.signs import Alphabet
from engine.morse.text import text_to_morse

EVEN = 80
"""The evenness, in percent, that needs no advice."""
SHORTEST_DASH, LONGEST_DASH, LONGEST_GAP = 2.3, 4.5, 2.2
"""In dots. By the book they are 3, 3 and 1."""
SHORTEST_PAUSE = 2
"""In gaps. By the book it is 3."""
MACHINE_SECONDS, MACHINE_SHARE = 0.004, 0.02
"""No hand repeats its lengths this closely: in seconds, or as a share of the shortest."""
FEWEST_REPEATS = 5
"""Fewer lengths than this could agree by luck."""


class Element(StrEnum):
    DOTS = "dots"
    DASHES = "dashes"
    GAPS = "gaps"  # Inside a sign.
    PAUSES = "pauses"  # Between signs.


class SendingTip(StrEnum):
    FOLLOW_CODE = "follow-code"
    LONGER_PAUSES = "longer-pauses"
    SHORTER_GAPS = "shorter-gaps"
    LONGER_DASHES = "longer-dashes"
    SHORTER_DASHES = "shorter-dashes"
    SHORTER_DOTS = "shorter-dots"
    EVEN_DOTS = "even-dots"
    EVEN_DASHES = "even-dashes"
    EVEN_GAPS = "even-gaps"
    CLEARER = "clearer"
    NONE = "none"


@dataclass(frozen=True)
class SendingReview:
    right: bool
    evenness: dict[Element, int]
    advice: SendingTip


def review(word: str, heard: Heard, alphabet: Alphabet = Alphabet.LATIN) -> SendingReview:
    """A beginner stops to think between signs, so a pause is never too long, nor uneven."""
    wanted, sent = text_to_morse(word, alphabet).split(), [sign.strokes for sign in heard.signs]
    advice = _polish(heard) if sent == wanted else _mend(wanted, sent)
    return SendingReview(sent == wanted, evenness(heard), advice)


def evenness(heard: Heard) -> dict[Element, int]:
    """For each part that came twice or more: 100, less its mean deviation in % of its mean."""
    return {
        part: max(0, round(100 - 100 * fmean(map(abs, _deviations(lengths))) / fmean(lengths)))
        for part, lengths in _lengths(heard).items()
        if part is not Element.PAUSES and len(lengths) > 1 and any(lengths)
    }


def is_machine_made(heard: Heard) -> bool:
    """Whether all is timed too exactly for a hand. Even with a keyer, a hand times the pauses."""
    parts = _lengths(heard).values()
    repeats = sum(len(lengths) - 1 for lengths in parts)
    if repeats < FEWEST_REPEATS:
        return False
    spread = sqrt(sum(each**2 for lengths in parts for each in _deviations(lengths)) / repeats)
    return spread < max(MACHINE_SECONDS, MACHINE_SHARE * min(map(fmean, parts)))


def _lengths(heard: Heard) -> dict[Element, list[float]]:
    found: dict[Element, list[float]] = {part: [] for part in Element}
    for sign in heard.signs:
        for stroke, (start, end) in zip(sign.strokes, sign.marks, strict=True):
            found[Element.DOTS if stroke == "." else Element.DASHES].append(end - start)
        found[Element.GAPS] += (after[0] - before[1] for before, after in pairwise(sign.marks))
    for word in heard.words:
        found[Element.PAUSES] += (b.marks[0][0] - a.marks[-1][1] for a, b in pairwise(word))
    return {part: lengths for part, lengths in found.items() if lengths}


def _deviations(lengths: list[float]) -> list[float]:
    mean = fmean(lengths)
    return [each - mean for each in lengths]


def _mend(wanted: list[str], sent: list[str]) -> SendingTip:
    """Why another word was read."""
    meant, made = "".join(wanted), "".join(sent)
    if meant == made:
        return SendingTip.SHORTER_GAPS if len(sent) > len(wanted) else SendingTip.LONGER_PAUSES
    if len(meant) == len(made):
        mistaken = {stroke for stroke, other in zip(meant, made, strict=True) if stroke != other}
        if len(mistaken) == 1:
            return SendingTip.LONGER_DASHES if "-" in mistaken else SendingTip.SHORTER_DOTS
    return SendingTip.FOLLOW_CODE


def _polish(heard: Heard) -> SendingTip:
    """What would most improve a word that was read right."""
    mean = {part: fmean(lengths) for part, lengths in _lengths(heard).items()}

    def ratio(part: Element, unit: Element) -> float:
        # Where either is missing, no comparison holds.
        return mean.get(part, nan) / (mean.get(unit) or nan)

    even = evenness(heard)
    faults = {
        SendingTip.LONGER_DASHES: ratio(Element.DASHES, Element.DOTS) < SHORTEST_DASH,
        SendingTip.SHORTER_DASHES: ratio(Element.DASHES, Element.DOTS) > LONGEST_DASH,
        SendingTip.SHORTER_GAPS: ratio(Element.GAPS, Element.DOTS) > LONGEST_GAP,
        SendingTip.LONGER_PAUSES: ratio(Element.PAUSES, Element.GAPS) < SHORTEST_PAUSE,
        **{SendingTip(f"even-{it}"): even[it] < EVEN for it in sorted(even, key=even.__getitem__)},
        SendingTip.CLEARER: any(sign.doubtful for sign in heard.signs),
    }
    return next((advice for advice, applies in faults.items() if applies), SendingTip.NONE)
