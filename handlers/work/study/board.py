"""A sitting as it is stored, and its one message."""

from dataclasses import dataclass

from engine.questions import Result
from engine.study import Sitting
from handlers.chat.menu import menu_button
from handlers.chat.questions import Stored, look_of
from handlers.chat.views import heading
from handlers.work import secrecy
from handlers.work.study import reminder
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Screen, board_button, button, clip, lines

BAR = 10
LONGEST_QUOTE = 60


@dataclass(frozen=True)
class Source:
    """What a sitting was opened on. With nothing filled in, the words that are due."""

    chat_id: int = 0
    shelf_id: str = ""
    assignment_id: str = ""


@dataclass(frozen=True)
class Summary:
    """Of the whole list or assignment, or of the words that are due."""

    left: int
    total: int = 0
    percent: int | None = None


@dataclass(frozen=True)
class Study:
    id: str
    source: Source
    label: str
    sitting: Sitting
    question: Stored | None = None
    last: Result | None = None
    paused: bool = False
    summary: Summary | None = None
    """Once it is over."""

    @property
    def in_play(self) -> bool:
        return not (self.paused or self.summary)


def draw(ctx: ChatContext, study: Study) -> Screen:
    t, data, question = ctx.t, f"study:{study.id}", study.question
    title, sitting = t("activity-study"), study.sitting
    filled, left = int(BAR * sitting.progress), t("study-left", count=len(sitting.climbs))
    progress = f"{'▰' * filled}{'▱' * (BAR - filled)} " + left
    if study.summary:
        return _ended(ctx, study, study.summary)
    if study.paused or not question or _is_secret(ctx, study, question):
        text = lines([heading(title, study.label), progress, t("study-paused")])
        keys = [button(t("study-continue"), f"{data}:go"), board_button(t("study-other"), "study")]
        return Screen(text, [keys])
    look, notes = look_of(question), filter(None, [progress, _verdict(ctx, study)])
    sound = look.sound(ctx, question)
    return Screen(
        look.for_one(ctx, title, study.label, question, None, *notes),
        [*look.keys(question, data), [button(t("study-pause"), f"{data}:pause")]],
        look.media(question) or (sound.media if sound else None),
    )


def _is_secret(ctx: ChatContext, study: Study, question: Stored) -> bool:
    secret = secrecy.from_pupil(ctx, ctx.chat.chat_id)
    return secret.is_told_by(question) or bool(study.last and secret.has(study.last.item))


def _verdict(ctx: ChatContext, study: Study) -> str | None:
    """On the last answer. It names the word, unless that would answer the next question."""
    t, last = ctx.t, study.last
    if not last or (study.question and study.question.progress):
        return None
    if not last.right:
        return t("study-not", answer=clip(last.answer, LONGEST_QUOTE)) if last.answer else None
    telling = study.question and study.question.is_given_away_by(last.item.text)
    return t("answer-right") if telling else t("study-right", word=last.item.text)


def _ended(ctx: ChatContext, study: Study, summary: Summary) -> Screen:
    """It stays in the chat, so it names no word."""
    t, sitting = ctx.t, study.sitting
    text = [
        heading(t("activity-study"), study.label),
        t("study-over", count=sitting.learnt, clean=sitting.clean) if sitting.learnt else None,
        _standing(t, study.source, summary),
    ]
    more = [button(t("study-more"), f"study:{study.id}:more")] if summary.left else []
    remind = [] if reminder.is_on(ctx) else [board_button(t("study-remind"), reminder.ON)]
    away = [board_button(t("study-other"), "study"), menu_button(t)]
    return Screen(lines(text), [more, remind, away])


def _standing(t: Translator, source: Source, summary: Summary) -> str:
    counts = {"done": summary.total - summary.left, "total": summary.total}
    if summary.percent is not None:
        return t("study-handed-in", percent=summary.percent)
    if source.shelf_id and not summary.total:
        return t("study-gone")
    if source.shelf_id:
        return t("study-of-homework" if source.assignment_id else "study-of-list", **counts)
    return t("study-due", count=summary.left) if summary.left else t("study-none-due")
