"""Decide whether a word, phrase or name may appear on a classroom's screen.

Every language folder in `data/` may hold an `unfit.txt`; the English one describes the format,
and the Russian one what it adds for words with many prefixes and endings.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, product
from pathlib import Path

DATA = Path(__file__).parent / "data"

_MOST_PIECES = 6  # the longest phrase, and the most pieces that a cut-up word is sought in
_WORD = re.compile(r"[^\W\d_]+")
_REPEAT = re.compile(r"(.)\1+")
_LONG_REPEAT = re.compile(r"(.)\1{3,}")
_SPACED_OUT = re.compile(r"(?<!\S)(?:\S\s+){2,}\S(?![\w'’])")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[а-яё])(?=[А-ЯЁ][а-яё])")
_CHOICE = re.compile(r"\{(.*?)\}")


def is_fit(text: str) -> bool:
    """Whether no language's list objects to `text`, however it is disguised."""
    return all(screen.passes(text) for screen in _screens())


class Screen:
    """The rules of one `unfit.txt`."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._words: dict[str, list[str]] = {}  # by their spelling without repeated letters
        self._allowed: set[str] = set()
        self._stands_for: dict[str, str] = {}
        starts, insides, allowed_starts = list[str](), list[str](), list[str]()
        for entry in _entries(lines):
            if entry.startswith("="):
                letter, *signs = entry[1:].split()
                for sign in signs:
                    self._stands_for[sign] = self._stands_for.get(sign, "") + letter
            elif entry.startswith("!") and entry.endswith("*"):
                allowed_starts.append(entry[1:-1])
            elif entry.startswith("!"):
                self._allowed.add(" ".join(_WORD.findall(entry)))
            elif word := "".join(_WORD.findall(entry)):
                self._words.setdefault(_squeeze(word), []).append(word)
                if "*" in entry:
                    stems = insides if entry.startswith("*") else starts
                    end = "" if entry.endswith("*") else "$"
                    stems.append(_stretchable(word) + end)
        self._starts = re.compile("|".join(starts) or "(?!)")
        self._insides = re.compile("|".join(insides) or "(?!)")
        self._allowed_starts = tuple(allowed_starts)
        self._exact = set().union(*self._words.values())
        # A list may hold transliterations, but its signs disguise only its own script:
        # read as Cyrillic, plain English words would turn into Russian ones.
        scripts = set(map(_script, "".join(self._stands_for.values())))
        self._alphabet = {c for c in set("".join(self._words)) if _script(c) in scripts}

    def passes(self, text: str) -> bool:
        return not any(self._objects(_words(reading)) for reading in self._readings(text))

    def _readings(self, text: str) -> Iterator[str]:
        """The text as typed, then with each meaning of the signs that stand for letters."""
        yield _fold(_CAMEL_HUMP.sub(" ", text))
        joined = _SPACED_OUT.sub(lambda run: "".join(run[0].split()), _fold(text))
        yield joined
        # Plain numbers and other alphabets are left alone: "455" is a number.
        ours = " ".join(
            chunk.rstrip("!") if self._alphabet.intersection(chunk) else "-"
            for chunk in joined.split()
        )
        if signs := [sign for sign in self._stands_for if sign in ours]:
            for letters in product(*(self._stands_for[sign] for sign in signs)):
                yield ours.translate(str.maketrans("".join(signs), "".join(letters)))

    def _objects(self, words: list[str]) -> bool:
        start = 0
        while start < len(words):
            ahead = words[start : start + _MOST_PIECES]
            innocent = self._allowed_length(ahead)
            if not innocent and (self._is_unfit(ahead[0]) or self._join_is_unfit(ahead)):
                return True
            start += innocent or 1
        return False

    def _allowed_length(self, words: list[str]) -> int:
        """How many of the first words make up an exception."""
        phrases = enumerate(accumulate(words, "{} {}".format), start=1)
        return max((count for count, phrase in phrases if phrase in self._allowed), default=0)

    def _is_unfit(self, word: str) -> bool:
        if self._insides.search(word):
            return True
        if self._starts.match(word) and not word.startswith(self._allowed_starts):
            return True
        return any(
            re.fullmatch(_stretchable(unfit), word) for unfit in self._words.get(_squeeze(word), [])
        )

    def _join_is_unfit(self, words: list[str]) -> bool:
        """Joining neighbours finds both phrases and words cut in pieces."""
        return any(joined in self._exact for joined in accumulate(words))


@cache
def _screens() -> list[Screen]:
    paths = sorted(DATA.glob("*/unfit.txt"))
    if not paths:  # a broken install must not let everything through
        raise FileNotFoundError(f"No language folder in {DATA} holds an unfit.txt")
    return [Screen(path.read_text(encoding="utf-8").splitlines()) for path in paths]


def _entries(lines: Iterable[str]) -> Iterator[str]:
    """The lines that are not comments, with every {this,that} written out."""
    for line in lines:
        entry = _fold(line).strip()
        if entry and not entry.startswith("#"):
            pieces = enumerate(_CHOICE.split(entry))
            choices = [piece.split(",") if index % 2 else [piece] for index, piece in pieces]
            yield from map("".join, product(*choices))


def _fold(text: str) -> str:
    """Lowercase, without accents, invisible characters or decorative letter forms."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    return "".join(c for c in plain if unicodedata.category(c) not in ("Mn", "Me", "Cf"))


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _words(text: str) -> list[str]:
    """Runs of letters; letters that stand alone in a row are one word, so g.l.a.s.s is glass."""
    words: list[str] = []
    after_single = False
    for word in _WORD.findall(text):
        if after_single and len(word) == 1:
            words[-1] += word
        else:
            words.append(word)
        after_single = len(word) == 1
    return [_LONG_REPEAT.sub(r"\1\1\1", word) for word in words]


def _squeeze(word: str) -> str:
    return _REPEAT.sub(r"\1", word)


def _stretchable(word: str) -> str:
    return "".join(f"{letter}+" for letter in word)
