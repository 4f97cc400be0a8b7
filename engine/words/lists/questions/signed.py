"""A mark on each line: `?` or `#` for a question, `+` if right, `-` or `=` if wrong."""

import re

from engine.words.lists.questions import by_hand, keys
from engine.words.lists.questions.draft import (
    RULE,
    Draft,
    are_entries,
    asks,
    begun,
    number_of,
    reads_as_question,
)
from engine.words.lists.questions.labels import unlettered
from engine.words.lists.reading import Trouble

_QUESTION = re.compile(r"\s*+(?:\?|#{1,4}(?!\d{1,4}\.\d))\s*")
_OPTION = re.compile(r"\s*+([-+=–—−])\s*(.*)")
_OTHER_SIGN = re.compile(r"\s*+([*_~!>^%&@\\/|:;.,)•·‐‑±＋])(?!\1)")
_SIGNED_NUMBER = re.compile(r"\s*+[-+–−]\d")
_SHORTEST_WRAPPED = 25
"""A shorter option had room on its own line."""


def read(lines: list[str]) -> list[Draft]:
    groups: list[tuple[list[str], list[str]]] = []  # each question's lines, and its options'
    lines = [line for line in lines if not RULE.fullmatch(line)]
    for place, line in enumerate(lines):
        if groups and (_OPTION.fullmatch(line) or _is_mistyped(lines, place, groups[-1])):
            groups[-1][1].append(line)
        elif not groups or (line and _opens(line, groups[-1])):
            groups.append(([line], []))
        elif line and groups[-1][1]:
            below = lines[place + 1 : place + 2]
            if lines[place - 1] and _is_wrapped(line, groups[-1], "".join(below)):
                groups[-1][1][-1] += f"\n{line}"
            else:
                groups.append(([line], []))
        elif not groups[-1][1]:
            groups[-1][0].append(line)
    drafts = [
        _draft(question, options, is_first=not place)
        for place, (question, options) in enumerate(groups)
    ]
    return [
        draft
        for draft, (question, _) in zip(drafts, groups, strict=True)
        if draft.options or draft.number or "?" in question[0] + draft.question
    ]


def _is_mistyped(lines: list[str], place: int, group: tuple[list[str], list[str]]) -> bool:
    """Whether the line stands where an option would, with another sign or none."""
    (question, options), line = group, lines[place]
    below = "".join(lines[place + 1 : place + 2])
    if not line or _is_headed(line) or by_hand.is_closing(line):
        return False
    if _OTHER_SIGN.match(line):
        return bool(options) or (_is_headed(question[0]) and bool(_OPTION.match(below)))
    if not (options and lines[place - 1] and _QUESTION.match(question[0])) or asks(line):
        return False
    return len(options[-1]) < _SHORTEST_WRAPPED or not _is_wrapped(line, group, below)


def _is_headed(line: str) -> bool:
    return bool(_QUESTION.match(line) or number_of(line))


def _opens(line: str, group: tuple[list[str], list[str]]) -> bool:
    question, options = group
    if options or not _is_headed(question[0]):
        return _is_headed(line)
    return bool(_QUESTION.match(line))  # numbered statements stay in their question


def _is_wrapped(line: str, group: tuple[list[str], list[str]], below: str) -> bool:
    """Whether the line is the rest of the option above it."""
    is_small = line.lstrip()[0].islower()
    return is_small or (_is_headed(group[0][0]) and bool(_OPTION.match(below)))


def _draft(question: list[str], lines: list[str], is_first: bool) -> Draft:
    if is_first and not _is_headed(question[0]):  # a title may come first
        question = (by_hand.paragraphs(question) or [[""]])[-1]
    sign = _QUESTION.match(question[0])
    draft = begun([question[0][sign.end() :] if sign else question[0], *question[1:]])
    signs = [line.lstrip()[0] for line in lines]
    if not lines:
        return draft
    draft.options, draft.labels = unlettered([line.lstrip()[1:].strip() for line in lines])
    draft.right = [text for text, each in zip(draft.options, signs, strict=True) if each == "+"]
    if not all(map(_OPTION.match, lines)):
        draft.trouble = Trouble.BAD_SIGN
    is_asked = bool(sign and "?" in sign[0])
    if signs == ["+"]:
        answers, draft.options = draft.right, []
        keys.give_key(draft, answers)
    elif is_asked or (draft.right and len(draft.right) < len(signs)):
        is_signed = not sign and all(map(_SIGNED_NUMBER.match, lines))  # +5 and -5
        is_numbered = draft.number is not None and not are_entries(draft.options)
        draft.is_certain = is_asked or (not is_signed and (is_numbered or reads_as_question(draft)))
    return draft
