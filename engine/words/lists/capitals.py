"""Takes off the capitals that Caps Lock or a phone gave to a whole list."""

import re
from functools import cache

from engine.words.languages import ENGLISH
from engine.words.lists.cells import codes_among
from engine.words.spelling import spelling_of

_GERMAN_ARTICLE = re.compile(r"(?:der|die|das|eine?) (?=\w)", re.I)


def without_stray_capitals(texts: list[str], language: str) -> list[str]:
    """One entry that starts with a small letter shows that the others' capitals are meant."""
    initials = [next(filter(str.isalpha, text), "") for text in texts]
    if any(map(str.islower, initials)) or sum(map(str.isupper, initials)) < 2:
        return texts
    if all(text == text.upper() for text in texts):
        codes = codes_among(texts)
        return [text if text in codes else _from_capitals(text, language) for text in texts]
    if language == "de":  # any other word may be a noun
        return [_small_initial(text, "de") if _is_german_noun(text) else text for text in texts]
    names = _names(language)
    are_names = sum(_small(text, language) in names for text in texts) > len(texts) / 2
    if language == "en":  # London, Paris, Rome
        are_names |= not any(ENGLISH.look_up(text.removeprefix("To ")).meaning for text in texts)
    if are_names:
        return texts
    return [text if _is_meant(text, language) else _small_initial(text, language) for text in texts]


def _from_capitals(text: str, language: str) -> str:
    small = _small(text, language)
    if language == "de" and _is_german_noun(small):
        start, _, noun = small.rpartition(" ")
        return f"{start} {noun.capitalize()}"
    names = _names(language)
    return names.get(small) or " ".join(names.get(word, word) for word in small.split(" "))


def _is_german_noun(text: str) -> bool:
    return bool(_GERMAN_ARTICLE.match(text)) and not text.endswith((".", "?", "!"))


def _is_meant(text: str, language: str) -> bool:
    """A sentence, a name, or a text with more capitals: New York, DNA, T-shirt."""
    first = re.split("[ '’]", _small(text, language))[0]
    after_article = language != "en" and first in spelling_of(language).articles  # la France
    return (
        text.endswith((".", "?", "!"))
        or text[1:2] == "-"
        or (any(map(str.isupper, text[1:])) and not after_article)
        or first in _names(language)
    )


def _small_initial(text: str, language: str) -> str:
    return _small(text[:1], language) + text[1:]


def _small(text: str, language: str) -> str:
    return (text.replace("I", "ı") if language == "tr" else text).replace("İ", "i").lower()


@cache
def _names(language: str) -> dict[str, str]:
    """The countries, languages, months and days that a language writes with a capital."""
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return {}
    names = [
        *locale.territories.values(),
        *locale.languages.values(),
        *locale.months["format"]["wide"].values(),
        *locale.days["format"]["wide"].values(),
        *(["I"] if language == "en" else []),
    ]
    return {_small(name, language): name for name in names if name[0].isupper()}
