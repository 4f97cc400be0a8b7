"""Puts names in the order of their alphabet.

Alphabets disagree, so the one that best fits the names leads, and letters that it lacks are put
where the next best has them. An accented vowel goes with its base, unless the leading language
counts it as a letter of its own.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from engine.words.spelling import SPELLINGS, Spelling

T = TypeVar("T")
_FIRST_LETTERS = " 0123456789aαа"
"""A space comes first, then digits, and then the Latin, Greek and Cyrillic scripts."""
_VOWELS = "aeiouyе"
_BASES = {"ø": "o", "đ": "d", "æ": "a", "œ": "o"}
"""Of letters that Unicode does not take apart."""


def alphabetical(things: Iterable[T], name_of: Callable[[T], str] = str) -> list[T]:
    """Those of the same name stay in their order."""
    named = [(unicodedata.normalize("NFKC", name_of(each)), each) for each in things]
    language, places = _order(frozenset("".join(name for name, _ in named).casefold()))

    def key(pair: tuple[str, T]) -> tuple[list[int], str]:
        folded = re.sub(r"[^\w ]", "", language.fold(pair[0]).casefold().replace("-", " "))
        return [places.get(it) or _place_of_base(it, places) for it in folded.strip()], folded

    return [each for _, each in sorted(named, key=key)]


@lru_cache(256)
def _order(signs: frozenset[str]) -> tuple[Spelling, dict[str, int]]:
    """The leading language, and each letter's place, from 1."""
    by_fit = sorted(SPELLINGS.values(), key=lambda it: (len(signs ^ it.keys), it.rank))
    order = list(_FIRST_LETTERS)
    for language in by_fit:
        place = len(order)
        for letter in language.alphabet:
            if letter in order:
                place = order.index(letter) + 1
            elif _base(letter) not in _VOWELS or letter in _VOWELS + by_fit[0].own_vowels:
                order.insert(place, letter)
                place += 1
    return by_fit[0], {letter: place for place, letter in enumerate(order, 1)}


def _base(letter: str) -> str:
    return _BASES.get(letter) or unicodedata.normalize("NFD", letter)[0]


def _place_of_base(letter: str, places: dict[str, int]) -> int:
    """Other scripts come last, by code point."""
    return places.get(_base(letter)) or len(places) + ord(letter)
