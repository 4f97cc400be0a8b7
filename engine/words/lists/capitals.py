"""Takes off the capitals that Caps Lock or a phone gave to a whole list.

A name, a German noun or an abbreviation must keep its own, so only a word that is known to be
written without a capital loses one.
"""

import re

from engine.words.lists.cells import codes_among
from engine.words.spelling import spelling_of
from engine.words.vocabulary import as_usually_written

_WORD = re.compile(r"[^\W_]+")


def without_stray_capitals(texts: list[str], language: str) -> list[str]:
    """One entry that starts with a small letter shows that the others' capitals are meant."""
    initials = [next(filter(str.isalpha, text), "") for text in texts]
    if any(map(str.islower, initials)) or sum(map(str.isupper, initials)) < 2:
        return texts
    codes = codes_among(texts)
    words = [text for text in texts if text not in codes]
    # Among words that are not known, a known one may be a name or foreign: Mercury, Earth, Mars;
    # Hand, Arm, Kopf. English needs more proof, as a list with no sign of a language is given it.
    known = sum(_is_known(text, language) for text in words)
    if known <= len(words) * (3 / 4 if language == "en" else 1 / 2):
        return [_with_small_article(text, language) for text in texts]
    if all(map(str.isupper, words)):
        return [text if text in codes else _from_capitals(text, language) for text in texts]
    if sum(_begins_with_name(text, language) for text in words) > len(words) / 2:
        return texts
    return [without_capital(text, language) for text in texts]


def without_capital(text: str, language: str) -> str:
    """The text with a small first letter, if its first word is known to have one."""
    # A sentence, or a text with more capitals: New York, DNA, T-shirt.
    if _is_sentence(text) or text[1:2] == "-" or any(map(str.isupper, text[1:])):
        return _with_small_article(text, language)
    if as_usually_written(_first_word(text), language).islower():
        return spelling_of(language).fold(text[:1]) + text[1:]
    return _with_small_article(text, language)


def _with_small_article(text: str, language: str) -> str:
    """As in der Hund, le chat and la France, but not La Paz or The Hague."""
    spelling = spelling_of(language)
    folded = spelling.fold(text)
    rest = spelling.without_article(folded)
    if rest == folded or text.isupper() or _is_sentence(text) or text[1:2].isupper():
        return text
    if language == "de" or text[1:].islower() or as_usually_written(rest, language):
        return text[0].lower() + text[1:]
    return text


def _from_capitals(text: str, language: str) -> str:
    if whole := as_usually_written(text, language):
        return whole
    if _is_sentence(text) or not all(as_usually_written(w, language) for w in _WORD.findall(text)):
        return text
    return _WORD.sub(lambda word: as_usually_written(word[0], language), text)


def _is_known(text: str, language: str) -> bool:
    return any(as_usually_written(each, language) for each in (text, _first_word(text)))


def _begins_with_name(text: str, language: str) -> bool:
    return as_usually_written(_first_word(text), language)[:1].isupper()


def _first_word(text: str) -> str:
    return found[0] if (found := _WORD.search(text)) else ""


def _is_sentence(text: str) -> bool:
    return text.endswith((".", "?", "!"))
