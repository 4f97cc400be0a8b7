"""Forms of a word, on a line (`go, went, gone`, `go - went - gone`) or in a table's columns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from rapidfuzz import fuzz

from engine.words.entries import parts_of
from engine.words.lists import cells
from engine.words.lists.found import Entry, Found, Row
from engine.words.lists.headers import read_header
from engine.words.lists.reading import LONGEST_ENTRY, Options, Skip
from engine.words.word import Word

_MARKS = {True: "#forms", False: "#synonyms"}
"""In a download, each says how the entries below it were taken."""
_FIRST_NAME = re.compile(
    r"infinit.*|base.*|verb\w{0,2}|grundform|present(?: simple| tense)?|simple present|singular"
    r"|positive?|v ?1|(?:1(?:st)?|i|first) form|инфинитив|інфінітив|глагол|дієслово"
    r"|(?:1|i|первая|перша)(?: я)? форма"
)
_LATER_NAME = re.compile(
    r"(?:simple ?)?past(?! ?a).{0,20}|.{0,10}parti[cz]ip.{0,20}|pr(?:ä|ae|é|e)t[eé]rit.{0,20}"
    r"|(?:im)?perfe[ck]+t.{0,20}|pr(?:ä|ae)sens.{0,20}|[ck]omparativ.?|superlativ.?"
    r"|v ?[23]|(?:[23](?:nd|rd)?|iii?|second|third) form|прошедшее.*|минулий.*|причастие.*"
    r"|(?:[23]|iii?|вторая|третья|друга|третя)(?: я)? форма"
)
_DASH = re.compile(rf"(?:^|\s+)[{cells.DASHES}]+\s+|[–—]")
_VARIANT = re.compile(r"\b((\w)\w*) ?\((\2[\w, /]*)\)")  # burnt (burned)
_FORM = re.compile(r"(?:[^\W\d_]|[ ,/()'’*|.-])+")
_MOST_TITLES, _MOST_COLUMNS, _MOST_FORMS = 10, 24, 4


def read_form_columns(rows: list[Row], options: Options) -> Found | None:
    """None if no columns hold forms, or if she has chosen to use them otherwise."""
    headers = ((at, _named(row.cells)) for at, row in enumerate(rows[:_MOST_TITLES]))
    place, named = next((each for each in headers if each[1]), (-1, list[int]()))
    body = [row for row in rows[place + 1 :] if len(row.filled) > 1]
    if not body or len(body[0].cells) > _MOST_COLUMNS:
        return None
    top = rows[place] if named else body[0]
    width = max(len(row.cells) for row in [top, *body])
    if named:
        forms = [at for at in named if cells.most([_is_form(row.cell(at)) for row in body], 0.5)]
    else:
        worded = [at for at, cell in enumerate(top.cells) if _is_form(cell)][:4]
        forms = worded[: _count_forms([[row.cell(at) for at in worded] for row in body])]
    if len(forms) < 2 or options.word_column not in (None, forms[0]):
        return None
    if options.clue_column in forms:
        return None
    free = [
        at
        for at in range(width)
        if at not in (*named, *forms) and cells.most([_is_text(row.cell(at)) for row in body], 0.5)
    ]
    header = read_header(top.cells) if named else None
    clues = [at for at in (header.clues if header else ()) if at in free]
    clue = options.clue_column if options.clue_column in range(-1, width) else None
    clue = [*clues, *free, -1][0] if clue is None else clue
    entries = []
    for at, row in enumerate(rows):
        if named and _named(row.cells):
            entries.append(row.skipped(Skip.HEADER))
        elif at < place or len(row.filled) < 2:
            entries.append(row.skipped(Skip.TITLE))
        elif not row.cell(forms[0]):
            entries.append(row.skipped(Skip.NO_WORD))
        else:
            # Its own commas may have cut up a clue in the last column.
            whole = row.joined_from(clue, ", ") if clue == len(top.cells) - 1 else row
            text = _as_text([row.cell(each) for each in forms])
            entries.append(Entry(row.line, text, whole.cell(clue), forms=True))
    return Found(
        entries,
        named=("", header.languages.get(clue, "") if header else ""),
        columns=tuple(cells.clipped(top.cell(at)) for at in range(width)),
        word_column=forms[0],
        clue_column=clue,
    )


def joined(entries: list[Entry], choice: bool | None) -> list[Entry]:
    """With each word's forms in one entry."""
    return _joined_lines(list(_below_marks(entries)), bool(choice))


def decided(entries: list[Entry], choice: bool | None) -> tuple[list[Entry], bool | None]:
    """The entries, each known as forms or not, and which most are: None if that is no question."""
    entries = list(entries)
    sizes = [len(parts_of(it.text[: 2 * LONGEST_ENTRY])) * (not it.skip) for it in entries]
    fewest = 2 if cells.most([size > 1 for size in sizes if size], 0.5) else 3
    likeliest = cells.most([size > 2 for size in sizes if size], 0.5)
    taken = Counter[bool]()
    for at, (entry, size) in enumerate(zip(entries, sizes, strict=True)):
        if size >= (2 if entry.forms else fewest):
            forms = next(each for each in (choice, entry.forms, likeliest) if each is not None)
            if forms and not entry.forms:
                entry = entry._replace(text=_as_text(parts_of(entry.text)))
            entries[at] = entry._replace(forms=forms)
            taken[forms] += 1
    return entries, max(taken, key=taken.__getitem__, default=None)


