"""The words that rounds draw, by language, level and category. A language is a folder of data."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from random import Random

from engine.words.grades import Grade, level_of, read_grades
from engine.words.grades import Level as Level
from engine.words.letters import keys_for, normal
from engine.words.spelling import DATA, SPELLINGS, USUAL, Spelling
from engine.words.word import Word

MISSES_PER_RARITY = 4
"""In ranking a category, a step down in familiarity weighs as much as this many misses."""
FEWEST = 10
"""A quiz asks so many words, so a grade with fewer gives way to its level."""
BY_FAMILIARITY = dict(zip("123", Level, strict=True))
KIND_OF_CATEGORY = {
    "animals": "animal",
    "countries": "place",
    "jobs": "job",
    "plants": "plant",
    "sports": "sport",
    "town": "place",
}
"""Any other category has a kind of its own name."""

Row = list[str]
"""A word, its definition, its kind or nothing, and then its translations."""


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
        self._pools: dict[tuple[Level | Grade | None, str | None, str], Sequence[Word]] = {}

    def pool(
        self, level: Level | Grade | None = None, category: str | None = None, clues: str = ""
    ) -> Sequence[Word]:
        """With no level, the familiar words: the easy and the medium ones.

        Their clues are translations into the language `clues`, if every one of them has one.
        """
        key = level, category, clues if clues in self.spelling.translations else ""
        if key not in self._pools:
            self._pools[key] = self._read_pool(*key)
        return self._pools[key]

    def look_up(self, text: str) -> Word:
        """The word with its meaning, if any pool knows one."""
        id = normal(text)
        return Word(text, self._meanings.get(id, ""), self.code, id, built_in=True)

    def level_in_category(self, text: str, familiarity: str) -> Level:
        """For a language with grades. Familiarity counts only for a word that has none."""
        if text in self._easy:
            return Level.EASY
        return level_of(self.grades.get(text) or BY_FAMILIARITY[familiarity])

    @cached_property
    def grades(self) -> dict[str, Grade]:
        file = self._folder / "cefrj.csv"
        return read_grades(file) if file.exists() else {}

    @cached_property
    def _meanings(self) -> dict[str, str]:
        pools = (self.pool(level, name) for name in (None, *self.categories) for level in Level)
        return {normal(word.text): word.meaning for pool in pools for word in pool}

    def _read_pool(
        self, level: Level | Grade | None, category: str | None, clues: str
    ) -> Sequence[Word]:
        if clues:
            rows, at = self._rows(level, category), 3 + self.spelling.translations.index(clues)
            if all(len(row) > at for row in rows):
                return tuple(Word(it[0], it[at], self.code, clue_language=clues) for it in rows)
            return self.pool(level, category)
        if level is None:
            return (*self.pool(Level.EASY, category), *self.pool(Level.MEDIUM, category))
        return tuple(
            Word(text, meaning, self.code, kind=rest[0] if rest else "", built_in=True)
            for text, meaning, *rest in self._rows(level, category)
        )

    def _rows(self, level: Level | Grade | None, category: str | None) -> list[Row]:
        if level is None:
            return self._rows(Level.EASY, category) + self._rows(Level.MEDIUM, category)
        if isinstance(level, Grade):
            every = (row for each in Level for row in self._rows(each, category))
            rows = [row for row in every if self.grades.get(row[0]) is level]
            return rows if len(rows) >= FEWEST else self._rows(level_of(level), category)
        if category:
            lines = self._lines(level, category)
            return [[text, meaning, "", *rest] for text, _, meaning, *rest in lines]
        if (file := self._folder / f"{level}.tsv").exists():
            return read_rows(file)
        joined = {
            text: [text, meaning, KIND_OF_CATEGORY.get(name, name) if level is Level.EASY else ""]
            for name in self.categories
            for text, meaning, *_ in self._rows(level, name)
        }
        return list(joined.values())

    def _lines(self, level: Level, category: str) -> list[list[str]]:
        """The lines of a category's file that are of this level."""
        lines = read_rows(self._folder / "categories" / f"{category}.tsv")
        if self.grades:
            return [line for line in lines if self.level_in_category(*line[:2]) is level]
        lines.sort(key=lambda line: self._misses(line[0]) + MISSES_PER_RARITY * int(line[1]))
        third = list(Level).index(level)
        return lines[len(lines) * third // 3 : len(lines) * (third + 1) // 3]

    @cached_property
    def _easy(self) -> set[str]:
        return {word.text for word in self.pool(Level.EASY)}

    def _misses(self, text: str) -> int:
        """Those of a player who guesses the commonest letters first."""
        keys = set(keys_for(normal(text), self.alphabet))
        return max(map(self.by_frequency.index, keys)) + 1 - len(keys)


def read_rows(file: Path) -> list[list[str]]:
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
