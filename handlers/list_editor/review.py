"""Clues for bare words while their teacher looks through them, a page at a time.

Only a page that she has opened is looked up, so no clue can be saved that she was not shown.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from engine.words.clues.offers import Clue, Source, with_clue
from engine.words.filter import unfit_word
from engine.words.lists import LONGEST_CLUE
from engine.words.spelling import USUAL
from engine.words.word import Word
from runtime.catalogue import Translator

ON_A_PAGE = 10
LONGEST_NOTE = len("(adjective.) ")

Choices = dict[str, Clue | None]
"""By `name_of`. None for a word that she leaves empty, or that has nothing on offer."""


@dataclass(frozen=True)
class Entry:
    word: Word
    offers: tuple[Clue, ...]


@dataclass(frozen=True)
class Review:
    language: str
    """The one that she wants clues in."""
    chosen: Choices = field(default_factory=dict)
    total: int = 0
    page: int = 0
    entries: dict[int, Entry] = field(default_factory=dict)
    """Those of this page, by their numbers from 1."""
    opened: int | None = None

    def clue(self, number: int) -> Clue | None:
        return self.chosen.get(name_of(self.entries[number].word))

    def choose(self, number: int, clue: Clue | None) -> "Review":
        chosen = self.chosen | {name_of(self.entries[number].word): clue}
        return replace(self, chosen=chosen, opened=None)


def name_of(word: Word) -> str:
    """It stays when a draft is read again, and tells `run (v)` from `run (n)`."""
    return f"{word.text}\t{word.meaning}"


def with_clues(words: Sequence[Word], chosen: Mapping[str, Clue | None]) -> tuple[Word, ...]:
    return tuple(with_clue(word, chosen.get(name_of(word))) for word in words)


def clue_language(words: Sequence[Word]) -> str:
    """That of most of their clues. Empty if they have none."""
    counts = Counter(word.clue_language for word in words if word.meaning)
    return max(counts, key=counts.__getitem__, default="")


def with_typed(t: Translator, review: Review, text: str) -> Review | Markup:
    """Gives the open word her own clue, or else says why not."""
    if review.opened is None:
        return t("clues-number-first")
    word, clue = review.entries[review.opened].word, " ".join(text.split())
    limit = LONGEST_CLUE - (LONGEST_NOTE if word.meaning else 0)
    if not 0 < len(clue) <= limit:
        return t("clues-length", limit=limit)
    if cause := unfit_word(clue, USUAL):
        return t("clues-unfit", cause=cause)
    if replace(word, meaning=clue, clue_language="").hint != clue:
        return t("clues-gives-away", word=word.text)
    return review.choose(review.opened, Clue(clue, review.language, Source.OWN))
