"""The one message of a sitting of study."""

from dataclasses import replace

from engine.exercise import Exercise
from engine.questions import Question, Result
from handlers.chat.menu import menu_button
from handlers.chat.questions import prompts
from handlers.chat.views import heading, meaning
from handlers.work import secrecy
from handlers.work.sitting import Sitting, Stage
from handlers.work.study import reminder, shelves
from handlers.work.wording import worded
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Screen, board_button, button, clip, lines

BAR = 10
LONGEST_QUOTE, LONGEST_EXPLANATION = 60, 250


def draw(ctx: ChatContext, sitting: Sitting) -> Screen:
    t, data, question = ctx.t, f"study:{sitting.id}", sitting.question
    title, drill = t("activity-study"), sitting.drill
    filled = int(BAR * drill.progress)
    left = t(worded("study-left", sitting.on_exercises), count=len(drill.climbs))
    progress = f"{'▰' * filled}{'▱' * (BAR - filled)} " + left
    if not question:
        return _ended(ctx, sitting)
    secret, last = secrecy.from_pupil(ctx, ctx.chat.chat_id), sitting.previous
    is_secret = secret.is_told_by(question) or (last and secret.has(last.item))
    if sitting.stage is Stage.PAUSED or is_secret:
        text = lines([heading(title, sitting.label), progress, t("study-paused")])
        keys = [button(t("study-continue"), f"{data}:go"), board_button(t("study-other"), "study")]
        return Screen(text, [keys])
    notes = filter(None, [progress, _verdict(t, question, last)])
    screen = prompts.for_one(ctx, title, sitting.label, question, None, data, *notes)
    return replace(screen, keyboard=[*screen.keyboard, [button(t("study-pause"), f"{data}:pause")]])


def _verdict(t: Translator, question: Question, last: Result | None) -> str | None:
    """On the last answer. It names the word, unless that would answer the next question."""
    if not last or question.progress:
        return None
    if not last.right:
        return t("study-not", answer=clip(last.answer, LONGEST_QUOTE)) if last.answer else None
    if isinstance(last.item, Exercise):
        # Never its answer: holding that back only when the next has the same would tell the next.
        return lines([t("answer-right"), meaning(clip(last.item.meaning, LONGEST_EXPLANATION))])
    telling = question.is_given_away_by(last.item.text)
    return t("answer-right") if telling else t("study-right", word=last.item.text)


def _ended(ctx: ChatContext, sitting: Sitting) -> Screen:
    """It stays in the chat, so it names no word."""
    t, drill, left = ctx.t, sitting.drill, sitting.total - sitting.done
    over = worded("study-over", sitting.on_exercises)
    text = [
        heading(t("activity-study"), sitting.label),
        t(over, count=drill.learnt, clean=drill.clean) if drill.learnt else None,
        _standing(ctx, sitting),
    ]
    more = [button(t("study-more"), f"study:{sitting.id}:more")] if left else []
    remind = [] if reminder.is_on(ctx) else [board_button(t("study-remind"), reminder.ON)]
    away = [board_button(t("study-other"), "study"), menu_button(t)]
    return Screen(lines(text), [more, remind, away])


def handed_in(t: Translator, sitting: Sitting) -> str:
    if sitting.excused:
        return t("work-excused")
    return t(worded("study-handed-in", sitting.on_exercises), mark=sitting.mark)


def _standing(ctx: ChatContext, sitting: Sitting) -> str:
    t = ctx.t
    if sitting.mark:
        return handed_in(t, sitting)
    if not sitting.shelf_id:
        return t("study-due", count=sitting.total) if sitting.total else t("study-none-due")
    if not sitting.total:
        shelf = shelves.find(ctx, sitting.chat_id, sitting.shelf_id)
        return t("study-under-test" if shelf and shelf.withholds else "study-gone")
    message = "study-of-homework" if sitting.assignment_id else "study-of-list"
    return t(message, done=sitting.done, total=sitting.total)
