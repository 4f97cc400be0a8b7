"""Lists kept in columns."""

from collections import Counter

from engine.words.language_names import language_named
from engine.words.lists import cells, columns
from engine.words.lists.forms import read_form_columns
from engine.words.lists.found import Entry, Found, Row
from engine.words.lists.headers import names_clues
from engine.words.lists.lines import read_lines, split_line
from engine.words.lists.reading import Fate, Options, Skip, Unsure, Why


def read_table(rows: list[Row], options: Options, separator: str = "", anki: bool = False) -> Found:
    """`separator` is what parted the cells, if the table was text."""
    if all(len(row.filled) == 1 for row in rows):
        return read_lines({row.line: row.filled[0] for row in rows}, options)
    if found := _read_translations(rows, options) or read_form_columns(rows, options):
        return found
    place, header = columns.find_header(rows) or (0, None)
    if not header:
        place = next(place for place, row in enumerate(rows) if len(row.filled) > 1)
    first, rest = rows[place], rows[place + 1 :]
    is_header = header.is_likely if header else _stands_out(first, rest)
    fate = Fate.DROP if is_header else Fate.KEEP
    if header and not header.is_certain:
        is_header = dict(options.fates).get(first.line, fate) is not Fate.KEEP
    if not (is_header or rest) and len(first.filled) > 2 and cells.are_alike(first.filled):
        titles = [row.skipped(Skip.TITLE) for row in rows[:place]]
        return Found(titles + [Entry(first.line, cell) for cell in first.filled])
    if header and is_header:
        likeliest = columns.by_header(header, rest)
    else:
        likeliest = columns.by_content(rest if is_header else rows, in_order=anki)
    names = _names(rows[place:])
    word, clue, is_clear = columns.chosen(likeliest, options, len(names))
    if clue >= 0 and options.clue_column is None:
        rows = rows[:place] + columns.realigned(rows[place:], word, clue)
    if separator in (",", ";") and not anki:
        # A clue in the last column may have been cut up by its own commas.
        full = [first] if is_header else [row for row in rows if row.cell(clue)]
        widths = (len(row.cells) for row in full)
        if clue > word and clue == min(widths, default=0) - 1:
            rows = [row.joined_from(clue, f"{separator} ") for row in rows]
            names = names[: clue + 1]
    entries = []
    for index, row in enumerate(rows):
        entry = _entry(row, word, clue)
        if header and is_header and index < place:
            entry = row.skipped(Skip.TITLE)
        elif header and header.is_certain and row.filled == rows[place].filled:
            entry = row.skipped(Skip.HEADER)
        elif index == place and (header or is_header):
            entry = entry.doubted(Why.HEADER, fate)
        elif len(row.filled) == 1 and clue >= 0 and not entry.skip:
            runs_on = separator == "\t" and len(row.cells) == 1 and index > place
            entry = _alone(entry, runs_on, beside=rows[-1].cell(word))
        entries.append(entry)
    languages = header.languages if header and is_header else {}
    return Found(
        entries + _left_over(rows[place + is_header :], word, clue),
        named=(languages.get(word, ""), languages.get(clue, "")),
        columns=names,
        word_column=word,
        clue_column=clue,
        unsure=() if is_clear else (Unsure.COLUMNS,),
    )


def _entry(row: Row, word: int, clue: int) -> Entry:
    if len(row.filled) == 1 and cells.is_title(row.filled[0]):
        return row.skipped(Skip.TITLE)
    if not row.cell(word):
        return row.skipped(Skip.NO_WORD)
    if len(row.filled) > 1:
        return Entry(row.line, row.cell(word), row.cell(clue))
    return Entry(row.line, *split_line(row.cell(word)))


def _alone(entry: Entry, runs_on: bool, beside: str) -> Entry:
    """A row of one cell: a word, a title, or in Quizlet's export the next line of a clue."""
    if entry.clue:
        return entry.doubted(Why.UNCLEAR, Fate.KEEP)
    if names_clues(entry.text):
        return entry.doubted(Why.HEADER, Fate.DROP)
    if runs_on:
        return entry.doubted(Why.NO_CLUE, Fate.JOIN)
    if cells.looks_like_title(entry.text, beside):
        return entry.doubted(Why.TITLE, Fate.DROP)
    return entry.doubted(Why.NO_CLUE, Fate.KEEP)


def _stands_out(first: Row, rest: list[Row]) -> bool:
    """Whether it may be a header, though none of its names is known."""
    if not rest or not all(map(cells.is_short, first.filled)):
        return False
    below = [(cell, [row.cell(i) for row in rest]) for i, cell in enumerate(first.cells) if cell]
    if any(name.isalpha() and all(map(str.isdigit, column)) for name, column in below):
        return True
    small = [sum(cell[:1].isupper() for cell in column) < len(rest) / 5 for _, column in below]
    return sum(small) > 1 and all(name[0].isupper() for name in first.filled)


def _names(rows: list[Row]) -> tuple[str, ...]:
    names: dict[int, str] = {}
    for row in rows:
        for place, cell in enumerate(row.cells):
            if cell:
                names.setdefault(place, cell)
    return tuple(cells.clipped(names.get(place, "")) for place in range(max(names) + 1))


def _left_over(body: list[Row], word: int, clue: int) -> list[Entry]:
    """One note, at the first row that has text in a column that is not used."""
    for row in body:
        rest = [cell for i, cell in enumerate(row.cells) if i not in (word, clue)]
        if row.cell(word) and not all(map(columns.NUMBERING.fullmatch, rest)):
            return [Row(row.line, rest).skipped(Skip.OTHER_COLUMNS)]
    return []


def _read_translations(rows: list[Row], options: Options) -> Found | None:
    """Google Translate's saved words: from which language, into which, and the two texts."""
    if options.word_column is not None or options.clue_column is not None:
        return None
    if any(len(row.filled) != 4 for row in rows):
        return None
    pairs = [(language_named(row.cell(0)) or "", language_named(row.cell(1)) or "") for row in rows]
    if sum(map(all, pairs)) <= len(rows) / 2:
        return None
    [(usual, _)] = Counter(filter(all, pairs)).most_common(1)
    entries = []
    for row, pair in zip(rows, pairs, strict=True):
        entry = Entry(row.line, row.cell(2), row.cell(3))
        if pair != usual and pair[::-1] == usual:
            entry = Entry(row.line, entry.clue, entry.text)
        elif pair != usual:
            entry = entry.doubted(Why.OTHER_LANGUAGE, Fate.DROP)
        entries.append(entry)
    return Found(entries, named=usual)
