"""Finds the form of a list in text: a table, lines, or words with commas between them."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Container
from itertools import islice

from engine.words.lists import cells
from engine.words.lists.columns import find_header
from engine.words.lists.forms import read_form_columns
from engine.words.lists.found import Entry, Found, Refused, Row
from engine.words.lists.lines import CLEAR_BREAK, head_of, read_lines, split_line
from engine.words.lists.reading import (
    MOST_COLUMNS,
    MOST_ROWS,
    Cause,
    Fate,
    Options,
    Skip,
    Unsure,
    Why,
)
from engine.words.lists.table import read_table

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_EXCEL_SETTING = re.compile(r'"?sep=(.)"?[,;\s]*', re.I)
_ANKI_SETTING = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)", re.I
)
_ENCLOSED = re.compile(r'"[^"]*(?:"|$)|\([^()]*\)|\[[^][]*\]|<[^<>]*>|&#?\w+;')
_FIRST_BREAK = re.compile(rf"([,;|])|{CLEAR_BREAK.pattern}")
_OWN_MARK = re.compile(rf"(?<=\S) ?([/\\|~@#^+<>$%&*:]{{2,}}|;;+|[~@#^\\])|{CLEAR_BREAK.pattern}")
_FENCE = re.compile(r"\s*```\w*\s*")
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*--)[-|: ]+")


def read_text(text: str, options: Options, is_csv: bool) -> Found:
    lines = text.splitlines()
    lines = ["" if _FENCE.fullmatch(line) else cells.visible(line) for line in lines]
    separator, unused, is_anki = _take_settings(lines)
    filled = {
        number: line
        for number, line in enumerate(lines, start=1)
        if line.strip(" \t,;") and not _MARKDOWN_RULE.fullmatch(line)
    }
    if not filled:
        return Found()
    if is_anki and not any(separator in line for line in filled.values()):
        separator = ""  # a spreadsheet has saved the export again, in its own way
    first = min(filled)
    if len(filled) == 1 and not separator and (entries := _read_one_line(first, filled[first])):
        return Found(entries)
    if not separator and (mark := _find_own_mark(list(filled.values()))):
        return read_table(
            split_rows([line.replace(mark, "\t") for line in lines], "\t"), options, "\t"
        )
    is_csv = is_csv or bool(separator)
    separator = separator or _find_separator(list(filled.values()), is_csv)
    if not separator:
        if len(filled) > MOST_ROWS:
            raise Refused(Cause.TOO_MANY)
        return read_lines({number: line.strip() for number, line in filled.items()}, options)
    rows, may_be_words = split_rows(lines, separator, unused), False
    if verbs := read_form_columns(rows, options):
        return verbs
    if separator in ",;" and rows and not find_header(rows):
        after = [line.partition(separator)[2] for line in filled.values() if separator in line]
        spaced = sum(rest.startswith(" ") for rest in after) > len(after) / 2
        if entries := _read_running_words(rows, spaced, is_csv):
            return Found(entries)
        may_be_words = separator == "," and not is_csv
        may_be_words &= cells.are_alike([cell for row in rows for cell in row.filled])
        if spaced and not is_csv and not rows[-1].filled[0].isdigit():
            # Typed by hand: all that follows the first comma is the clue.
            rows = [row.joined_from(1, f"{separator} ") for row in rows]
    if any(len(row.cells) > MOST_COLUMNS for row in rows):
        raise Refused(Cause.LARGE_WORKBOOK)
    if len(rows) > 1 and _is_underlined(rows[0], lines) and not find_header(rows):
        found = read_table(rows[1:], options)
        found.entries.insert(0, rows[0].skipped(Skip.HEADER))
        return found
    found = read_table(rows, options, separator, is_anki)
    if may_be_words and found.clue_column >= 0:
        found.unsure += (Unsure.PAIRS,)
    return found


def _is_underlined(row: Row, lines: list[str]) -> bool:
    return bool(_MARKDOWN_RULE.fullmatch(lines[row.line]))


def _take_settings(lines: list[str]) -> tuple[str, set[int], bool]:
    """Blanks Excel's and Anki's first lines. Gives the separator and Anki's own columns."""
    separator, unused, is_anki = "", set[int](), False
    for place, line in enumerate(lines):
        if excel := _EXCEL_SETTING.fullmatch(line):
            separator, lines[place] = excel[1], ""
        elif anki := _ANKI_SETTING.match(line):
            name, value = anki[1].lower(), anki[2].strip(" \t,;") or anki[2][:1]
            is_anki, lines[place] = True, ""
            if name == "separator":
                separator = _SEPARATORS.get(value.lower(), value[:1])
            elif name.endswith(" column") and re.fullmatch("[0-9]{1,4}", value):
                unused.add(int(value) - 1)
        elif line.strip() and (not line.startswith("#") or place > 20):
            break
    return separator.replace('"', ""), unused, is_anki


def _find_own_mark(lines: list[str]) -> str:
    """A mark that the lines repeat where their words end, such as Quizlet lets one choose."""
    heads = (head_of(cells.plain(line)) for line in lines[:MOST_ROWS] if "\t" not in line)
    firsts = (found for head in heads if (found := _OWN_MARK.search(head)) and _is_parting(found))
    # After a semicolon it is a piece of a table's row, as in `run;/rʌn/;to move fast`.
    marks = Counter(found[1] for found in firsts if ";" not in found.string[: found.start()])
    return next((mark for mark, count in marks.items() if count > max(1, len(lines) / 2)), "")


