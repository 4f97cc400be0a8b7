"""A word shown with all that there is to know of it. It is turned by a tap, or by copying it."""

from typing import Self

from engine.questions.question import Move, Need, Question, Result, Use

GOT_IT, LISTEN = "_", "0"


class Card(Question):
    name = "card"
    needs = Need.TAPS | Need.TEXT
    uses = Use.STUDY
    rank = 10

    def play(self, move: str) -> tuple[Self, Move]:
        if self.finished or move == self.progress:
            return self, Move("ignored", counts=False)
        if move == LISTEN and self.item.voice:
            return self.resume(LISTEN), Move("listening", counts=True)
        return self.resume(GOT_IT), Move("seen", counts=True)

    @property
    def finished(self) -> bool:
        return self.progress == GOT_IT

    @property
    def result(self) -> Result:
        return Result(self.item, self.kind, self.finished)
