"""The words that a learner of some grade can read in a definition."""

import re

from engine.words.grades import Grade, entries
from engine.words.spelling import DATA
from tools.words.lists import read_list

CEFRJ = DATA / "en" / "cefrj.csv"
# An ending, and what replaces it in the base form.
ENDINGS = {
    "s$": "",
    "(?<=[sxzho])es$": "",
    "i(es|ed|er|est)$": "y",
    "(ed|ing|er|est)$": "",
    "(?<=[a-z])(ed|ing|er|est)$": "e",
    r"(.)\1(ed|ing|er|est)$": r"\1",
}


class Vocabulary:
    def __init__(self, ceiling: Grade) -> None:
        known = [(it.lower(), part) for it, part, grade in entries(CEFRJ) if grade <= ceiling]
        self._words = {word for word, _ in known}
        self._comparable = {word for word, part in known if part in ("adjective", "adverb")}
        for base, *forms in map(str.split, read_list("irregular.txt")):
            if base in self._words:
                self._words.update(forms)
        phrases = "|".join(re.escape(word) for word in self._words if " " in word)
        self._phrase = re.compile(rf"\b({phrases})s?\b")

    def unknown(self, text: str) -> list[str]:
        plain = re.sub(r"can't|won't|n't\b|'s\b|\d+(st|nd|rd|th)?", "", text.lower())
        words = re.findall("[a-z]+(?:['-][a-z]+)*", self._phrase.sub("", plain))
        parts = (part for word in words if not self._knows(word) for part in word.split("-"))
        return [part for part in parts if not self._knows(part)]

    def _knows(self, word: str) -> bool:
        # "Smaller" is a form of "small", but "baker" is no form of "bake".
        known = self._comparable if word.endswith(("er", "est")) else self._words
        bases = (re.sub(old, new, word) for old, new in ENDINGS.items())
        return word in self._words or not known.isdisjoint(bases)
