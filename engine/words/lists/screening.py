"""What a teacher sends for a class, with the word filter's doubts about her questions."""

from dataclasses import replace

from engine.exercise import Exercise
from engine.words.filter import is_fit, unfit_word
from engine.words.language_names import propose
from engine.words.lists import cells
from engine.words.lists.reader import read_list
from engine.words.lists.reading import LONGEST_CLUE, Doubt, Fate, Options, Reading, Why


def read_screened(
    source: str | bytes | Exercise, filename: str, options: Options, kept: frozenset[str]
) -> Reading:
    """A flagged question is left out until she keeps it, unless its `whole_text` is in `kept`.

    A doubt's `line` is its question's place, from 1.
    """
    if isinstance(source, Exercise):
        language = options.language or propose([whole_text(source)])[0]
        exercises = (replace(source, language=language),)
        reading = Reading(exercises=exercises, language=language, clue_language=language)
    else:
        reading = read_list(source, filename, options)
    if not reading.exercises:
        return reading
    # A question in Russian may have its answers in English.
    likely = propose(it for each in reading.exercises for it in each.options or each.right)
    other = [] if reading.language in likely else likely[:1]
    fates, doubts = dict(options.fates), {}
    for place, exercise in enumerate(reading.exercises, start=1):
        if cause := _unfit_word(exercise, [reading.language, *other]):
            text = whole_text(exercise)
            fate = fates.get(place, Fate.KEEP if text in kept else Fate.DROP)
            doubts[place] = Doubt(
                place, cells.clipped(text, LONGEST_CLUE), Why.UNFIT, fate, cause=cause
            )
    remaining = tuple(
        exercise
        for place, exercise in enumerate(reading.exercises, start=1)
        if place not in doubts or doubts[place].fate is Fate.KEEP
    )
    return replace(reading, exercises=remaining, doubts=tuple(doubts.values()))


def whole_text(exercise: Exercise) -> str:
    return " / ".join(_texts(exercise))


def _texts(exercise: Exercise) -> list[str]:
    texts = [exercise.question, *(exercise.options or exercise.right), exercise.meaning]
    return list(filter(None, texts))


def _unfit_word(exercise: Exercise, languages: list[str]) -> str | None:
    """One look at the whole is quick, but may join the letters of several options into a word."""
    if is_fit("\n".join(_texts(exercise)), languages):
        return None
    return next(filter(None, (unfit_word(text, languages) for text in _texts(exercise))), None)
