"""Places a program's blocks in the grid, as narrowly as a phone needs.

A loop's body and a question's first branch stand under the question; only an `else` moves to the
right. The links that pass them run between the columns, so nesting alone costs no width.
"""

from dataclasses import replace

from engine.seeker.chart import Block, Chart, Command
from engine.seeker.program import Do, If, Program, Repeat, Statement

_Exit = tuple[int, bool]
"""A block's id, and whether it is left by its No."""


def lay_out(program: Program) -> Chart:
    """The program as a chart. Ids run from 1 at Start, in the order of the text."""
    sheet = _Sheet()
    start = sheet.add([], Command.START, 0, 0)
    loose, _, row = sheet.sequence(program, [(start, False)], 0, 1)
    sheet.add(loose, Command.END, 0, row)
    return Chart(tuple(sheet.blocks))


class _Sheet:
    """Placing takes the exits that lead to a piece of program and its top left cell.

    It returns the exits that leave the piece, and the first free column and row beyond it.
    """

    def __init__(self) -> None:
        self.blocks: list[Block] = []

    def add(
        self,
        loose: list[_Exit],
        command: Command,
        column: int,
        row: int,
        count: int = 1,
        line: int = 0,
    ) -> int:
        number = len(self.blocks) + 1
        self.blocks.append(Block(number, command, column, row, count, line=line))
        self.link(loose, number)
        return number

    def link(self, loose: list[_Exit], target: int) -> None:
        for source, by_no in loose:
            block = self.blocks[source - 1]
            self.blocks[source - 1] = (
                replace(block, no=target) if by_no else replace(block, next=target)
            )

    def sequence(
        self, program: Program, loose: list[_Exit], column: int, row: int
    ) -> tuple[list[_Exit], int, int]:
        right = column
        for statement in program:
            loose, edge, row = self.statement(statement, loose, column, row)
            right = max(right, edge)
        return loose, right, row

    def statement(
        self, statement: Statement, loose: list[_Exit], column: int, row: int
    ) -> tuple[list[_Exit], int, int]:
        if isinstance(statement, Do):
            done = self.add(loose, statement.command, column, row, statement.count, statement.line)
            return [(done, False)], column + 1, row + 1

        if isinstance(statement, Repeat):
            command, count, negated = Command.REPEATED, statement.count, True
        else:
            command, count, negated = statement.question, 1, statement.negated
        question = self.add(loose, command, column, row, count, statement.line)
        holds, fails = [(question, negated)], [(question, not negated)]

        if isinstance(statement, If):
            holds, middle, first = self.sequence(statement.then, holds, column, row + 1)
            fails, right, second = self.sequence(statement.otherwise, fails, middle, row + 1)
            return holds + fails, max(right, column + 1), max(first, second)

        holds, right, below = self.sequence(statement.body, holds, column, row + 1)
        self.link(holds, question)
        return fails, max(right, column + 1), below
