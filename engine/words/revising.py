"""What stays when a list changes: a word keeps its id, picture and voice while it is that word."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from engine.words.entries import entry
from engine.words.letters import normal
from engine.words.word import Word

_LIKENESSES: list[Callable[[Word], Hashable]] = [
    lambda word: (word.text, word.meaning),
    lambda word: word.text,
    lambda word: normal(word.text),
]
MOST_COMPARED = 200
"""With more words changed than this, it is another list and no mending of typos."""
ALIKE = 0.6
"""The share of their letters that two spellings of one word have in common, at least."""


def is_spelt_alike(old: Word, new: Word) -> bool:
    return SequenceMatcher(None, normal(old.text), normal(new.text)).ratio() >= ALIKE


def mended(old: Word, new: Word) -> Word:
    return replace(new, id=old.id, picture=old.picture, voice=old.voice)


def respell(words: Sequence[Word], language: str, clue_language: str) -> list[Word]:
    """The words in other languages. With no `language`, each keeps its own."""
    return [
        mended(
            it, entry(it.text, it.meaning, language or it.language, clue_language, bool(it.forms))
        )
        for it in words
    ]


def replaced(old: Sequence[Word], new: Sequence[Word]) -> tuple[list[Word], list[Word]]:
    """`new` as the successor of `old`, and the words of `old` that it has lost."""
    words, lost, unmatched = list(new), list(old), list(range(len(new)))
    for likeness in _LIKENESSES if old else ():
        waiting: dict[Hashable, list[Word]] = {}
        for word in lost:
            waiting.setdefault(likeness(word), []).append(word)
        for at in unmatched:
            if alike := waiting.get(likeness(new[at])):
                words[at] = mended(alike.pop(0), new[at])
        lost = [word for alike in waiting.values() for word in alike]
        unmatched = [at for at in unmatched if words[at] is new[at]]
    for at in unmatched if len(lost) <= MOST_COMPARED >= len(unmatched) else ():
        if typo := next((word for word in lost if _is_typo(word, new[at])), None):
            words[at] = mended(typo, new[at])
            lost.remove(typo)
    taken = {word.id for word in old}
    for at in (at for at in unmatched if words[at] is new[at]):
        words[at] = _with_free_id(new[at], taken)
    return words, lost


def added(old: Sequence[Word], more: Iterable[Word]) -> list[Word]:
    """A word that is there already is not added twice, but a first clue is taken."""
    words, taken = list(old), {word.id for word in old}
    places = {(word.text, word.meaning): at for at, word in enumerate(old)}
    texts = {word.text for word in old}
    for word in more:
        if (at := places.pop((word.text, ""), None)) is not None:
            words[at] = mended(words[at], word)
        elif (word.text, word.meaning) not in places and (word.meaning or word.text not in texts):
            words.append(_with_free_id(word, taken))
    return words


def _is_typo(old: Word, new: Word) -> bool:
    from rapidfuzz.distance import OSA

    slips = 2 if old.meaning else 1 if len(old.text) >= 5 else 0
    return old.meaning == new.meaning and OSA.distance(old.text, new.text) <= slips


def _with_free_id(word: Word, taken: set[str]) -> Word:
    word_id, number = normal(word.text), 1
    while word_id in taken:
        number += 1
        word_id = f"{normal(word.text)}#{number}"
    taken.add(word_id)
    return word if word.id == word_id else replace(word, id=word_id)
