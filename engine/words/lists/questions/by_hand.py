"""Questions with no letters: the options on the next lines, or an answer after `=`."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from engine.exercise import MOST_OPTIONS
from engine.words.lists.questions import keys
from engine.words.lists.questions.draft import RULE, Draft, asks, begun, number_of
from engine.words.lists.questions.labels import option_on
from engine.words.lists.reading import Trouble

_BULLET = re.compile(r"^(\*?) ?(?:[-–—•◦!]|\d[.)])\s+")


def read(lines: list[str]) -> list[Draft]:
    """Titles and instructions are left out. Marks are still in the options' text."""
    return [draft for block in _blocks(lines) if (draft := _draft(block))]


def paragraphs(lines: list[str]) -> list[list[str]]:
    runs = groupby(lines, lambda line: bool(line) and not RULE.fullmatch(line))
    return [list(run) for is_text, run in runs if is_text]


def is_closing(line: str) -> bool:
    """Whether it is a key or an explanation, which come last in a question."""
    return keys.key_on(line) is not None or keys.explanation_on(line) is not None


def is_starred(line: str) -> bool:
    return line.strip().startswith("*") != line.endswith("*")


def _blocks(lines: list[str]) -> Iterator[list[str]]:
    """The lines of each question. She may leave out empty lines, or put in more."""
    found = paragraphs(lines)
    if all(len(paragraph) == 1 for paragraph in found):
        found = [[paragraph[0] for paragraph in found]]
    joined: list[list[str]] = []
    for paragraph in filter(None, found):
        is_waiting = joined and len(joined[-1]) == 1 and _opens(joined[-1][0])
        if joined and (is_closing(paragraph[0]) or (is_waiting and not _opens(paragraph[0]))):
            joined[-1] += paragraph
        else:
            joined.append(paragraph)
    for paragraph in joined:
        yield from _parted(paragraph)


def _opens(line: str) -> bool:
    return asks(line) or line.endswith(":") or number_of(line) is not None


def _parted(lines: list[str]) -> Iterator[list[str]]:
    start, number = 0, number_of(lines[0])
    for place in range(1, len(lines)):
        line, above = lines[place], lines[place - 1]
        own = number_of(line)
        if is_closing(line) or is_starred(line):
            is_new = False
        elif own is not None:  # unless it is the next of the numbered options
            is_option = own == place - start and not asks(line)
            is_new = not is_option and (number is None or own == number + 1)
        else:
            is_after_options = place - start > 2 and not asks(above) and place + 2 < len(lines)
            is_new = is_after_options and (asks(line) or line.endswith(":"))
            is_new = is_new and not asks(lines[place + 1])
        if is_new or (is_closing(above) and not is_closing(line)):
            yield lines[start:place]
            start, number = place, own
    yield lines[start:]


def _draft(block: list[str]) -> Draft | None:
    text = [line for line in block if not is_closing(line)]
    given = [key for line in block if (key := keys.key_on(line)) is not None]
    if not text:
        return None
    first = _first_option(text)
    draft = begun(text[:first])
    draft.options = _unbulleted([line.strip() for line in text[first:]])
    if not (draft.question or draft.options or given):
        return None  # "Question 3", above a question that has its number too
    draft.meaning = "\n".join(filter(None, map(keys.explanation_on, block)))
    if len(draft.options) == 1 and given and not is_starred(text[-1]):
        draft.question, draft.options = f"{draft.question}\n{text[-1]}", []
    if sum(option_on(option) is not None for option in draft.options) > 1:
        draft.trouble = Trouble.BAD_LETTERS
    elif given:
        keys.give_key(draft, given)
    elif not any(map(is_starred, draft.options)):
        is_question = draft.number is not None or asks(draft.question)
        if not is_question and not 2 <= len(draft.options) <= MOST_OPTIONS:
            return None
    return draft


def _first_option(lines: list[str]) -> int:
    """A question runs on to its first bullet, or to a later line that alone asks something."""
    listed = list(takewhile(_is_listed, reversed(lines[1:])))
    if len(listed) > 1 and not all(map(is_starred, listed)):
        return len(lines) - len(listed)
    if len(lines) > 1 and not begun(lines[:1]).question:
        return 2  # "Question 3" on a line of its own
    asking = [place for place, line in enumerate(lines) if asks(line)]
    if len(asking) == 1 and not any(map(is_starred, lines[1 : asking[0] + 1])):
        return asking[0] + 1 if asking[0] + 2 < len(lines) else 1
    return 1


def _is_listed(line: str) -> bool:
    return bool(_BULLET.match(line.strip())) or line.strip().startswith("*")


def _unbulleted(options: list[str]) -> list[str]:
    if not all(map(_is_listed, options)):
        return options
    return [_BULLET.sub(r"\1", option) for option in options]
