"""Lists written a line at a time: `word`, or `word - clue`."""

import re
from itertools import pairwise

from engine.words.entries import is_code
from engine.words.lists import cells
from engine.words.lists.cells import BULLET, DASHES
from engine.words.lists.columns import YEAR
from engine.words.lists.found import Entry, Found, Refused, Row
from engine.words.lists.headers import names_clues, read_header
from engine.words.lists.reading import MOST_ROWS, Cause, Fate, Options, Skip, Split, Why

CLEAR_BREAK = re.compile(rf"\t| [{DASHES}]+>?|(?<=\S)[{DASHES}]+ |[—―→]|--+|:(?: |$)| ?=>? ?")
_LATIN, _CYRILLIC = "[a-zA-ZÀ-ž]", "[Ѐ-ӿ]"
# These also occur inside words, so they count only on a line that has no clear break.
_FAINT_BREAK = re.compile(
    rf"(?<!\d)[:–]|[:–](?!\d)| \| |(?<={_LATIN})[- ]+(?={_CYRILLIC}{{2}})"
    rf"|(?<={_CYRILLIC}{{2}})[- ]+(?={_LATIN}{{2}})"
)
# No break is sought in brackets, or in a plural's ending: der Hund, -e.
_PROTECTED = re.compile(
    rf"""\([^()]*\)|\[[^][]*\]
    |,\ ?[¨"]?[-–][¨"]?[a-zäöü]{{0,4}}(?=$|[\t:;]|\ +[{DASHES}=→:])""",
    re.VERBOSE,
)
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_RUN_ON = re.compile(r"[^ -]+-[^ -]+(?: \S+){2}")  # cat-a small pet
_NUMBER = re.compile(rf"(\d{{1,4}})(?: *[{DASHES}:]\s|\s)\s*(?=\S)")
_ARTICLE = re.compile(r"(?:to|the|an?|der|die|das|el|l[aeo]s?|un[ae]?|il) (?=\S+ )", re.I)
_HEAD = 200
"""How far into a line the end of its word is sought."""


def head_of(text: str) -> str:
    return _PROTECTED.sub(lambda found: "x" * len(found[0]), text[:_HEAD])


def split_line(text: str) -> tuple[str, str]:
    text = cells.plain(cells.unbulleted(text).strip().replace("\t", " — ", 1))
    text = cells.unquoted(text)
    head = head_of(text)
    if found := CLEAR_BREAK.search(head) or _FAINT_BREAK.search(head):
        clue = re.sub(rf"^[{DASHES}] ", "", text[found.end() :].strip())
        return text[: found.start()].strip(), clue
    bare = cells.without_transcription(text)
    if found := _FAINT_BREAK.search(head_of(bare)) if bare != text else None:
        return bare[: found.start()], bare[found.end() :]
    return text, ""


def read_lines(lines: dict[int, str], options: Options) -> Found:
    """Takes the lines that are not empty, by their numbers."""
    lines = _with_definitions(_without_counting(lines))
    if sum(bool(_GAP.search(cells.unbulleted(text))) for text in lines.values()) > len(lines) / 2:
        lines = {number: _with_tab(text) for number, text in lines.items()}
    found, body = Found(), list[Entry]()
    for number, line in lines.items():
        entry = Entry(number, *split_line(line))
        text = cells.plain(line)
        if not BULLET.match(line) and (cells.is_title(text) or text == f"{entry.text}:"):
            found.entries.append(Entry(number, text, skip=Skip.TITLE))
        else:
            body.append(entry)
    body = _below_header(body, found)
    if _alternates(body):
        body[1::2] = [entry.doubted(Why.CLUE, Fate.JOIN) for entry in body[1::2]]
    else:
        body = _with_split(body, lines, options, found)
    # Where so many lines have a bullet or a clue, one that has none may be no entry.
    bulleted = sum(bool(BULLET.match(lines[entry.line])) for entry in body) > len(body) / 2
    with_clues = sum(bool(entry.clue) for entry in body) >= len(body) / 3
    spaced = sum(entry.line + 1 not in lines for entry in body[1:-1]) >= (len(body) - 1) / 2
    for entry in body:
        line, is_first = lines[entry.line], entry is body[0]
        apart = is_first and len(body) > 2 and entry.line + 1 not in lines and not spaced
        if entry.doubt:
            found.entries.append(entry)
        elif bulleted and not BULLET.match(line):
            title = entry if with_clues else Entry(entry.line, cells.plain(line))
            is_entry = title.clue and not is_first
            found.entries.append(entry if is_entry else title.doubted(Why.TITLE, Fate.DROP))
        elif entry.clue:
            found.entries.append(entry)
        elif apart and entry.text[:1].isupper() and not is_code(entry.text):
            found.entries.append(entry.doubted(Why.TITLE, Fate.DROP))
        elif with_clues:
            beside = next(other.text for other in reversed(body) if other.clue)
            found.entries.append(_among_clues(entry, line, beside))
        else:
            found.entries += _among_words(entry)
        if len(found.entries) > MOST_ROWS:
            raise Refused(Cause.TOO_MANY)
    found.entries.sort(key=lambda entry: entry.line)
    return found


