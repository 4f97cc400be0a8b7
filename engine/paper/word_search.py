"""Word searches, whose spare letters spell nothing unfit in any of the eight directions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import ceil, sqrt
from random import Random

from engine.paper.worksheet import in_sets
from engine.words.filter import has_list, unfit_stretches
from engine.words.flaws import can_be_played
from engine.words.letters import keys_for, unaccented
from engine.words.spelling import Spelling, spelling_of
from engine.words.word import Word

MOST_WORDS = 12
SHORTEST, LONGEST = 3, 18
SMALLEST_SIDE = 10
CELLS_A_LETTER = 2.2
TRIES, REFILLS = 20, 30
WAYS = ((0, 1), (1, 0), (1, 1))
"""Across, down and aslant. No word is written backwards."""
_MAKE_SYLLABLES = "aeiouylrаеиіоуыэюяєъәөүұрαεηιουω"

Cell = tuple[int, int]


@dataclass(frozen=True)
class Search:
    words: list[str]
    """As they are listed under it."""
    rows: list[list[str]]
    places: list[list[Cell]]
    """Each word's cells, by row and column."""


def searches(
    words: Sequence[Word], languages: Sequence[str], banned: Sequence[str], rng: Random
) -> list[Search]:
    """Of the words that have a keyboard, without their articles."""
    made = []
    for language in dict.fromkeys(word.language for word in words):
        spelling = spelling_of(language)
        own = (_bare(it) for it in words if it.language == language and can_be_played(it))
        by_keys = {_keys(text, spelling): text for text in own}
        texts = [text for keys, text in by_keys.items() if SHORTEST <= len(keys) <= LONGEST]
        unwanted = [keys for it in banned if len(keys := _keys(it, spelling)) >= SHORTEST]
        waiting = in_sets(rng.sample(texts, len(texts)), MOST_WORDS)
        while waiting:
            texts = waiting.pop()
            if search := _search(sorted(texts), spelling, (language, *languages), unwanted, rng):
                made.append(search)
            elif len(texts) > 1:
                waiting += [texts[::2], texts[1::2]]
    return made


def _bare(word: Word) -> str:
    spelling = spelling_of(word.language)
    bare = spelling.without_article(spelling.fold(word.answer))
    end = word.answer[-len(bare) :]
    return end if spelling.fold(end) == bare else word.answer


def _keys(text: str, spelling: Spelling) -> str:
    return keys_for(spelling.fold(text), spelling.alphabet)


def _search(
    texts: list[str], spelling: Spelling, languages: Sequence[str], banned: list[str], rng: Random
) -> Search | None:
    words = [_keys(text, spelling) for text in texts]
    letters = "".join(words)
    side = max(SMALLEST_SIDE, *map(len, words), ceil(sqrt(len(letters) * CELLS_A_LETTER)))
    side, spare = min(side, LONGEST), _spare_letters(letters, spelling)
    for _ in range(TRIES):
        grid: dict[Cell, str] = {}
        places = {it: _place(it, grid, side, rng) for it in sorted(words, key=len, reverse=True)}
        if not all(places.values()):
            continue
        free = to_fill = set(product(range(side), range(side))) - grid.keys()
        for _ in range(REFILLS):
            grid |= {cell: rng.choice(spare) for cell in sorted(to_fill)}
            # What lies inside one of her words, as in "class", cannot be helped.
            unfit = [
                cells
                for cells in _unfit(grid, side, languages, banned)
                if not any(map(cells.issubset, places.values()))
            ]
            if not unfit:
                rows = [[spelling.label(grid[y, x]) for x in range(side)] for y in range(side)]
                return Search(texts, rows, [places[word] for word in words])
            if any(map(free.isdisjoint, unfit)):
                break
            to_fill = free & set[Cell]().union(*unfit)
    return None


def _spare_letters(letters: str, spelling: Spelling) -> list[str]:
    """The words' own are the likeliest. With no filter to ask, they make no syllable."""
    every = [*letters, *spelling.alphabet]
    if has_list(spelling.code):
        return every
    return [letter for letter in every if unaccented(letter) not in _MAKE_SYLLABLES]


def _place(word: str, grid: dict[Cell, str], side: int, rng: Random) -> list[Cell]:
    """Writes it in the grid, and returns its cells. None are returned if it found no room."""
    for _ in range(side * side):
        down, across = rng.choice(WAYS)
        y, x = (rng.randrange(side - step * (len(word) - 1)) for step in (down, across))
        wanted = {(y + down * at, x + across * at): letter for at, letter in enumerate(word)}
        if all(grid.get(cell, letter) == letter for cell, letter in wanted.items()):
            grid |= wanted
            return list(wanted)
    return []


def _unfit(
    grid: dict[Cell, str], side: int, languages: Sequence[str], banned: list[str]
) -> Iterator[set[Cell]]:
    for line in _lines(side):
        letters = "".join(grid[cell] for cell in line)
        for stretch in unfit_stretches(letters, languages):
            yield set(line[stretch])
        for word in filter(letters.__contains__, banned):
            starts = (at for at in range(len(line)) if letters.startswith(word, at))
            yield from (set(line[at : at + len(word)]) for at in starts)


@cache
def _lines(side: int) -> list[list[Cell]]:
    """Rows, columns and diagonals, each both ways."""
    lines: dict[tuple[int, int], list[Cell]] = {}
    for y, x in product(range(side), repeat=2):
        for name in enumerate([y, x, y - x, y + x]):
            lines.setdefault(name, []).append((y, x))
    return [way for line in lines.values() for way in (line, line[::-1])]
