"""Blanks a word out of its own clue."""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.words.letters import keys_for, normal, unaccented
from engine.words.spelling import Spelling

BLANK = "…"
_TOKEN = re.compile(r"(?:[^\W_ʼ]|[\u0300-\u036f])+")


def without_word(clue: str, answers: Iterable[str], spelling: Spelling) -> str:
    """A teacher's clue loses only an answer, or a plain inflection of one."""
    clue = "".join(spelling.signs(clue))
    tokens = list(_TOKEN.finditer(clue))
    plain = [unaccented(spelling.fold(token[0])) for token in tokens]
    hidden: set[int] = set()
    for answer in answers:
        bare = spelling.without_article(spelling.fold(answer))
        phrase = [spelling.forms(unaccented(part)) for part in _TOKEN.findall(bare)]
        for start in range(len(plain) - len(phrase) + 1):
            if all(plain[place] in forms for place, forms in enumerate(phrase, start)):
                hidden.update(range(start, start + len(phrase)))
    for place in sorted(hidden, reverse=True):
        clue = clue[: tokens[place].start()] + BLANK + clue[tokens[place].end() :]
    return clue


@lru_cache(1000)  # A board asks again at every move.
def without_relatives(definition: str, text: str) -> str:
    """A dictionary defines a word by its relatives, so they go too: "one who teaches"."""
    whole = normal(text)
    parts = [part for part in re.findall(r"\w+", whole) if len(part) > 2 or part == whole]
    stems = [keys_for(part)[: max(4, len(part) - 3)] or part for part in parts]

    def blank(found: re.Match[str]) -> str:
        word = keys_for(found[0].lower()) or found[0]
        telling = any(stem in word if len(stem) > 3 else word.startswith(stem) for stem in stems)
        return BLANK if telling else found[0]

    return re.sub(r"\w+", blank, definition)
