"""What stays when a list changes: an item keeps its id, picture and voice through any mending."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

from engine.exercise import Exercise
from engine.items import Item
from engine.words.entries import entry
from engine.words.letters import normal
from engine.words.word import Word

_LIKENESSES: list[Callable[[Item], Hashable]] = [
    lambda item: (_asked(item), item.text, item.meaning),
    lambda item: (_asked(item), item.text),
    lambda item: _asked(item) or normal(item.text),
]
MOST_COMPARED = 200
"""With more items changed than this, it is another list and no mending of typos."""
ALIKE = 0.6
"""The share of their letters that two spellings of one word have in common, at least."""


def _asked(item: Item) -> tuple[str, ...]:
    """What an exercise shows before it is answered. A word has nothing here."""
    return (item.question, *sorted(item.options)) if isinstance(item, Exercise) else ()


def is_spelt_alike(old: Item, new: Item) -> bool:
    from rapidfuzz.distance import Indel

    one, other = (normal(" ".join(_asked(each)) or each.text) for each in (old, new))
    return Indel.normalized_similarity(one, other) >= ALIKE


def mended(old: Item, new: Item) -> Item:
    return replace(new, id=old.id, picture=old.picture, voice=old.voice)


def respell(words: Sequence[Item], language: str, clue_language: str) -> list[Item]:
    """The words in other languages. With no `language`, each keeps its own."""
    return [
        mended(
            it, entry(it.text, it.meaning, language or it.language, clue_language, bool(it.forms))
        )
        if isinstance(it, Word)
        else replace(it, language=language or it.language)
        for it in words
    ]


def replaced(old: Sequence[Item], new: Sequence[Item]) -> tuple[list[Item], list[Item]]:
    """`new` as the successor of `old`, and the items of `old` that it has lost."""
    words, lost, unmatched = list(new), list(old), list(range(len(new)))
    for likeness in _LIKENESSES if old else ():
        waiting: dict[Hashable, list[Item]] = {}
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


def added(old: Sequence[Item], more: Iterable[Item]) -> list[Item]:
    """An item that is there already is not added twice, but a first clue is taken."""
    words, taken = list(old), {word.id for word in old}
    places = {(_asked(word), word.text, word.meaning): at for at, word in enumerate(old)}
    known = {place[:2] for place in places}
    for word in more:
        same = (_asked(word), word.text)
        if (at := places.pop((*same, ""), None)) is not None:
            words[at] = mended(words[at], word)
        elif (*same, word.meaning) not in places and (word.meaning or same not in known):
            words.append(_with_free_id(word, taken))
    return words


def _is_typo(old: Item, new: Item) -> bool:
    from rapidfuzz.distance import OSA

    if isinstance(old, Exercise) and isinstance(new, Exercise):
        # Many questions share their text or their options, so either alone proves nothing.
        if old.question == new.question:
            shared = len(set(old.options) & set(new.options))
            return 2 * shared > len(old.options) or (shared > 0 and old.right == new.right)
        slips = 2 + len(old.question) // 10
        same_answers = (old.options, old.right) == (new.options, new.right)
        return (
            same_answers and OSA.distance(old.question, new.question, score_cutoff=slips) <= slips
        )
    slips = 2 if old.meaning else 1 if len(old.text) >= 5 else 0
    return old.meaning == new.meaning and OSA.distance(old.text, new.text) <= slips


def _with_free_id(item: Item, taken: set[str]) -> Item:
    start = item.id.partition("#")[0] if isinstance(item, Exercise) else normal(item.text)
    free, number = start, 1
    while free in taken:
        number += 1
        free = f"{start}#{number}"
    taken.add(free)
    return item if item.id == free else replace(item, id=free)
