"""What a pupil who is stuck should change next.

Advice is always a step towards a whole program that has been seen to pass. Of those that begin as
the pupil's does, it takes the one with the least left to do. That program is still on offer once
the advice is followed, with less left, so following advice ends in a pass.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import takewhile
from math import prod
from typing import Any, NamedTuple

from engine.seeker import judge
from engine.seeker.chart import DEEPEST, LARGEST_COUNT, MOST_BLOCKS, Command
from engine.seeker.dungeon import SIZE, Cell, Dungeon, Hero
from engine.seeker.layout import lay_out
from engine.seeker.planner import Goal, Planner, Position
from engine.seeker.program import Do, If, Part, Program, Repeat, Statement, While, appended
from engine.seeker.trace import RunEnding, Step, StepEvent

MOST_STEPS = 40_000
"""Of the runs that look for one change that mends everything."""
FIRST_ID = 2
"""`lay_out` numbers the statements from here, in the order of the text."""
_COMMANDS = [
    *(Do(Command[name]) for name in ("TAKE", "TURN", "LIE", "STAND", "KICK")),
    *(Do(Command[name], count) for name in ("WALK", "CRAWL", "JUMP") for count in range(1, SIZE)),
]


class Change(StrEnum):
    NOTHING = auto()
    """The program passes."""
    ADD = auto()
    SWAP = auto()
    REMOVE = auto()
    CUT = auto()
    """The block goes with all that follows it, and new ones take its place."""


class Idea(StrEnum):
    """Besides these, a command is its own idea."""

    NUMBER = auto()
    SPARE = auto()
    LOOP = auto()
    FIRE = auto()
    WALL = auto()
    UNTIL = auto()
    GRAB = auto()
    CLIMB = auto()
    FALL = auto()


@dataclass(frozen=True)
class Advice:
    change: Change
    program: Program
    """With the change made."""
    at: int = 0
    """The id of the block that changes, or that the first new block gets, in `lay_out`'s chart."""
    added: int = 0
    """How many blocks are new. A question comes with its first command, so that it can be run."""
    idea: Idea | Command = Idea.SPARE
    cell: Cell | None = None
    """Where the hero is when he first comes to the change."""
    inside: tuple[Part, ...] = ()
    """The loops and branches that the first new block stands in."""


class _Line(NamedTuple):
    """A statement without its insides, and the parts of loops and branches that it stands in."""

    inside: tuple[Part, ...]
    head: Statement


def advise(
    dungeon: Dungeon, program: Program, solution: Program = (), *, whole: bool = True
) -> Advice | None:
    """None if no way was found. A known `solution` spares the search, and brings its loops.

    A program that is not `whole` is the start of a failing chart whose rest has no text form.
    """
    if whole and _passes(dungeon, program):
        return Advice(Change.NOTHING, program)
    planner, lines = Planner(dungeon, solution), _lines(program)
    ways = _nearest_first(program, _ways(planner, program, planner.start, planner.lift))
    way = next((way for way in ways if _passes(dungeon, way.program)), None)
    if not way:
        return _one_change(dungeon, lines) if whole else None
    passing, kept = _lines(way.program), _shared(program, way.program)
    questions = takewhile(lambda line: not isinstance(line.head, Do), passing[kept:])
    mended = passing[: kept + len(list(questions)) + 1]
    change = Change.ADD if whole and kept == len(lines) else Change.CUT
    advice = _advice(dungeon, change, mended, kept, len(mended) - kept, way.program)
    if whole and (renumbered := _renumbered(dungeon, lines, passing, kept)):
        advice = renumbered
    # What was advised a moment ago is not taken back for the sake of a short cut. A counted loop
    # was advised only if it is the solution's.
    own_loop = way.program != solution and any(isinstance(it.head, Repeat) for it in lines)
    advised = way.kept < len(program) and not own_loop
    if not whole or (advice.change is Change.ADD and (advised or mended == passing)):
        return advice
    return _one_change(dungeon, lines) or advice


