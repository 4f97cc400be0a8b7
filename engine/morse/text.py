"""Text to written code and back: a space between signs, ` / ` between words."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.morse.signs import CHARACTERS, SIGNS, Alphabet

GAP = "□"  # Stands for what could not be converted. "?" would not do: it has a sign.

# Typography, and the capitals that Unicode does not split into a letter and an accent.
_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛‹›ʼ", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | {"…": "...", "Æ": "AE", "Œ": "OE", "ẞ": "SS", "Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H"}
)

# What keyboards and web pages make of dots and dashes. The em dash is read in `_as_sign`.
_RAISED_DOTS = frozenset("·•∙")
_STROKES = dict.fromkeys(_RAISED_DOTS, ".") | dict.fromkeys("−–_", "-") | {"…": "..."}
_PLAIN_STROKES = str.maketrans(_STROKES)
_DOTS_AND_DASHES = {".", "-", "—", *_STROKES}
_WORD_BREAK = re.compile(r"[/|\r\n]|\s{3,}")
_PROCEDURAL = re.compile("|".join(name for name in SIGNS if len(name) > 1), re.IGNORECASE)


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


def text_to_morse(text: str) -> str:
    """Encode Latin and Russian text, or raise UnknownCharacters."""
    words: list[list[str]] = [[]]
    unknown = []
    for position, character in _characters(text):
        if character.isspace():
            words.append([])
        elif signs := _signs_for(character):
            words[-1] += signs
        else:
            words[-1].append(GAP)
            unknown.append(Unknown(character, position))
    code = " / ".join(" ".join(word) for word in words if word)
    if unknown:
        raise UnknownCharacters(unknown, code)
    return code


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
    return morse_to_text(source, alphabet) if looks_like_morse(source) else text_to_morse(source)


def read_code(code: str, alphabet: Alphabet) -> str:
    """Decode what can be, with a GAP for each sign that cannot."""
    try:
        return morse_to_text(code, alphabet)
    except UnknownSigns as error:
        return error.partial


def as_code(source: str, is_code: bool) -> str:
    """Text, or code however it was typed, as plain code. Raises MorseError."""
    if is_code:
        russian = is_morse_code_valid(source, Alphabet.RUSSIAN)
        source = morse_to_text(source, Alphabet.RUSSIAN if russian else Alphabet.LATIN)
    return text_to_morse(source)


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


@lru_cache(maxsize=512)
def _signs_for(character: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFC", character).upper()
    if plain in SIGNS:
        return (SIGNS[plain],)
    # Only letters shed their accents: without its stroke, "≠" would be sent as "=".
    if character[0].isalpha():
        # É and Й have signs of their own, and keep them under a stress mark.
        plain = "".join(
            letter if letter in SIGNS else unicodedata.normalize("NFD", letter)[0]
            for letter in plain
            if letter.isalpha()
        )
    plain = plain.translate(_PLAIN)
    return tuple(SIGNS[char] for char in plain) if set(plain) <= SIGNS.keys() else ()


def _as_sign(typed: str, typeset: bool) -> str:
    # Telegram's apps turn "--" into an em dash, but typeset code uses one for a single dash.
    single = typeset and "." not in typed and "…" not in typed
    return typed.replace("—", "-" if single else "--").translate(_PLAIN_STROKES)
