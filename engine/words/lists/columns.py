"""Finds a table's header, and the columns that likeliest hold the words and the clues."""

import re
from statistics import fmean
from typing import NamedTuple

from engine.words.lists import cells
from engine.words.lists.found import Row
from engine.words.lists.headers import Header, read_header
from engine.words.lists.reading import Options

NUMBERING = re.compile(r"[\d\W]*|true|false", re.I)
YEAR = re.compile(r"1\d{3}|20\d\d")
_MOST_TITLES = 10
_PHONETIC = re.compile("[ɪʊɜʌɒʃʒɑˈˌː]")


class Columns(NamedTuple):
    word: int
    clue: int
    """-1 for none."""
    is_clear: bool


def find_header(rows: list[Row]) -> tuple[int, Header] | None:
    """The header and its place. Only titles may stand above it."""
    for place, row in enumerate(rows[:_MOST_TITLES]):
        if len(row.filled) < 2:
            continue
        header = read_header(row.cells)
        if header and (header.is_certain or all(len(name.split()) <= 3 for name in row.filled)):
            return place, header
        if not cells.is_title(row.filled[0]) and not re.search(r":|\d", " ".join(row.filled)):
            break
    return None


def by_header(header: Header, body: list[Row]) -> Columns:
    texts = _texts(body)
    word = next((place for place in header.words if place in texts), header.words[0])
    clues = [place for place in header.clues if place != word]
    clue = next((place for place in clues if place in texts), clues[0] if clues else -1)
    return Columns(word, clue, header.is_clear)


def by_content(body: list[Row], in_order: bool) -> Columns:
    """`in_order` vouches for the word, then the clue."""
    texts = _texts(body)
    # A column of topics, or of parts of speech, says the same again and again.
    varied = [place for place, column in texts.items() if len(set(column)) > len(column) / 2]
    places = varied if len(varied) > 1 else list(texts)
    if len(places) < 2:
        word = places[0] if places else 0
        years = sum(bool(YEAR.fullmatch(row.cell(word - 1))) for row in body)
        if years > len(body) / 2:
            return Columns(word - 1, word, False)
        numbers = any(cell.isdigit() for row in body if (cell := row.cell(word + 1)))
        return Columns(word, word + 1 if numbers else -1, True)
    word, clue = places[:2]
    left, right = (fmean(len(cell.split()) for cell in texts[place]) for place in (word, clue))
    one_script = cells.is_cyrillic(texts[word][0]) == cells.is_cyrillic(texts[clue][0])
    if not in_order and one_script and left > 2 and left >= 2 * right:
        # Definitions, or else phrases that have short translations.
        return Columns(clue, word, False) if left > 3 else Columns(word, clue, False)
    return Columns(word, clue, in_order or len(texts) == 2)


def chosen(likeliest: Columns, options: Options, width: int) -> Columns:
    """The teacher's columns, and the likeliest where she named none."""
    word, clue = options.word_column, options.clue_column
    word = word if word in range(width) else None
    clue = clue if clue in range(-1, width) and clue != word else None
    if word is None and clue is None:
        return likeliest
    if word is None:
        word = likeliest.word if likeliest.word != clue else max(likeliest.clue, 0)
    if clue is None:
        clue = likeliest.clue if likeliest.clue != word else likeliest.word
    return Columns(word, clue if clue != word else -1, True)


def realigned(rows: list[Row], word: int, clue: int) -> list[Row]:
    """Brings back the clues that slipped into a next column, which no row fills as well."""
    used = {place for row in rows if row.cell(clue) for place, c in enumerate(row.cells) if c}
    spare = [place for place in (clue + 1, clue - 1) if place >= 0 and place not in {word, *used}]

    def mended(row: Row) -> Row:
        slipped = next((place for place in spare if _is_text(row.cell(place))), None)
        if slipped is None:
            return row
        found = row.cells + [""] * (clue + 1 - len(row.cells))
        found[clue], found[slipped] = found[slipped], ""
        return Row(row.line, found)

    return list(map(mended, rows))


def _texts(body: list[Row]) -> dict[int, list[str]]:
    """The columns that hold neither numbers nor transcriptions, which give the word away."""
    columns: dict[int, list[str]] = {}
    for row in [row for row in body if len(row.filled) > 1] or body:
        for place, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(place, []).append(cell)
    return {
        place: column
        for place, column in sorted(columns.items())
        if sum(map(_is_text, column)) >= len(column) / 2
    }


def _is_text(cell: str) -> bool:
    is_sounds = cells.SOUNDS.fullmatch(cell) or (" " not in cell and _PHONETIC.search(cell))
    return not (is_sounds or NUMBERING.fullmatch(cell))
