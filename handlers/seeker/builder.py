"""A program that is built with buttons. It is whole at every step, so it can always be run."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.seeker import language
from engine.seeker.chart import Command
from engine.seeker.program import Do, If, Part, Program, Repeat, Statement, appended, changed_at


@dataclass(frozen=True)
class Builder:
    program: Program = ()
    inside: tuple[Part, ...] = ()
    """The loops and branches that are still open, the outermost first. Each is the last of its
    level, and the next statement goes at the end of the innermost."""

    def add(self, statement: Statement) -> "Builder":
        added = replace(self, program=appended(self.program, self.inside, statement))
        if isinstance(statement, Do):
            return added
        return added._enter("then" if isinstance(statement, If) else "body")

    def otherwise(self) -> "Builder | None":
        return self._leave()._enter("otherwise") if self.inside[-1:] == ("then",) else None

    def end(self) -> "Builder | None":
        return self._leave() if self.inside else None

    def undo(self) -> "Builder | None":
        """Takes back the line above the pointer, be it a command, an `else` or an `end`."""
        last = self._last
        if isinstance(last, Do):
            return self._change(lambda here: here[:-1])
        if isinstance(last, If):
            return self._enter("otherwise" if last.otherwise else "then")
        if last:
            return self._enter("body")
        if self.inside[-1:] == ("otherwise",):
            return self._leave()._enter("then")
        return self._leave()._change(lambda here: here[:-1]) if self.inside else None

    @property
    def counted(self) -> Do | Repeat | None:
        """What a number would change: the last command, or a `repeat` that is still empty."""
        last = self._last
        if isinstance(last, Do) and last.command.counted:
            return last
        opened = self._leave()._last if self.just_opened else None
        return opened if isinstance(opened, Repeat) else None

    @property
    def just_opened(self) -> bool:
        """Whether the pointer is in a loop or branch that is still empty."""
        return bool(self.inside) and not self._last

    def count(self, count: int) -> "Builder":
        assert self.counted
        changed, level = replace(self.counted, count=count), self if self._last else self._leave()
        return replace(level._change(lambda here: (*here[:-1], changed)), inside=self.inside)

    def lines(self, tongue: str, pointer: str) -> list[str]:
        """The program's text, with the pointer where the next statement will go."""
        lines = language.write(self.add(Do(Command.TAKE)).program, tongue).splitlines()
        at = -1 - len(self.inside)
        lines[at] = lines[at].removesuffix(lines[at].lstrip()) + pointer
        return lines

    @property
    def _last(self) -> Statement | None:
        here = self.program
        for part in self.inside:
            here = getattr(here[-1], part)
        return here[-1] if here else None

    def _enter(self, part: Part) -> "Builder":
        return replace(self, inside=(*self.inside, part))

    def _leave(self) -> "Builder":
        return replace(self, inside=self.inside[:-1])

    def _change(self, change: Callable[[Program], Program]) -> "Builder":
        return replace(self, program=changed_at(self.program, self.inside, change))
