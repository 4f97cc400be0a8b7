"""The pools of words that rounds draw from."""

import codecs
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from engine.hangman.letters import LATIN, keys_for, normal
from engine.hangman.screen import is_fit

DATA = Path(__file__).with_name("data")
LONGEST_WORD = 30
LARGEST_WORDS_FILE = 5_000_000


@cache
def familiar_words() -> tuple[str, ...]:
    files = (DATA / "en" / f"{level}.txt" for level in ("easy", "medium"))
    return tuple(word for file in files for word in file.read_text("utf-8").split())


def get_word(rng: Random | None = None) -> str:
    """A random familiar English word of at most 15 lowercase letters."""
    return (rng or Random()).choice(familiar_words())


@dataclass(frozen=True)
class WordsFile:
    words: tuple[str, ...]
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
    words = tuple(word for word in entries if _is_playable(word) and is_fit(word))
    if not words:
        raise ValueError("it holds no word that can be played with the letters a to z")
    return WordsFile(words, len(entries) - len(words))


def _is_playable(word: str) -> bool:
    keys = keys_for(word)
    return len(keys) > 1 and len(word) <= LONGEST_WORD and set(keys) <= set(LATIN)
