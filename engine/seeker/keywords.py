"""The words of programs and maps, from a file for each language in `spellings/`."""

import tomllib
from enum import StrEnum, auto
from pathlib import Path

from engine.seeker.chart import Command


class SyntaxWord(StrEnum):
    """The words that are not blocks of their own."""

    IF = auto()
    ELSE = auto()
    WHILE = auto()
    NOT = auto()
    THEN = auto()
    TIMES = auto()


Keyword = Command | SyntaxWord

_NAMED: dict[str, Keyword] = {each.value: each for each in (*Command, *SyntaxWord)}
_FILES = {
    file.stem: tomllib.loads(file.read_text("utf-8"))
    for file in sorted(Path(__file__).with_name("spellings").glob("*.toml"))
}

KEYWORDS: dict[str, dict[Keyword, list[str]]] = {
    language: {_NAMED[name]: spellings for name, spellings in file["program"].items()}
    for language, file in _FILES.items()
}
"""Every spelling is read; the first is the one written."""
MAP_KEYS: dict[str, str] = {
    spelling: key for file in _FILES.values() for key, spelling in file["map"].items()
}


def written_in(language: str) -> dict[Keyword, str]:
    """How each keyword is written in a language, or in English if it has no spellings."""
    return {keyword: each[0] for keyword, each in KEYWORDS.get(language, KEYWORDS["en"]).items()}
