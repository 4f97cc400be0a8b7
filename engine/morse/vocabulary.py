"""Real words that can be spelt with the signs of a pupil's lessons."""

from collections.abc import Callable
from functools import cache
from itertools import permutations
from random import Random

from engine.morse.koch import Progress
from engine.morse.signs import Alphabet
from engine.morse.text import text_to_morse

WORDS = 3
"""In an exercise."""
FEWEST_WORDS = 6
"""With fewer to draw from, an exercise could be answered without listening."""
FEWEST_STROKES = 5
"""With fewer, there is no rhythm to judge."""
NEW_WEIGHT = 4
"""A word with the lesson's new sign is this many times as likely as another."""


@cache
def everyday(alphabet: Alphabet) -> tuple[str, ...]:
    return tuple(alphabet.file.words.upper().split())


def known(progress: Progress) -> list[str]:
    signs = set(progress.signs)
    return [word for word in everyday(progress.alphabet) if signs.issuperset(word)]


def has_words(progress: Progress) -> bool:
    return len(known(progress)) >= FEWEST_WORDS


def to_read(progress: Progress, rng: Random, allowed: Callable[[str], bool]) -> str:
    """Different words, drawn again until they are `allowed` side by side."""
    words = known(progress)
    while True:
        drawn = [_draw(words, progress, rng) for _ in range(WORDS)]
        if len(set(drawn)) == WORDS and allowed(text := " ".join(drawn)):
            return text


def to_send(progress: Progress, rng: Random, previous: str = "") -> str:
    """A word, or while the signs spell too few, perhaps two signs."""
    words = known(progress)
    if not has_words(progress):
        words += map("".join, permutations(progress.signs, 2))
    return _draw(
        [it for it in words if it != previous and _has_rhythm(it, progress.alphabet)], progress, rng
    )


def _has_rhythm(word: str, alphabet: Alphabet) -> bool:
    strokes = text_to_morse(word, alphabet).replace(" ", "")
    # Dots alone could as well be quick dashes.
    return len(strokes) >= FEWEST_STROKES and len(set(strokes)) == 2


def _draw(words: list[str], progress: Progress, rng: Random) -> str:
    new = set("" if progress.finished else progress.new)
    return rng.choices(words, [1 if new.isdisjoint(word) else NEW_WEIGHT for word in words])[0]
