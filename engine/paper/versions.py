"""A test on paper. All its questions are in sight at once, so none may answer another."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from engine.items import Item
from engine.questions import Prompt, Use, kinds_for
from engine.words.hints import BLANK, is_unspaced, without_word
from engine.words.letters import normal, unaccented
from engine.words.spelling import spelling_of
from engine.words.word import Word

T = TypeVar("T")
SHORTEST_SECRET = 3
"""A shorter word, such as *a* or *of*, is in every other clue."""
_BLANKS = re.compile(rf"{BLANK}(?:[ '’-]{BLANK})*")


def can_be_asked(item: Item) -> bool:
    """Paper has no sound."""
    kinds = kinds_for(item, Use.TEST)
    return bool(kinds) and not kinds[0].start(item, (), Random(0)).prompt().sound


def left_out(items: Sequence[Item]) -> list[Item]:
    return [item for item in items if not can_be_asked(item)]


def two_versions(items: Sequence[Item], rng: Random) -> tuple[list[Prompt], list[Prompt]]:
    """No question has the same number in both. Each item must be one that `can_be_asked`."""
    first, mentions = rng.sample(range(len(items)), len(items)), _mentions(items)
    second = all_moved(first, rng)
    return _version(items, first, mentions, rng), _version(items, second, mentions, rng)


def all_moved(things: Sequence[T], rng: Random) -> list[T]:
    """Shuffled so that none keeps its place, unless it is the only one."""
    places = list(range(len(things)))
    while len(places) > 1 and any(at == place for at, place in enumerate(places)):
        rng.shuffle(places)
    return [things[place] for place in places]


def shows(text: str, item: Item) -> bool:
    """Whether the text holds the word, or a plain form of it."""
    return isinstance(item, Word) and _without(text, item, BLANK) != _without(text, item, "")


def _version(
    items: Sequence[Item], order: list[int], mentions: list[list[int]], rng: Random
) -> list[Prompt]:
    """A clue names another question's word by its number, as a crossword does: `a young [7]`."""
    prompts, clues = [], [normal(it.meaning) if isinstance(it, Word) else "" for it in items]
    for at in order:
        prompt = kinds_for(items[at], Use.TEST)[0].start(items[at], (), rng).prompt()
        # A translation may quote its word in an example, or be spelt just as the word is.
        clue = _without(prompt.clue, items[at], BLANK)
        clue = clue if any(map(str.isalnum, clue)) else prompt.clue
        for other in mentions[at]:
            clue = _without(clue, items[other], f"[{order.index(other) + 1}]")
        # Words with one clue are each right for it.
        twins = [it.text for n, it in enumerate(items) if clue and clues[n] == clues[at]]
        answer = " / ".join(dict.fromkeys([prompt.answer, *twins]))
        prompts.append(replace(prompt, clue=clue, answer=answer))
    return prompts


def _mentions(items: Sequence[Item]) -> list[list[int]]:
    """For each item, the others whose words its clue must not show, the longest first.

    Of clues that lean on each other, as `big` and `small` may, one stays whole, or neither
    could be answered.
    """
    words = {at: it for at, it in enumerate(items) if isinstance(it, Word)}
    stems = {at: _stems(words[at]) for at in sorted(words, key=lambda at: -len(words[at].text))}
    mentions: list[list[int]] = [[] for _ in items]
    for at, word in words.items():
        spelling, clue = spelling_of(word.language), word.hint
        # In a translation, English "die" is not the German word.
        is_translated = word.clue_language not in ("", word.language)
        if is_translated and spelling.keys & spelling_of(word.clue_language).keys:
            continue
        plain = unaccented(spelling.fold(clue))
        for other, own_stems in stems.items():
            is_likely = any(stem in plain for stem in own_stems)
            if is_likely and shows(clue, words[other]) and at not in _leant_on(other, mentions):
                mentions[at].append(other)
                clue = _without(clue, words[other], BLANK)
    return mentions


def _stems(word: Word) -> set[str]:
    """One of these is in any text that shows the word. Looking for them first is far quicker."""
    spelling = spelling_of(word.language)
    bare = (unaccented(spelling.without_article(spelling.fold(it))) for it in word.spellings)
    secret = (it for it in bare if len(it) + is_unspaced(it) >= SHORTEST_SECRET)
    firsts = (re.split(r"\W", it)[0] for it in secret)
    return {form[:5] for first in firsts for form in spelling.forms(first)}


def _leant_on(start: int, mentions: list[list[int]]) -> set[int]:
    """The question, and all that must be answered before it."""
    found, waiting = {start}, [start]
    while waiting:
        new = set(mentions[waiting.pop()]) - found
        found |= new
        waiting += new
    return found


def _without(text: str, item: Item, mark: str) -> str:
    """With `mark` in the word's place. Blanks that the text has already stay as they are."""
    answers, spelling = getattr(item, "forms", ()) or item.accepted, spelling_of(item.language)
    pieces = (without_word(piece, answers, spelling) for piece in text.split(BLANK))
    return BLANK.join(_BLANKS.sub(mark, piece) for piece in pieces)
