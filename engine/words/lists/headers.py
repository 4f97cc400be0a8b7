"""Recognises a row of column names, in English or Russian."""

import re
from typing import NamedTuple

# In each, the names that come first are preferred.
_WORDS = (
    "words?|terms?|vocab(?:ulary)?(?: words?)?|(?:spelling|key|new|target|english) ?words?"
    "|word or phrase|слов[оа]|термины?|английское слово",
    "front|phrases?|expressions?|answers?|фраза|выражение|ответы?|понятие|лицевая сторона",
)
_CLUES = (
    "clues?|hints?|подсказк[аи]",
    "definitions?|meanings?|определени[ея]|значени[ея]|толкование",
    "translations?|description|explanation|back|questions?|перевод|описание|объяснение|вопросы?"
    "|оборотная сторона",
)
_LANGUAGES = (
    "english|russian|spanish|french|german|italian|en|ru|eng|rus"
    "|(?:английский|русский|испанский|французский|немецкий)(?: язык)?"
)
_OTHERS = (
    "|n|no|nr|num|number|id|index|examples?(?: sentence)?|sentence|level|category|topic|unit|week"
    "|lesson|tags?|notes?|comments?|pos|type|part of speech|transcription|pronunciation|ipa|date"
    "|difficulty|points|номер|п п|примеры?|уровень|категория|тема|урок|метки|примечание|дата"
    "|комментарий|часть речи|транскрипция|сложность"
)


class Header(NamedTuple):
    word: int | None
    """None if the names leave it unclear."""
    clue: int | None
    is_certain: bool
    """False if one name alone is known: `term,семестр` may be an entry."""


def read_header(cells: list[str]) -> Header | None:
    if any(len(cell) > 60 for cell in cells):
        return None
    names = [" ".join(re.findall(r"[^\W\d_]+", re.sub(r"\(.*\)", "", c.lower()))) for c in cells]

    def columns(*patterns: str) -> list[int]:
        """Those named by the first pattern that names any."""
        found = ([i for i, name in enumerate(names) if re.fullmatch(p, name)] for p in patterns)
        return next(filter(None, found), [])

    words, clues, languages = columns(*_WORDS), columns(*_CLUES), columns(_LANGUAGES)
    if not (words or clues or len(languages) > 1):
        return None
    others = columns(_OTHERS)
    free = [i for i in range(len(names)) if i not in {*words, *clues, *others}]
    is_certain = bool(words and clues) or set(free) <= set(languages)
    if len(words) > 1:
        # "word,words" is likelier an entry, and two lists side by side have two clue columns.
        return Header(None, None, is_certain) if len(names) > 2 else None
    if not words and not free:
        return None
    word = (words or languages or free)[0]
    rest = [i for i in free if i != word]
    if not clues and len(rest) > 1 and not is_certain:
        return Header(None, None, is_certain)
    return Header(word, next(iter(clues or rest), None), is_certain)