def _renumbered(
    dungeon: Dungeon, lines: list[_Line], passing: list[_Line], kept: int
) -> Advice | None:
    """A new number, where `passing` goes on with the last right command or with the first wrong."""
    if kept == len(passing):
        return None
    at, line = kept, passing[kept]
    if kept and isinstance(line.head, Do) and _but_for_number(last := lines[kept - 1], line):
        # The smallest that will do, as a climb or a jump at a wall may stop short of its number.
        for more in range(1, line.head.count + 1):
            longer = _Line(last.inside, _counting(last.head, _count(last.head) + more))
            merged = [*passing[: kept - 1], longer, *passing[kept + 1 :]]
            if _passes(dungeon, _program(merged)):
                at, line, passing = kept - 1, longer, merged
                break
    if at == len(lines) or not _but_for_number(lines[at], line):
        return None
    mended = [*lines[:at], line, *lines[at + 1 :]]
    advice = _advice(dungeon, Change.SWAP, mended, at, 1, _program(passing))
    return replace(advice, idea=Idea.NUMBER)


def _but_for_number(one: _Line, other: _Line) -> bool:
    """Whether both take a number, and differ in nothing else."""
    counted = isinstance(one.head, Repeat) or (
        isinstance(one.head, Do) and one.head.command.counted
    )
    return counted and _Line(one.inside, _counting(one.head, _count(other.head))) == other


def _count(head: Statement) -> int:
    return head.count if isinstance(head, Do | Repeat) else 1


def _counting(head: Statement, count: int) -> Statement:
    return replace(head, count=count) if isinstance(head, Do | Repeat) else head


class _Way(NamedTuple):
    program: Program
    kept: int
    """How many of the pupil's statements it was planned from."""


def _ways(planner: Planner, program: Program, start: Position, goal: Goal) -> list[_Way]:
    """A way on from after each statement, as far as the hero survives."""
    ways: list[_Way] = []
    position: Position | None = start
    for kept in range(len(program) + 1):
        if position is None:
            break
        done, ahead = program[:kept], program[kept : kept + 1]
        if not _begins(ways, done) and (rest := planner.plan(position, goal)) is not None:
            ways.append(_Way(done + rest, kept))
        if ahead and isinstance(ahead[0], If) and not _begins(ways, done + ahead):
            ways += [_Way(done + it, kept) for it in _branches(planner, ahead[0], position, goal)]
        position = planner.after(position, ahead)
    return ways


def _branches(planner: Planner, branch: If, position: Position, goal: Goal) -> Iterator[Program]:
    """Ways through the pupil's own `if`: its cases meet where the first ends, or at the goal."""
    then, otherwise = planner.split(position, branch)
    if not (then and otherwise):
        return
    ends = {
        (it.hero.cell, it.hero.facing, it.hero.posture, it.diamonds)
        for it in planner.after(then, branch.then) or ()
    }
    for meeting in [*ends, goal] if len(ends) == 1 else [goal]:
        first, second = (
            _nearest_first(part, _ways(planner, part, cases, meeting))
            for part, cases in ((branch.then, then), (branch.otherwise, otherwise))
        )
        if first and second:
            whole = (replace(branch, then=first[0].program, otherwise=second[0].program),)
            after = planner.after(position, whole)
            if after and (rest := planner.plan(after, goal)) is not None:
                yield whole + rest


def _nearest_first(program: Program, ways: list[_Way]) -> list[_Way]:
    def distance(way: _Way) -> tuple[int, int, bool, int]:
        kept, lines = _shared(program, way.program), _lines(way.program)
        # A loop counts as its rounds, or going without one would always seem wrong.
        left = sum(_rounds(way.program)[kept:])
        return left, len(lines) - kept, kept < len(_lines(program)), len(lines)

    return sorted(ways, key=distance)


def _rounds(program: Program, counts: tuple[int, ...] = ()) -> list[int]:
    """For each line, how often counted loops have it carried out; a question is no move."""
    rounds = []
    for statement in program:
        rounds.append(prod(counts) if isinstance(statement, Do) else 0)
        inner = (*counts, statement.count) if isinstance(statement, Repeat) else counts
        for part in _parts(statement).values():
            rounds += _rounds(part, inner)
    return rounds


def _one_change(dungeon: Dungeon, lines: list[_Line]) -> Advice | None:
    """A single slip, so that all that follows it can stay."""
    steps = 0
    for change, at, line in _changes(lines):
        mended = [*lines[:at], *([line] if line else []), *lines[at + (change is not Change.ADD) :]]
        program = _program(mended)
        trace = judge.verdict(dungeon, lay_out(program))
        if trace.ending is RunEnding.REACHED and _passes(dungeon, program):
            shown = program if line else _program(lines)
            advice = _advice(dungeon, change, mended, at, 1 if line else 0, shown)
            renumbered = change is Change.SWAP and line and _but_for_number(lines[at], line)
            return replace(advice, idea=Idea.NUMBER) if renumbered else advice
        if (steps := steps + len(trace.steps) + len(lines)) > MOST_STEPS:
            break
    return None


