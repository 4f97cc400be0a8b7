"""What a teacher means by an entry as she writes it: `colour/color`, `(to) run`, `der Hund, -e`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, permutations, product

from engine.words.letters import unstressed
from engine.words.spelling import SPELLINGS, Spelling, spelling_of
from engine.words.word import Word

MOST_ANSWERS = 32
LONGEST_FORM = 4
"""In words: `hat sich Sorgen gemacht`."""

_NOTE = re.compile(r"(.*\S) \(([^()]+)\)")
_OPTIONAL = re.compile(r"\(([^()]*)\)")
_COMMA = re.compile(r"(?:;|(?<!\d),|,(?!\d))(?![^()]*\))")
_SLASH = re.compile(r"(?<!\d)/(?![^()]*\))")
_SENTENCE = re.compile(r"[?!…]|\w{5}\.$")
_SUFFIX = re.compile(r"""[-–—¨"=~\u0308]|(?:pl|sg)\.""", re.I)
_UNIT = re.compile(r"/[a-zа-я]$")  # km/h
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_LETTERS = re.compile(r"[^\W\d_]+")
# A Q-code, or capitals with digits among them: a callsign, MP3, H2O.
_CODE = re.compile(r"Q[RST][A-Z]\??|(?=.*[A-Z]\d+[A-Z]|[A-Z]+\d+$)[A-Z\d/]{3,16}")
# A keyboard with no stress mark leaves the Latin vowel that looks the same; ú is an italic и.
_STRESSED = {
    ord(latin): cyrillic + "\u0301"
    for latin, cyrillic in zip("áéóúýíàèòùÁÉÓÚÝÍ", "аеоиуіаеоиАЕОИУІ", strict=True)
}


def entry(text: str, clue: str, language: str, clue_language: str, forms: bool = False) -> Word:
    """The word with its accepted answers. Its own text and clue give the same word again.

    With `forms`, what commas part are forms that are all wanted, and not synonyms.
    """
    text = _LETTERS.sub(_with_stress, unicodedata.normalize("NFC", " ".join(text.split())))
    while (noted := _NOTE.fullmatch(text)) and not _has_placeholder(noted[2]):
        text, clue = noted[1], f"({noted[2]}) {clue}" if clue else noted[2]
    spelling = spelling_of(language)
    if forms and len(parts := parts_of(unstressed(text))) > 1:
        each_form = [answers_of(part, spelling) or (part,) for part in parts]
        wholes = map(", ".join, islice(product(*map(_one_or_all, each_form)), MOST_ANSWERS))
        word = Word(text, clue, language, answers=tuple(wholes), clue_language=clue_language)
        return replace(word, forms=tuple(chain(*each_form)))
    answers = answers_of(unstressed(text), spelling)
    answers = () if answers == (text,) or is_code(text) else answers
    return Word(text, clue, language, answers=answers, clue_language=clue_language)


def answers_of(text: str, spelling: Spelling) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, islice(_answers(text, spelling), MOST_ANSWERS))))


def parts_of(text: str) -> list[str]:
    """What may be forms or synonyms, in any language. A sentence is one part."""
    parts = _without_suffixes(_COMMA.split(text), spelling_of("und"))
    is_sentence = _SENTENCE.search(text) or any(len(it.split()) > LONGEST_FORM for it in parts)
    return [text] if is_sentence else parts


def _one_or_all(spellings: tuple[str, ...]) -> list[str]:
    """`was/were` takes either, or both in any order."""
    together = permutations(spellings) if 1 < len(spellings) <= 3 else ()
    return [*spellings, *map("/".join, together)]


def is_code(text: str) -> bool:
    """Whether it is of no language, so that its capitals and its slash are part of it."""
    return bool(_CODE.fullmatch(text))


def _with_stress(word: re.Match[str]) -> str:
    mended = word[0].translate(_STRESSED)
    is_cyrillic = _CYRILLIC.search(word[0]) and not re.search("[a-zA-Z]", mended)
    return mended if is_cyrillic else word[0]


def _has_placeholder(note: str) -> bool:
    """In any language, as a note that has joined the clue cannot come back."""
    parts = re.split("[ /]", note)
    return any(part in each.placeholders for each in SPELLINGS.values() for part in parts)


def _answers(text: str, spelling: Spelling) -> Iterator[str]:
    for synonym in _synonyms(text, spelling):
        for phrase in _phrases(synonym, spelling):
            pieces = enumerate(_OPTIONAL.split(phrase))
            for full in _joined("", ([*p.split("/"), ""] if n % 2 else [p] for n, p in pieces)):
                words = full.split()
                yield from _joined(" ", (_choices(w, len(words) == 1, spelling) for w in words))


def _joined(joint: str, choices: Iterable[list[str]]) -> Iterator[str]:
    return (" ".join(joint.join(each).split()) for each in product(*choices))


def _synonyms(text: str, spelling: Spelling) -> list[str]:
    """What commas part, unless they are a phrase's own: "yes, please"."""
    parts = _without_suffixes(_COMMA.split(text), spelling)
    folded = [spelling.fold(part) for part in parts]
    if len(parts) < 2:
        return parts or [text]
    if _SENTENCE.search(text) or set(spelling.replies) & set(" ".join(folded).split()):
        return [text]
    bare = [spelling.without_article(_OPTIONAL.sub(r"\1", part)) for part in folded]
    lengths = [len(part.split()) for part in bare]
    short = min(lengths) == 1 and max(lengths) <= 2
    return parts if ";" in text or short or all(_articles(parts, spelling)) else [text]


def _phrases(text: str, spelling: Spelling) -> list[str]:
    """What slashes part, unless they part only single words: `el/la estudiante`."""
    parts = _without_suffixes(_SLASH.split(text), spelling)
    articles = _articles(parts, spelling)
    alike = len({len(part.split()) for part in parts}) == 1 and " " in text and not any(articles)
    spaced = " / " in text and spelling.fold(text.partition(" / ")[0]) not in spelling.articles
    return parts if parts and (spaced or alike or all(articles)) else [text.replace(" / ", "/")]


def _choices(word: str, alone: bool, spelling: Spelling) -> list[str]:
    parts = _without_suffixes(_SLASH.split(word), spelling)
    if not parts or (_UNIT.search(word) and len(parts) > 1 and parts[-1] not in spelling.articles):
        return [word]
    full = [
        each for part in parts for each in spelling.placeholders.get(part.replace("’", "'"), ())
    ]
    return [*parts, *full, ""] if full and not alone else parts


def _without_suffixes(parts: list[str], spelling: Spelling) -> list[str]:
    """A plural or a feminine ending is no answer: `der Hund, -e`, `bueno/a`."""
    first, *rest = (part.strip() for part in parts)
    suffixes = spelling.suffixes if len(first) > 3 else ()  # er/sie/es are three words
    kept = (part for part in rest if not _SUFFIX.match(part) and part not in suffixes)
    return list(filter(None, [first, *kept]))


def _articles(parts: list[str], spelling: Spelling) -> list[bool]:
    """For each part, whether it begins with one."""
    folded = (spelling.fold(_OPTIONAL.sub(r"\1", part)) for part in parts)
    return [spelling.without_article(part) != part for part in folded]
