"""Recognises a row of column names."""

import re
from typing import NamedTuple

from engine.words.language_names import language_named
from engine.words.spelling import SPELLINGS

# In each, the names that come first are preferred. The last are common words too.
_WORDS = (
    "words?|vocab(?:ulary)?(?: words?)?|(?:spelling|key|new|target|english) ?words?"
    "|word or phrase|слов[оа]|английское слово|англійське слово"
    "|wort|vokabeln?|palabras?|mots?|parola|palavra"
    "|słowo|słówko|kelime",
    "terms?|термины?|терміни?|begriff|término|terme",
    "front|phrases?|expressions?|answers?|фраза|выражение|ответы?|понятие|лицевая сторона"
    "|вираз|відповід[ьі]|поняття",
)
_CLUES = (
    "clues?|hints?|подсказк[аи]|підказк[аи]",
    "definitions?|meanings?|определени[ея]|значени[ея]|толкование|значення|bedeutung|définition"
    "|тлумачення|визначення|definición|significado|significato",
    "translations?|перевод|переклад|übersetzung|traducción|traduction|traduzione|tradução"
    "|tłumaczenie|çeviri",
    "description|explanation|back|questions?|описание|объяснение|вопросы?|оборотная сторона"
    "|опис|пояснення|(?:за)?питання",
)
_OTHERS = (
    "|n|no|nr|num|number|id|index|examples?(?: sentence)?|sentence|level|category|topic|unit|week"
    "|lesson|tags?|notes?|comments?|pos|type|part of speech|transcription|pronunciation|ipa|date"
    "|gender|plural|article|difficulty|points|номер|п п|примеры?|уровень|категория|тема|урок"
    "|метки|примечание|дата|комментарий|часть речи|транскрипция|сложность"
    "|з п|приклади?|рівень|категорія|примітка|коментар|частина мови|транскрипція|складність"
)
_LONGEST_NAME = 60


class Header(NamedTuple):
    words: list[int]
    """The columns that may hold the words, best first."""
    clues: list[int]
    languages: dict[int, str]
    is_certain: bool
    """False if one name alone is known: `word,слово` and `meaning,sens` may be entries."""
    is_likely: bool
    """False if that name is a common word: `back,espalda` is likelier an entry."""
    is_clear: bool
    """Whether the names leave no choice of columns."""


def read_header(cells: list[str]) -> Header | None:
    if any(len(cell) > _LONGEST_NAME for cell in cells):
        return None
    names = [" ".join(re.findall(r"[^\W\d_]+", re.sub(r"\(.*\)", "", c.lower()))) for c in cells]

    def columns(*patterns: str) -> list[int]:
        """Those named by the first pattern that names any."""
        found = ([i for i, name in enumerate(names) if re.fullmatch(p, name)] for p in patterns)
        return next(filter(None, found), [])

    words, clues, others = columns(*_WORDS), columns(*_CLUES), columns(_OTHERS)
    languages = {i: code for i, cell in enumerate(cells) if (code := _language_in(cell))}
    free = [i for i in range(len(names)) if i not in {*words, *clues, *others}]
    named = [i for i in free if i in languages]
    several = len({languages[i] for i in named}) > 1
    one_language = len(languages) == 1 and len(names) > 1 and len(cells[min(languages)]) > 3
    if not (words or clues or several or one_language) or not (words or free):
        return None
    is_certain = bool(words and clues) or several or (free == named and len(words) < 2)
    is_likely = is_certain or bool(columns(_WORDS[0], *_CLUES[:-1])) or len(names) > 2
    is_likely |= one_language
    if several or words or clues:
        free.sort(key=lambda i: i not in named)
    words = words or free
    clues = clues or [i for i in free if i != words[0]]
    is_clear = len({*words, *clues}) == min(2, len(names))
    return Header(words, clues, languages, is_certain, is_likely, is_clear)


def names_clues(text: str) -> bool:
    """Whether it is a header by itself, as `Перевод` is. In small letters it may be a word."""
    return text[:1].isupper() and any(re.fullmatch(names, text.lower()) for names in _CLUES[:-1])


def _language_in(cell: str) -> str | None:
    """As in `Deutsch`, `German word` or `Word (German)`."""
    pieces = re.findall(r"[^\W\d_]{4,}", cell)
    # Of the codes, only those of languages with keyboards: `to` and `so` are Tongan and Somali.
    if len(cell.split()) > 2 or (
        len(cell) < 3 and cell.isascii() and cell.lower() not in SPELLINGS
    ):
        return None
    return next(filter(None, map(language_named, [cell, *pieces])), None)
