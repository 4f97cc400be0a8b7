"""Trying each tone and each way to cut it, and believing the best only if it is good."""

from engine.morse.hearing.keying import Cut, Key, is_melody
from engine.morse.hearing.outcome import Heard, Sign, Trouble
from engine.morse.hearing.recording import Floats
from engine.morse.hearing.timing import Rhythm, read_rhythm
from engine.morse.hearing.tone import STEP, find_tones
from engine.morse.signs import SIGNS

_KNOWN = frozenset(SIGNS.values())
# Evidence, as Rhythm counts it. A machine gives nearly 3 a mark, a hand 2, and noise under 1.
_NEEDED = 4
_NEEDED_PER_MARK = 0.8


def listen(channels: list[Floats]) -> Heard | Trouble:
    tones = find_tones(channels)
    for tone in tones:
        key = Key(tone)
        readings = [(cut, read_rhythm(cut.lengths)) for cut in key.cuts()]
        readings = [(cut, rhythm) for cut, rhythm in readings if rhythm.unit > cut.blur]
        if not readings:
            continue
        cut, rhythm = max(readings, key=lambda reading: _merit(*reading))
        others = [other for other in tones if other is not tone]
        if (
            _is_morse(rhythm, len(cut.marks))
            and key.is_keyed(cut.marks)
            and not is_melody(cut.marks, others)
        ):
            return Heard(_words(rhythm.code, cut), round(1.2 / rhythm.unit), round(tone.pitch))
    return Trouble.NO_MORSE


def _words(code: str, cut: Cut) -> tuple[tuple[Sign, ...], ...]:
    marks = ((start * STEP - 0.5, end * STEP - 0.5) for start, end in cut.marks.tolist())
    return tuple(
        tuple(Sign(strokes, tuple(next(marks) for _ in strokes)) for strokes in word.split())
        for word in code.split("/")
    )


def _merit(cut: Cut, rhythm: Rhythm) -> float:
    marks = len(cut.marks)
    return rhythm.evidence - marks * _NEEDED_PER_MARK - (marks + 10) * cut.distortion


def _is_morse(rhythm: Rhythm, marks: int) -> bool:
    signs = rhythm.code.replace("/", "").split()
    # Like beeps at like intervals are a clock or an alarm, unless few and spaced by the book.
    ticking = set(signs) in ({"."}, {"-"}) and (
        rhythm.stretched or (marks > 5 and "/" not in rhythm.code)
    )
    return (
        rhythm.evidence > _NEEDED + _NEEDED_PER_MARK * marks
        and sum(sign in _KNOWN for sign in signs) >= 0.6 * len(signs)
        and not ticking
    )
