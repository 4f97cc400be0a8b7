"""What a word or phrase may mean, the likeliest first. The data is large: use it in a worker."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from engine.words import grades
from engine.words.clues.inflections import FOLDER, Form, Part, in_american, inflections
from engine.words.languages import ENGLISH, LANGUAGES, Level, read_rows
from engine.words.letters import unaccented
from engine.words.spelling import DATA, spelling_of

_SOMEBODY = r"(?:sb|smb|sth|smth|somebody|someone|something)"
_PLACEHOLDER = re.compile(rf" (?:doing |to do )?{_SOMEBODY}(?= |$)")
_OWNER = re.compile(rf"(?<= )(?:(?:{_SOMEBODY}|one) ?'s|my|his|her|our|their)(?= )")
_OPENINGS = {"to": Part.VERB, "a": Part.NOUN, "an": Part.NOUN, "the": Part.NOUN}
_PREPOSITION = re.compile(" (?:about|at|for|from|in|of|on|to|with)$")


@dataclass(frozen=True)
class Sense:
    headword: str
    definition: str
    part: Part
    translations: dict[str, str] = field(default_factory=dict)
    in_dictionary: bool = False
    """Whether the definition is WordNet's, or else model-written, as all translations are."""
    form: Form | None = None
    """Set if what was looked up is a form of the headword."""


def key(text: str, language: str = "en") -> str:
    """`Brush one's teeth!` and `brush your teeth` are one entry."""
    text = " ".join(re.findall(r"[\w']+", spelling_of(language).fold(text)))
    if language != ENGLISH.code:
        return text.replace("ё", "е")
    return _PLACEHOLDER.sub("", _OWNER.sub("your", unaccented(text)))


def senses_of(text: str, language: str, part: Part | None = None) -> list[Sense]:
    if language != ENGLISH.code:
        return _built_in(language).get(key(text, language), [])
    for phrase, shown in _readings(key(text)):
        wanted = part or shown
        found = [it for it in _english_senses(phrase, text) if wanted in (None, it.part)]
        if found:
            return found
    return []


def _readings(phrase: str) -> Iterator[tuple[str, Part | None]]:
    """The whole phrase, and then what is left without its little words, with what they show."""
    yield phrase, None
    first, _, rest = phrase.partition(" ")
    if rest and first in _OPENINGS:
        yield rest, _OPENINGS[first]
    if phrase.startswith(("be ", "to be ")) and (state := phrase.partition("be ")[2]):
        yield f"be {state}", None
        yield _PREPOSITION.sub("", state), Part.ADJECTIVE
    elif _PREPOSITION.search(phrase):
        yield f"be {phrase}", None
    elif re.fullmatch(r"\w{4,} \w{4,}", phrase):  # post card
        yield first + rest, Part.NOUN


def _english_senses(phrase: str, as_written: str) -> list[Sense]:
    """Simple definitions come first, so `shoes` is a plural before it is `a situation`."""
    spellings = list(dict.fromkeys([phrase, in_american(phrase)])) if phrase else []
    found: list[Sense] = []
    for look_up in (_simple, _dictionary):
        own = [sense for each in spellings for sense in look_up(each)]
        # May and may, Turkey and turkey
        found += sorted(own, key=lambda it: it.headword.islower() != as_written.islower())
        found += [
            replace(sense, form=form)
            for each in spellings
            for base, form in inflections(each)
            for sense in look_up(base)
            if sense.part is form.part
        ]
    return found


def _simple(phrase: str) -> list[Sense]:
    """Some built-in words have the dictionary's definition."""
    borrowed = {sense.definition for sense in _dictionary(phrase)}
    own = _built_in(ENGLISH.code).get(phrase, [])
    return [replace(it, in_dictionary=it.definition in borrowed) for it in own]


def _dictionary(phrase: str) -> list[Sense]:
    fields = _dictionary_lines().get(phrase, "").split("\t")
    return [
        Sense(phrase, definition, Part(part), in_dictionary=True)
        for part, definition in zip(fields[::2], fields[1::2], strict=False)
    ]


@cache
def _dictionary_lines() -> dict[str, str]:
    lines = (FOLDER / "dictionary.tsv").read_text("utf-8").splitlines()
    return {phrase: rest for phrase, _, rest in (line.partition("\t") for line in lines)}


@cache
def _built_in(language: str) -> dict[str, list[Sense]]:
    codes, found = spelling_of(language).translations, defaultdict[str, list[Sense]](list)

    def add(word: str, definition: str, translations: list[str]) -> None:
        translated = dict(zip(codes, translations, strict=False))
        senses = found[key(word, language)]
        # A level and a category often word one sense in two ways.
        if not (translated and any(it.translations == translated for it in senses)):
            senses.append(Sense(word, definition, _part(word, definition), translated))

    is_english = language == ENGLISH.code
    for words, definition, *translations in read_rows(FOLDER / "school.tsv") if is_english else ():
        for word in words.split("/"):
            add(word, definition, translations)
    more = {it[0]: it[1:] for it in read_rows(FOLDER / "translations.tsv")} if is_english else {}
    for level in Level if is_english else ():
        for word, definition, *rest in read_rows(DATA / language / f"{level}.tsv"):
            add(word, definition, rest[1:] or more.get(word, []))
    for name in LANGUAGES[language].categories:
        for word, _, definition, *rest in read_rows(DATA / language / "categories" / f"{name}.tsv"):
            add(word, definition, rest)
    return dict(found)


def _part(word: str, definition: str) -> Part:
    """The built-in words do not say it, but a definition mostly opens as its word would."""
    plain = Part.ADJECTIVE if word in _adjectives() else Part.NOUN
    is_opposite = definition.startswith("the opposite")
    return plain if is_opposite else _OPENINGS.get(definition.partition(" ")[0], plain)


@cache
def _adjectives() -> set[str]:
    graded = grades.entries(DATA / ENGLISH.code / "cefrj.csv")
    return {word for word, part, _ in graded if part in ("adjective", "adverb")}