def _changes(lines: list[_Line]) -> Iterator[tuple[Change, int, _Line | None]]:
    """The smallest first: a number, a block too many, a block too few, a wrong block."""
    for at, (inside, head) in enumerate(lines):
        if isinstance(head, Repeat) or (isinstance(head, Do) and head.command.counted):
            for count in range(1, SIZE + 1):
                yield Change.SWAP, at, _Line(inside, replace(head, count=count))
    commands = [at for at, line in enumerate(lines) if isinstance(line.head, Do)]
    yield from ((Change.REMOVE, at, None) for at in commands)
    for command in _COMMANDS:
        for at, line in enumerate(lines):
            for inside in dict.fromkeys([line.inside, lines[max(0, at - 1)].inside]):
                if at - 1 in commands or inside == line.inside:
                    yield Change.ADD, at, _Line(inside, command)
    for command in _COMMANDS:
        yield from ((Change.SWAP, at, _Line(lines[at].inside, command)) for at in commands)


def _advice(
    dungeon: Dungeon, change: Change, mended: list[_Line], at: int, added: int, shown: Program
) -> Advice:
    """`shown` is a program whose runs tell where the change is, and what the new block does."""
    block, chart = FIRST_ID + at, lay_out(shown)
    runs = (trace.steps for trace in judge.runs(dungeon, chart))
    steps = next((steps for steps in runs if any(it.block == block for it in steps)), ())
    before = list(takewhile(lambda step: step.block != block, steps))
    first = list(takewhile(lambda step: step.block == block, steps[len(before) :]))
    hero = before[-1].world.hero if before else None
    advice = Advice(change, _program(mended), block, added, cell=hero.cell if hero else None)
    if not added:
        return advice
    return replace(advice, idea=_idea(mended[at].head, hero, first), inside=mended[at].inside)


def _idea(head: Statement, hero: Hero | None, steps: Sequence[Step]) -> Idea | Command:
    if isinstance(head, Repeat):
        return Idea.LOOP
    if not isinstance(head, Do):
        walls = Idea.UNTIL if isinstance(head, While) else Idea.WALL
        return Idea.FIRE if head.question is Command.FIRE else walls
    events = [step.event for step in steps]
    if head.command is Command.JUMP and hero and hero.wall_side == hero.facing:
        return Idea.CLIMB
    if StepEvent.GRAB in events:
        return Idea.GRAB
    return Idea.FALL if head.command is Command.WALK and StepEvent.FALL in events else head.command


def _passes(dungeon: Dungeon, program: Program) -> bool:
    lines = _lines(program)
    if len(lines) + 2 > MOST_BLOCKS or any(len(line.inside) > DEEPEST for line in lines):
        return False
    if any(_count(line.head) > LARGEST_COUNT for line in lines):
        return False
    return judge.verdict(dungeon, lay_out(program)).ending is RunEnding.REACHED


def _begins(ways: list[_Way], program: Program) -> bool:
    return any(_shared(program, way.program) == len(_lines(program)) for way in ways)


def _shared(one: Program, other: Program) -> int:
    """How many lines at the start are the same."""
    pairs = zip(_lines(one), _lines(other), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _parts(statement: Statement) -> dict[Part, Program]:
    if isinstance(statement, If):
        return {"then": statement.then, "otherwise": statement.otherwise}
    return {} if isinstance(statement, Do) else {"body": statement.body}


def _lines(program: Program, inside: tuple[Part, ...] = ()) -> list[_Line]:
    lines = []
    for statement in program:
        parts = _parts(statement)
        emptied: dict[str, Any] = dict.fromkeys(parts, ())
        lines.append(_Line(inside, replace(statement, **emptied) if parts else statement))
        for name, part in parts.items():
            lines += _lines(part, (*inside, name))
    return lines


def _program(lines: list[_Line]) -> Program:
    program: Program = ()
    for line in lines:
        program = appended(program, *line)
    return program
