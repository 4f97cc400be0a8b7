"""A choice among four words. Its progress is the digit of the one that was chosen."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Self

from rapidfuzz import fuzz

from engine.questions.prompt import Message, Option, Prompt, Sound
from engine.questions.question import Move, Need, Result, Use, WordQuestion, has_clue
from engine.words.letters import normal
from engine.words.spelling import spelling_of
from engine.words.word import Word

CHOICES = 4
LOOKED_AT = 40
"""Of the neighbours, so that a long list costs no more than a short one."""
LIKELIEST = 5
_SENSES = re.compile(r"[,;/，、；،]")
_NOTE = re.compile(r"\([^()]*\)")


class MultipleChoice(WordQuestion):
    name = "choice"
    needs = Need.TAPS
    uses = Use.QUIZ | Use.STUDY
    rank = 20

    @classmethod
    def fits(cls, word: Word) -> bool:
        return bool(word.picture or word.voice) or has_clue(word)

    @classmethod
    def draw(cls, word: Word, neighbours: Sequence[Word], rng: Random) -> Self:
        """A short list gives fewer choices, as a word from elsewhere might be right too."""
        drawn = rng.sample(neighbours, min(len(neighbours), LOOKED_AT))
        drawn.sort(key=lambda other: _likeness(word, other), reverse=True)
        wrong = [each.text for each in islice(_unlike(word, drawn), LIKELIEST)]
        texts = wrong or _misspelt(word, drawn)
        choices = [word.text, *rng.sample(texts, min(len(texts), CHOICES - 1))]
        rng.shuffle(choices)
        return cls(cls.name, word, tuple(choices))

    def play(self, move: str) -> tuple[Self, Move]:
        if self.finished or move not in map(str, range(len(self.choices))):
            return self, Move("ignored", counts=False)
        after = self.resume(move)
        return after, Move("right" if after.result.right else "wrong", counts=True)

    def prompt(self) -> Prompt:
        """Her voice says the answer, so it is played only where there is nothing else to go by."""
        word = self.item
        clue = word.hint if has_clue(word) else ""
        by_ear = word.voice and not (word.picture or has_clue(word))
        how = "choice-forms" if word.forms else "choice-heard" if by_ear else "choice-which"
        asks = Message(how)
        return Prompt(
            word.text,
            word.meaning,
            clue=clue,
            picture=word.picture,
            sound=Sound(asks, voice=word.voice) if by_ear else None,
            instructions=[asks],
            options=self.options,
        )

    @property
    def options(self) -> list[Option]:
        return [
            Option(text, str(at), text == self.item.text, str(at) == self.progress)
            for at, text in enumerate(self.choices)
        ]

    def replay(self, answer: str) -> Self:
        return self.resume(str(self.choices.index(answer))) if answer in self.choices else self

    @property
    def finished(self) -> bool:
        return bool(self.progress)

    @property
    def result(self) -> Result:
        chosen = self.choices[int(self.progress)] if self.progress else ""
        right = chosen == self.item.text
        return Result(self.item, self.kind, right, int(self.finished and not right), chosen)


def _likeness(word: Word, other: Word) -> tuple[bool, bool, float]:
    """A phrase among single words, or a word in another script, would fool nobody."""
    same_shape = (" " in word.text) == (" " in other.text)
    return word.language == other.language, same_shape, fuzz.ratio(word.text, other.text)


def _unlike(word: Word, others: Sequence[Word]) -> Iterator[Word]:
    """Those without its picture that share no answer or sense with it, or with one another."""
    taken = _names(word)
    for other in others:
        names = _names(other)
        if taken.isdisjoint(names) and not (word.picture and word.picture == other.picture):
            taken |= names
            yield other


def _names(word: Word) -> set[str]:
    spelling = spelling_of(word.language)
    of_clue = spelling_of(word.clue_language or word.language)
    senses = _SENSES.split(_NOTE.sub("", word.meaning).strip() or word.meaning)
    names = {spelling.without_article(spelling.fold(it)) for it in (word.text, *word.accepted)}
    names |= {of_clue.without_article(of_clue.fold(it).strip(".!?")) for it in senses}
    return names - {""}


def _misspelt(word: Word, neighbours: Sequence[Word]) -> list[str]:
    """For a word with no rival: itself, with two letters changed over."""
    text = word.text
    taken = {normal(it) for each in (word, *neighbours) for it in (each.text, *each.accepted)}
    swapped = (
        text[:at] + text[at + 1] + text[at] + text[at + 2 :]
        for at in range(len(text) - 1)
        if text[at : at + 2].isalpha()
    )
    return [each for each in dict.fromkeys(swapped) if normal(each) not in taken]
