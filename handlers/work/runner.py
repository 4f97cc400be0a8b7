"""Runs homework, study and tests: put a question, take a move, store the attempt, mark the work.

All of it happens in the pupil's private chat. A `Policy` decides whatever differs between them.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.exercise import Exercise
from engine.questions import Question
from handlers.chat.questions import KEY, prompts, replies
from handlers.work import admission, alarm, attempts, grades, pupil_work, scoring
from handlers.work.attempts import UNSEEN, Attempt
from handlers.work.policy import Policy, assignment_of
from handlers.work.revising import is_same
from handlers.work.sitting import Sitting, Stage
from handlers.work.wording import worded
from runtime.activity import Activity
from runtime.context import ChatContext
from runtime.screen import Screen, lines
from runtime.turn import Turn

View = Callable[[ChatContext, Sitting], Screen]


def attach(policy: Policy) -> Activity[Sitting]:
    """Gives the policy's activity the handlers that all work has."""
    activity = policy.activity
    activity.view = activity.view and partial(_with_note, activity.view)
    activity.on_tap(KEY)(activity.on_typed(partial(answer, policy)))
    activity.on("no_media")(partial(_leave_out, policy))
    activity.on_forget(partial(_forget, policy))
    return activity


def ask(policy: Policy, ctx: ChatContext, sitting: Sitting) -> Sitting:
    """The sitting at its next question, or else over."""
    sitting = policy.next_question(ctx, marked(ctx, sitting))
    if sitting.question and (attempt := policy.opening(ctx, sitting.question)):
        record(policy, ctx, sitting, attempt)
    if sitting.question and sitting.question.prompt().question:
        _send_files(ctx, sitting.question)
        sitting = replace(sitting, on_exercises=isinstance(sitting.question.item, Exercise))
    stage = Stage.ASKING if sitting.question else Stage.OVER
    return replace(sitting, id=ctx.new_id(), stage=stage, move=None, skipped=False)


def _send_files(ctx: ChatContext, question: Question) -> None:
    """A picture or voice for which the board has no room goes in a message of its own."""
    prompt = question.prompt()
    for each in prompts.files_apart(ctx, prompt, prompts.file(ctx, prompt)):
        ctx.say(each)


def answer(policy: Policy, turn: Turn, sitting: Sitting, given: str) -> None:
    """Takes a tapped key or a typed text."""
    if not policy.may_answer(turn, sitting, given) or not (
        question := current(policy, turn, sitting)
    ):
        return
    if turn.is_typed and (objection := replies.objection(turn.t, question.prompt(), given)):
        turn.reply(objection)
        return
    question, move = question.play(given)
    if policy.tells_at_once:
        turn.toast(replies.toast(turn.t, question, move, alone=True))
    # A wrong word stays beside a board that waits. Anything else would push the board away.
    if not policy.waits or len(turn.text) == 1 or question.result.right:
        turn.tidy()
    if move.counts or turn.is_typed or question.finished:
        take(policy, turn, replace(sitting, move=move), question, question.finished)


def take(policy: Policy, turn: Turn, sitting: Sitting, question: Question, is_last: bool) -> None:
    """Stores a move. After the last at its question, the pupil gets the next."""
    # Telegram is asked about the pupil when an answer is counted, not at every letter.
    found = assignment_of(turn, sitting)
    in_doubt = sitting.assignment_id and (is_last or not (found and found[1].is_open(turn.sent_at)))
    if in_doubt and not admission.admit(turn, sitting.chat_id, sitting.assignment_id):
        if not (goes_on := policy.shut_out(turn, sitting)):
            return
        sitting = goes_on
    sitting, attempt = policy.after_move(turn, replace(sitting, question=question), question)
    if attempt:
        record(policy, turn, sitting, attempt)
    if is_last:
        sitting = marked(turn, sitting) if policy.waits else ask(policy, turn, sitting)
    policy.show(turn, sitting)


def current(policy: Policy, turn: Turn, sitting: Sitting) -> Question | None:
    """The open question, on its item as that is now. If the item has been banned, or mended under
    keys that no longer fit it, the pupil is asked afresh and this is None."""
    question, items = sitting.question, policy.items(turn, sitting)
    if question and (item := items.get(question.item.id)):
        if turn.is_typed and question.can_ask(item):
            fresh = question.start(item, list(items.values()), turn.rng)
            return replace(fresh, wpm=question.wpm).resume(question.progress)
        if is_same(item, question.item):
            return question
    policy.show(turn, ask(policy, turn, replace(sitting, previous=None)))
    return None


def record(policy: Policy, ctx: ChatContext, sitting: Sitting, attempt: Attempt) -> None:
    if (found := assignment_of(ctx, sitting)) and not attempts.update(*found, attempt):
        attempts.add(*found, policy.activity.name, [attempt])


def marked(ctx: ChatContext, sitting: Sitting) -> Sitting:
    """Marks the pupil's work so far, and gives the sitting its figures."""
    if not (found := assignment_of(ctx, sitting)):
        return sitting
    work = scoring.mark(*found, ctx.chat.chat_id)
    solved = len(attempts.at(*found, user_id=ctx.chat.chat_id, won=True)) if work.done_at else 0
    shown = pupil_work.shown(*found, ctx.chat.chat_id) if work.done_at else work
    mark = grades.writer(found[0])(shown.percent) if work.done_at else None
    sitting = replace(sitting, mark=mark, excused=shown.is_excused)
    return replace(sitting, done=work.done, total=work.total, solved=solved)


def _leave_out(policy: Policy, ctx: ChatContext, sitting: Sitting) -> None:
    """A picture or voice that Telegram refuses must cost the pupil nothing."""
    question = sitting.question if sitting.is_asking else None
    if not question or not (after := policy.after_refusal(ctx, sitting, question)):
        return
    sitting, is_left_out = after
    if is_left_out and (found := assignment_of(ctx, sitting)):
        record(policy, ctx, sitting, Attempt.of(ctx.chat.chat_id, question.result, UNSEEN, ctx.now))
        alarm.note_left_out(*found)
    sitting = ask(policy, ctx, replace(sitting, previous=None))
    policy.show(ctx, replace(sitting, skipped=is_left_out))


def _with_note(view: View, ctx: ChatContext, sitting: Sitting) -> Screen:
    screen = view(ctx, sitting)
    note = ctx.t(worded("question-left-out", sitting.on_exercises)) if sitting.skipped else None
    return replace(screen, text=lines([note, screen.text]))


def _forget(policy: Policy, ctx: ChatContext, _: Sitting, who: int) -> None:
    """The id was found in the state. If it is a class's, the state holds that class's words."""
    if who < 0:
        ctx.drop(policy.activity.name)
