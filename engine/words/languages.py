"""The words that rounds draw, by language, level and category. A language is a folder of data."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cached_property
from pathlib import Path
from random import Random

from engine.words.letters import keys_for, normal
from engine.words.spelling import DATA, SPELLINGS, USUAL, Spelling
from engine.words.word import Word

MISSES_PER_RARITY = 4
"""In ranking a category, a step down in familiarity weighs as much as this many misses."""


class Level(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


class Language:
    def __init__(self, spelling: Spelling, folder: Path) -> None:
        self.spelling = spelling
        self.code = spelling.code
        self.name = spelling.name
        self.alphabet = spelling.alphabet
        self.by_frequency = spelling.by_frequency
        self.categories = sorted(file.stem for file in folder.glob("categories/*.tsv"))
        """Empty if it has no built-in words."""
        self._folder = folder
        self._pools: dict[tuple[Level | None, str | None], Sequence[Word]] = {}

    def pool(self, level: Level | None = None, category: str | None = None) -> Sequence[Word]:
        """With no level, the familiar words: the easy and the medium ones."""
        if (level, category) not in self._pools:
            self._pools[level, category] = self._read_pool(level, category)
        return self._pools[level, category]

    def look_up(self, text: str) -> Word:
        """The word with its meaning, if any pool knows one."""
        id = normal(text)
        return Word(text, self._meanings.get(id, ""), self.code, id, built_in=True)

    @cached_property
    def _meanings(self) -> dict[str, str]:
        pools = (self.pool(level, name) for name in (None, *self.categories) for level in Level)
        return {normal(word.text): word.meaning for pool in pools for word in pool}

    def _read_pool(self, level: Level | None, category: str | None) -> Sequence[Word]:
        if level is None:
            return (*self.pool(Level.EASY, category), *self.pool(Level.MEDIUM, category))
        if category:
            rows = _rows(self._folder / "categories" / f"{category}.tsv")
            rows.sort(key=lambda row: self._misses(row[0]) + MISSES_PER_RARITY * int(row[1]))
            third = list(Level).index(level)
            rows = rows[len(rows) * third // 3 : len(rows) * (third + 1) // 3]
            rows = [[row[0], row[2]] for row in rows]
        elif (file := self._folder / f"{level}.tsv").exists():
            rows = _rows(file)
        else:
            words = (word for name in self.categories for word in self.pool(level, name))
            return tuple({word.text: word for word in words}.values())
        return tuple(Word(row[0], row[-1], self.code, built_in=True) for row in rows)

    def _misses(self, text: str) -> int:
        """Those of a player who guesses the commonest letters first."""
        keys = set(keys_for(normal(text), self.alphabet))
        return max(map(self.by_frequency.index, keys)) + 1 - len(keys)


def _rows(file: Path) -> list[list[str]]:
    return [line.split("\t") for line in file.read_text("utf-8").splitlines()]


LANGUAGES = {code: Language(spelling, DATA / code) for code, spelling in SPELLINGS.items()}
ENGLISH = LANGUAGES["en"]


def get_word(rng: Random | None = None) -> str:
    """A random familiar English word of at most 15 lowercase letters."""
    return (rng or Random()).choice(ENGLISH.pool()).text


def word_of_the_day(words: Sequence[Word], day: int) -> Word:
    """Days walk through one fixed shuffle, so no word returns before all have been played."""
    order = list(range(len(words)))
    Random(len(words)).shuffle(order)
    return words[order[day % len(words)]]


def language_of(text: str, languages: Sequence[str] | None = None) -> Language | None:
    """The first language that has a key for each letter as it is, or else that opens them all."""
    opening = None
    for code in USUAL if languages is None else languages:
        if language := LANGUAGES.get(code):
            folded = language.spelling.fold(text)
            if not any(map(str.isalpha, set(folded) - language.spelling.keys)):
                return language
            if not opening and language.spelling.opens(folded):
                opening = language
    return opening
