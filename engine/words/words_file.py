"""The operator's own pool of English words."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.text import decode
from engine.words.filter import is_fit
from engine.words.flaws import can_be_played
from engine.words.languages import ENGLISH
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
    if (content := decode(path.read_bytes())) is None:
        raise ValueError("it is not text")
    entries = dict.fromkeys(normal(content).split())
    playable = filter(can_be_played, map(ENGLISH.look_up, entries))
    words = tuple(word for word in playable if is_fit(word.text, (ENGLISH.code,)))
    if not words:
        raise ValueError("it holds no word that can be played with the letters a to z")
    return WordsFile(words, len(entries) - len(words))
