"""A slot in an entry, which any word or none may fill: `I am [age] years old`."""

import re
from collections.abc import Iterator
from itertools import islice, product

from rapidfuzz import fuzz

from engine.words.letters import script_of
from engine.words.spelling import SPELLINGS, USUAL
from engine.words.vocabulary import as_usually_written

LONGEST_FILLING = 3
"""In words, for `twenty one` and `New York`."""
_MOST_FILLINGS = 64
_SLOT = re.compile(r"(?<!\w)\[[^\W\d_][^][]{1,39}\]")
_TOKEN = re.compile(rf"{_SLOT.pattern}|\w+(?:['.-]\w+)*|\S")
_WORD = re.compile(r"[^\W\d_]+")
_PLAIN = re.compile(r"[a-zA-ZÀ-åç-ïñ-öù-ýĀ-ňŌ-őŔ-žЀ-ӿ /]{2,}")
"""With none of the letters and marks that transcriptions use."""
_GRAMMAR = re.compile(
    r"noun|(?:ad)?verb|adjective|pronoun|preposition|plural|singular|(?:un)?countable|(?:in)?formal"
)
_ARTICLES = {article for spelling in SPELLINGS.values() for article in spelling.articles} - {"i"}


def is_slot(before: str, inside: str, after: str) -> bool:
    """Whether square brackets hold a slot. A transcription has a word for each word before it."""
    words = _WORD.findall(before.lower())
    if not words or not _PLAIN.fullmatch(inside) or script_of(inside[0]) != script_of(words[-1][0]):
        return False
    if any(inside in spelling.placeholders for spelling in SPELLINGS.values()):
        return True
    goes_on = re.match(r",? ([^\W\d_])", after)
    if goes_on and script_of(goes_on[1]) == script_of(inside[0]) and inside[0] != words[-1][0]:
        return True
    if len(inside.split()) < len(words) - (words[0] in _ARTICLES and len(words) == 2):
        return True
    return _is_another_word(inside.lower(), words) and not _GRAMMAR.fullmatch(inside)


def _is_another_word(inside: str, words: list[str]) -> bool:
    """As in `play [sport]`. A transcription looks like its word, or else is none: `one [wan]`."""
    if len(inside) < 3 or max(fuzz.ratio(inside, it) for it in (words[-1], " ".join(words))) >= 50:
        return False
    # Few languages have a vocabulary here. In the rest, only length tells.
    is_long = len(inside) > 4 and not _is_known(words[-1])
    return is_long or all(map(_is_known, _WORD.findall(inside)))


def _is_known(word: str) -> bool:
    return any(as_usually_written(word, language) for language in USUAL)


def with_slots(given: str, answer: str) -> Iterator[str]:
    """`given` with the answer's slots in place of whatever may have filled them."""
    if not _SLOT.search(answer) or not _WORD.search(_SLOT.sub("", answer)):
        return
    wanted, typed = _TOKEN.findall(answer), _TOKEN.findall(given)
    slots = [at for at, token in enumerate(wanted) if _SLOT.fullmatch(token)]
    for sizes in islice(product(range(LONGEST_FILLING + 1), repeat=len(slots)), _MOST_FILLINGS):
        tokens = list(typed)
        for at, size in zip(slots, sizes, strict=True):
            tokens[at : at + size] = [wanted[at]]
        yield " ".join(tokens)
