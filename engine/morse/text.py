"""Text to written code and back: a space between signs, ` / ` between words."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.morse.signs import ALIASES, CHARACTERS, SIGNS, SIGNS_IN, STAND_INS, Alphabet

GAP = "□"  # Stands for what could not be converted. "?" would not do: it has a sign.

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‘’‚‛‹›ʼ", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | {"…": "..."}
)

# What keyboards and web pages make of dots and dashes. The em dash is read in `_as_sign`.
_RAISED_DOTS = frozenset("·•∙")
_STROKES = dict.fromkeys(_RAISED_DOTS, ".") | dict.fromkeys("−–_", "-") | {"…": "..."}
_PLAIN_STROKES = str.maketrans(_STROKES)
_DOTS_AND_DASHES = {".", "-", "—", *_STROKES}
_WORD_BREAK = re.compile(r"[/|\r\n]|\s{3,}")
_PROCEDURAL = re.compile("|".join(name for name in SIGNS | ALIASES if len(name) > 1), re.IGNORECASE)


@dataclass(frozen=True)
class Unknown:
    """A character or a sign that no table has, as it was typed."""

    typed: str
    position: int  # From 1: among the characters of a text, or among the signs of a code.


class MorseError(ValueError):
    """Part of the input has no entry. `partial` is the result with a GAP for each such part."""

    def __init__(self, unknown: list[Unknown], partial: str) -> None:
        super().__init__(unknown, partial)
        self.unknown = unknown
        self.partial = partial


class UnknownCharacters(MorseError):
    """The text has characters that Morse code has no sign for."""


class UnknownSigns(MorseError):
    """The code has signs that stand for nothing in the chosen alphabet."""


def text_to_morse(text: str, alphabet: Alphabet = Alphabet.LATIN) -> str:
    """Encode text, or raise UnknownCharacters.

    The letters pick the table. Where they fit several, `alphabet` is preferred.
    """
    tables = _tables_for(text, alphabet)
    words: list[list[str]] = [[]]
    unknown = []
    for position, character in _characters(text):
        if character.isspace():
            words.append([])
        elif signs := _sent_as(character, tables)[1]:
            words[-1] += signs
        else:
            words[-1].append(GAP)
            unknown.append(Unknown(character, position))
    code = " / ".join(" ".join(word) for word in words if word)
    if unknown:
        raise UnknownCharacters(unknown, code)
    return code


def fallbacks(text: str, alphabet: Alphabet = Alphabet.LATIN) -> dict[str, str]:
    """The letters that have no sign of their own, as typed, and what is sent for each."""
    tables, found = _tables_for(text, alphabet), {}
    for _, character in _characters(text):
        typed, sent = unicodedata.normalize("NFC", character), _sent_as(character, tables)[0]
        is_letter = typed.translate(_TYPOGRAPHY)[0].isalpha()
        if is_letter and sent and sent.lower() != typed.lower():
            found[typed] = sent
    return found


def morse_to_text(code: str, alphabet: Alphabet = Alphabet.LATIN) -> str:
    """Decode into capitals, or raise UnknownSigns."""
    table = CHARACTERS[alphabet]
    typeset = not _RAISED_DOTS.isdisjoint(code)
    words = []
    unknown = []
    position = 0
    for word in _WORD_BREAK.split(code):
        letters = []
        for typed in word.split():
            position += 1
            letters.append(table.get(_as_sign(typed, typeset), GAP))
            if letters[-1] == GAP:
                unknown.append(Unknown(typed, position))
        if letters:
            words.append("".join(letters))
    text = " ".join(words)
    if unknown:
        raise UnknownSigns(unknown, text)
    return text


def is_morse_code_valid(code: str, alphabet: Alphabet = Alphabet.LATIN) -> bool:
    """Whether every sign stands for a character."""
    try:
        morse_to_text(code, alphabet)
    except UnknownSigns:
        return False
    return True


def convert(source: str, alphabet: Alphabet = Alphabet.LATIN) -> str:
    """Decode code and encode anything else."""
    return (morse_to_text if looks_like_morse(source) else text_to_morse)(source, alphabet)


def valid_in(code: str) -> list[Alphabet]:
    """The alphabets in which every sign stands for a character."""
    return [each for each in Alphabet if is_morse_code_valid(code, each)]


def read_code(code: str, alphabet: Alphabet) -> str:
    """Decode what can be, with a GAP for each sign that cannot."""
    try:
        return morse_to_text(code, alphabet)
    except UnknownSigns as error:
        return error.partial


def as_code(source: str, is_code: bool, alphabet: Alphabet = Alphabet.LATIN) -> str:
    """Text, or code however it was typed, as plain code. Raises MorseError."""
    if is_code:
        alphabet = next(iter(valid_in(source)), alphabet)
        source = morse_to_text(source, alphabet)
    return text_to_morse(source, alphabet)


def looks_like_morse(text: str) -> bool:
    """Whether this is code, valid or not: dots and dashes, with only separators between."""
    strokes = {char for char in set(text) if not char.isspace() and char not in "/|"}
    return bool(strokes) and strokes <= _DOTS_AND_DASHES


def _characters(text: str) -> Iterator[tuple[int, str]]:
    """Split and number text as a reader would: `<SK>` is whole, as is a letter with its accent."""
    start, position = 0, 1
    while start < len(text):
        procedural = _PROCEDURAL.match(text, start)
        end = procedural.end() if procedural else start + 1
        width = end - start
        while end < len(text) and unicodedata.category(text[end]).startswith("M"):
            end += 1
        yield position, text[start:end]
        start, position = end, position + width


def _tables_for(text: str, preferred: Alphabet) -> tuple[Alphabet, ...]:
    """Every alphabet, in the order in which this text's letters are looked up."""
    letters = set(unicodedata.normalize("NFC", text).upper())
    told = [each for each in Alphabet if not letters.isdisjoint(each.file.telltales)]
    return tuple(dict.fromkeys([*reversed(told), preferred, *Alphabet]))


@lru_cache(maxsize=1024)
def _sent_as(character: str, tables: tuple[Alphabet, ...]) -> tuple[str, tuple[str, ...]]:
    """The characters that are sent for this one, and their signs. Both are empty if none are."""
    signs, stand_ins = dict(ALIASES), dict[str, str]()
    for each in reversed(tables):
        stand_ins |= STAND_INS[each]
        signs = {it: sign for it, sign in signs.items() if it not in STAND_INS[each]}
        signs |= SIGNS_IN[each]
    plain = unicodedata.normalize("NFC", character).upper()
    if plain in signs:
        return plain, (signs[plain],)
    # Only letters shed their accents: without its stroke, "≠" would be sent as "=".
    if character[0].isalpha():
        # É and Й have signs of their own, and keep them under a stress mark.
        bases = (
            letter if letter in signs else unicodedata.normalize("NFD", letter)[0]
            for letter in plain
            if letter.isalpha()
        )
        plain = "".join(it if it in signs else stand_ins.get(it, it) for it in bases)
    plain = plain.translate(_TYPOGRAPHY)
    return (plain, tuple(signs[it] for it in plain)) if set(plain) <= signs.keys() else ("", ())


def _as_sign(typed: str, typeset: bool) -> str:
    # Telegram's apps turn "--" into an em dash, but typeset code uses one for a single dash.
    single = typeset and "." not in typed and "…" not in typed
    return typed.replace("—", "-" if single else "--").translate(_PLAIN_STROKES)
