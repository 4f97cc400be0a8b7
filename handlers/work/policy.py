"""What sets one kind of work apart: which question comes next, what feedback is given and when,
and what an attempt is worth. `runner` does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from engine.items import Item
from engine.questions import KINDS, Question, Use
from engine.questions.question import credit
from handlers.work import assignments, attempts, secrecy
from handlers.work.assignments import WPM, Assignment
from handlers.work.attempts import OPEN, Attempt
from handlers.work.drawing import asked_of
from handlers.work.sitting import Sitting, Stage
from runtime.activity import Activity
from runtime.context import ChatContext
from runtime.turn import Turn

Set = tuple[ChatContext, Assignment]
"""A class, and an assignment of its own."""


def assignment_of(ctx: ChatContext, sitting: Sitting) -> Set | None:
    if not sitting.assignment_id:
        return None
    return assignments.locate(ctx, sitting.chat_id, sitting.assignment_id)


class Policy(ABC):
    """As it stands here, each item is asked once, in an order of the pupil's own.

    Every context that it is given is the pupil's private chat.
    """

    use: ClassVar[Use]
    tells_at_once: ClassVar = True
    """Whether the pupil learns how each move went."""
    waits: ClassVar = False
    """Whether a finished question stays until the pupil asks for the next."""

    def __init__(self, activity: Activity[Sitting]) -> None:
        self.activity = activity

    def worth(self, won: bool, slips: int) -> float:
        return credit(won, slips)

    def items(self, ctx: ChatContext, sitting: Sitting) -> Mapping[str, Item]:
        """By their ids: the question's item as it is now, and its neighbours."""
        found = assignment_of(ctx, sitting)
        return asked_of(*found, ctx.chat.chat_id) if found else {}

    def next_question(self, ctx: ChatContext, sitting: Sitting) -> Sitting:
        """The one that was begun, or else a new one. It is None when nothing is left."""
        found, items = assignment_of(ctx, sitting), self.items(ctx, sitting)
        paper = attempts.at(*found, user_id=ctx.chat.chat_id) if found else []
        begun = next((it for it in paper if it.verdict == OPEN and it.item_id in items), None)
        tried = {each.item_id for each in paper}
        left = [each for each in items.values() if each.id not in tried]
        if not found or sitting.mark or not (begun or left):
            return replace(sitting, question=None)
        item = items[begun.item_id] if begun else ctx.rng.choice(left)
        if begun and not KINDS[begun.kind].can_ask(item):  # It was mended into another form.
            begun = None
        kind = KINDS[begun.kind] if begun else assignments.kinds(*found, item)[0]
        question = kind.start(item, list(items.values()), ctx.rng)
        question = replace(question, wpm=found[1].rules.get(WPM, 0))
        return replace(sitting, question=question.resume(begun.progress if begun else ""))

    def opening(self, ctx: ChatContext, question: Question) -> Attempt | None:
        """What is stored as a question is put, so that leaving and coming back brings no other."""
        return Attempt.of(ctx.chat.chat_id, question.result, OPEN, ctx.now, question.progress)

    def may_answer(self, turn: Turn, sitting: Sitting, given: str) -> bool:
        """Whether this move is taken at all. If not, the pupil is told whatever they need."""
        return sitting.is_asking and not secrecy.is_locked(turn, self.items(turn, sitting).values())

    def after_move(
        self, turn: Turn, sitting: Sitting, question: Question
    ) -> tuple[Sitting, Attempt | None]:
        """The sitting, whose question this now is, and the attempt to store."""
        result = question.result
        # A wrong word is kept, as mending a typo in the item may make it right.
        if question.finished and not result.right and len(turn.text) > 1:
            result = replace(result, answer=result.answer or turn.text)
        verdict, progress = (
            (question.verdict, "") if question.finished else (OPEN, question.progress)
        )
        return sitting, Attempt.of(turn.person.id, result, verdict, turn.acted_at, progress)

    def after_refusal(
        self, ctx: ChatContext, sitting: Sitting, question: Question
    ) -> tuple[Sitting, bool] | None:
        """Telegram has refused its picture or voice. Gives the sitting that goes on to another
        question, and whether the item is left out of the mark; None if nothing need change."""
        return sitting, True

    @abstractmethod
    def shut_out(self, turn: Turn, sitting: Sitting) -> Sitting | None:
        """The assignment is closed, or the pupil has left its class, and they have been told.
        Gives the sitting if their move is still to be taken."""

    def show(self, ctx: ChatContext, sitting: Sitting) -> None:
        ctx.advance(self.activity, sitting)

    def pause(self, turn: Turn, sitting: Sitting) -> None:
        if sitting.stage is Stage.ASKING:
            turn.advance(self.activity, replace(sitting, stage=Stage.PAUSED))
