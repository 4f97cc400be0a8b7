"""A picture of a recording's marks as they were heard, with the letters above them."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice

from engine.morse import GAP, Alphabet
from engine.morse.hearing import Heard, Sign
from engine.morse.signs import CHARACTERS
from handlers.chat.pictures.marks import MOST_ROWS, ROW_WIDTH, draw_marks
from runtime.screen import Media, MediaMaker

HEARD_PICTURE = MediaMaker("heard", draw_marks)
"""For a feature that calls `heard_picture` to declare."""

FEWEST_UNITS, MOST_UNITS = 40, 80
"""In a row. With more, a dot is too small for a phone."""
LONGEST_GAP = 12
"""In units. A longer pause is drawn as this."""

Placed = tuple[Sign, float]
"""A sign, and how many seconds into its row it is drawn."""


def heard_picture(heard: Heard, alphabet: Alphabet) -> Media:
    """The picture. A long recording is cut to its first `signs_in_picture` signs."""
    rows = list(islice(_rows(heard), MOST_ROWS))
    ends = (at + _length([sign]) for row in rows for sign, at in row)
    longest = min(max(FEWEST_UNITS * _unit(heard), *ends), MOST_UNITS * _unit(heard))
    firsts = {word[0] for word in heard.words}
    recipe = {
        "rows": [_drawn(row, longest, firsts, alphabet) for row in rows],
        "cut": sum(map(len, rows)) < len(heard.signs),
    }
    return Media("photo", "morse.png", json.dumps(recipe), maker=HEARD_PICTURE.name)


def signs_in_picture(heard: Heard) -> int:
    return sum(map(len, islice(_rows(heard), MOST_ROWS)))


def _unit(heard: Heard) -> float:
    return 1.2 / heard.wpm


def _length(signs: Sequence[Sign]) -> float:
    return signs[-1].marks[-1][1] - signs[0].marks[0][0]


def _rows(heard: Heard) -> Iterator[list[Placed]]:
    """A word is broken only if it would not fit in a row of its own. A turn starts a row."""
    openers = {each.words[0][0] for each in heard.turns}
    room, longest_gap = MOST_UNITS * _unit(heard), LONGEST_GAP * _unit(heard)
    row: list[Placed] = []
    used = ended = 0.0
    for word in heard.words:
        for sign in word:
            whole = sign is word[0] and _length(word) <= room
            at = used + min(sign.marks[0][0] - ended, longest_gap) if row else 0
            if row and (sign in openers or at + _length(word if whole else [sign]) > room):
                yield row
                row, at = [], 0
            row.append((sign, at))
            used, ended = at + _length([sign]), sign.marks[-1][1]
    yield row


def _drawn(
    row: list[Placed], seconds: float, firsts: set[Sign], alphabet: Alphabet
) -> list[object]:
    # One run of marks may be longer than a row, and is then squeezed.
    scale = ROW_WIDTH / max(seconds, _length([row[0][0]]))
    return [
        [
            CHARACTERS[alphabet].get(sign.strokes, GAP),
            sign.is_doubtful_in(alphabet),
            sign in firsts,
            [[round((at + t - sign.marks[0][0]) * scale) for t in mark] for mark in sign.marks],
        ]
        for sign, at in row
    ]
