"""Dijkstra's odd-word problem: copy a sentence, reversing every second word."""

import unicodedata
from collections.abc import Iterable, Iterator

MAX_LETTERS = 20
APOSTROPHES_AND_HYPHENS = "'’‘`-‐‑"

_JOINERS = "\u200c\u200d"  # Part of the spelling of Persian and Indic words.


class OddWordsError(ValueError):
    """The text is not a sentence of words and spaces."""


class NoWords(OddWordsError):
    """The text ends, or reaches its full stop, before any word."""


class NotALetter(OddWordsError):
    """`character`, at `position` (from 1), is not a letter, a space or a full stop."""

    def __init__(self, character: str, position: int) -> None:
        super().__init__(character, position)
        self.character = character
        self.position = position


class WordTooLong(OddWordsError):
    """Word `number` (from 1) goes on after `beginning`, its first MAX_LETTERS letters."""

    def __init__(self, beginning: str, number: int) -> None:
        super().__init__(beginning, number)
        self.beginning = beginning
        self.number = number


def reverse_odd_words(characters: Iterable[str], in_words: str = "") -> Iterator[str]:
    """Yield the sentence a character at a time, with single spaces and one full stop.

    Holds one word at most and reads nothing past the first full stop. Any white space
    separates words, and the end of the input counts as a full stop. A word may also hold
    the characters of `in_words`, which are reversed with it and are not counted as letters.
    """
    source = enumerate(characters, start=1)
    number = 0
    last = ""
    while last != ".":
        letters, last = _read_word(source, number + 1, in_words)
        if letters:
            if number:
                yield " "
            for letter in reversed(letters) if number % 2 else letters:
                yield from letter
            number += 1
    if not number:
        raise NoWords
    yield "."


def _read_word(
    source: Iterator[tuple[int, str]], number: int, in_words: str
) -> tuple[list[str], str]:
    """Read up to a space or a full stop. Return the letters, each with its marks, and that end."""
    letters: list[str] = []
    count, start, end = 0, 0, "."
    for position, character in source:
        start = start or position
        if character == "." or character.isspace():
            end = character
            break
        if letters and _continues_a_letter(character):
            letters[-1] += character
        elif character in in_words:
            letters.append(character)
        elif not character.isalpha():
            raise NotALetter(character, position)
        elif count == MAX_LETTERS:
            raise WordTooLong("".join(letters), number)
        else:
            letters.append(character)
            count += 1
    if letters and not count:  # A dash between words is part of none.
        raise NotALetter(letters[0][0], start)
    return letters, end


def _continues_a_letter(character: str) -> bool:
    return unicodedata.category(character).startswith("M") or character in _JOINERS
