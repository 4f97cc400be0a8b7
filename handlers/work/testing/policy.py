"""A test: every item once, in one sitting against the clock, and nothing told until it is marked.

Each question is a new message, so a message's id tells whether it was sent after its question.
"""

from dataclasses import replace

from engine.exercise import LONGEST_OPTION
from engine.questions import Question, Result, Use
from engine.words.lists.reading import LONGEST_ENTRY
from engine.words.marking import Verdict
from handlers.chat.questions import replies
from handlers.work import assignments, attempts, pupil_work, scoring
from handlers.work.attempts import OPEN, Attempt
from handlers.work.drawing import asked_of
from handlers.work.policy import Policy, Set, assignment_of
from handlers.work.sitting import Sitting, Stage
from handlers.work.testing import releasing
from runtime.context import ChatContext
from runtime.turn import Turn

IDLE_MINUTES = 15
"""Without a time limit, a sitting ends this long after its last answer."""


def _is_answer(turn: Turn, sitting: Sitting, typed: str) -> bool:
    """Not if the question wants a tap, or a number."""
    question = sitting.question
    return bool(typed and question and not replies.objection(turn.t, question.prompt(), typed))


class Test(Policy):
    use = Use.TEST
    tells_at_once = False

    def worth(self, won: bool, slips: int) -> float:
        return won

    def next_question(self, ctx: ChatContext, sitting: Sitting) -> Sitting:
        timer = sitting.timer.read(ctx.now)
        until = timer.until if timer.minutes else ctx.now + 60 * IDLE_MINUTES
        timer = replace(timer, until=until, owed_since=ctx.now)
        return super().next_question(ctx, replace(sitting, timer=timer))

    def may_answer(self, turn: Turn, sitting: Sitting, given: str) -> bool:
        t, timed_out = turn.t, sitting.stage is Stage.TIMED_OUT
        question_id = sitting.timer.question_id if timed_out else self.question_id(turn)
        longest = LONGEST_OPTION if sitting.on_exercises else LONGEST_ENTRY
        if sitting.stage is not Stage.ASKING and not (timed_out and turn.is_typed):
            turn.toast(t("old-button"))
        elif self._sent_at(turn) > sitting.timer.until:
            self._too_late(turn, sitting)
        elif not turn.is_typed:
            return True
        elif len(given) > longest:
            turn.reply(t("test-too-long", limit=longest))
        elif given and (not question_id or (turn.incoming.typed_id or 0) < question_id):
            turn.reply(t("test-too-soon", answer=given))
        elif timed_out and not (
            _is_answer(turn, sitting, given) and self._hand_back(turn, sitting)
        ):
            self._too_late(turn, sitting)
        else:
            return True
        return False

    def after_move(
        self, turn: Turn, sitting: Sitting, question: Question
    ) -> tuple[Sitting, Attempt | None]:
        """A question that is not finished has been passed, unless a move is being made at it."""
        # The clock stands for as long as the answer took to get here.
        timer = replace(sitting.timer, until=sitting.timer.until + turn.now - self._sent_at(turn))
        sitting = replace(sitting, stage=Stage.ASKING, timer=timer)
        if sitting.move and not question.finished:
            return super().after_move(turn, sitting, question)
        attempt = Attempt.of(turn.person.id, question.result, question.verdict, turn.acted_at)
        return replace(sitting, previous=question.result), attempt

    def shut_out(self, turn: Turn, sitting: Sitting) -> None:
        self.show(turn, replace(sitting, stage=Stage.OVER))

    def show(self, ctx: ChatContext, sitting: Sitting) -> None:
        """A sitting that is over is handed in."""
        if sitting.stage is not Stage.OVER:
            ctx.save(self.activity, sitting)
            ctx.surface(self.activity, always=not sitting.move)
            return
        ctx.save(self.activity, replace(sitting, question=None, previous=None))
        ctx.show(self.activity)
        if found := self.hand_in(ctx, sitting, ctx.acted_at):
            if found[1].is_released and isinstance(ctx, Turn):
                releasing.show(ctx, *found)
            else:
                scoring.owe_marks(*found, [ctx.chat.chat_id])

    def hand_in(self, ctx: ChatContext, sitting: Sitting, at: float) -> Set | None:
        """The items that were not reached count as wrong."""
        if not (found := assignment_of(ctx, sitting)):
            return None
        pupil = ctx.chat.chat_id
        attempts.delete(*found, user_id=pupil, verdict=OPEN)
        if not pupil_work.of(*found, pupil).done_at:
            tried = {each.item_id for each in attempts.at(*found, user_id=pupil)}
            left = (it for it in asked_of(*found, pupil).values() if it.id not in tried)
            results = (Result(it, assignments.kinds(*found, it)[0].name, False) for it in left)
            unreached = [
                replace(Attempt.of(pupil, it, Verdict.WRONG, at), given=None) for it in results
            ]
            attempts.add(*found, self.activity.name, unreached)
            scoring.mark(*found, pupil)
        ctx.redraw()  # Other boards have hidden its words.
        return found

    def question_id(self, ctx: ChatContext) -> int | None:
        """The message that shows the newest question. None until that is in the chat."""
        board = ctx.boards.find(self.activity.name)
        return board.message_id if board and not board.changes else None

    def _hand_back(self, turn: Turn, sitting: Sitting) -> bool:
        """Undoes `hand_in`, unless the pupil has been sent their mark."""
        found, pupil = assignment_of(turn, sitting), turn.person.id
        if not found or (work := pupil_work.of(*found, pupil)).called_at:
            return False
        attempts.delete(*found, user_id=pupil, given=None)
        pupil_work.save(*found, pupil, replace(work, done_at=None))
        return True

    def _sent_at(self, turn: Turn) -> float:
        """A tap has no date, and Telegram drops old ones. So after an outage the clock is as it
        was when the question was shown."""
        board = turn.boards.find(self.activity.name)
        waited = turn.tapped and turn.acted_at < turn.sent_at
        return min(turn.acted_at, board.owed_since) if waited and board else turn.sent_at

    def _too_late(self, turn: Turn, sitting: Sitting) -> None:
        turn.tell(turn.t("test-too-late"))
        self.shut_out(turn, sitting)
