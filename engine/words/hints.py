"""Blanks a word out of its own clue."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.words.letters import keys_for, normal, script_of, unaccented
from engine.words.spelling import Spelling

BLANK = "…"
# Thai, Lao, Burmese, Khmer, Japanese, Chinese and Korean: no space shows where a word ends.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3040-\u9fff\uac00-\ud7a3"
_UNSPACED_SIGN = re.compile(f"[{_UNSPACED}]")
_TOKEN = re.compile(rf"[{_UNSPACED}]|(?:[^\W_ʼ{_UNSPACED}]|[\u0300-\u036f])+")
_PIECE = re.compile(r"[^,;:.!?()\[\]/|–—，；：。！？（）]+")
_ACCENT = re.compile("[\u0300-\u036f]")


def is_unspaced(text: str) -> bool:
    return bool(_UNSPACED_SIGN.search(text))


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
        start, end = tokens[place].span()
        is_joined = place - 1 in hidden and tokens[place - 1].end() == start
        clue = clue[:start] + ("" if is_joined else BLANK) + clue[end:]
    return clue


def without_examples(clue: str, answers: Sequence[str], spelling: Spelling, own: Spelling) -> str:
    """For a clue in its `own` language. `el hospital - hospital` keeps it, as that translates."""
    if not _may_hold(clue, answers):
        return clue
    if _scripts(clue) != _scripts("".join(answers)):
        return without_word(clue, answers, spelling)
    # Beside a translation, one more word makes an example. Alone, it takes two.
    fewest = 1 if len(_PIECE.findall(clue)) > 1 else 2

    def blank(piece: re.Match[str]) -> str:
        blanked = without_word(piece[0], answers, spelling)
        others = _TOKEN.findall(own.without_article(own.fold(blanked)))
        return blanked if len(others) >= fewest else piece[0]

    return _PIECE.sub(blank, clue)


def _may_hold(clue: str, answers: Sequence[str]) -> bool:
    """A quick look, as whole lists of translations are asked for their clues."""
    clue, *answers = (
        _ACCENT.sub("", unicodedata.normalize("NFD", it.casefold())) for it in (clue, *answers)
    )
    longest = (max(_TOKEN.findall(answer), key=len, default="") for answer in answers)
    return any(word[: max(2, len(word) - 3)] in clue for word in longest)


def _scripts(text: str) -> set[str]:
    return {script_of(letter) for letter in text if letter.isalpha()}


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
