"""A worksheet's matching and missing letters."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from random import Random
from typing import TypeVar

from engine.paper.versions import all_moved
from engine.questions import Prompt
from engine.questions.question import clue_of
from engine.questions.typed import GAP
from engine.words.filter import is_fit
from engine.words.letters import normal
from engine.words.spelling import spelling_of
from engine.words.word import Word

T = TypeVar("T")
MOST_PAIRS = 8
HIDDEN_SHARE = 0.4
TRIES = 10
_VIRAMA = 9
"""The combining class of the sign that joins two consonants in Indian scripts."""


@dataclass(frozen=True)
class Matching:
    words: list[Word]
    clues: list[Word]
    """The same words, none beside itself."""


def in_sets(things: Sequence[T], most: int) -> list[list[T]]:
    """As few sets as hold them all, of even sizes."""
    count = ceil(len(things) / most)
    return [list(things[start::count]) for start in range(count)]


def matchings(words: Sequence[Word], rng: Random) -> list[Matching]:
    """Of the words with a clue or a picture. No set has a word or a clue twice."""
    able = [word for word in rng.sample(words, len(words)) if word.picture or clue_of(word)]
    sets: list[list[Word]] = [[] for _ in range(ceil(len(able) / MOST_PAIRS))]
    names = {word: {normal(word.text), normal(word.meaning), word.picture} - {""} for word in able}
    for word in able:
        roomy = (each for each in sorted(sets, key=len) if len(each) < MOST_PAIRS)
        unlike = (each for each in roomy if all(names[word].isdisjoint(names[it]) for it in each))
        if (chosen := next(unlike, None)) is None:
            sets.append(chosen := [])
        chosen.append(word)
    return [Matching(each, all_moved(each, rng)) for each in sets if len(each) > 1]


def missing_letters(words: Sequence[Word], languages: Sequence[str], rng: Random) -> list[Prompt]:
    """Each word keeps its first letter, so a word of one sign is left out."""
    prompts = []
    for word in rng.sample(words, len(words)):
        if blanks := _with_gaps(word, languages, rng):
            clue = clue_of(word)
            prompts.append(Prompt(word.answer, blanks=blanks, clue=clue, picture=word.picture))
    return prompts


def _with_gaps(word: Word, languages: Sequence[str], rng: Random) -> str:
    """Its letters, spaced out. Empty if what is left always reads as an unfit word."""
    signs = _signs(word)
    places = [at for at, sign in enumerate(signs) if sign[0].isalnum()]
    for _ in range(TRIES if len(places) > 1 else 0):
        hidden = rng.sample(places[1:], round(len(places) * HIDDEN_SHARE))
        shown = [GAP if at in hidden else sign for at, sign in enumerate(signs)]
        if is_fit("".join(shown), languages) or not is_fit(word.answer, languages):
            return "\N{NO-BREAK SPACE}".join(shown)
    return ""


def _signs(word: Word) -> list[str]:
    """A letter is hidden together with its marks."""
    signs: list[str] = []
    for sign in spelling_of(word.language).signs(word.answer):
        is_mark = unicodedata.category(sign[0]) in ("Mn", "Mc", "Me", "Cf")
        if signs and (is_mark or unicodedata.combining(signs[-1][-1]) == _VIRAMA):
            signs[-1] += sign
        else:
            signs.append(sign)
    return signs
