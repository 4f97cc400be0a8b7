"""From pasted text or a file to words that can be played."""

import re

from engine.words.filter import is_fit
from engine.words.flaws import find_flaw
from engine.words.languages import ENGLISH, language_of
from engine.words.letters import key_for
from engine.words.lists.cells import word_and_clue
from engine.words.lists.files import decode, suffix
from engine.words.lists.reading import (
    LARGEST_FILE,
    LONGEST_CLUE,
    MOST_ENTRIES,
    Cause,
    Entry,
    Options,
    Reading,
    Refusal,
    Refused,
    Skip,
    Skipped,
)
from engine.words.lists.text import read_text
from engine.words.lists.workbook import read_workbook
from engine.words.word import Word

LIKELIEST = Options()
LONGEST_QUOTE = 40
_CELL_ERROR = re.compile(r"#(?:N/A|Н/Д|(?:REF|VALUE|NAME|NUM|DIV/0|ССЫЛКА|ЗНАЧ|ИМЯ)[!?])")


def read_list(source: str | bytes, filename: str = "", options: Options = LIKELIEST) -> Reading:
    """Reads pasted text, or a file's bytes. Bad input gives a refusal, never an exception."""
    try:
        entries = _entries(source, filename)
    except Refused as refused:
        return Reading(refusal=refused.refusal)
    words: dict[str, Word] = {}
    skipped: list[Skipped] = []
    for entry in entries:
        # The slice spares work on a text that is far too long anyway.
        text, clue = word_and_clue(entry.text[: 2 * LONGEST_CLUE], entry.clue)
        reason = entry.skip or (Skip.DUPLICATE if text in words else _find_fault(entry, text, clue))
        if reason:
            quote = "" if reason is Skip.UNFIT else _quote(entry.text or entry.clue)
            skipped.append(Skipped(entry.line, quote, reason))
        else:
            words[text] = Word(text, clue, (language_of(text) or ENGLISH).code)
    skipped.sort(key=lambda each: (each.reason is Skip.OTHER_SHEET, each.line))
    refusal = None if words else Refusal(Cause.NO_WORDS if entries else Cause.EMPTY)
    return Reading(tuple(words.values()), tuple(skipped), refusal)


def _entries(source: str | bytes, filename: str) -> list[Entry]:
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > LARGEST_FILE:
        raise Refused(Cause.TOO_LARGE)
    if isinstance(source, bytes) and source.startswith(b"PK\x03\x04"):
        entries = read_workbook(source, filename)
    else:
        text = source if isinstance(source, str) else decode(source, filename)
        entries = read_text(text, is_csv=suffix(filename) == ".csv")
    if sum(not entry.skip for entry in entries) > MOST_ENTRIES:
        raise Refused(Cause.TOO_MANY)
    return entries


def _find_fault(entry: Entry, text: str, clue: str) -> Skip | None:
    if _CELL_ERROR.fullmatch(entry.text) or _CELL_ERROR.fullmatch(clue):
        return Skip.CELL_ERROR
    if not any(map(str.isalpha, text)):
        return Skip.NO_WORD
    if flaw := find_flaw(text):
        return Skip[flaw.name]
    # Pupils spell the word with its keys, so ø must pass as o too.
    if (keyed := "".join(map(key_for, text))) != text and keyed.isascii() and not is_fit(keyed):
        return Skip.UNFIT
    if len(clue) > LONGEST_CLUE:
        return Skip.LONG_CLUE
    return None if not clue or is_fit(clue) else Skip.UNFIT_CLUE


def _quote(text: str) -> str:
    quote = text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"
    # The cut may hide the end of an unfit word, or make one of a harmless word.
    return quote if all(map(is_fit, {quote, text[: LONGEST_QUOTE + 20]})) else ""
