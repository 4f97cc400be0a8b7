"""A question as a text form found it, and how to tell it from a piece of a word list."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.words.lists import cells
from engine.words.lists.reading import Trouble

NUMBERED = re.compile(
    r"\s*+(?:#{1,4} )?(?:(?:question|вопрос|задание|питання|запитання|завдання|savol|q|№) ?№? ?"
    r"(\d{1,4})(?:[.):]|\s|$)|(\d{1,4})(?:-savol[.:]?| ?[.)](?!\d)))\s*",
    re.I,
)
RULE = re.compile(r"\s*+(?:[-=*~—]{3,}|_{12,}|```\w*)")
_ASKING = re.compile(r"[?？]|__|\.\.\.|…|\s_\b|=$")
_PAIR = re.compile(rf"[^\W\d][)\].]? [{cells.DASHES}=] \S|\w\t\w")


@dataclass
class Draft:
    question: str
    number: int | None = None
    """The one that she gave it."""
    options: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    """The options' letters or digits, if she wrote any."""
    right: list[str] = field(default_factory=list)
    tolerance: float | None = None
    meaning: str = ""
    trouble: Trouble | None = None
    is_certain: bool = False
    """Whether it is written as no word list would be."""


def begun(lines: Sequence[str]) -> Draft:
    """A draft whose question is these lines, without its number."""
    text = "\n".join(lines).strip()
    if numbered := NUMBERED.match(text):
        return Draft(text[numbered.end() :], int(numbered[1] or numbered[2]))
    return Draft(text)


def number_of(line: str) -> int | None:
    return begun([line]).number


def asks(text: str) -> bool:
    """Whether it has a question mark or a gap."""
    return bool(_ASKING.search(text))


def is_sentence(text: str) -> bool:
    """Whether it may be a question with no question mark, and is no title or entry."""
    is_other = text[:1].islower() or cells.is_title(text) or _PAIR.search(text)
    return len(text.split()) >= 3 and not is_other


def are_entries(options: Sequence[str]) -> bool:
    """Whether most are words with their clues."""
    return 2 * sum(bool(_PAIR.search(option)) for option in options) > len(options)


def reads_as_question(draft: Draft) -> bool:
    return (asks(draft.question) or is_sentence(draft.question)) and not are_entries(draft.options)
