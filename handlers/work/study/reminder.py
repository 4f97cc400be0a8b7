"""The daily reminder, for those who ask for it. It comes at the time of day when they asked."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from engine.deadlines import by_day
from handlers.work.study import memories, shelves
from runtime.activity import Activity
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.screen import Screen, board_button, button, lines
from runtime.turn import Turn

ON, OFF, DUE = "study-remind", "study-quiet", "study-due"
MOST_IGNORED = 5
IDLE_DAYS = 200
"""Longer than any word waits."""
FRESH_SECONDS = 6 * 3600
"""Whoever has studied this lately needs no reminder."""


@dataclass(frozen=True)
class Reminder:
    at: float
    since: float
    """When the last one was sent, or else when they were asked for."""
    ignored: int = 0
    id: str = ""


REMINDER = Activity(
    "study_reminder", Reminder, running=lambda _: False, due=lambda reminder: reminder.at
)
feature = Feature(REMINDER)


def is_on(ctx: ChatContext) -> bool:
    return ctx.load(REMINDER) is not None


def _next(ctx: ChatContext, last: float) -> datetime:
    at = by_day(shelves.own_time(ctx, last))
    while at.timestamp() <= ctx.now + 1:
        at += timedelta(days=1)
    return at


@feature.tap(ON)
def turn_on(turn: Turn) -> None:
    if not turn.chat.private:
        return
    at, t = _next(turn, turn.now), turn.t
    turn.save(REMINDER, Reminder(at.timestamp(), turn.now))
    keys = [button(t("study-quiet"), OFF), button(t("menu-study"), "study")]
    turn.present(Screen(t("study-reminding", time=f"{at:%H:%M}"), [keys]))


@feature.tap(OFF)
def turn_off(turn: Turn) -> None:
    if turn.chat.private:
        turn.end(REMINDER)
        turn.present(Screen(turn.t("study-quieted"), [[button(turn.t("menu-study"), "study")]]))


@REMINDER.on("due")
def ring(ctx: ChatContext, reminder: Reminder) -> None:
    studied, now, t = memories.last_studied(ctx), shelves.own_time(ctx), ctx.t
    ignored = 0 if studied > reminder.since else reminder.ignored
    after = replace(reminder, at=_next(ctx, reminder.at).timestamp())
    # It can be night after an outage, or a change of time zone.
    wanted = by_day(now) == now and studied < ctx.now - FRESH_SECONDS
    if count := wanted and len(memories.due_now(ctx)):
        after = replace(after, since=ctx.now, ignored=ignored + 1)
        last = after.ignored >= MOST_IGNORED
        text = lines([t("study-reminder", count=count), t("study-last-reminder") if last else None])
        switch = button(t("study-remind"), ON) if last else button(t("study-quiet"), OFF)
        ctx.say(Screen(text, [[board_button(t("study-start"), DUE)], [switch]]), news=True)
    if after.ignored >= MOST_IGNORED or max(studied, after.since) < ctx.now - IDLE_DAYS * DAY:
        ctx.end(REMINDER)
    else:
        ctx.save(REMINDER, after)
