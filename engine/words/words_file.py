"""The operator's own pool of English words."""

import codecs
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.words.flaws import find_flaw
from engine.words.languages import ENGLISH, language_of
from engine.words.letters import normal
from engine.words.word import Word

LARGEST_WORDS_FILE = 5_000_000


@dataclass(frozen=True)
class WordsFile:
    words: tuple[Word, ...]
    skipped: int


@cache
def read_words_file(path: Path) -> WordsFile:
    """The fit, playable English words of a file. Raises ValueError if it cannot serve."""
    if path.stat().st_size > LARGEST_WORDS_FILE:
        raise ValueError(f"it is over {LARGEST_WORDS_FILE // 1_000_000} MB")
    data = path.read_bytes()
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        entries = dict.fromkeys(normal(data.decode("utf-16" if wide else "utf-8-sig")).split())
    except UnicodeError:
        raise ValueError("it is not UTF-8 or UTF-16 text") from None
    playable = (text for text in entries if language_of(text) is ENGLISH and not find_flaw(text))
    words = tuple(map(ENGLISH.look_up, playable))
    if not words:
        raise ValueError("it holds no word that can be played with the letters a to z")
    return WordsFile(words, len(entries) - len(words))
