"""How a language is written, as its `language.toml` says. docs/words.md describes the fields."""

import re
import tomllib
from functools import cached_property
from pathlib import Path
from typing import Any

from engine.words.letters import keys_for, unaccented, unstressed

DATA = Path(__file__).with_name("data")
USUAL = ("en", "ru", "uk")
"""The languages of a text that comes with none."""
_APOSTROPHE = re.compile("[’‘ʼʻ`´′]")


class Spelling:
    def __init__(self, code: str, about: dict[str, Any]) -> None:
        self.code = code
        self.name: str = about.get("name", code)
        self.names: list[str] = about.get("names", "").split()
        self.rank: int = about.get("rank", 100)
        self.alphabet: str = about.get("alphabet", "")
        self.keys = frozenset(self.alphabet)
        self.by_frequency: str = about.get("by_frequency", self.alphabet)
        self.translations: list[str] = about.get("translations", "").split()
        self.accented: str = about.get("accented", "")
        self.own_vowels: str = about.get("own_vowels", "")
        self.tells: str = about.get("tells", "(?!)")
        self.substitutes: dict[str, str] = about.get("substitutes", {})
        self.plain_capitals: bool = about.get("plain_capitals", False)
        self._lower: dict[str, str] = about.get("lower", {})
        self._digraphs: dict[str, str] = about.get("digraphs", {})
        self._endings: dict[str, str] = about.get("endings", {})
        self.articles, self.suffixes, self.replies, self.borrowed = (
            self.fold(about[field]).split() if field in about else []
            for field in ("articles", "suffixes", "replies", "borrowed")
        )
        self.placeholders: dict[str, list[str]] = {
            short: [each.replace("_", " ") for each in full.split()]
            for shorts, full in about.get("placeholders", {}).items()
            for short in shorts.split()
        }

    def fold(self, text: str) -> str:
        """Text as it is compared: lower case, one kind of apostrophe, one character a letter."""
        if not text.isascii() or "`" in text:
            text = _APOSTROPHE.sub("'", unstressed(text))
        for capital, small in self._lower.items():
            text = text.replace(capital, small)
        text = text.lower()
        for digraph, key in self._digraphs.items():
            text = text.replace(_APOSTROPHE.sub("'", digraph), key)
        return " ".join(text.split())

    def label(self, keys: str) -> str:
        """Folded letters as people write them."""
        for digraph, key in self._digraphs.items():
            keys = keys.replace(key, digraph)
        return keys

    def signs(self, text: str) -> list[str]:
        """A text's letters and other signs as written, with a digraph as one."""
        signs: list[str] = []
        for sign in text:
            pair = self.fold(signs[-1] + sign) if self._digraphs and signs else ""
            if pair in self._digraphs.values() and _APOSTROPHE.sub("'", sign) == "'":
                signs[-1] += self.label(pair)[1:]
            else:
                signs.append(sign)
        return signs

    def opens(self, folded: str) -> bool:
        """Whether there is a key for every letter."""
        return bool(self.keys) and self.keys.issuperset(keys_for(folded, self.alphabet))

    def without_article(self, folded: str) -> str:
        return self._article.sub("", folded) if self.articles else folded

    def substituted(self, folded: str) -> str:
        """The text with each letter that has a substitute replaced by it."""
        for letter, substitute in self.substitutes.items():
            if len(letter) == 1:
                folded = folded.replace(letter, substitute)
        return folded

    def may_be_typed(self, folded: str, typed: str) -> bool:
        """Whether `typed` is the text, with any of its letters as their substitutes."""
        if not self.substitutes or self.substituted(folded) != self.substituted(typed):
            return folded == typed
        pieces = re.findall("|".join([*self.substitutes, "."]), folded)
        choices = (f"(?:{re.escape(each)}|{self.substitutes.get(each, '(?!)')})" for each in pieces)
        return re.fullmatch("".join(choices), typed) is not None

    def forms(self, word: str) -> set[str]:
        """A word without accents, and its plain inflections by the first rule that fits."""
        for old, endings in self._endings.items():
            if found := re.search(f"(?:{unaccented(old)})$", word):
                stem = word[: found.start()]
                made = (
                    stem + found.expand(each.strip("-")) for each in unaccented(endings).split()
                )
                return {word, *(form for form in made if len(form) > 2 and len(word) > 1)}
        return {word}

    @cached_property
    def _article(self) -> re.Pattern[str]:
        choices = (each + (" ?" if each.endswith("'") else " ") for each in self.articles)
        return re.compile(f"^(?:{'|'.join(choices)})(?=.)")


def read_spellings(data: Path) -> dict[str, Spelling]:
    return {
        file.parent.name: Spelling(file.parent.name, tomllib.loads(file.read_text("utf-8")))
        for file in sorted(data.glob("*/language.toml"))
    }


SPELLINGS = read_spellings(DATA)
_UNKNOWN = Spelling("und", {})


def spelling_of(code: str) -> Spelling:
    """A language that has no file has no keyboard, and no rules of its own."""
    return SPELLINGS.get(code, _UNKNOWN)
