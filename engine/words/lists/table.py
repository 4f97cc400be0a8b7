"""Lists kept in columns: finds the words and the clues."""

import re
from statistics import fmean

from engine.words.lists import cells
from engine.words.lists.headers import Header, read_header
from engine.words.lists.lines import read_lines, split_line
from engine.words.lists.reading import Cause, Entry, Refused, Row, Skip

_MOST_TITLES = 10
_NUMBERING = re.compile(r"[\d\W]*|true|false", re.I)


def find_header(rows: list[Row]) -> tuple[int, Header] | None:
    """The header and its place. Only titles may stand above it."""
    for place, row in enumerate(rows[:_MOST_TITLES]):
        if len(row.filled) < 2:
            continue
        header = read_header(row.cells)
        if header and (header.is_certain or _looks_like_names(row)):
            return place, header
        if not _is_title(row) and not re.search(r":|\d", " ".join(row.filled)):
            break
    return None


def read_table(rows: list[Row], joint: str = "", in_order: bool = False) -> list[Entry]:
    """`joint` mends a clue that its own commas cut up. `in_order` vouches for word, then clue."""
    if all(len(row.filled) == 1 for row in rows):
        return read_lines({row.line: row.filled[0] for row in rows})
    if found := find_header(rows):
        place, header = found
        names, body = rows[place], rows[place + 1 :]
        if header.word is None:
            raise Refused(Cause.UNCLEAR_COLUMNS, names.line)
        word, clue, width = header.word, header.clue, len(names.cells)
        entries = [row.skipped(Skip.TITLE) for row in rows[:place]] + [names.skipped(Skip.HEADER)]
    else:
        place = _count_titles(rows)
        names, body = None, rows[place:]
        entries = [row.skipped(Skip.TITLE) for row in rows[:place]]
        if len(body) == 1 and len(body[0].filled) > 2 and cells.are_alike(body[0].filled):
            return entries + [Entry(body[0].line, cell) for cell in body[0].filled]
        word, clue = _find_columns(body, in_order)
        width = min((len(row.cells) for row in body if row.cell(clue)), default=0)
    if joint and clue == width - 1:
        body = [row.joined_from(width - 1, joint) for row in body]
    for row in body:
        repeats = names and row.filled == names.filled
        entries.append(row.skipped(Skip.HEADER) if repeats else _entry(row, word, clue))
    return entries + _left_over(body, word, clue)


def _entry(row: Row, word: int, clue: int | None) -> Entry:
    if _is_title(row) and len(row.filled) == 1:
        return row.skipped(Skip.TITLE)
    if not row.cell(word):
        return row.skipped(Skip.NO_WORD)
    if row.cell(clue):
        return Entry(row.line, row.cell(word), row.cell(clue))
    return Entry(row.line, *split_line(row.cell(word)))


def _left_over(body: list[Row], word: int, clue: int | None) -> list[Entry]:
    """One note, at the first row that has text in a column that is not used."""
    for row in body:
        rest = [cell for i, cell in enumerate(row.cells) if i not in (word, clue)]
        if row.cell(word) and not all(map(_NUMBERING.fullmatch, rest)):
            return [Row(row.line, rest).skipped(Skip.OTHER_COLUMNS)]
    return []


def _is_title(row: Row) -> bool:
    return cells.is_title(row.filled[0])


def _looks_like_names(row: Row) -> bool:
    named = row.filled
    return all(len(name.split()) <= 3 for name in named) and cells.are_alike(named)


def _count_titles(rows: list[Row]) -> int:
    """Rows of one cell above the first full row, unless they look like words with no clue."""
    first = next(place for place, row in enumerate(rows) if len(row.filled) > 1)
    count = 0
    for row in rows[:first]:
        text = row.filled[0]
        stands_out = " " in text or rows[first].filled[0][0].isdigit() or text.endswith(":")
        stands_out |= rows[first].filled[0].islower() and first == 1
        apart = rows[count + 1].line > row.line + 1
        if not (_is_title(row) or (not text[0].islower() and (stands_out or apart))):
            break
        count += 1
    return count


def _find_columns(body: list[Row], in_order: bool) -> tuple[int, int | None]:
    columns: dict[int, list[str]] = {}
    for row in body:
        for place, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(place, []).append(cell)
    texts = [
        place
        for place, column in sorted(columns.items())
        if sum(bool(_NUMBERING.fullmatch(cell)) for cell in column) <= len(column) / 2
    ]
    if not texts:
        return min(columns), None
    word = texts[0]
    clue = next(iter(texts[1:] or sorted(place for place in columns if place > word)), None)
    if len(texts) > 1 and not in_order:
        left, right = (fmean(len(cell.split()) for cell in columns[i]) for i in texts[:2])
        scripts = {cells.is_cyrillic(columns[i][0]) for i in texts[:2]}
        backwards = left > 2 and left >= 2 * right and len(scripts) == 1
        grid = len(texts) > 2 and all(len(columns[i]) > len(body) / 2 for i in texts)
        grid = grid and all(cells.are_alike(columns[word] + columns[i]) for i in texts[1:])
        # A column of topics, or of parts of speech, says the same again and again.
        labels = any(
            len(set(columns[i])) <= len(columns[i]) / 2 for i in texts[:2] if len(texts) > 2
        )
        if backwards or grid or labels:
            raise Refused(Cause.UNCLEAR_COLUMNS, body[0].line)
    return word, clue