def _is_parting(mark: re.Match[str]) -> bool:
    """Whether a clue follows the mark. In `C#` and `C++ - a language` it is part of the word."""
    before, after = mark.string[: mark.end()], mark.string[mark.end() :]
    is_sharp = re.search(r"(?<!\w)[A-H]#:?$", before)
    return bool(mark[1] and after) and not (is_sharp or CLEAR_BREAK.match(after))


def _find_separator(lines: list[str], is_csv: bool) -> str:
    """The sign that most lines have first. Empty if it is a dash, a colon or none."""
    heads = [_ENCLOSED.sub("x", head_of(cells.unbulleted(line))) for line in lines[:MOST_ROWS]]
    tabbed = sum("\t" in line.lstrip() for line in map(cells.unbulleted, lines[:MOST_ROWS]))
    if tabbed >= len(heads) / 2:
        return "\t"
    firsts = Counter(
        "" if not is_csv and _is_punctuation(head, found) else found[1] or ""
        for head in heads
        if (found := _FIRST_BREAK.search(head))
    )
    if not firsts:
        return ""
    # Where every line has one of the two with no space after it, the other is mere text.
    for sign, other in (";,", ",;"):
        tight = sum(bool(re.search(rf"{sign}\S", head)) for head in heads)
        if firsts[other] and tight >= 0.9 * len(heads) > 1:
            return sign
    sign, count = max(firsts.items(), key=lambda item: (item[1], not item[0]))
    return sign if is_csv or count >= len(heads) / 2 else ""


def _is_punctuation(head: str, first: re.Match[str]) -> bool:
    """A comma before a dash, as in "big, large - большой", or one inside a sentence."""
    if first[1] == "|" or not head.startswith(" ", first.end()):
        return False
    return bool(CLEAR_BREAK.search(head)) or len(head[: first.start()].split()) > 2


def split_rows(
    lines: list[str],
    separator: str,
    unused: Container[int] = (),
    tidy: Callable[[str], str] = cells.plain,
) -> list[Row]:
    rows: list[Row] = []
    # Space after a closing quote is no reason to doubt the quote.
    loose_end = re.compile(rf'" +(?={re.escape(separator)}|$)')
    fed = [(loose_end.sub('"', line) if separator != " " else line) + "\n" for line in lines]
    place = 0
    while place < len(lines):
        ahead = (fed[index] for index in range(place, len(fed)))
        reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            found, taken = next(reader), reader.line_num
        except csv.Error:
            if lines[place].count('"') % 2:
                raise Refused(Cause.OPEN_QUOTE, place + 1) from None
            # Quizlet and people do not double the quotes inside a cell.
            found, taken = lines[place].split(separator), 1
        if len(found) > MOST_ROWS:
            found = list(islice(filter(None, found), MOST_ROWS + 1))
        row = Row(place + 1, [tidy(c) for i, c in enumerate(found) if i not in unused])
        if row.filled and not _MARKDOWN_RULE.fullmatch(lines[place]):
            rows.append(row)
        if max(len(rows), len(found)) > MOST_ROWS:
            raise Refused(Cause.TOO_MANY)
        place += taken
    return rows


def _read_one_line(number: int, line: str) -> list[Entry]:
    """A whole list of pairs on one line: `cat - pet; dog - friend`, or Quizlet's `cat,pet;…`."""
    for between in ";,":
        pieces = [piece for piece in line.split(between, MOST_ROWS) if piece.strip()]
        pairs = [split_line(piece) for piece in pieces]
        if between == ";" and all(re.fullmatch(r"[^,]+,\S.*", piece) for piece in pieces):
            pairs = [split_line(piece.replace(",", "\t", 1)) for piece in pieces]
        uniform = len({": " in piece for piece in pieces}) == 1
        if len(pairs) > 1 and uniform and all(clue for _, clue in pairs):
            return [Entry(number, text, clue) for text, clue in pairs]
    title, clue = split_line(line)
    pieces = [piece.strip() for piece in clue.split(",", MOST_ROWS)]
    if f"{title}:" in line and len(pieces) > 2 and cells.are_alike([title, *pieces]):
        return [Entry(number, title, clue).doubted(Why.UNCLEAR, Fate.KEEP)]
    return []


def _read_running_words(rows: list[Row], spaced: bool, is_csv: bool) -> list[Entry]:
    """Words that run on with commas between them. Empty if the rows are words and clues."""
    first = rows[0].filled[0]
    is_title = len(rows[0].filled) == 1 and (first[0].isupper() or cells.is_title(first))
    titles, body = (rows[:1], rows[1:]) if is_title else ([], rows)
    words = [cell for row in body for cell in row.filled]
    widths = {len(row.filled) for row in body}
    numbered = all(row.filled[0].strip(".)").isdigit() for row in body)
    if widths <= {1} or numbered:
        return []
    if len(body) == 1:
        if len(words) < 4 and not cells.are_alike(words):
            return []
    elif (
        not cells.are_alike(words)
        or max(widths) == 2
        or all(" " in "".join(row.filled[1:]) for row in body)
        or sum((is_csv, len(widths) == 1, not spaced)) > 1  # each is a sign of a table
    ):
        return []
    entries = [Entry(row.line, cell) for row in body for cell in row.filled]
    return [Entry(row.line, first).doubted(Why.TITLE, Fate.DROP) for row in titles] + entries