def choice_among(words: Sequence[Word], mended: str) -> bool | None:
    """For lines that join a list: as for the word with the id `mended`, or else for most."""
    if old := next((it for it in words if it.id == mended and parts_of(it.text)[1:]), None):
        return bool(old.forms)
    sizes = [(len(parts_of(word.text)), bool(word.forms)) for word in words]
    if cells.most([forms for _, forms in sizes], 0.5):
        return True
    return False if cells.most([size > 2 and not forms for size, forms in sizes], 0.5) else None


def as_lines(words: Sequence[Word]) -> Iterator[str]:
    """A download's lines. They are marked only if some entry could be taken the other way."""
    marked, last = any(word.forms or len(parts_of(word.text)) > 2 for word in words), None
    for word in words:
        if marked and len(parts_of(word.text)) > 1 and bool(word.forms) is not last:
            last = bool(word.forms)
            yield f"{_MARKS[last]}\t\n"
        yield f"{word.text}\t{word.meaning}\n"


def _below_marks(entries: list[Entry]) -> Iterator[Entry]:
    marks, forms = {text: forms for forms, text in _MARKS.items()}, None
    for entry in entries:
        if entry.skip and entry.text in marks:
            forms = marks[entry.text]
        else:
            yield entry if forms is None else entry._replace(forms=forms)


def _joined_lines(entries: list[Entry], are_forms: bool) -> list[Entry]:
    """Puts together the forms that were read as a line of words, or as a word and its clue."""
    lines = [list(same) for _, same in groupby(entries, lambda entry: entry.line)]
    pieces = [_pieces(line) for line in lines]
    count = _count_forms([each for each in pieces if each and not _named(each)])
    found = []
    for line, parts in zip(lines, pieces, strict=True):
        first = line[0]
        if first.forms is not None and not first.skip:
            whole = first._replace(text=", ".join(it.text for it in line if not it.skip))
            found += [whole, *(it for it in line if it.skip)]
        elif count and _named(parts):
            found.append(Row(first.line, parts).skipped(Skip.HEADER))
        elif (count and len(parts) > 2) or (are_forms and len(line) > 1 and parts):
            end = len(parts) if len(line) > 1 else count
            text, clue = _as_text(parts[:end]), ", ".join(parts[end:])
            found.append(Entry(first.line, text, clue, forms=True))
        else:
            found += line
    return found


def _pieces(line: list[Entry]) -> list[str]:
    first, *rest = [entry for entry in line if not entry.skip] or line[:1]
    if first.skip or first.forms is not None:
        return []
    if rest:
        is_run = len(rest) < _MOST_FORMS and not first.clue
        return [entry.text for entry in (first, *rest)] if is_run else []
    if len(hyphened := first.text.split("-")) == 3:
        return [*hyphened, *filter(None, [first.clue])]
    later = _DASH.split(first.clue) if _DASH.search(first.clue) else first.clue.split(",")
    return [first.text] if "," in first.text else [first.text, *map(str.strip, later)]


def _named(names: list[str]) -> list[int]:
    """The columns that a header names for forms."""
    plain = [" ".join(re.findall(r"\w+", name[:60].lower())) for name in names]
    later = [at for at, name in enumerate(plain) if _LATER_NAME.fullmatch(name)]
    first = [at for at, name in enumerate(plain) if _FIRST_NAME.fullmatch(name) and at not in later]
    return sorted([*first[:1], *later]) if first and later else []


def _count_forms(rows: list[list[str]]) -> int:
    """How many cells, from the first, are a verb's forms: 3, 4 or none. They resemble the first."""
    sample = [[cells.bare_word(it[:LONGEST_ENTRY]).lower() for it in row[:4]] for row in rows[:200]]
    verbs = [row for row in sample if len(row) > 2 and all(map(_is_form, row[:3]))]
    initials = sum(row[0].removeprefix("to ")[:1] == row[1][:1] for row in verbs)
    if len(verbs) < 2 or initials < len(sample) / 3:  # One line is likelier `cat, cow, car`.
        return 0
    for count in (4, 3):
        alike = sum(len(row) >= count and _resembles(row[0], row[count - 1]) for row in verbs)
        if alike > len(sample) / 2:
            return count
    return 0


def _resembles(first: str, form: str) -> bool:
    verb = first.removeprefix("to ")
    stems = (it for word in re.split("[ /]", form) for it in (word, word.removeprefix("ge")))
    return any(it[:1] == verb[:1] and fuzz.ratio(it, verb) >= 40 for it in stems)


def _as_text(forms: list[str]) -> str:
    """Without transcriptions, and with a slash between the spellings of one form."""
    bare = (_VARIANT.sub(r"\1/\3", cells.bare_word(it[: 2 * LONGEST_ENTRY])) for it in forms)
    return ", ".join(re.sub(" ?[,;/] ?", "/", it) for it in bare if it.strip(cells.DASHES))


def _is_form(cell: str) -> bool:
    bare = cells.bare_word(cell[:LONGEST_ENTRY])
    return bool(_FORM.fullmatch(bare)) and len(re.split("[,/]", bare)[0].split()) <= 4


def _is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not cells.SOUNDS.fullmatch(cell)
