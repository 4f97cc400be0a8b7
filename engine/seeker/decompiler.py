"""Finds the text of a drawn chart, by folding its loops and branches from the inside out."""

from collections import Counter
from dataclasses import replace

from engine.seeker import check, language
from engine.seeker.chart import Block, Chart, Command, Shape
from engine.seeker.equivalence import in_order
from engine.seeker.program import Do, If, Program, Repeat, Statement, While

_Stretch = tuple[Program, int | None]
"""Statements with one way in, and the block that follows them. None is any End."""


def decompile(chart: Chart) -> Program | None:
    """The program with the very same blocks and links, if the language has one.

    It has none for a loop that asks after its body, or for a link into or out of a loop's middle.
    """
    if check.faults(chart):
        return None
    program = _Folding(in_order(chart)).program()
    try:
        return program and language.parse(language.write(program, "en"))
    except language.ProgramError:  # nested deeper than text may be
        return None


def with_lines(chart: Chart, compiled: Chart) -> Chart:
    """The chart as it was drawn, its blocks knowing their lines in a text that is alike."""
    lines = {it.id: twin.line for it, twin in zip(in_order(chart), in_order(compiled), strict=True)}
    return Chart(tuple(replace(block, line=lines.get(block.id, 0)) for block in chart.blocks))


class _Folding:
    def __init__(self, blocks: list[Block]) -> None:
        kept: dict[int | None, int] = {block.id: block.id for block in blocks}
        start, *rest = (replace(it, next=kept.get(it.next), no=kept.get(it.no)) for it in blocks)
        self.first = start.next
        self.entries = Counter(to for block in (start, *rest) for to in (block.next, block.no))
        self.questions = [it for it in rest if it.command.shape is Shape.RHOMBUS]
        self.folded: dict[int | None, _Stretch] = {
            it.id: ((Do(it.command, it.count),), it.next)
            for it in rest
            if it.command.shape is not Shape.RHOMBUS
        }

    def program(self) -> Program | None:
        while self.questions:
            left = [question for question in self.questions if not self._fold(question)]
            if left == self.questions:
                return None
            self.questions = left
        return self._stretch(self.first)[0]

    def _stretch(self, at: int | None) -> _Stretch:
        """From a block up to the next question that is not folded, or to where links meet."""
        program: Program = ()
        while at in self.folded and self.entries[at] == 1:
            statements, at = self.folded[at]
            program += statements
        return program, at

    def _fold(self, question: Block) -> bool:
        (yes, after_yes), (no, after_no) = self._stretch(question.next), self._stretch(question.no)
        asked, counted = question.command, question.command is Command.REPEATED
        statement: Statement
        meeting: int | None
        if after_no == question.id:
            statement = Repeat(question.count, no) if counted else While(asked, True, no)
            meeting, onward = after_no, question.next
        elif counted:
            return False
        elif after_yes == question.id:
            statement, meeting, onward = While(asked, False, yes), after_yes, question.no
        elif after_yes == after_no:
            statement = If(asked, True, no) if no and not yes else If(asked, False, yes, no)
            meeting = onward = after_yes
        else:
            return False
        self.entries[meeting] -= 1
        self.folded[question.id] = (statement,), onward
        return True
