"""Marks a typed answer. docs/word-lists.md gives the rules."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import product

from rapidfuzz.distance import OSA, Levenshtein

from engine.words.contractions import written_out
from engine.words.entries import answers_of
from engine.words.letters import normal, unaccented
from engine.words.numbers import with_plain_numbers
from engine.words.slots import with_slots
from engine.words.spelling import Spelling, spelling_of
from engine.words.word import Word

SHORTEST_WITH_A_SLIP = 5
_PUNCTUATION = " .,;:!?…¿¡。！？؟।"
_DASH = re.compile("[‐‑‒–—―−]")
_BETWEEN_FORMS = re.compile("[-,;/]")
_DIGITS = re.compile(r"(?:(?<!\w)-)?\d+(?:\.\d+)?|[²³¹⁰-₉¼-¾⅐-⅞]")
_MAY_BE_ENGLISH = ("en", "und")


class Verdict(StrEnum):
    RIGHT = auto()
    ALMOST = auto()
    WRONG = auto()


@dataclass(frozen=True)
class Marking:
    verdict: Verdict
    answer: str
    """The accepted answer that came nearest, as written."""
    slips: tuple[int, ...] = ()
    """The places in that answer where the typed text differs."""


def mark(typed: str, word: Word, others: Iterable[Word] = ()) -> Marking:
    """`others` are the list's words. Those with the same clue are right too, and the rest wrong."""
    spelling, clue = spelling_of(word.language), normal(word.meaning)
    answers, rivals = list(word.accepted), list[str]()
    for other in others:
        (answers if clue and normal(other.meaning) == clue else rivals).extend(other.accepted)
    given, folded = _fold(typed, word), {answer: _fold(answer, word) for answer in answers}
    in_capitals = spelling.plain_capitals and typed.isupper()
    closed, pointed = _closed(given), _with_points(spelling.fold(typed))
    for answer, text in [*folded.items(), (word.accepted[0], _fold(word.text, word))]:
        if closed in (_closed(text), in_capitals and unaccented(_closed(text))):
            return Marking(Verdict.RIGHT, answer)
        if pointed == _with_points(spelling.fold(answer)):
            return Marking(Verdict.RIGHT, answer)

    tries = [
        (_verdict(reading, text, word), answer, reading, text)
        for answer in folded
        for reading, text in _readings(given, folded[answer], word)
    ]
    verdict, nearest, reading, _ = min(
        tries, key=lambda each: (list(Verdict).index(each[0]), OSA.distance(*each[2:]))
    )
    if verdict is not Verdict.RIGHT and _are_together(given, list(folded.values()), word):
        verdict = Verdict.RIGHT
    if verdict is not Verdict.WRONG and (
        _is_rival(given, folded[nearest], (_fold(each, word) for each in rivals), spelling)
        or _is_copied(given, folded[nearest], word)
    ):
        verdict = Verdict.WRONG
    shown = reading if "[" in nearest else given
    slips = () if verdict is Verdict.RIGHT else _slips(shown, nearest, word)
    return Marking(verdict, nearest, slips)


def _fold(text: str, word: Word) -> str:
    """Text as it is compared: one kind of dash, plain numbers, and only spaces between forms."""
    folded = _DASH.sub("-", spelling_of(word.language).fold(text))
    folded = with_plain_numbers(folded, word.language)
    if word.forms:
        folded = " ".join(_BETWEEN_FORMS.sub(" ", folded).split())
    return folded.strip(_PUNCTUATION) or folded


def _readings(given: str, answer: str, word: Word) -> Iterator[tuple[str, str]]:
    """The two as they are, then with contractions written out and with slots emptied."""
    pairs = [(given, answer)]
    if word.language in _MAY_BE_ENGLISH:
        pairs += product(written_out(given), written_out(answer))
    for typed, text in dict.fromkeys(pairs):
        yield typed, text
        yield from ((each, text) for each in with_slots(typed, text))


