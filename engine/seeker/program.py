"""A program as its text has it: a tree of statements, not yet laid out as a chart."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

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


def changed_at(
    program: Program, inside: tuple[Part, ...], change: Callable[[Program], Program]
) -> Program:
    """`inside` leads to the statements to change, each time by the last loop or branch."""
    if not inside:
        return change(program)
    last, name = program[-1], inside[0]
    part: dict[str, Any] = {name: changed_at(getattr(last, name), inside[1:], change)}
    return (*program[:-1], replace(last, **part))


def appended(program: Program, inside: tuple[Part, ...], statement: Statement) -> Program:
    return changed_at(program, inside, lambda here: (*here, statement))
