"""Which words want a clue, the clues that may be offered for one, and giving it one."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import islice

from engine.words.clues.inflections import Part, irregular
from engine.words.clues.senses import Sense, senses_of
from engine.words.filter import is_fit
from engine.words.hints import without_relatives
from engine.words.languages import LANGUAGES
from engine.words.word import Word

MOST_CLUES = 5
PARTS = {
    **dict.fromkeys(["n", "noun"], Part.NOUN),
    **dict.fromkeys(["v", "verb"], Part.VERB),
    **dict.fromkeys(["adj", "adjective", "adv", "adverb"], Part.ADJECTIVE),
}
"""Notes that are no clue, though they are stored as one: `run (v)`."""
_LITTLE = re.compile(r"\b(?:a|an|the|to|be|of|in|on|at|for|and|with|you|your|sb|sth|some\w+)\b")


class Source(StrEnum):
    MODEL = auto()
    DICTIONARY = auto()
    OWN = auto()


@dataclass(frozen=True)
class Clue:
    text: str
    language: str
    source: Source


def wants_clue(word: Word) -> bool:
    """Whether it has none, and its language has built-in words."""
    language = LANGUAGES.get(word.language)
    return bool(language and language.categories) and (not word.meaning or bool(_noted_part(word)))


def with_clue(word: Word, clue: Clue | None) -> Word:
    """A word that has a clue keeps it, and one that has a note keeps that."""
    if not clue or not wants_clue(word):
        return word
    meaning = f"({word.meaning}) {clue.text}" if word.meaning else clue.text
    return replace(word, meaning=meaning, clue_language=clue.language)


def clues_for_each(words: Sequence[Word], language: str) -> list[tuple[Clue, ...]]:
    return [clues_for(word, language) for word in words]


def clues_for(word: Word, language: str) -> tuple[Clue, ...]:
    """The likeliest first. A sense with no translation into `language` gives its definition."""
    part = _noted_part(word) or _part_of_forms(word)
    # `go, went, gone` means what its first form does.
    texts = word.forms[:1] or word.accepted
    found = (senses_of(text, word.language, part) for text in texts)
    if not (senses := next(filter(None, found), [])):
        return ()
    # `meeting` is better defined than translated as a form of `meet`.
    translated = [it for it in senses if language in it.translations and it.form == senses[0].form]
    clues: dict[Clue, None] = {}
    for sense, into in [*((it, language) for it in translated), *((it, "") for it in senses)]:
        clue = _clue(sense, into, word.language)
        if not gives_away(clue.text, [*word.spellings, sense.headword]):
            clues[clue] = None
    return tuple(islice((it for it in clues if is_fit(it.text, [it.language])), MOST_CLUES))


def gives_away(clue: str, spellings: Iterable[str]) -> bool:
    """Whether it holds a word of any spelling, or a relative or an irregular form of one."""
    tokens = re.findall(r"\w+", clue.lower())
    bases = {it.base for token in tokens for it in irregular().get(token, ())}
    for spelling in map(str.lower, spellings):
        telling = re.findall(r"\w\w+", _LITTLE.sub("", spelling)) or re.findall(r"\w+", spelling)
        if not {*tokens, *bases}.isdisjoint(telling):
            return True
        if any(without_relatives(clue, each) != clue for each in telling if len(each) > 2):
            return True
    return False


def _clue(sense: Sense, into: str, language: str) -> Clue:
    form = f" ({sense.form})" if sense.form else ""
    if into:
        return Clue(sense.translations[into] + form, into, Source.MODEL)
    source = Source.DICTIONARY if sense.in_dictionary else Source.MODEL
    return Clue(sense.definition + form, language, source)


def _noted_part(word: Word) -> Part | None:
    return PARTS.get(word.meaning.lower().rstrip("."))


def _part_of_forms(word: Word) -> Part | None:
    """`ring, rang, rung` is the verb."""
    return next((it.form.part for form in word.forms[1:] for it in irregular().get(form, ())), None)