def _are_together(given: str, answers: list[str], word: Word) -> bool:
    """Whether it is several of the answers and nothing else: `sofa/couch`, `la/el estudiante`."""
    spelling = spelling_of(word.language)

    def is_right(part: str) -> bool:
        return any(spelling.may_be_typed(_closed(each), _closed(part)) for each in answers)

    ways = re.split("[,;/]", given), answers_of(given, spelling)
    return any(len(set(map(_closed, parts))) > 1 and all(map(is_right, parts)) for parts in ways)


def _is_copied(given: str, answer: str, word: Word) -> bool:
    """Whether it is the contraction, or the full form, that the clue itself shows."""
    is_other_form = given != answer and not set(written_out(given)).isdisjoint(written_out(answer))
    clue = _fold(word.meaning, word)
    return is_other_form and bool(re.search(rf"(?<!\w){re.escape(given)}(?!\w)", clue))


def _closed(text: str) -> str:
    return text.replace(" ", "")


def _with_points(text: str) -> str:
    """`3,141` is right for `3.141`, whether that is three thousand or about three."""
    return re.sub(r"(?<=\d),(?=\d)", ".", _closed(text))


def _plain(text: str) -> str:
    """An apostrophe is missed as easily as an accent."""
    return unaccented(text).replace("'", "")


def _verdict(given: str, answer: str, word: Word) -> Verdict:
    spelling = spelling_of(word.language)
    verdict = _by_letters(given, answer, spelling)
    if verdict is Verdict.ALMOST and (
        _DIGITS.findall(given) != _DIGITS.findall(answer)
        or (word.forms and _has_wrong_form(given, answer, spelling))
    ):
        return Verdict.WRONG
    return verdict


def _has_wrong_form(given: str, answer: str, spelling: Spelling) -> bool:
    """Each form is a word of its own, and `began` for `begun` is no slip."""
    typed, forms = (spelling.without_article(each).split() for each in (given, answer))
    return len(typed) != len(forms) or any(
        one != form and (one in forms or _by_letters(one, form, spelling) is Verdict.WRONG)
        for one, form in zip(typed, forms, strict=True)
    )


def _by_letters(given: str, answer: str, spelling: Spelling) -> Verdict:
    if spelling.may_be_typed(_closed(answer), _closed(given)):
        return Verdict.RIGHT
    bare_given, bare = (_closed(spelling.without_article(each)) for each in (given, answer))
    may_slip = sum(map(str.isalpha, bare)) >= SHORTEST_WITH_A_SLIP
    for spell in (str, spelling.substituted):
        if _plain(spell(bare_given)) == _plain(spell(bare)):
            return Verdict.ALMOST
        if may_slip and OSA.distance(spell(_closed(given)), spell(_closed(answer))) <= 1:
            return Verdict.ALMOST
    return Verdict.WRONG


def _is_rival(given: str, answer: str, rivals: Iterable[str], spelling: Spelling) -> bool:
    """Whether it is another entry's word, with its article or without."""
    whole, bare = _closed(given), spelling.without_article(given)
    if bare == spelling.without_article(answer):  # `See` is as much der See as die See.
        return any(_closed(rival) == whole for rival in rivals)
    return any(
        _closed(rival) == whole
        or (rival.endswith(bare) and spelling.without_article(rival) == bare)
        for rival in rivals
    )


def _slips(given: str, answer: str, word: Word) -> tuple[int, ...]:
    spelling, between = spelling_of(word.language), " ,/-" if word.forms else " "
    start, end = len(answer) - len(answer.lstrip(_PUNCTUATION)), len(answer.rstrip(_PUNCTUATION))
    # From the end, so that a missing article is not matched with the word's first letters.
    places = [place for place in reversed(range(start, end)) if answer[place] not in between]
    letters = [_DASH.sub("-", spelling.fold(answer[place])) for place in places]
    typed = [spelling.fold(sign) for sign in reversed(_closed(spelling.label(given)))]
    edits = Levenshtein.editops(letters, typed) if places else ()
    return tuple(sorted({places[min(edit.src_pos, len(places) - 1)] for edit in edits}))