def _below_header(body: list[Entry], found: Found) -> list[Entry]:
    """The entries after a first line such as `Word - Meaning`, which `found` takes note of."""
    if not body:
        return body
    first, *rest = body
    if rest and not first.clue and names_clues(first.text):
        return [first.doubted(Why.HEADER, Fate.DROP), *rest]
    names = Row(first.line, [name for name in (first.text, first.clue) if name])
    header = read_header(names.cells)
    if not header or not rest or not header.is_likely:
        return body
    if not header.is_certain or not first.clue:
        return [first.doubted(Why.HEADER, Fate.KEEP if first.clue else Fate.DROP), *rest]
    found.entries.append(names.skipped(Skip.HEADER))
    word = header.words[0]
    found.named = header.languages.get(word, ""), header.languages.get(1 - word, "")
    return [Entry(each.line, each.clue, each.text) if word and each.clue else each for each in rest]


def _alternates(body: list[Entry]) -> bool:
    """Whether each word seems to have its clue, longer or in another script, on the next line."""
    if len(body) < 6 or len(body) % 2 or sum(bool(each.clue) for each in body) > len(body) / 5:
        return False
    pairs = [(word.text, clue.text) for word, clue in zip(body[::2], body[1::2], strict=True)]
    longer = sum(len(clue.split()) > len(word.split()) for word, clue in pairs)
    translated = sum(cells.is_cyrillic(clue) - cells.is_cyrillic(word) for word, clue in pairs)
    return max(longer, abs(translated)) >= 0.8 * len(pairs)


def _with_split(
    body: list[Entry], lines: dict[int, str], options: Options, found: Found
) -> list[Entry]:
    """Where most lines could be cut in two but none says so, only the teacher can tell."""
    bare = [each.text for each in body if not each.clue and len(_among_words(each)) == 1]
    heads = [_PROTECTED.sub("", text[:_HEAD]).strip() for text in bare]
    marks = [mark for mark in "-/" if len(heads) > 1 and all(mark in head for head in heads)]
    mark = marks[0] if marks else " "
    if sum(mark in head for head in heads) <= len(body) / 2:
        return body
    found.split = options.split or Split.WHOLE_LINES
    if found.split is Split.WHOLE_LINES:
        return body
    with_articles = mark == " " and sum(bool(_ARTICLE.match(text)) for text in bare) > len(bare) / 2

    def cut(entry: Entry) -> Entry:
        article = _ARTICLE.match(entry.text) if with_articles else None
        end = entry.text.find(mark, article.end() if article else 0)
        if end < 0:
            return entry
        # From the line itself: what seemed to part it was the clue's own punctuation.
        word = entry.text[: end + 1]
        clue = cells.unquoted(cells.plain(lines[entry.line])).partition(word)[2]
        return entry._replace(text=word[:-1].strip(), clue=clue.strip())

    return list(map(cut, body))


def _among_clues(entry: Entry, line: str, beside: str) -> Entry:
    if line != cells.unquoted(line):  # an example of the word above
        return entry.doubted(Why.NO_CLUE, Fate.DROP)
    if re.search("[-,;]", head_of(entry.text)):
        return entry.doubted(Why.UNCLEAR, Fate.DROP)
    if not BULLET.match(line) and cells.looks_like_title(entry.text, beside):
        return entry.doubted(Why.TITLE, Fate.DROP)
    return entry.doubted(Why.NO_CLUE, Fate.KEEP)


def _among_words(entry: Entry) -> list[Entry]:
    bare = _PROTECTED.sub("", entry.text)
    pieces = [piece.strip() for piece in re.split("[,;]", bare) if piece.strip()]
    if len(pieces) > 2 and bare == entry.text and cells.are_alike(pieces):
        return [Entry(entry.line, piece) for piece in pieces]
    unclear = len(pieces) > 1 or _RUN_ON.match(bare)
    return [entry.doubted(Why.UNCLEAR, Fate.KEEP) if unclear else entry]


def _with_tab(text: str) -> str:
    """A clue that is lined up with spaces is set off as if by a tab."""
    return text if split_line(text)[1] else _GAP.sub("\t", cells.unbulleted(text), count=1)


def _with_definitions(lines: dict[int, str]) -> dict[int, str]:
    """In Markdown, a line that starts with a colon defines the word above it."""
    joined: dict[int, str] = {}
    for number, text in lines.items():
        if joined and text.startswith(": "):
            above = next(reversed(joined))
            joined[above] += (" " if "\t" in joined[above] else "\t") + text[2:]
        else:
            joined[number] = text
    return joined


def _without_counting(lines: dict[int, str]) -> dict[int, str]:
    """A bare number is a bullet only where the lines count up: `7 wonders` and `1915` are words."""
    found = {number: bare for number, text in lines.items() if (bare := _NUMBER.match(text))}
    counts = [int(bare[1]) for bare in found.values()]
    steps = sum(after == before + 1 for before, after in pairwise(counts))
    # In `1914 - the war began` the dash ends the word, as no other follows.
    are_years = all(
        YEAR.fullmatch(bare[1])
        and CLEAR_BREAK.search(bare[0])
        and not CLEAR_BREAK.search(lines[number], bare.end())
        for number, bare in found.items()
    )
    if are_years or not steps or steps < len(lines) / 3:
        return lines
    return lines | {number: "• " + lines[number][bare.end() :] for number, bare in found.items()}
