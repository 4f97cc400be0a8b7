"""The tables: which sign stands for which character. Each file in `data/` is an alphabet."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import ClassVar


def _table(pairs: str) -> dict[str, str]:
    cells = pairs.split()
    return dict(zip(cells[::2], cells[1::2], strict=True))


@dataclass(frozen=True)
class AlphabetFile:
    """Tables are written as pairs, with spaces between: `A .- B -...`."""

    name: str
    """In its own language, for an interface that has no word for it."""
    rank: int
    """The lowest is offered first, and sends the letters that several alphabets have."""
    letters: str
    course: str
    """The signs in the order that they are taught."""
    language: str = ""
    """Words of this language are sent in it."""
    telltales: str = ""
    """A text with one of these letters is sent in it. Of two such, the higher rank wins."""
    rare: str = ""
    """More letters. In a recording, their signs are more often two letters run together."""
    stand_ins: str = ""
    """Letters with no sign, and what is sent in their place."""
    words: str = ""
    """For practice."""
    subjects: str = ""
    actions: str = ""
    """With commas between. Any subject, of one word, and any action make a sentence."""


_FILES = {
    path.stem: AlphabetFile(**tomllib.loads(path.read_text("utf-8")))
    for path in sorted((Path(__file__).parent / "data").glob("*.toml"))
}


class Alphabet(StrEnum):
    """The alphabets share their signs, so decoding has to be told which is meant.

    There is a member for each file: `russian.toml` is `Alphabet.RUSSIAN`, or `"russian"`.
    """

    LATIN: ClassVar["Alphabet"]

    _ignore_ = ["stem"]  # noqa: RUF012
    for stem in sorted(_FILES, key=lambda stem: _FILES[stem].rank):
        vars()[stem.upper()] = stem

    @classmethod
    def of_language(cls, code: str) -> "Alphabet":
        return next((each for each in cls if each.file.language == code), cls.LATIN)

    @property
    def file(self) -> AlphabetFile:
        return _FILES[self]

    @property
    def others(self) -> list["Alphabet"]:
        return [each for each in Alphabet if each is not self]

    @property
    def other(self) -> "Alphabet":
        return self.others[0]


# ITU-R M.1677-1, except the last row, which is common usage.
_DIGITS_AND_PUNCTUATION = _table("""
    0 -----    1 .----    2 ..---    3 ...--    4 ....-
    5 .....    6 -....    7 --...    8 ---..    9 ----.
    . .-.-.-   , --..--   : ---...   ? ..--..   ' .----.   - -....-   / -..-.
    ( -.--.    ) -.--.-   " .-..-.   = -...-    + .-.-.    @ .--.-.
    ! -.-.--   & .-...    ; -.-.-.   _ ..--.-   $ ...-..-
""")

# Procedural signs: letters run together, which have no character of their own.
_PROCEDURAL = _table("<SOS> ...---...   <SK> ...-.-   <KA> -.-.-   <SN> ...-.   <HH> ........")
# These have one, and come back as +, = and (.
ALIASES = _table("<AR> .-.-.   <BT> -...-   <KN> -.--.")

_SHARED = _DIGITS_AND_PUNCTUATION | _PROCEDURAL

SIGNS_IN = {each: _table(each.file.letters) | _table(each.file.rare) | _SHARED for each in Alphabet}
CHARACTERS = {
    each: {sign: character for character, sign in SIGNS_IN[each].items()} for each in Alphabet
}
STAND_INS = {each: _table(each.file.stand_ins) for each in Alphabet}
RARE_SIGNS = {each: frozenset(_table(each.file.rare).values()) for each in Alphabet}
SIGNS = {it: sign for each in reversed(Alphabet) for it, sign in SIGNS_IN[each].items()}
"""Every character, by the first alphabet that has it."""
