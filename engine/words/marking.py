"""Marks a typed answer. docs/word-lists.md gives the rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from rapidfuzz.distance import OSA, Levenshtein

from engine.words.letters import normal, unaccented
from engine.words.spelling import Spelling, spelling_of
from engine.words.word import Word

SHORTEST_WITH_A_SLIP = 5
_PUNCTUATION = " .,;:!?…¿¡。！？؟।"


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
    spelling = spelling_of(word.language)

    def fold(text: str) -> str:
        folded = spelling.fold(text)
        return folded.strip(_PUNCTUATION) or folded

    given, clue = fold(typed), normal(word.meaning)
    answers, rivals = list(word.accepted), list[str]()
    for other in others:
        (answers if clue and normal(other.meaning) == clue else rivals).extend(other.accepted)
    folded = {answer: fold(answer) for answer in answers}
    for answer, text in [*folded.items(), (word.answer, fold(word.text))]:
        in_capitals = spelling.plain_capitals and typed.isupper()
        if _closed(given) in (_closed(text), in_capitals and unaccented(_closed(text))):
            return Marking(Verdict.RIGHT, answer)

    verdicts = {answer: _verdict(given, text, spelling) for answer, text in folded.items()}
    nearest = min(
        folded,
        key=lambda each: (list(Verdict).index(verdicts[each]), OSA.distance(given, folded[each])),
    )
    verdict = verdicts[nearest]
    if verdict is not Verdict.WRONG and _is_rival(
        given, folded[nearest], map(fold, rivals), spelling
    ):
        verdict = Verdict.WRONG
    slips = () if verdict is Verdict.RIGHT else _slips(given, nearest, spelling)
    return Marking(verdict, nearest, slips)


def _closed(text: str) -> str:
    return text.replace(" ", "")


def _plain(text: str) -> str:
    """An apostrophe is missed as easily as an accent."""
    return unaccented(text).replace("'", "")


def _verdict(given: str, answer: str, spelling: Spelling) -> Verdict:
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


def _slips(given: str, answer: str, spelling: Spelling) -> tuple[int, ...]:
    start, end = len(answer) - len(answer.lstrip(_PUNCTUATION)), len(answer.rstrip(_PUNCTUATION))
    # From the end, so that a missing article is not matched with the word's first letters.
    places = [place for place in reversed(range(start, end)) if answer[place] != " "]
    letters = [spelling.fold(answer[place]) for place in places]
    typed = [spelling.fold(sign) for sign in reversed(_closed(spelling.label(given)))]
    edits = Levenshtein.editops(letters, typed) if places else ()
    return tuple(sorted({places[min(edit.src_pos, len(places) - 1)] for edit in edits}))
