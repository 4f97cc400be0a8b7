"""A program as its text has it: a tree of statements, not yet laid out as a chart."""

from dataclasses import dataclass, field
from typing import Literal

from engine.seeker.chart import Command

# `line` is left out of comparisons: a program is the same however its text is spaced.


@dataclass(frozen=True)
class Do:
    command: Command
    count: int = 1
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class If:
    question: Command
    negated: bool = False
    then: "Program" = ()
    otherwise: "Program" = ()
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class While:
    question: Command
    negated: bool = False
    body: "Program" = ()
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Repeat:
    count: int
    body: "Program" = ()
    line: int = field(default=0, compare=False)


Part = Literal["body", "then", "otherwise"]
Statement = Do | If | While | Repeat
Program = tuple[Statement, ...]
"""Without Start and End. A question is WALL or FIRE; any body or branch may be empty."""
