"""A pupil takes a test: its board, its buttons and its clock."""

from dataclasses import replace
from math import ceil

from handlers.chat.menu import menu_button
from handlers.chat.questions import prompts
from handlers.work import admission, assignments, old_sittings, pupil_work, runner, scoring
from handlers.work.assignments import Assignment
from handlers.work.drawing import asked_of
from handlers.work.sitting import Sitting, Stage, Timer
from handlers.work.testing import erased, releasing
from handlers.work.testing.policy import IDLE_MINUTES, Test
from handlers.work.wording import worded
from runtime.activity import Activity
from runtime.context import TEXT_SECONDS, ChatContext
from runtime.payload import NUMBER
from runtime.screen import Screen, button, clip, lines
from runtime.turn import Turn

MINUTES = "minutes"
"""The rule that holds the time limit."""
LOOK_SECONDS = 10
"""How often it is checked whether a question has gone out, so that the clock can wait for it."""
LONGEST_QUOTE = 200
PASS = "pass" / NUMBER


def board(ctx: ChatContext, sitting: Sitting) -> Screen:
    t, question, minutes = ctx.t, sitting.question, sitting.timer.minutes
    title = t("test-heading", name=sitting.label)
    if sitting.stage is Stage.READY:
        clock = t("test-limit" if minutes else "test-idle", minutes=minutes or IDLE_MINUTES)
        coming = t(worded("test-coming", sitting.on_exercises), count=sitting.total)
        text = lines([title, coming, "", clock])
        return Screen(text, [[button(t("test-begin"), TEST.data(sitting, "begin"))]])
    if sitting.stage is not Stage.ASKING or not question:
        why = t("test-time-up") if sitting.stage is Stage.TIMED_OUT else None
        return Screen(lines([title, why, t("test-handed-in")]), [[menu_button(t)]])
    prompt, last = question.prompt(), sitting.previous and sitting.previous.answer
    left = max(1, ceil((sitting.timer.until - ctx.now) / 60))
    parts = [
        title,
        t("test-number", number=sitting.done + 1, total=sitting.total)
        + (" · " + t("test-left", minutes=left) if minutes else ""),
        t("test-last", answer=clip(last, LONGEST_QUOTE)) if last else None,
        prompts.body(t, prompt, style=prompts.TEST_CLUE),
    ]
    keyboard = prompts.keys(t, prompt, TEST.data(sitting))
    keyboard.append([button(t("test-pass"), TEST.data(sitting, PASS(sitting.done)))])
    return Screen(lines(parts), keyboard, prompts.file(ctx, prompt))


def _due(sitting: Sitting) -> float | None:
    timer = sitting.timer
    if sitting.stage is not Stage.ASKING:
        return None
    return min(timer.until, timer.owed_since + LOOK_SECONDS) if timer.owed_since else timer.until


POLICY = Test(
    Activity(
        assignments.TEST,
        Sitting,
        board,
        running=lambda it: it.stage in (Stage.ASKING, Stage.TIMED_OUT),
        replaceable=lambda it: it.stage is Stage.TIMED_OUT,
        due=_due,
        upgrades=[old_sittings.test_from_0020],
        keeps=TEXT_SECONDS,
    )
)
TEST = runner.attach(POLICY)


def open_test(turn: Turn, group: ChatContext, test: Assignment) -> None:
    t, before, total = turn.t, turn.load(TEST), len(asked_of(group, test, turn.person.id))
    timer = Timer(test.rules.get(MINUTES, 0))
    new = Sitting(turn.new_id(), test.chat_id, test.id, test.title, Stage.READY, timer=timer)
    if before and before.stage is Stage.ASKING:
        if before.assignment_id != test.id:
            turn.reply(t("test-one-at-a-time"))
        show_again(turn, before)
    elif pupil_work.of(group, test, turn.person.id).begun_at:
        # If its state was damaged, there is still no second sitting.
        POLICY.hand_in(turn, new, turn.now)
        releasing.show(turn, group, test)
    elif erased.has_sat(test, turn.person.id):
        turn.tell(t("forget-test-sat"))
    elif not total:
        turn.tell(t("homework-gone"))
    else:
        turn.save(TEST, replace(new, total=total, on_exercises=test.on_exercises))
        turn.show(TEST)


@TEST.on_tap("begin")
def begin(turn: Turn, sitting: Sitting) -> None:
    is_ready = sitting.stage is Stage.READY
    if is_ready and admission.admit(turn, sitting.chat_id, sitting.assignment_id):
        timer = replace(sitting.timer, until=turn.now + 60 * sitting.timer.minutes)
        POLICY.show(turn, runner.ask(POLICY, turn, replace(sitting, timer=timer)))
        turn.redraw()  # Other boards may show one of the words.


@TEST.on_tap(PASS)
def pass_question(turn: Turn, sitting: Sitting, _: int) -> None:
    if POLICY.may_answer(turn, sitting, "") and (question := runner.current(POLICY, turn, sitting)):
        runner.take(POLICY, turn, replace(sitting, move=None), question.resume(""), is_last=True)


@TEST.on_stop
def ask_to_finish(turn: Turn, sitting: Sitting) -> None:
    t = turn.t
    if sitting.stage is not Stage.ASKING:
        POLICY.shut_out(turn, sitting)
        return
    turn.toast("")
    keys = [button(t(f"test-{it}"), TEST.data(sitting, it)) for it in ("go-on", "finish")]
    message = worded("test-stop", sitting.on_exercises)
    turn.reply(Screen(t(message, count=sitting.total - sitting.done), [keys]))


@TEST.on_tap("go-on")
def show_again(turn: Turn, sitting: Sitting) -> None:
    # Or asking for a question again and again would stop the clock.
    turn.save(TEST, replace(sitting, timer=replace(sitting.timer, owed_since=None)))
    turn.show(TEST)


@TEST.on_tap("finish")
def finish(turn: Turn, sitting: Sitting) -> None:
    if sitting.stage is Stage.ASKING:
        POLICY.shut_out(turn, sitting)


@TEST.on("set_back")
def follow_clock(ctx: ChatContext, sitting: Sitting) -> None:
    ctx.save(TEST, replace(sitting, timer=sitting.timer.read(ctx.now)), redraw=False)


@TEST.on("due")
def keep_time(ctx: ChatContext, sitting: Sitting) -> None:
    """Adds the time that a question took to go out, or else ends the sitting."""
    timer = sitting.timer
    if timer.owed_since and (shown := ctx.boards.find(TEST.name)):
        owed = shown.changes and shown.repost
        waited = max(0, (ctx.now if owed else shown.owed_since) - timer.owed_since)
        timer = replace(timer, until=timer.until + waited, owed_since=ctx.now if owed else None)
        ctx.save(TEST, replace(sitting, timer=timer), redraw=False)
        return
    timer = replace(timer, question_id=POLICY.question_id(ctx))
    ctx.save(TEST, replace(sitting, stage=Stage.TIMED_OUT, timer=timer))
    if found := POLICY.hand_in(ctx, sitting, timer.until):
        scoring.owe_marks(*found, [ctx.chat.chat_id], scoring.PAUSE_SECONDS)
