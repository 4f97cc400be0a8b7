"""The words that the bot knows a language to have, with their capitals."""

from functools import cache

from engine.words import grades
from engine.words.languages import ENGLISH, LANGUAGES, Level
from engine.words.spelling import DATA, spelling_of


def as_usually_written(text: str, language: str) -> str:
    """`cat` for CAT and `France` for FRANCE. Empty for a word that is not known."""
    return _vocabulary(language).get(spelling_of(language).fold(text), "")


@cache
def _vocabulary(code: str) -> dict[str, str]:
    spelling = spelling_of(code)
    words = _built_in_words(code)
    if code == ENGLISH.code:
        words += [word for word, _, _ in grades.entries(DATA / code / "cefrj.csv")]
        words += [form for word in words if word.islower() for form in spelling.forms(word)]
    # Later words win: `it` over IT, but Turkey and May over turkey and may.
    return {spelling.fold(word): word for word in words + _names(code)}


def _built_in_words(code: str) -> list[str]:
    language = LANGUAGES.get(code)
    if not language or not language.categories:
        return []
    # Countries come with the names. Rare words are left out, as many are names too: newton.
    topics = [name for name in language.categories if name != "countries"]
    words = [word.text for name in topics for level in Level for word in language.pool(level, name)]
    if code in ENGLISH.spelling.translations:
        words += [word.meaning for word in ENGLISH.pool(Level.EASY, clues=code)]
    return words


def _names(code: str) -> list[str]:
    """Those of countries, languages, months and days."""
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return []
    return [
        # Regions have numbers, and names such as World. Small languages have names such as Male.
        *(name for key, name in locale.territories.items() if key.isalpha()),
        *(name for key, name in locale.languages.items() if len(key) == 2),
        *locale.months["stand-alone"]["wide"].values(),
        *locale.days["format"]["wide"].values(),
        *(["I"] if code == ENGLISH.code else []),
    ]
