"""Exercises as a numbered test that a teacher can edit, and that reads back the same.

A line break is written as ↵. A character that would be taken for a mark, or be lost, stands in
⟦ ⟧. Nobody types these by chance, so a backslash in her text needs no care.
"""

import re
from collections.abc import Iterable

from engine.exercise import Exercise
from engine.words.lists.questions import keys
from engine.words.lists.questions.labels import INLINE, LATIN
from engine.words.lists.questions.lettered import KEY_AT_END

_ESCAPED = re.compile(r"↵|⟦(.)⟧|⟦U\+((?:10|0?[0-9A-F])?[0-9A-F]{4})⟧")
# The signs of this form and of the others.
_SIGN = re.compile(r"[↵⟦]|\{(?=\s*+(?:[=~#TF]|$))|=(?====)|\+(?=\+\+\+)")


def as_text(exercises: Iterable[Exercise]) -> str:
    """Pictures and voices are left out."""
    blocks = ["\n".join(_lines(number, each)) for number, each in enumerate(exercises, start=1)]
    return "\n\n".join(blocks) + "\n"


def starts_as_written(text: str) -> bool:
    """Whether it starts as a download does. Then it is no table, whatever commas it has."""
    return bool(re.match(r"1\. .+\n(?:\*?a\) .+\n\*?b\)|=) ", text))


def _lines(number: int, exercise: Exercise) -> list[str]:
    lines = [f"{number}. {_escaped(exercise.question)}"]
    for letter, option in zip(LATIN, exercise.options, strict=False):
        lines.append(f"{'*' * (option in exercise.right)}{letter}) {_escaped(option)}")
    if not exercise.right:
        lines.append(f"= {keys.UNKNOWN}")
    elif exercise.tolerance is not None:
        within = f" ± {exercise.tolerance!r}".removesuffix(".0") if exercise.tolerance else ""
        lines.append(f"= {exercise.right[0]}{within}")
    elif not exercise.options:
        lines += [f"= {_as_words(answer)}" for answer in exercise.right]
    if exercise.meaning:
        lines.append(f"// {_escaped(exercise.meaning)}")
    return lines


def _as_words(answer: str) -> str:
    """An accepted answer, kept from being read as a number or as true or false."""
    if answer == keys.UNKNOWN or keys.NUMBER.fullmatch(answer) or keys.true_or_false(answer):
        return f"⟦{answer[0]}⟧{answer[1:]}"
    return _escaped(answer).replace("±", "⟦U+00B1⟧")


def _escaped(text: str) -> str:
    signs = {found.start() for found in _SIGN.finditer(text)}
    # With the space that comes before it on its line.
    signs |= {found.end() - 2 for found in INLINE.finditer(f" {text}") if _parts(found)}
    if key := KEY_AT_END.search(f" {text}"):
        signs.add(key.start() - 1)
    written = []
    for place, character in enumerate(text):
        is_edge = place in (0, len(text) - 1)
        if character == "\n":
            written.append("↵")
        elif _is_lost(character) or (is_edge and character == " "):
            written.append(f"⟦U+{ord(character):04X}⟧")
        else:
            written.append(f"⟦{character}⟧" if place in signs else character)
    return "".join(written)


def _parts(label: re.Match[str]) -> bool:
    """Whether the reader may start an option at this letter."""
    return label[2].isalpha() and (label[3] == ")" or label[2] in "aAаА")


def _is_lost(character: str) -> bool:
    return not character.isprintable() or character == "\ufffd"


def unescaped(text: str) -> str:
    return _ESCAPED.sub(lambda found: found[1] or _character(found[2]), text)


def _character(code: str | None) -> str:
    number = int(code or "0A", 16)
    return "\ufffd" if not number or 0xD800 <= number <= 0xDFFF else chr(number)
