"""From an English word as a list has it to the word that a dictionary has."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from engine.words.languages import read_rows
from engine.words.spelling import DATA

FOLDER = DATA / "en" / "clues"


class Part(StrEnum):
    """A part of speech. An adverb counts as an adjective."""

    NOUN = auto()
    VERB = auto()
    ADJECTIVE = auto()


class Form(StrEnum):
    """Its value follows the clue, so that a pupil knows which form is wanted."""

    PLURAL = "plural"
    THIRD_PERSON = "he, she, it"
    PAST = "past form"
    PARTICIPLE = "past participle"
    ING = "-ing form"
    COMPARATIVE = "comparative"
    SUPERLATIVE = "superlative"

    @property
    def part(self) -> Part:
        if self in (Form.COMPARATIVE, Form.SUPERLATIVE):
            return Part.ADJECTIVE
        return Part.NOUN if self is Form.PLURAL else Part.VERB


class Inflection(NamedTuple):
    base: str
    form: Form


# `hoping` is no form of `hop`, which would double its last letter.
_UNDOUBLED = r"(?![^aeiou]*[aeiou][bdglmnprt](?:ed|ing|er|est)$)"
_S = {"(.+[^s])s": r"\1", "(.+(?:[sxzo]|[cs]h))es": r"\1", "(.+)ies": r"\1y"}
ENDINGS = {
    Form.PLURAL: _S | {"(.+)men": r"\1man"},
    Form.THIRD_PERSON: _S,
    **{
        form: {
            f"(.{{2,}}){ending}": r"\1e",
            f"{_UNDOUBLED}(.{{2,}}){ending}": r"\1",
            rf"(.+([bdglmnprt]))\2{ending}": r"\1",
            f"(.+)i{ending}": r"\1y",
        }
        for form, ending in [
            (Form.PAST, "ed"),
            (Form.ING, "ing"),
            (Form.COMPARATIVE, "er"),
            (Form.SUPERLATIVE, "est"),
        ]
    },
}
"""For each form, patterns for the whole word, and the base that each gives."""
AMERICAN = {
    r"(?<=\w{3})our(?=(s|ed|ing|ite|ful|less|able|hood)?\b)": "or",
    r"(?<=\w{2}t)re(?=s?\b)": "er",
    r"(?<=\w{3}[iy])s(?=(e|es|ed|ing|ation)\b)": "z",
    r"(?<=vel)l(?=er|ed|ing|ous)": "",
    r"(?<=gram)me(?=s?\b)": "",
    r"(?<=defen|offen|licen)ce": "se",
}


def in_american(text: str) -> str:
    """The built-in words are spelt so."""
    for british, american in AMERICAN.items():
        text = re.sub(british, american, text)
    return text


def inflections(text: str) -> Iterator[Inflection]:
    """All that it may be a form of. A phrase changes its first word or its last."""
    words = text.split()
    for at in sorted({0, len(words) - 1}):
        for base, form in irregular().get(words[at]) or regular(words[at]):
            if len(words) == 1 or form.part is (Part.NOUN if at else Part.VERB):
                yield Inflection(" ".join([*words[:at], base, *words[at + 1 :]]), form)


def regular(word: str) -> list[Inflection]:
    """Guesses, most of which are no words."""
    return [
        Inflection(found.expand(base), form)
        for form, rules in ENDINGS.items()
        for pattern, base in rules.items()
        if (found := re.fullmatch(pattern, word))
    ]


@cache
def irregular() -> dict[str, list[Inflection]]:
    found = defaultdict(list)
    for word, base, form in read_rows(FOLDER / "irregular.tsv"):
        found[word].append(Inflection(base, Form(form)))
    return dict(found)
