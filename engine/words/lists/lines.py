"""Lists written a line at a time: `word`, or `word - clue`."""

import re
from itertools import pairwise

from engine.words.lists import cells
from engine.words.lists.cells import BULLET, DASHES
from engine.words.lists.headers import read_header
from engine.words.lists.reading import MOST_ROWS, Cause, Entry, Refused, Row, Skip

CLEAR_BREAK = re.compile(rf"\t| [{DASHES}]+>?|(?<=\S)[{DASHES}]+ |[—―→]|--+|:(?: |$)| ?=>? ?")
# These also occur inside words, so they count only on a line that has no clear break.
_FAINT_BREAK = re.compile(
    r"(?<!\d)[:–]|[:–](?!\d)| \| |(?<=[a-zA-Z])[- ]+(?=[а-яёА-ЯЁ]{2})"
    r"|(?<=[а-яёА-ЯЁ]{2})[- ]+(?=[a-zA-Z]{2})"
)
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_RUN_ON = re.compile(r"[^ -]+-[^ -]+(?: \S+){2}")  # cat-a small pet
_NUMBER = re.compile(rf"(\d{{1,4}})(?: *[{DASHES}:]\s|\s)\s*(?=\S)")
HEAD = 200
"""How far into a line the end of its word is sought."""


def split_line(text: str) -> tuple[str, str]:
    text = cells.plain(cells.unbulleted(text).strip().replace("\t", " — ", 1))
    text = cells.unquoted(text)
    head = _BRACKETS.sub(lambda found: "#" * len(found[0]), text[:HEAD])
    if found := CLEAR_BREAK.search(head) or _FAINT_BREAK.search(head):
        clue = re.sub(rf"^[{DASHES}] ", "", text[found.end() :].strip())
        return text[: found.start()].strip(), clue
    bare = cells.without_transcription(text)
    if found := _FAINT_BREAK.search(bare[:HEAD]) if bare != text else None:
        return bare[: found.start()], bare[found.end() :]
    return text, ""


def read_lines(lines: dict[int, str]) -> list[Entry]:
    """Takes the lines that are not empty, by their numbers."""
    lines = _without_counting(lines)
    if sum(bool(_GAP.search(cells.unbulleted(text))) for text in lines.values()) > len(lines) / 2:
        lines = {number: _with_tab(text) for number, text in lines.items()}
    pairs = {number: split_line(text) for number, text in lines.items()}
    titles = _titles(lines, pairs)
    body = [number for number in lines if number not in titles]
    header = read_header([part for part in pairs[body[0]] if part]) if body else None
    with_clues = sum(bool(pairs[number][1]) for number in body) > len(body) / 2
    entries: list[Entry] = []
    for number, (text, clue) in pairs.items():
        if number in titles:
            entries.append(Entry(number, cells.plain(lines[number]), skip=Skip.TITLE))
        elif header and header.is_certain and number == body[0]:
            entries.append(Row(number, [text, clue]).skipped(Skip.HEADER))
        elif header and header.is_certain and header.word and clue:
            entries.append(Entry(number, clue, text))
        elif clue:
            entries.append(Entry(number, text, clue))
        else:
            entries += _without_clue(number, text, with_clues)
        if len(entries) > MOST_ROWS:
            raise Refused(Cause.TOO_MANY)
    return entries


def _without_clue(number: int, text: str, with_clues: bool) -> list[Entry]:
    bare = _BRACKETS.sub("", text)
    pieces = [piece.strip() for piece in re.split("[,;]", bare) if piece.strip()]
    if len(pieces) > 2 and bare == text and not with_clues and cells.are_alike(pieces):
        return [Entry(number, piece) for piece in pieces]
    unclear = len(pieces) > 1 or _RUN_ON.match(bare)
    return [Entry(number, text, skip=Skip.UNCLEAR if unclear else None)]


def _with_tab(text: str) -> str:
    """A clue that is lined up with spaces is set off as if by a tab."""
    return text if split_line(text)[1] else _GAP.sub("\t", cells.unbulleted(text), count=1)


def _without_counting(lines: dict[int, str]) -> dict[int, str]:
    """A bare number is a bullet only where the lines count up: `7 wonders` is a word."""
    found = {number: bare for number, text in lines.items() if (bare := _NUMBER.match(text))}
    counts = [int(bare[1]) for bare in found.values()]
    steps = sum(after == before + 1 for before, after in pairwise(counts))
    if not steps or steps < len(lines) / 3:
        return lines
    return lines | {number: "• " + lines[number][bare.end() :] for number, bare in found.items()}


def _titles(lines: dict[int, str], pairs: dict[int, tuple[str, str]]) -> set[int]:
    bare = [number for number, text in lines.items() if not BULLET.match(text)]
    titles = {
        number
        for number in bare
        if cells.is_title(text := cells.plain(lines[number]))
        or (text.endswith(":") and not pairs[number][1])
    }
    first, *rest = (number for number in lines if number not in titles or len(titles) == len(lines))
    if len(rest) < 2 or first not in bare:
        return titles
    above_bullets = set(bare) - titles == {first}
    spaced = sum(number + 1 not in lines for number in rest[:-1]) >= len(rest) / 2
    set_apart = first + 1 not in lines and not spaced
    text, clue = pairs[first]
    capital = text[:1].isupper()
    above_clues = all(pairs[number][1] for number in rest) and (
        set_apart or (capital and (" " in text or pairs[rest[0]][0].islower()))
    )
    if above_bullets or (not clue and (above_clues or (set_apart and capital))):
        titles.add(first)
    return titles
